/* From a key's first contact to the new segments on the pins, or the new characters on an LCD. */
#include "tests/support/figures.h"
#include "tests/support/hex/player.h"
#include "tests/support/hex/watch.h"

#define BOUNCE_MS 10
#define LCD_ROUND_MS 512.0 /* an LCD is started again so often, and a key may wait for that */
#define CLOSER 32          /* times as many moments, so as to meet the worst of that round */
#define ONE_CALL "1 012 OK"
#define PAL_GAME "2 4 1 123 OK 456 OK"
#define LAST_COINS "55555 OK 4444 OK 333 OK 22"

typedef struct {
    const char *before;
    const char *key;
} Press;

// clang-format off
static const Press PRESSES[] = {
    {"", "DOWN"}, {"", "9"}, {"", "1"}, {"", "2"}, {"", "3"}, {"", "4"}, {"", "5"}, {"", "6"},
    {"1", "7"}, {"1 12", "DEL"}, {"1 12", "2"}, {"1 012", "OK"}, {ONE_CALL, "3"},
    {ONE_CALL " 034 OK", "UP"}, {ONE_CALL " MENU", "1"}, {ONE_CALL " MENU 1", "OK"},
    {ONE_CALL " MENU 1", "2"}, {ONE_CALL " MENU 1 2 DOWN", "OK"}, {"6 OK MENU 2 3", "3"}, {PAL_GAME " 456", "OK"},
    {PAL_GAME " 789 OK", "OK"}, {PAL_GAME " 456 OK OK", "OK"}, {"3 1", "4"}, {"3 1 1", "5"},
    {"3 1 4 55", "OK"}, {"3 1 1 " LAST_COINS, "OK"}, {"4 OK", "1"}, {"4 OK 10 OK", "DEL"},
    {"5", "DOWN"}, {"6", "OK"}, {"6 UP UP UP OK", "2"}, {"7 OK", "HINT"},
    {"7 OK 012 OK 013 OK 014", "OK"}, {"3 1 1 5 OK MENU 3 2 DOWN", "OK"},
};
// clang-format on

static SimKey pressed;
static unsigned moments;

/* The moments are spread over a refresh, and over a quarter of a second of the toy's other work. */
static void await_moment(unsigned moment) {
    const double refresh_ms = board_has_display(usual_board, "tm1638") ? 4.7 : 4;
    wait_ms(refresh_ms * moment / moments + refresh_ms * (moment % 64));
}

static double key_ms(unsigned moment) {
    await_moment(moment);
    bool on_module = board_has_display(usual_board, "tm1638");
    double ms = on_module ? ms_to_held_screen(pressed) : ms_to_any_screen(pressed);
    assert_true(ms > 0);
    return ms;
}

/* The worst bounce there is: a touch too short to be seen, and then nothing until the end. */
static double late_key_ms(unsigned moment) {
    await_moment(moment);
    sim_contact(sim, pressed, true);
    wait_ms(0.001);
    sim_contact(sim, pressed, false);
    wait_ms(BOUNCE_MS - SLOWEST_REFRESH_MS);
    return BOUNCE_MS + ms_to_any_screen(pressed);
}

static double release_ms(unsigned moment) {
    sim_contact(sim, pressed, true);
    wait_ms(40);
    await_moment(moment);
    watch();
    wait_ms(8);
    uint64_t released = sim_now(sim);
    sim_contact(sim, pressed, false);
    assert_soon_shows("%s", pressed == SIM_KEY_MENU ? "1 HIt" : "012 H?b?");
    return sim_ms(sim, screen_since() - released);
}

static void try_moments(Sample *ms, double (*trial)(unsigned)) {
    for (unsigned moment = 0; moment < moments; moment++) {
        sample_add(ms, try_on_copy(trial, moment));
    }
}

static void go_to(const Press *chosen) {
    SimKey keys[sizeof "DOWN"];
    size_t count;
    assert_true(sim_keys_parse(chosen->key, keys, &count, &(SimError){0}));
    pressed = keys[0];
    rig_new(1);
    press("%s", chosen->before);
}

/* The longest games take longest to unpack and to pack. */
static void try_long_game(Sample *ms) {
    go_to(&(Press){"6 OK MENU 2 4 1 1234 OK 5678 OK", "OK"});
    for (int call = 1; call < 2 * MAX_CALLS; call++) {
        press("9012 OK OK");
    }
    press("9012");
    try_moments(ms, key_ms);
    press("MENU 2");
    try_moments(ms, key_ms);
    press("MENU");
    pressed = (SimKey)DUEL;
    try_moments(ms, key_ms);
}

static void measure_keys_on_module(SimBoard board) {
    Sample clean = {0};
    Sample let_go = {0};
    usual_board = board;
    for (unsigned i = 0; i < COUNT_OF(PRESSES); i++) {
        go_to(&PRESSES[i]);
        try_moments(&clean, key_ms);
    }
    try_long_game(&clean);
    go_to(&(Press){ONE_CALL " 034 OK", "UP"});
    try_moments(&let_go, release_ms);
    usual_board = SIM_BOARD_KAZU;
    report_worst(formatted("key to new segments, on %s", BOARDS[board].name), &clean, "ms", 20);
    report_worst("a held key's release there", &let_go, "ms", SIM_PRESS_MS);
}

static double lcd_key_ms(unsigned moment) {
    wait_ms(LCD_ROUND_MS * moment / moments);
    return key_ms(0);
}

/* In the self-test, OK lights the last coin, which is the last cell of all. */
static double last_cell_ms(unsigned moment) {
    const uint16_t coin = 1 << (SIM_COINS - 1);
    wait_ms(LCD_ROUND_MS * moment / (CLOSER * moments));
    uint64_t contact = sim_now(sim);
    sim_contact(sim, SIM_KEY_OK, true);
    assert_true(sim_await_leds(sim, coin, coin, sim_cycles(sim, SIM_EXPECT_MS)));
    return sim_ms(sim, sim_now(sim) - contact);
}

static void measure_keys_on_lcd(SimBoard board, double most_ms) {
    Sample ms = {0};
    usual_board = board;
    for (unsigned i = 0; i < COUNT_OF(PRESSES); i++) {
        go_to(&PRESSES[i]);
        try_moments(&ms, lcd_key_ms);
    }
    try_long_game(&ms);
    go_to(&(Press){"6 UP OK 1", "OK"});
    for (unsigned moment = 0; moment < CLOSER * moments; moment++) {
        sample_add(&ms, try_on_copy(last_cell_ms, moment));
    }
    usual_board = SIM_BOARD_KAZU;
    report_worst(formatted("key to new characters, on %s", BOARDS[board].name), &ms, "ms", most_ms);
}

int main(int count, char **arguments) {
    figures_begin(count, arguments);
    Sample clean = {0};
    Sample bouncing = {0};
    Sample menu = {0};
    moments = trials(16);
    for (unsigned i = 0; i < COUNT_OF(PRESSES); i++) {
        go_to(&PRESSES[i]);
        try_moments(&clean, key_ms);
        try_moments(&bouncing, late_key_ms);
        sim_set_bounce_ms(sim, BOUNCE_MS);
        try_moments(&bouncing, key_ms);
    }
    try_long_game(&clean);
    go_to(&(Press){"1 01", "OK"});
    sim_contact(sim, (SimKey)2, true); /* the key before is still down */
    wait_ms(20);
    try_moments(&clean, key_ms);
    go_to(&(Press){ONE_CALL, "MENU"});
    try_moments(&menu, release_ms);
    report_worst("key to new segments", &clean, "ms", 12);
    report_worst("with 10 ms of bounce", &bouncing, "ms", 22);
    go_to(&(Press){ONE_CALL " MENU 1 2 DOWN", "OK"});
    report("giving up to its secret, dashes meanwhile", ms_to_screen(pressed), "ms");
    report("MENU, from its release", menu.worst, "ms");
    for (unsigned board = 0; board < SIM_BOARDS; board++) {
        if (board_has_display(board, "tm1638")) {
            measure_keys_on_module(board);
        }
    }
    measure_keys_on_lcd(SIM_BOARD_LCD, 20);
    measure_keys_on_lcd(SIM_BOARD_LCD_I2C, 35);
    return figures_end();
}
