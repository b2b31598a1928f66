/* The module build's image on the models, in all that sets it apart from the Kazu board's. */
#include <string.h>

#include "board/tm1638/pins.h"
#include "tests/support/hex/ordeals.h"

enum { HELD_MS = 60, LATE_MODULE_MS = 300, BRIGHTNESS_STEPS = 5, KEY_FRAME_BITS = 40 };

static void start_with(SimModule module) {
    unpack((SimConfig){.board = SIM_BOARD_TM1638, .module = module});
    wait_ms(200);
}

static SimKey key_in(unsigned place) {
    return sim_key_at(place / SIM_KEY_COLUMNS, place % SIM_KEY_COLUMNS);
}

static void hold(unsigned place, bool closed) {
    sim_contact(sim, key_in(place), closed);
    wait_ms(HELD_MS);
}

static unsigned leds_shown(void) {
    return sim_leds(sim);
}

static bool lamp_dot_shows(void) {
    return sim_view(sim).segments[SIM_DIGITS - 1] & SIM_DOT;
}

/* The self-test lights an LED for each key that has been down. MENU, the last, would leave it. */
static void start_key_test(void) {
    rig_new(1);
    press("6 UP OK");
}

TEST(every_key_is_where_the_label_says) {
    start_key_test();
    for (unsigned place = 0; place < SIM_KEYS - 1; place++) {
        tap(key_in(place));
        assert_soon_shows("r%u c%u", place / 4 + 1, place % 4 + 1);
        assert_int_equal(leds_shown(), (2U << place) - 1);
    }
    press("MENU");
    assert_soon_shows("1 HIt");
}

static void note_first_light(void *context, const SimLight *light) {
    uint8_t *ever_lit = context;
    for (unsigned place = 0; place < SIM_DIGITS; place++) {
        ever_lit[place] |= light->cathodes >> place & 1 ? light->segments : 0;
    }
}

TEST(the_junk_of_power_on_never_shows_and_no_pin_floats) {
    uint8_t ever_lit[SIM_DIGITS] = {0};
    unpack((SimConfig){.board = SIM_BOARD_TM1638});
    sim_observe(sim, &(SimObserver){.context = ever_lit, .light = note_first_light});
    wait_ms(300);
    sim_observe(sim, NULL);
    assert_soon_shows("1 HIt");
    assert_memory_equal(ever_lit, sim_view(sim).segments, SIM_DIGITS);
    assert_int_equal(sim_status(sim).floating_pins, 0);
}

static double leds_after_three_keys(unsigned trial) {
    unsigned places[] = {trial & 0xF, trial >> 4 & 0xF, trial >> 8 & 0xF};
    hold(places[0], true);
    hold(places[1], true);
    wait_ms((trial >> 12) * 0.06);
    hold(places[2], true);
    sim_set_bounce_ms(sim, 5);
    for (unsigned i = 0; i < COUNT_OF(places); i++) {
        hold(places[i], false);
    }
    return leds_shown();
}

static void check_no_ghost(unsigned first, unsigned second, unsigned third, unsigned moment) {
    unsigned trial = first | second << 4 | third << 8 | moment << 12;
    assert_int_equal(try_on_copy(leds_after_three_keys, trial),
                     1U << first | 1U << second | 1U << third);
}

/* Places n and n + 8 share a scan line. The third key counts once the first is let go. */
TEST(a_ghost_is_never_taken_for_a_key) {
    start_key_test();
    for (unsigned one = 0; one < 7; one++) {
        for (unsigned other = 0; other < 7; other++) {
            if (one != other) {
                check_no_ghost(one, one + 8, other, 0);
                check_no_ghost(one + 8, other, one, 0);
            }
        }
    }
}

/* A key that closes between two scan lines' turns shows its ghost first, and alone. */
TEST(nor_is_one_that_shows_before_its_cause) {
    start_key_test();
    for (unsigned moment = 0; moment < 80; moment++) {
        check_no_ghost(6, 0, 8, moment);
    }
}

TEST(three_keys_that_make_no_ghost_all_count_at_once) {
    start_key_test();
    hold(0, true);
    hold(1, true);
    hold(10, true);
    assert_int_equal(leds_shown(), 0x0403);
}

TEST(a_late_module_shows_an_untouched_toy) {
    start_with((SimModule){.missing = true});
    wait_ms(3000);
    assert_true(is_dark());
    assert_int_equal(sim_status(sim).floating_pins, 0);
    sim_plug_module(sim, true);
    wait_ms(LATE_MODULE_MS);
    assert_shows("1 HIt");
    assert_int_equal(sim_status(sim).eeprom_writes, 0);
    press("1 012 OK");
    assert_soon_shows("012 H?b?");
}

typedef struct {
    unsigned wanted, falls;
    bool frame_is_new, clock_was_high;
} ClockCount;

static void count_clocks(void *context, const SimPins *pins) {
    ClockCount *count = context;
    bool clock_is_high = pins->high >> PIN_CLK & 1;
    if (pins->high >> PIN_STB & 1) {
        count->frame_is_new = true;
        count->falls = 0;
    } else if (count->frame_is_new && count->clock_was_high && !clock_is_high &&
               ++count->falls == count->wanted) {
        sim_pause(sim);
    }
    count->clock_was_high = clock_is_high;
}

/* Runs until CLK falls for this bit, counted from 1, of the next frame that is so long. */
static void run_to_bit(unsigned bit) {
    ClockCount count = {.wanted = bit};
    sim_observe(sim, &(SimObserver){.context = &count, .pins = count_clocks});
    wait_ms(HELD_MS);
    sim_observe(sim, NULL);
    assert_int_equal(count.falls, bit);
}

/* A key would make a sound. */
static double notes_after_pulling_off(unsigned bit) {
    const uint32_t *tones;
    run_to_bit(bit);
    sim_plug_module(sim, false);
    wait_ms(HELD_MS);
    sim_plug_module(sim, true);
    wait_ms(LATE_MODULE_MS);
    assert_shows("1 HIt");
    return (double)sim_take_tones(sim, &tones);
}

/* The last three bits are the worst: nothing after them gives away that the module has gone. */
TEST(a_module_that_comes_off_in_any_bit_or_frame_presses_no_key) {
    rig_new(1);
    for (unsigned bit = 1; bit <= KEY_FRAME_BITS; bit++) {
        assert_int_equal(try_on_copy(notes_after_pulling_off, bit), 0);
    }
    for (unsigned frame = 0; frame < 100; frame++) {
        assert_int_equal(try_on_copy(notes_after_pulling_off, KEY_FRAME_BITS - 2), 0);
        run_to_bit(KEY_FRAME_BITS);
    }
}

static void fall_asleep(void) {
    wait_ms(MINUTE_MS + 1000);
    assert_true(is_dark());
}

TEST(a_module_that_comes_in_the_toys_sleep_stays_dark_until_a_key) {
    start_with((SimModule){.missing = true});
    fall_asleep();
    sim_plug_module(sim, true);
    wait_ms(1000);
    assert_true(is_dark());
    sim_press(sim, SIM_KEY_DOWN);
    assert_soon_shows("1 HIt");
}

TEST(asleep_with_a_key_stuck_the_leds_are_dark_and_another_key_wakes_it) {
    rig_new(1);
    press("3 1 1");
    sim_contact(sim, SIM_KEY_HINT, true);
    wait_ms(3 * MINUTE_MS - 1000);
    assert_false(is_dark());
    wait_ms(3000);
    assert_true(is_dark());
    sim_press(sim, SIM_KEY_0);
    wait_ms(HELD_MS);
    assert_int_not_equal(sim_leds(sim) & ~SIM_LAMP, 0);
}

TEST(swapped_halves_are_put_right_once) {
    start_with((SimModule){.swapped = true});
    assert_shows("t   1 HI");
    press("6 0");
    assert_soon_shows("12345678");
    press("OK");
    rig_power_on();
    press("MENU 3 1 1 5 OK");
    assert_string_equal(sim_view(sim).text, "12344 P2.");
}

TEST(a_swap_lasts_only_if_ok_confirms_it) {
    static const char *const ways_out[] = {"0", "DEL", "5", "DOWN", "MENU 6"};
    rig_new(1);
    press("6");
    for (size_t way = 0; way < COUNT_OF(ways_out); way++) {
        press("0");
        assert_soon_shows("56781234");
        press("%s", ways_out[way]);
        assert_soon_shows("LEn 3");
    }
    press("0");
    settle();
    rig_power_on();
    assert_shows("1 HIt");
}

TEST(other_boards_ignore_a_swap) {
    rig_new(1);
    press("6 0 OK MENU");
    assert_shows("t   1 HI");
    uint8_t swapped[SIM_EEPROM_BYTES];
    memcpy(swapped, sim_eeprom(sim), sizeof swapped);
    unpack((SimConfig){.board = SIM_BOARD_NANO, .eeprom = swapped});
    await_start();
    press("MENU 3 1 1");
    assert_shows("12345 P1");
}

/* Only the digits are read here. */
TEST(coins_is_played_to_its_end_without_leds) {
    start_with((SimModule){.no_leds = true});
    press("3 1");
    assert_true(lamp_dot_shows());
    press("1");
    for (unsigned row = 5; row >= 2; row--) {
        bool is_p2 = row % 2 == 0;
        assert_soon_shows("%.*s%.*s P%d", row, "12345", 5 - row, "00000", 1 + is_p2);
        assert_int_equal(lamp_dot_shows(), is_p2);
        for (unsigned coins = 1; coins <= row; coins++) {
            press("%u", row);
            assert_soon_shows("r%u -%u", row, coins);
        }
        press("OK");
    }
    assert_soon_shows("P1 LOSt");
    assert_int_equal(leds_shown(), 0);
}

TEST(the_lamp_and_its_dot_go_together) {
    rig_new(1);
    press("3 1 1 5 OK");
    assert_string_equal(sim_view(sim).text, "12344 P2.");
    assert_int_equal(leds_shown(), 0xBFFF);
    press("1 OK");
    assert_string_equal(sim_view(sim).text, "02344 P1");
    assert_int_equal(leds_shown(), 0x3FFE);
}

/* All the coins and seven digits are lit. An Arduino's other parts need perhaps 40 mA more. */
TEST(each_step_of_light_draws_more_and_the_last_suits_a_usb_port) {
    double before_ma = 0;
    for (unsigned step = 0; step < BRIGHTNESS_STEPS; step++) {
        rig_new(1);
        press("6 DOWN DOWN OK OK OK");
        for (unsigned i = 0; i < step; i++) {
            press("OK");
        }
        assert_soon_shows("LIGHt %u", step + 1);
        press("MENU 3 1 1");
        sim_take_current_ua(sim);
        wait_ms(100);
        double ma = sim_take_current_ua(sim) / 1000;
        assert_in_range(ma, before_ma + 5, 250);
        before_ma = ma;
    }
}

static double restarts_in_its_game(unsigned bit) {
    run_to_bit(bit);
    sim_hang(sim, true);
    wait_ms(600);
    return is_showing("012 H?b?");
}

TEST(a_hang_in_the_middle_of_a_frame_ends_in_a_clean_restart) {
    rig_new(1);
    press("1 012 OK 9");
    settle();
    for (unsigned bit = 1; bit <= KEY_FRAME_BITS; bit += 3) {
        assert_true(try_on_copy(restarts_in_its_game, bit));
    }
}

TEST(random_keys_with_bounce_and_cuts_break_no_rule) {
    rig_new(1);
    press_at_random(1000);
}

int main(void) {
    return run_all_tests();
}
