/* The LEDs, keys and piezo, and the mistakes that the model must catch. */
#include <string.h>

#include "board/kazu/pins.h"
#include "tests/sim/rig.h"

TEST(the_eye_sees_digits_dots_coins_and_lamp) {
    const Sim *sim = rig_run(SOUND_TOY, 20);
    SimView view = sim_view(sim);
    assert_string_equal(view.text, "    HI.  ");
    assert_true(view.steady);
    assert_int_equal(sim_leds(sim), 0x4007 | SIM_LAMP);
    for (unsigned row = 0; row <= SIM_COIN_ROWS; row++) {
        assert_int_equal(sim_coins_in_row(sim_leds(sim), row), "\1\2\0\0\1"[row]);
    }
}

TEST(expect_takes_only_the_time_it_needs) {
    Sim *sim = rig_start(SOUND_TOY, 0, (SimConfig){0});
    assert_true(sim_expect(sim, "    HI"));
    uint64_t shown = sim_now(sim);
    assert_in_range(sim_ms(sim, shown), 8, 16);
    assert_true(sim_expect(sim, "????H?"));
    assert_int_equal(sim_now(sim), shown);
    assert_false(sim_expect(sim, "    H.I"));
    assert_int_equal(sim_now(sim), shown + 3 * 8000000);
}

typedef struct {
    SimLight last;
    uint64_t lit_cycles[SIM_CATHODES];
    unsigned pulses[SIM_CATHODES];
} Exposure;

static void expose(void *context, const SimLight *light) {
    Exposure *exposure = context;
    for (unsigned cathode = 0; cathode < SIM_CATHODES; cathode++) {
        if (exposure->last.cathodes >> cathode & 1) {
            exposure->lit_cycles[cathode] += light->cycle - exposure->last.cycle;
            exposure->pulses[cathode]++;
        }
    }
    exposure->last = *light;
}

static Exposure exposure_of(Scenario scenario) {
    Exposure exposure = {0};
    Sim *sim = rig_run(scenario, 20);
    sim_observe(sim, &(SimObserver){.context = &exposure, .light = expose});
    sim_run_ms(sim, 400);
    sim_observe(sim, NULL);
    return exposure;
}

TEST(light_is_reported_to_the_cycle) {
    Exposure exposure = exposure_of(SOUND_TOY);
    assert_int_equal(exposure.pulses[4], 100);
    assert_int_equal(exposure.lit_cycles[4], 100 * 60 * 32);
    assert_int_equal(exposure.pulses[3], 0);
}

TEST(blanking_that_ends_too_soon_shows_as_a_second_pulse) {
    assert_int_equal(exposure_of(WRONG_LATE_BLANKING).pulses[4], 200);
}

TEST(the_wrong_spi_mode_garbles_the_display) {
    assert_false(sim_expect(rig_run(WRONG_SPI_MODE, 0), "    HI"));
}

TEST(a_latch_in_mid_byte_takes_what_has_been_shifted) {
    assert_memory_equal(sim_view(rig_run(WRONG_EARLY_LATCH, 30)).segments, "\x3C\0\0\0\0\0\0", 8);
}

TEST(each_key_is_where_the_keypad_has_it) {
    static const char *const names[] = {"1", "2", "3", "UP",   "4",   "5", "6",  "DOWN",
                                        "7", "8", "9", "HINT", "DEL", "0", "OK", "MENU"};
    for (unsigned place = 0; place < SIM_KEYS; place++) {
        SimKey key[4];
        size_t count;
        uint8_t rows[4] = {0};
        rows[place / 4] = (uint8_t)(1U << place % 4);
        assert_true(sim_keys_parse(names[place], key, &count, &(SimError){0}));
        Sim *sim = rig_run(SOUND_TOY, 0);
        sim_contact(sim, key[0], true);
        sim_run_ms(sim, 20);
        assert_memory_equal(sim_view(sim).segments, rows, 4);
    }
}

TEST(three_corners_make_a_ghost_of_the_fourth) {
    Sim *sim = rig_run(SOUND_TOY, 0);
    sim_contact(sim, 1, true);
    sim_contact(sim, 3, true);
    sim_contact(sim, 7, true);
    assert_true(sim_run_ms(sim, 20));
    assert_memory_equal(sim_view(sim).segments, "\5\0\5\0", 4);
}

TEST(a_bouncing_contact_counts_many_times_without_debouncing) {
    Sim *sim = rig_run(SOUND_TOY, 10);
    assert_true(sim_type(sim, "12 ok"));
    assert_int_equal(sim_eeprom(sim)[1], 3);
    sim_set_bounce_ms(sim, 10);
    assert_true(sim_type(sim, "12 ok"));
    assert_true(sim_eeprom(sim)[1] > 6);
    assert_true(sim_expect(sim, "    HI"));
}

TEST(a_bounce_begins_at_once_and_ends_on_time) {
    Sim *sim = rig_start(PROBE_SLEEP, FORGET_DETECTOR, (SimConfig){0});
    sim_run_ms(sim, 10);
    sim_set_bounce_ms(sim, 10);
    sim_contact(sim, 5, true);
    sim_run_ms(sim, 50);
    assert_true(told.count >= 7 && told.count % 2 == 1);
    assert_in_range(told.cycles[0], 80000, 80050);
    assert_in_range(told.cycles[told.count - 1], 130000, 160050);
}

TEST(floating_inputs_read_noise) {
    Sim *sim = rig_run(WRONG_NO_PULL_UPS, 5);
    unsigned seen = 0;
    for (unsigned i = 0; i < told.count; i++) {
        seen |= 1U << told.bytes[i];
    }
    assert_true(__builtin_popcount(seen) > 10);
    assert_int_equal(sim_status(sim).floating_pins, 0xFU << PIN_COLUMN0);
}

TEST(a_column_takes_time_to_rise) {
    Sim *sim = rig_run(WRONG_NO_SETTLING, 0);
    sim_contact(sim, 1, true);
    sim_run_ms(sim, 5);
    assert_memory_equal(told.bytes, "\x0E\x0F", 2);
}

TEST(notes_are_heard_once_each) {
    Sim *sim = rig_run(PROBE_TONES, 100);
    const uint32_t *hz;
    assert_int_equal(sim_take_tones(sim, &hz), 3);
    assert_true(hz[0] == 880 && hz[1] == 880 && hz[2] == 1000);
    assert_int_equal(sim_take_tones(sim, &hz), 0);
}

TEST(static_data_ends_where_the_linker_says) {
    unsigned static_bytes = sim_status(rig_run(PROBE_POWER_ON, 5)).static_bytes;
    assert_true(static_bytes > BALLAST_BYTES);
    assert_int_equal(0x100 + static_bytes, told.bytes[2] << 8 | told.bytes[3]);
}

TEST(a_frame_across_a_page_counts_to_the_byte) {
    SimStatus status = sim_status(rig_run(PROBE_FRAME, 5));
    assert_int_equal(status.stack_bytes, 0x8FF - (told.bytes[0] << 8 | told.bytes[1]));
    assert_int_equal(status.static_bytes + status.free_bytes + status.stack_bytes, 2048);
}

TEST(the_stack_fails_with_its_first_byte_too_many) {
    Sim *sim = rig_run(WRONG_STACK, 5);
    assert_int_equal(sim_fault(sim), SIM_FAULT_STACK);
    assert_int_equal(sim_status(sim).static_bytes + sim_status(sim).stack_bytes, 2049);
}

TEST(outputs_fight_only_when_keys_join_them) {
    Sim *sim = rig_run(WRONG_ROWS_DRIVEN_HIGH, 5);
    sim_contact(sim, 1, true);
    sim_contact(sim, 5, true);
    assert_true(sim_run_ms(sim, 5));
    sim_contact(sim, 2, true);
    assert_int_equal(sim_fault(sim), SIM_FAULT_SHORT);
    assert_non_null(strstr(sim_fault_message(sim), "PD5 is high and PD4 is low"));
}

TEST(a_stopped_scan_shows_one_digit_and_fails_after_half_a_second) {
    Sim *sim = rig_run(WRONG_SCAN_STOPS, 520);
    assert_int_equal(sim_fault(sim), SIM_FAULT_NONE);
    assert_string_equal(sim_view(sim).text, "     I.  ");
    assert_false(sim_run_ms(sim, 40));
    assert_string_equal(sim_fault_message(sim), "digit 6 was left on for over 500 ms");
}

TEST(each_mistake_has_its_fault_and_stops_time) {
    static const struct {
        Scenario scenario;
        SimFault fault;
        const char *words;
    } cases[] = {{WRONG_LIT_ASLEEP, SIM_FAULT_LEFT_ON, "in power-down"},
                 {WRONG_OPCODE, SIM_FAULT_CRASH, "invalid opcode 0x0001"},
                 {WRONG_POINTER, SIM_FAULT_CRASH, "wrote outside the RAM"},
                 {WRONG_JUMP, SIM_FAULT_CRASH, "end of the flash"},
                 {WRONG_RESTART, SIM_FAULT_CRASH, "without a reset"},
                 {WRONG_VECTOR, SIM_FAULT_CRASH, "vector 13 has no handler"},
                 {WRONG_SLEEP_MODE, SIM_FAULT_UNMODELLED, "sleep mode 6"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Sim *sim = rig_run(cases[i].scenario, 100);
        assert_int_equal(sim_fault(sim), cases[i].fault);
        assert_non_null(strstr(sim_fault_message(sim), cases[i].words));
        assert_false(sim_run_ms(sim, 100));
        assert_true(sim_ms(sim, sim_now(sim)) < 20);
    }
}

int main(void) {
    return run_all_tests();
}
