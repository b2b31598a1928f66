/* Power, resets, sleep, and the current that each oversight costs. */
#include <sim_avr.h>

#include "tests/sim/rig.h"

enum { PORF = 1, BORF = 4 };

static void assert_near(double value, double expected, double share) {
    if (value < expected * (1 - share) || value > expected * (1 + share)) {
        fail_msg("%g is not within %g%% of %g", value, 100 * share, expected);
    }
}

/* Other emulators repeat these bytes, so they must not change. */
TEST(ram_wakes_up_as_the_documented_stream) {
    const uint8_t *data = sim_avr(rig_start(SOUND_TOY, 0, (SimConfig){.seed = 1}))->data;
    assert_memory_equal(data + 0x100, "\x3C\x5E\x81\xB4", 4);
}

TEST(ram_survives_a_brown_out_but_not_a_power_cut) {
    Sim *sim = rig_run(PROBE_POWER_ON, 5);
    sim_set_vcc(sim, 2600);
    sim_run_ms(sim, 5);
    sim_set_vcc(sim, 2700); /* inside the hysteresis */
    sim_run_ms(sim, 5);
    assert_int_equal(told.count, 4);
    sim_set_vcc(sim, 3000);
    sim_run_ms(sim, 5);
    assert_true(told.bytes[0] == PORF && told.bytes[4] == BORF && told.bytes[5] == 0x5A);
    sim_power_off(sim, SIM_TEAR_ANY);
    sim_power_on(sim);
    sim_run_ms(sim, 5);
    assert_true(told.bytes[8] == PORF && told.bytes[9] != 0x5A && told.bytes[9] != told.bytes[1]);
    assert_int_equal(sim_status(sim).brown_out_resets, 1);
    assert_int_equal(sim_status(sim).power_ons, 2);
}

TEST(a_new_chip_has_no_brown_out_detection) {
    Sim *sim = rig_start(PROBE_POWER_ON, 0, (SimConfig){.factory_fuses = true, .vcc_mv = 2500});
    sim_run_ms(sim, 100);
    assert_int_equal(told.bytes[0], PORF);
}

TEST(without_batteries_all_is_dark_and_nothing_flows) {
    Sim *sim = rig_run(SOUND_TOY, 50);
    sim_power_off(sim, SIM_TEAR_ANY);
    sim_take_current_ua(sim);
    assert_string_equal(sim_view(sim).text, "        ");
    assert_true(sim_press(sim, 5));
    assert_true(sim_take_current_ua(sim) == 0);
    sim_power_on(sim);
    assert_true(sim_expect(sim, "    HI."));
}

TEST(a_cut_at_any_moment_of_the_scan_leaves_it_dark_at_once) {
    Sim *sim = rig_run(SOUND_TOY, 50);
    for (int step = 0; step < 100; step++) {
        sim_run_ms(sim, 20 + step * 0.1);
        sim_power_off(sim, SIM_TEAR_ANY);
        assert_string_equal(sim_view(sim).text, "        ");
        sim_power_on(sim);
    }
}

TEST(a_hang_is_ended_by_the_watchdog) {
    for (int interrupts_on = 0; interrupts_on < 2; interrupts_on++) {
        Sim *sim = rig_run(SOUND_TOY, 50);
        sim_hang(sim, interrupts_on);
        assert_true(sim_run_ms(sim, 250));
        assert_int_equal(sim_shows(sim_view(sim).segments, "    HI"), interrupts_on);
        assert_int_equal(sim_status(sim).watchdog_resets, 0);
        assert_true(sim_run_ms(sim, 1000));
        assert_int_equal(sim_status(sim).watchdog_resets, 1);
        assert_true(sim_expect(sim, "    HI"));
        assert_memory_equal(sim_avr(sim)->flash, rig_image()->flash, SIM_FLASH_BYTES);
    }
}

static Sim *asleep(Forgotten forgotten) {
    Sim *sim = rig_start(PROBE_SLEEP, (uint8_t)forgotten, (SimConfig){.vcc_mv = 3000});
    sim_run_ms(sim, 5);
    assert_true(sim_status(sim).asleep);
    sim_take_current_ua(sim);
    return sim;
}

TEST(power_down_stops_the_timers_until_a_key_wakes_the_chip) {
    Sim *sim = asleep(FORGET_NOTHING);
    uint64_t awake_cycles = sim_status(sim).awake_cycles;
    sim_run_ms(sim, 365 * 86400e3 + 10);
    assert_int_equal(sim_status(sim).awake_cycles, awake_cycles);
    uint64_t touched = sim_now(sim);
    sim_press(sim, SIM_KEY_MENU);
    assert_int_equal(told.count, 2);
    assert_in_range(told.bytes[0], 0, 1);
    assert_in_range(told.cycles[0] - touched, 480, 520); /* 60 us for the brown-out detector */
}

TEST(a_detector_that_sleeps_notices_a_weak_supply_only_on_waking) {
    Sim *sim = asleep(FORGET_NOTHING);
    sim_set_vcc(sim, 2000);
    assert_int_equal(sim_status(sim).brown_out_resets, 0);
    sim_press(sim, 1);
    assert_int_equal(sim_status(sim).brown_out_resets, 1);
    assert_int_equal(told.count, 0);
}

TEST(each_oversight_in_sleep_costs_its_current) {
    static const double extra_ua[] = {
        [FORGET_DETECTOR] = 17,     [FORGET_BODS_TIMING] = 17,    [FORGET_ADC] = 150,
        [FORGET_WATCHDOG] = 4.1,    [FORGET_REFERENCE] = 10,      [FORGET_SPARE_PIN] = 20,
        [FORGET_COLUMNS] = 85,      [FORGET_BANK] = 2.3 / 4.7e-3, [FORGET_DIGIT] = 3 / 25e-3,
        [FORGET_BLANK] = 3 / 100e-3};
    for (Forgotten forgotten = FORGET_NOTHING; forgotten <= FORGET_BLANK; forgotten++) {
        Sim *sim = asleep(forgotten);
        sim_run_ms(sim, 10000);
        assert_near(sim_take_current_ua(sim), 0.3 + extra_ua[forgotten], 0.05);
    }
}

TEST(a_pull_up_feeds_a_closed_key) {
    Sim *sim = asleep(FORGET_NOTHING);
    sim_contact(sim, 5, true);
    sim_run_ms(sim, 10000);
    assert_near(sim_take_current_ua(sim), 3 / 35e-3, 0.01);
}

TEST(floating_columns_wake_the_chip_by_themselves) {
    sim_run_ms(asleep(FORGET_COLUMNS), 1000);
    assert_in_range(told.count, 90, 110);
}

TEST(a_lit_display_draws_what_ohms_law_says) {
    double ua[2];
    for (unsigned lit = 0; lit < 2; lit++) {
        Sim *sim = rig_start(SOUND_TOY, 0, (SimConfig){0});
        /* With a key down in any case, so that only the light differs by much. */
        for (SimKey key = 1; key <= (lit ? 3 : 1); key++) {
            sim_contact(sim, key, true);
        }
        sim_run_ms(sim, 100);
        sim_take_current_ua(sim);
        sim_run_ms(sim, 400);
        ua[lit] = sim_take_current_ua(sim);
    }
    double segment_ua = (4.5 - 1.75) / 855e-6 * 0.6 / 10;
    double pull_up_ua = 4.5 / 35e-3;
    assert_near(ua[1] - ua[0], 2 * (segment_ua + pull_up_ua), 0.05);
}

int main(void) {
    return run_all_tests();
}
