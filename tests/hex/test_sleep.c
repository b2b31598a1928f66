/* Falling asleep, waking, and the watchdog. */
#include "tests/support/hex/player.h"
#include "tests/support/hex/watch.h"

enum { SLACK_MS = 1000 };

static void check_falls_asleep_after(unsigned minutes) {
    wait_ms(minutes * MINUTE_MS - SLACK_MS);
    assert_false(is_dark());
    wait_ms(2 * SLACK_MS);
    assert_true(is_dark());
    assert_true(sim_status(sim).asleep);
    assert_false(sim_eeprom_busy(sim));
    assert_int_equal(sim_status(sim).floating_pins, 0);
}

/* The screen to come back to. */
static SimView before_sleep;

static double wakes_and_does_nothing_else(unsigned key) {
    const uint32_t *hz;
    sim_take_tones(sim, &hz);
    sim_set_bounce_ms(sim, 10);
    sim_press(sim, (SimKey)key);
    wait_ms(60);
    assert_string_equal(sim_view(sim).text, before_sleep.text);
    assert_int_equal(sim_take_tones(sim, &hz), 0);
    return 1;
}

static void check_every_key_wakes(SimKey but) {
    for (unsigned key = 0; key < SIM_KEYS; key++) {
        if (key != but) {
            try_on_copy(wakes_and_does_nothing_else, key);
        }
    }
}

TEST(the_menu_sleeps_after_a_minute) {
    for (unsigned board = 0; board < SIM_BOARDS; board = next_scanned_board(board)) {
        unpack((SimConfig){.board = board});
        await_start();
        wait_ms(5000);
        press("DOWN");
        before_sleep = sim_view(sim);
        check_falls_asleep_after(1);
        wait_ms(24 * 60 * MINUTE_MS);
        check_every_key_wakes(SIM_KEYS);
    }
}

TEST(a_wake_key_that_is_held_does_not_mute) {
    rig_new(1);
    press("6 DOWN");
    check_falls_asleep_after(1);
    sim_contact(sim, SIM_KEY_MENU, true);
    wait_ms(2000);
    sim_contact(sim, SIM_KEY_MENU, false);
    wait_ms(2000);
    assert_shows("Snd On");
}

TEST(a_game_sleeps_after_three_minutes) {
    rig_new(1);
    press("1 012 OK 34");
    before_sleep = sim_view(sim);
    check_falls_asleep_after(3);
    check_every_key_wakes(SIM_KEYS);
    press("9 5");
    assert_soon_shows("345   n2");
}

TEST(the_three_minutes_begin_when_a_game_is_chosen_and_end_at_its_result) {
    rig_new(1);
    press("2");
    check_falls_asleep_after(3);
    press("OK 1 2 123 OK");
    check_falls_asleep_after(1);
    press("OK");
    assert_soon_shows("yoU LOSt");
}

static double games_seen_after_a_cut(unsigned unused) {
    (void)unused;
    rig_power_on();
    return statistic(COINS, STAT_SEEN);
}

TEST(toy_against_toy_sleeps_after_ten_minutes_with_all_saved) {
    rig_new(1);
    press("3 4 3");
    settle();
    wait_ms(5 * MINUTE_MS + 2 * SLACK_MS);
    double halfway = try_on_copy(games_seen_after_a_cut, 0);
    assert_in_range(halfway, 5, 100);
    wait_ms(MINUTE_MS - 2 * SLACK_MS - 200);
    check_falls_asleep_after(4);
    double saved = try_on_copy(games_seen_after_a_cut, 0);
    press("OK");
    assert_int_equal(statistic(COINS, STAT_SEEN), saved);
    assert_true(saved > halfway);
}

static double sleeps_with_key_stuck(unsigned key) {
    sim_contact(sim, (SimKey)key, true);
    wait_ms(3000);
    before_sleep = sim_view(sim);
    wait_ms(MINUTE_MS);
    assert_true(is_dark());
    check_every_key_wakes((SimKey)key);
    sim_set_bounce_ms(sim, 10);
    sim_contact(sim, (SimKey)key, false);
    wait_ms(1000);
    assert_true(is_dark());
    sim_take_current_ua(sim);
    wait_ms(1000);
    assert_true(sim_take_current_ua(sim) < 1);
    return wakes_and_does_nothing_else(key);
}

TEST(with_any_key_stuck_it_sleeps_and_every_other_key_wakes_it) {
    rig_new(1);
    press("5"); /* where no key starts a game */
    for (unsigned key = 0; key < SIM_KEYS; key++) {
        try_on_copy(sleeps_with_key_stuck, key);
    }
}

static double is_awake_after_a_key_at(unsigned cycles) {
    sim_run(sim, cycles);
    sim_contact(sim, SIM_KEY_DOWN, true); /* and held, since its release would wake the toy too */
    wait_ms(30);
    return is_showing("1 HIt") || is_showing("2 dUEL");
}

static double cycles_to_sleep(unsigned step) {
    uint64_t began = sim_now(sim);
    while (!sim_status(sim).asleep) {
        sim_run(sim, step);
    }
    return (double)(sim_now(sim) - began);
}

/* At every cycle of the last 400, and at every 40th of the 2 ms before. */
TEST(a_key_at_the_very_moment_of_falling_asleep_wakes_it) {
    enum { LEAD = 16000, CLOSE = 400 };
    rig_new(1);
    wait_ms(MINUTE_MS - SLACK_MS);
    sim_run(sim, (uint64_t)try_on_copy(cycles_to_sleep, 100) - LEAD);
    unsigned moment = (unsigned)try_on_copy(cycles_to_sleep, 1);
    for (unsigned at = 0; at < moment + 40; at += at + CLOSE < moment ? 40 : 1) {
        assert_true(try_on_copy(is_awake_after_a_key_at, at));
    }
}

static double recovers_from_a_hang(unsigned interrupts_on) {
    sim_hang(sim, interrupts_on);
    wait_ms(1500);
    assert_soon_shows("012 H?b?");
    press("3");
    assert_soon_shows("3__   n2");
    wait_ms(2000); /* and the watchdog does not bite again */
    return is_showing("3__   n2");
}

/* A digit left on is a fault of the board model. Arduinos' images take the watchdog's
 * interrupt in place of its reset, so they cannot leave a hang with interrupts off. */
TEST(after_a_hang_the_toy_is_back_in_its_game) {
    for (unsigned board = 0; board < SIM_BOARDS; board = next_scanned_board(board)) {
        unpack((SimConfig){.board = board});
        await_start();
        press("1 012 OK 9");
        settle();
        for (int moment = 0; moment < 5; moment++) {
            wait_ms(0.9);
            assert_true(try_on_copy(recovers_from_a_hang, true));
            assert_true(BOARDS[board].is_arduino || try_on_copy(recovers_from_a_hang, false) > 0);
        }
    }
}

TEST(the_watchdog_is_on_again_after_a_sleep) {
    rig_new(1);
    press("1 012 OK MENU");
    check_falls_asleep_after(1);
    press("OK 1 1 9");
    settle();
    assert_true(recovers_from_a_hang(false));
}

int main(void) {
    return run_all_tests();
}
