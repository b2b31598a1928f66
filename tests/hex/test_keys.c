/* Real contacts and real eyes: bounce, overlap, ghost keys, refusals, and even light. */
#include <math.h>
#include <string.h>

#include "tests/support/hex/player.h"
#include "tests/support/hex/watch.h"

static size_t take_tones(void) {
    const uint32_t *hz;
    return sim_take_tones(sim, &hz);
}

static void hold(SimKey key, double ms) {
    sim_contact(sim, key, true);
    wait_ms(ms);
}

static void let_go(SimKey key, double ms) {
    sim_contact(sim, key, false);
    wait_ms(ms);
}

TEST(a_contact_that_bounces_for_up_to_10_ms_is_one_key) {
    for (unsigned board = 0; board < SIM_BOARDS; board = next_scanned_board(board)) {
        unpack((SimConfig){.board = board});
        await_start();
        for (int nth = 1; nth <= 300; nth++) {
            sim_set_bounce_ms(sim, nth % 2 ? 10 : 1 + draw_below(10));
            hold(SIM_KEY_DOWN, 30 + draw_below(4000) / 100.0);
            let_go(SIM_KEY_DOWN, 40);
            assert_int_equal(shown_digit(0),
                             menu_items()->keys[(unsigned)nth % menu_items()->count]);
            assert_int_equal(take_tones(), 1);
        }
    }
}

TEST(a_key_that_goes_down_before_the_last_is_up_follows_it) {
    rig_new(1);
    press("1");
    sim_set_bounce_ms(sim, 5);
    for (int pair = 0; pair < 100; pair++) {
        SimKey first = (SimKey)(pair / 10);
        SimKey second = (SimKey)(pair % 10);
        if (first != second) {
            hold(first, 12);
            hold(second, 20);
            let_go(first, 10);
            let_go(second, 30);
            assert_shows("%d%d_   n1", first, second);
            sim_type(sim, "DEL DEL");
        }
    }
}

static SimKey key_in(unsigned place) {
    return sim_key_at(place / SIM_KEY_COLUMNS, place % SIM_KEY_COLUMNS);
}

/* The self-test lights an LED for each key that it has been given, in the keypad's order. */
static unsigned leds_after_three_corners(const unsigned places[3]) {
    unsigned leds = 0;
    unsigned first_up = draw_below(3);
    press("6 UP OK");
    for (unsigned step = 0; step < 6; step++) {
        if (step < 3) {
            hold(key_in(places[step]), 25);
        } else {
            let_go(key_in(places[(first_up + step) % 3]), 35);
        }
        leds |= is_showing("r? c?") ? sim_leds(sim) : 0;
    }
    press("MENU");
    return leds;
}

/* Outputs that fight are a fault of the board model, which fails any test. */
TEST(three_corners_of_a_rectangle_never_type_the_fourth) {
    rig_new(1);
    sim_set_bounce_ms(sim, 2);
    for (unsigned ghost = 0; ghost < SIM_KEYS; ghost++) {
        for (unsigned across = 0; across < SIM_KEYS; across++) {
            unsigned in_row = ghost / 4 * 4 + across % 4;
            unsigned in_column = across / 4 * 4 + ghost % 4;
            if (in_row == ghost || in_column == ghost) {
                continue;
            }
            unsigned sides[] = {across, in_row, in_column, across, in_row};
            unsigned *order = &sides[draw_below(3)];
            unsigned leds = leds_after_three_corners(order);
            assert_int_equal(leds >> ghost & 1, 0);
            assert_true((leds >> order[0] & 1) || key_in(order[0]) == SIM_KEY_MENU);
        }
    }
}

TEST(a_refusal_is_a_low_sound_and_a_flash_of_the_dots) {
    const uint32_t *hz;
    rig_new(1);
    press("1 5");
    assert_int_equal(sim_take_tones(sim, &hz), 2);
    uint32_t click_hz = hz[1];
    press("5");
    assert_shows("5._._. . . .n.1.");
    wait_ms(500);
    assert_shows("5__   n1");
    assert_int_equal(sim_view(sim).segments[0] & SIM_DOT, 0);
    assert_int_equal(sim_take_tones(sim, &hz), 1);
    assert_in_range(hz[0], 100, click_hz / 2);
}

TEST(menu_held_for_a_second_only_mutes_and_unmutes) {
    rig_new(1);
    press("1 5");
    for (int muted = 1; muted >= 0; muted--) {
        hold(SIM_KEY_MENU, 1100);
        let_go(SIM_KEY_MENU, 50);
        assert_soon_shows("5__   n1");
        take_tones();
        press("6 DEL OK");
        assert_int_equal(take_tones(), muted ? 0 : 3);
    }
    hold(SIM_KEY_MENU, 900);
    let_go(SIM_KEY_MENU, 50);
    assert_shows("1 HIt");
}

static void check_light(const char *keys, const char *text) {
    SimPattern pattern = sim_literal_pattern(text);
    press("%s", keys);
    assert_soon_shows("%s", text);
    watch();
    wait_ms(400);
    double usual = (double)watched.cathodes[0].lit_cycles[1];
    for (unsigned place = 0; place < SIM_DIGITS; place++) {
        for (unsigned line = 0; line < SEGMENT_LINES - 1; line++) {
            double lit = (double)watched.cathodes[place].lit_cycles[line];
            assert_true(pattern.segments[place] >> line & 1 ? fabs(lit / usual - 1) < 0.02
                                                            : lit == 0);
        }
    }
}

/* Not for one cycle, so not faintly either. Each segment has its own resistor, so equal times
 * leave only the drop in the digit's driver, which docs/circuit.md works out. */
TEST(no_segment_shows_on_a_neighbour_and_a_1_is_lit_as_long_as_an_8) {
    for (unsigned board = 0; board < SIM_BOARDS; board = next_scanned_board(board)) {
        unpack((SimConfig){.board = board});
        await_start();
        for (int brightness = 0; brightness < 5; brightness++) {
            check_light("MENU 6 DOWN DOWN OK MENU 1 18", "18_   n1");
            check_light("DEL DEL 81", "81_   n1");
        }
    }
}

static Number secret_after_power_on(uint8_t *eeprom) {
    rig_from(eeprom);
    press("MENU 1 012 OK MENU 1 2 DOWN OK");
    assert_soon_shows("AnS ????");
    Number secret = shown_number(4, 3);
    settle();
    memcpy(eeprom, sim_eeprom(sim), SIM_EEPROM_BYTES);
    return secret;
}

/* Here the board has no noise at all: each power-on finds the same RAM and the same pins. Among 20
 * draws from 648, more than two repeats have a chance of 3 in 1,000. */
TEST(the_same_keys_at_the_same_times_give_other_secrets_after_each_power_on) {
    uint8_t eeprom[SIM_EEPROM_BYTES];
    Number secrets[20];
    int repeats = 0;
    memset(eeprom, 0xFF, sizeof eeprom);
    for (unsigned i = 0; i < COUNT_OF(secrets); i++) {
        secrets[i] = secret_after_power_on(eeprom);
        for (unsigned earlier = 0; earlier < i; earlier++) {
            repeats += secrets[earlier] == secrets[i];
        }
    }
    assert_in_range(repeats, 0, 2);
}

int main(void) {
    return run_all_tests();
}
