/* Turns a line of a script into a command, or says what is wrong with it. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "sim/intel_hex.h"
#include "sim/script/script.h"
#include "sim/topics.h"

static const char DIGITS[] = "0123456789";

/* Cuts the first word off `*rest`. */
static char *take_word(char **rest) {
    char *word = *rest;
    char *end = word + strcspn(word, " \t");
    *rest = *end ? lines_trim(end + 1) : end;
    *end = '\0';
    return word;
}

static bool is(const char *word, const char *name) {
    return strcasecmp(word, name) == 0;
}

static bool parse_press(char *rest, Command *command, SimError *error) {
    return sim_keys_parse(rest, command->keys, &command->key_count, error) &&
           (command->key_count > 0 || sim_refuse(error, "a key is missing"));
}

static bool parse_contact(char *rest, Command *command, SimError *error) {
    return parse_press(rest, command, error) &&
           (command->key_count == 1 || sim_refuse(error, "down and up take one key each"));
}

/* Plain decimals only: strtod would also take "nan" and "0x10", and follow the locale. */
static bool parse_amount(const char *text, const char *unit, long most, double *amount,
                         SimError *error) {
    size_t whole = strspn(text, DIGITS);
    size_t places = text[whole] == '.' ? strspn(text + whole + 1, DIGITS) : 0;
    if (!*text) {
        return sim_refuse(error, "a number of %s is missing", unit);
    }
    if (whole + places == 0 || text[whole + (text[whole] == '.') + places]) {
        return sim_refuse(error, "\"%.40s\" is not a number of %s from 0 to %ld", text, unit, most);
    }
    double fraction = 0;
    for (size_t i = places; i > 0; i--) {
        fraction = (fraction + (text[whole + i] - '0')) / 10;
    }
    *amount = (whole ? (double)strtoull(text, NULL, 10) : 0) + fraction;
    return *amount <= (double)most ||
           sim_refuse(error, "%.40s is more than the limit of %ld %s", text, most, unit);
}

static bool parse_wait(char *rest, Command *command, SimError *error) {
    return parse_amount(rest, "milliseconds", SCRIPT_MAX_WAIT_MS, &command->amount, error);
}

static bool parse_bounce(char *rest, Command *command, SimError *error) {
    return parse_amount(rest, "milliseconds", SCRIPT_MAX_BOUNCE_MS, &command->amount, error);
}

static bool parse_vcc(char *rest, Command *command, SimError *error) {
    return parse_amount(rest, "millivolts", SIM_MAX_MV, &command->amount, error) &&
           (command->amount == (unsigned)command->amount ||
            sim_refuse(error, "vcc takes whole millivolts, such as 3300"));
}

static bool parse_show(char *rest, Command *command, SimError *error) {
    (void)command;
    return !*lines_trim(rest) || sim_refuse(error, "nothing may follow show");
}

/* Reads `within MS` and cuts it off, if the line ends so. */
static bool take_limit(char *rest, Command *command, SimError *error) {
    static const char WITHIN[] = "within";
    command->amount = SIM_EXPECT_MS;
    for (char *word = rest; *word; word += strspn(word, " \t")) {
        size_t length = strcspn(word, " \t");
        if (length == strlen(WITHIN) && strncasecmp(word, WITHIN, length) == 0) {
            *word = '\0';
            lines_trim(rest);
            return parse_wait(lines_trim(word + length), command, error);
        }
        word += length;
    }
    return true;
}

static bool parse_expect(char *rest, Command *command, SimError *error) {
    if (!take_limit(rest, command, error)) { /* no text has that word, since W has no shape */
        return false;
    }
    size_t length = strlen(rest);
    if (length == 0) {
        return sim_refuse(error, "a text is missing: for a dark display, write expect \"\"");
    }
    if (*rest == '"' || *rest == '\'') {
        if (length < 2 || rest[length - 1] != *rest) {
            return sim_refuse(error, "the text must end with its closing quote");
        }
        rest[length - 1] = '\0';
        rest++;
    }
    (void)snprintf(command->text, sizeof command->text, "%s", rest);
    return sim_pattern(&command->pattern, rest, error);
}

static bool parse_expect_topic(char *rest, Command *command, SimError *error) {
    if (!take_limit(rest, command, error)) {
        return false;
    }
    (void)snprintf(command->topics, sizeof command->topics, "%s", rest);
    return topics_check(rest, error);
}

static bool parse_on_or_off(const char *word, uint16_t mask, Command *command) {
    command->led_mask = mask;
    command->leds_lit = is(word, "on") ? mask : 0;
    return mask != 0 && (is(word, "on") || is(word, "off"));
}

static bool parse_expect_coin(char *rest, Command *command, SimError *error) {
    uint16_t mask = 0;
    if (!take_limit(rest, command, error)) {
        return false;
    }
    while (strspn(rest, DIGITS) > 0) {
        unsigned long coin = strtoul(rest, &rest, 10);
        if (coin >= SIM_COINS) {
            return sim_refuse(error, "coins count from 0, at the top, to %d", SIM_COINS - 1);
        }
        mask |= (uint16_t)(1U << coin);
        rest += strspn(rest, " \t,");
    }
    return parse_on_or_off(rest, mask, command) ||
           sim_refuse(error, "write the coins' numbers and then on or off: expect-coin 0 14 on");
}

static bool parse_expect_lamp(char *rest, Command *command, SimError *error) {
    return take_limit(rest, command, error) &&
           (parse_on_or_off(rest, SIM_LAMP, command) ||
            sim_refuse(error, "write expect-lamp on, or expect-lamp off"));
}

static bool parse_expect_note(char *rest, Command *command, SimError *error) {
    double hz = 0;
    bool sound =
        take_limit(rest, command, error) && parse_amount(rest, "hertz", SCRIPT_MAX_HZ, &hz, error);
    command->hz = sound ? ((uint32_t)(2 * hz) + 1) / 2 : 0; /* to the nearest */
    return sound;
}

static bool parse_power(char *rest, Command *command, SimError *error) {
    static const char *const tears[] = {[SIM_TEAR_ANY] = "",
                                        [SIM_TEAR_OLD] = "old",
                                        [SIM_TEAR_NEW] = "new",
                                        [SIM_TEAR_ERASED] = "erased",
                                        [SIM_TEAR_GARBAGE] = "garbage"};
    const char *state = take_word(&rest);
    if (is(state, "on") && !*rest) {
        command->kind = COMMAND_POWER_ON;
        return true;
    }
    for (command->tear = 0; is(state, "off") && command->tear <= SIM_TEAR_GARBAGE;
         command->tear++) {
        if (is(rest, tears[command->tear])) {
            return true;
        }
    }
    return sim_refuse(error, "write power on, or power off [old|new|erased|garbage]");
}

static bool parse_module(char *rest, Command *command, SimError *error) {
    command->plugged = is(rest, "in");
    return command->plugged || is(rest, "out") ||
           sim_refuse(error, "write module in, or module out");
}

static bool parse_hang(char *rest, Command *command, SimError *error) {
    command->interrupts_on = !*rest;
    return !*rest || is(rest, "cli") || sim_refuse(error, "write hang, or hang cli");
}

static bool parse_seed(char *rest, Command *command, SimError *error) {
    unsigned long long seed = strtoull(rest, NULL, 10);
    command->seed = (uint32_t)seed;
    return (*rest && !rest[strspn(rest, DIGITS)] && seed <= UINT32_MAX) ||
           sim_refuse(error, "seed takes a whole number from 0 to %u, not \"%.40s\"", UINT32_MAX,
                      rest);
}

static bool is_hexadecimal(const char *word) {
    return *word && !word[strspn(word, "0123456789abcdefABCDEF")];
}

static bool parse_memory(char *rest, Command *command, SimError *error) {
    static const char usage[] =
        "write memory, an address and bytes, all hexadecimal: memory 010 01FF";
    const char *word = take_word(&rest);
    if (!is_hexadecimal(word) || !*rest) {
        return sim_refuse(error, usage);
    }
    unsigned long address = strtoul(word, NULL, 16);
    command->address = (unsigned)address;
    command->byte_count = 0;
    while (*(word = take_word(&rest))) {
        if (!is_hexadecimal(word) || strlen(word) % 2) {
            return sim_refuse(error, "\"%.40s\" is not bytes of two hexadecimal digits each", word);
        }
        for (; *word; word += 2) {
            if (address++ >= SIM_EEPROM_BYTES) {
                return sim_refuse(error, "the EEPROM ends at address %X", SIM_EEPROM_BYTES - 1);
            }
            command->bytes[command->byte_count++] = intel_hex_byte(word);
        }
    }
    return true;
}

static const struct {
    const char *name;
    CommandKind kind;
    bool (*parse)(char *rest, Command *command, SimError *error);
} COMMANDS[] = {
    {"press", COMMAND_PRESS, parse_press},
    {"down", COMMAND_DOWN, parse_contact},
    {"up", COMMAND_UP, parse_contact},
    {"wait", COMMAND_WAIT, parse_wait},
    {"show", COMMAND_SHOW, parse_show},
    {"expect", COMMAND_EXPECT, parse_expect},
    {"power", COMMAND_POWER_OFF, parse_power},
    {"vcc", COMMAND_VCC, parse_vcc},
    {"bounce", COMMAND_BOUNCE, parse_bounce},
    {"hang", COMMAND_HANG, parse_hang},
    {"seed", COMMAND_SEED, parse_seed},
    {"memory", COMMAND_MEMORY, parse_memory},
    {"module", COMMAND_MODULE, parse_module},
    {"expect-topic", COMMAND_EXPECT_TOPIC, parse_expect_topic},
    {"expect-coin", COMMAND_EXPECT_LEDS, parse_expect_coin},
    {"expect-lamp", COMMAND_EXPECT_LEDS, parse_expect_lamp},
    {"expect-note", COMMAND_EXPECT_NOTE, parse_expect_note},
};

bool script_parse(char *line, Command *command, SimError *error) {
    line[strcspn(line, "#")] = '\0';
    char *rest = lines_trim(line);
    const char *name = take_word(&rest);
    command->kind = COMMAND_NONE;
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++) {
        if (is(name, COMMANDS[i].name)) {
            command->kind = COMMANDS[i].kind;
            return COMMANDS[i].parse(rest, command, error);
        }
    }
    return !*name || sim_refuse(error,
                                "unknown command \"%.40s\": commands are press, down, up, wait, "
                                "show, expect, expect-topic, expect-coin, expect-lamp, "
                                "expect-note, power, vcc, bounce, hang, module, seed, memory",
                                name);
}

LineResult script_next(ScriptReader *reader, Command *command, SimError *error) {
    LineResult result = lines_next(&reader->lines, error);
    if (result != LINE_READ) {
        return result;
    }
    if (!script_parse(reader->lines.text, command, error)) {
        return LINE_BAD;
    }
    bool sets_start = command->kind == COMMAND_SEED || command->kind == COMMAND_MEMORY;
    if (sets_start && reader->begun) {
        sim_refuse(error, "seed and memory must come before all other commands");
        return LINE_BAD;
    }
    reader->begun |= !sets_start && command->kind != COMMAND_NONE;
    return LINE_READ;
}

bool script_check(FILE *file, SimError *error) {
    ScriptReader reader = {.lines.file = file};
    Command command;
    LineResult result;
    do {
        result = script_next(&reader, &command, error);
    } while (result == LINE_READ);
    return result == LINE_END;
}
