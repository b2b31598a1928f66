#include "sim/terminal/record.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { LINE_BYTES = 32, ERASED = 0xFF };

/* One word for a shell. A control character would end the comment that it stands in. */
static void print_quoted(FILE *file, const char *word) {
    bool plain = true;
    for (const char *c = word; *c; c++) {
        plain &= isalnum((unsigned char)*c) || strchr("./_-+,:@", *c);
    }
    (void)fputs(plain ? "" : "'", file);
    for (const char *c = word; *c; c++) {
        if (*c == '\'') {
            (void)fputs("'\\''", file);
        } else if (iscntrl((unsigned char)*c)) {
            (void)fprintf(file, "'$'\\x%02X''", (unsigned char)*c);
        } else {
            (void)fputc(*c, file);
        }
    }
    (void)fputs(plain ? "" : "'", file);
}

static void print_command(FILE *file, const Options *options) {
    const SimConfig *config = &options->config;
    (void)fprintf(file, "# Recorded play. To repeat it:\n#   kazu-sim --board %s%s%s%s%s%s",
                  BOARDS[config->board].name, config->factory_fuses ? " --factory-fuses" : "",
                  config->module.swapped ? " --module swapped" : "",
                  config->module.missing ? " --module missing" : "",
                  config->module.no_leds ? " --module no-leds" : "",
                  config->module.slow ? " --module slow" : "");
    if (config->reset_vector) {
        (void)fprintf(file, " --reset-vector 0x%X", config->reset_vector);
    }
    if (options->firmware != options->default_firmware) {
        (void)fputs(" --firmware ", file);
        print_quoted(file, options->firmware);
    }
    (void)fprintf(file, " --seed %u --script ", config->seed);
    print_quoted(file, strcmp(options->record, "-") == 0 ? "./-" : options->record);
    (void)fputc('\n', file);
}

static bool is_erased(const uint8_t *bytes, size_t count) {
    while (count > 0 && bytes[count - 1] == ERASED) {
        count--;
    }
    return count == 0;
}

static void print_memory(FILE *file, const uint8_t *bytes) {
    for (unsigned at = 0; at < SIM_EEPROM_BYTES; at += LINE_BYTES) {
        if (is_erased(bytes + at, LINE_BYTES)) {
            continue;
        }
        (void)fprintf(file, "memory %03X ", at);
        for (unsigned i = 0; i < LINE_BYTES; i++) {
            (void)fprintf(file, "%02X", bytes[at + i]);
        }
        (void)fputc('\n', file);
    }
}

bool record_begin(Record *record, const Desk *desk) {
    const Options *options = desk->options;
    *record = (Record){0};
    if (!options->record) {
        return true;
    }
    record->file = fopen(options->record, "w");
    if (!record->file) {
        return !desk_complain_errno(options->record);
    }
    print_command(record->file, options);
    (void)fprintf(record->file, "seed %u\n", options->config.seed);
    print_memory(record->file, sim_eeprom(desk->sim));
    return true;
}

/* An LCD has only capitals, so it does not tell which shape another board gives to a letter that
 * the firmware's font has in both cases. Such a letter becomes '?', which matches either. */
static void leave_case_open(char *text, const SimLcd *lcd) {
    static const char in_both_cases[] = {'C', 'H', 'I', 'O', 'U'};
    for (const char *cell = lcd->cells[0]; *text; text++, cell++) {
        if (memchr(in_both_cases, *cell, sizeof in_both_cases)) {
            *text = '?';
        }
        text += text[1] == '.';
        cell += cell[1] == '.' || cell[1] == SIM_LCD_GAP;
    }
}

void record_look(Record *record, const Sim *sim, uint64_t now_ms) {
    SimView view = sim_view(sim);
    /* Other boards have no dot for the lamp. A refusal, which lights all the dots, stays. */
    if (sim_dot_is_lamp(sim) && !(view.segments[SIM_DIGITS - 2] & SIM_DOT)) {
        view.segments[SIM_DIGITS - 1] &= (uint8_t)~SIM_DOT;
        sim_text(view.segments, view.text);
    }
    if (sim_lcd(sim)) {
        leave_case_open(view.text, sim_lcd(sim));
    }
    /* Asleep, the boards differ: digits go dark, and an LCD asks for a key. */
    bool is_testable = view.steady && !sim_fault(sim) && !sim_status(sim).asleep;
    const char *shown = is_testable ? view.text : "";
    if (strcmp(shown, record->shown) != 0) {
        (void)snprintf(record->shown, sizeof record->shown, "%s", shown);
        record->shown_since_ms = now_ms;
    }
}

void record_wait(Record *record, uint64_t until_ms) {
    while (record->file && record->written_ms < until_ms) {
        uint64_t ms = until_ms - record->written_ms;
        ms = ms < SCRIPT_MAX_WAIT_MS ? ms : SCRIPT_MAX_WAIT_MS;
        (void)fprintf(record->file, "wait %" PRIu64 "\n", ms);
        record->written_ms += ms;
    }
}

/* An `expect` of what shows already takes no time. It stands where the screen was first seen:
 * by the next key, a board that is a little quicker might have moved on. */
void record_catch_up(Record *record, uint64_t now_ms) {
    if (record->file && *record->shown) {
        record_wait(record, record->shown_since_ms);
        (void)fprintf(record->file, "expect \"%s\"\n", record->shown);
    }
    record_wait(record, now_ms);
}

void record_command(Record *record, const char *verb, const char *object, unsigned takes_ms) {
    if (record->file) {
        (void)fprintf(record->file, "%s %s\n", verb, object);
        (void)fflush(record->file);
        record->written_ms += takes_ms;
    }
}
