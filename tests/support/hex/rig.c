/* The toy on the simulated board. */
#include "tests/support/hex/rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* A tap is as short as can be, but outlasts a step that packs a game and starts its save. */
enum { TAP_DOWN_MS = 12, TAP_UP_MS = 22, REST_MS = 4, WAKING_MS = 25, LONGEST_TEXT = 512 };
enum { QUIET_MS = 20 };
enum { MODULE_LAG_MS = 10 }; /* the module's scan of the keys, and the wait to be asked */

#define FILL(text, format)                                                                         \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        assert_in_range(vsnprintf(text, sizeof(text), format, arguments), 0, sizeof(text) - 1);    \
        va_end(arguments);                                                                         \
    } while (0)

Sim *sim;
SimBoard usual_board;
static unsigned deepest_bytes;
static unsigned bound_bytes;

const char *built_file(SimBoard board, const char *extension) {
    static char path[LONGEST_TEXT];
    const char *build = getenv("BUILD");
    snprintf(path, sizeof path, "%s/%s.%s", build ? build : "build", BOARDS[board].image,
             extension);
    return path;
}

unsigned stack_bound_bytes(SimBoard board) {
    char line[LONGEST_TEXT];
    FILE *file = fopen(built_file(board, "stack"), "r");
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    return (unsigned)strtoul(line, NULL, 10);
}

const SimImage *image_of(SimBoard board) {
    static SimImage images[SIM_BOARDS];
    if (images[board].used_bytes == 0) {
        const char *path = built_file(board, "hex");
        SimError error;
        if (!sim_image_load(&images[board], path, &error)) {
            fail_msg("%s: %s", path, error.cause);
        }
    }
    return &images[board];
}

unsigned next_scanned_board(unsigned board) {
    do {
        board++;
    } while (board < SIM_BOARDS &&
             !(board_has_display(board, "scanned") && board_has_keys(board, "matrix")));
    return board;
}

static void check_health(void) {
    SimStatus status = sim_status(sim);
    if (sim_fault(sim) != SIM_FAULT_NONE) {
        fail_msg("at %.1f ms: %s", sim_ms(sim, sim_now(sim)), sim_fault_message(sim));
    }
    if (status.stack_bytes > deepest_bytes) {
        deepest_bytes = status.stack_bytes;
    }
    assert_in_range(status.stack_bytes, 0, bound_bytes);
}

unsigned deepest_stack_bytes(void) {
    return deepest_bytes;
}

void unpack(SimConfig config) {
    config.image = image_of(config.board);
    bound_bytes = stack_bound_bytes(config.board);
    Sim *next = sim_create(&config); /* first, since the EEPROM may be the old toy's */
    if (sim) {
        sim_destroy(sim);
    }
    sim = next;
}

void await_start(void) {
    for (unsigned ms = 0; is_dark(); ms += REST_MS) {
        assert_in_range(ms, 0, 1000);
        wait_ms(REST_MS);
    }
    wait_ms(WAKING_MS);
    rest();
}

void rig_new(uint32_t seed) {
    unpack((SimConfig){.seed = seed, .board = usual_board});
    await_start();
}

void rig_from(const uint8_t *eeprom) {
    unpack((SimConfig){.eeprom = eeprom, .board = usual_board});
    await_start();
}

void rig_power_on(void) {
    sim_power_off(sim, SIM_TEAR_ANY);
    wait_ms(30);
    sim_power_on(sim);
    await_start();
}

void wait_ms(double ms) {
    sim_run_ms(sim, ms);
    check_health();
}

/* A frame waits for the next refresh and is seen after it, so the chip must have idled for longer.
 * A screen that waited for the writes has still to be drawn when they end. */
static void await_idling(bool writes_count) {
    const unsigned rests = (writes_count ? 5U : 3U) + (sim_lcd(sim) ? LCD_LAG_MS / REST_MS : 0);
    for (unsigned ms = 0, idle = 0; idle < rests || !sim_view(sim).steady; ms += REST_MS) {
        SimStatus before = sim_status(sim);
        assert_in_range(ms, 0, SIM_EXPECT_MS);
        wait_ms(REST_MS);
        SimStatus after = sim_status(sim);
        bool busy = sim_ms(sim, after.awake_cycles - before.awake_cycles) > REST_MS * 0.4;
        bool writing = after.eeprom_writes != before.eeprom_writes || sim_eeprom_busy(sim);
        idle = busy || (writing && writes_count) ? 0 : idle + 1;
    }
}

void rest(void) {
    await_idling(true);
}

void rest_briefly(void) {
    await_idling(false);
}

void settle(void) {
    unsigned before;
    do {
        before = sim_status(sim).eeprom_writes;
        wait_ms(QUIET_MS);
    } while (sim_status(sim).eeprom_writes != before);
}

void tap(SimKey key) {
    sim_contact(sim, key, true);
    wait_ms(TAP_DOWN_MS);
    sim_contact(sim, key, false);
    wait_ms(TAP_UP_MS + (board_has_keys(sim_board(sim), "tm1638") ? MODULE_LAG_MS : 0));
}

void press(const char *format, ...) {
    char text[LONGEST_TEXT];
    SimKey keys[LONGEST_TEXT];
    size_t count;
    SimError error;
    FILL(text, format);
    if (!sim_keys_parse(text, keys, &count, &error)) {
        fail_msg("%s", error.cause);
    }
    for (size_t i = 0; i < count; i++) {
        tap(keys[i]);
    }
    rest();
}

static bool shows(const char *text) {
    SimPattern pattern = sim_literal_pattern(text);
    return sim_is_showing(sim, &pattern);
}

void check_screen(const char *file, int line, bool soon, const char *format, ...) {
    char text[LONGEST_TEXT];
    FILL(text, format);
    bool seen = soon ? sim_expect(sim, text) : shows(text);
    check_health();
    if (!seen) {
        fail_msg("%s:%d: expected \"%s\" but saw \"%s\"", file, line, text, sim_view(sim).text);
    }
}

bool is_showing(const char *format, ...) {
    char text[LONGEST_TEXT];
    FILL(text, format);
    return shows(text);
}

bool is_dark(void) {
    SimView view = sim_view(sim);
    return sim_shows(view.segments, "") && sim_leds(sim) == 0;
}

int shown_digit(unsigned place) {
    char character = sim_character(sim_view(sim).segments[place]);
    return character >= '0' && character <= '9' ? character - '0' : -1;
}

int shown_figure(void) {
    int figure = 0;
    int weight = 1;
    if (shown_digit(SIM_DIGITS - 1) < 0) {
        fail_msg("no figure in \"%s\"", sim_view(sim).text);
    }
    for (unsigned place = SIM_DIGITS - 1; place >= 4 && shown_digit(place) >= 0; place--) {
        figure += weight * shown_digit(place);
        weight *= 10;
    }
    return figure;
}

double try_on_copy(double (*trial)(unsigned), unsigned argument) {
    struct {
        double result;
        unsigned stack_bytes;
    } report = {0};
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fflush(NULL);
    pid_t copy = fork();
    assert_int_not_equal(copy, -1);
    if (copy == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1); /* or a failing copy would run the remaining tests */
        report.result = trial(argument);
        report.stack_bytes = deepest_bytes;
        _exit(write(ends[1], &report, sizeof report) != sizeof report);
    }
    close(ends[1]);
    bool reported = read(ends[0], &report, sizeof report) == sizeof report;
    close(ends[0]);
    waitpid(copy, NULL, 0);
    if (!reported) {
        fail_msg("the copy failed in trial %u", argument);
    }
    deepest_bytes = report.stack_bytes;
    return report.result;
}

unsigned lit_coins(void) {
    return sim_leds(sim) & ~(unsigned)SIM_LAMP;
}

bool lamp_is_lit(void) {
    return sim_leds(sim) & SIM_LAMP;
}
