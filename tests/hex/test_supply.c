/* Weak cells and loose contacts: the toy saves for as long as the chip runs. */
#include <string.h>

#include "tests/support/hex/pages.h"
#include "tests/support/hex/player.h"
#include "tests/support/hex/tour.h"
#include "tests/support/hex/watch.h"

enum { GOOD_MV = 4500, BROWN_OUT_MV = 2700 };

static unsigned writes(void) {
    return sim_status(sim).eeprom_writes;
}

/* A chip's bandgap is anywhere from 1.0 to 1.2 V, so each reads its supply differently. */
TEST(every_chip_saves_down_to_the_brown_out_level) {
    for (uint16_t bandgap_mv = 1000; bandgap_mv <= 1200; bandgap_mv += 100) {
        unpack((SimConfig){
            .board = usual_board, .bandgap_mv = bandgap_mv, .vcc_mv = BROWN_OUT_MV + 50});
        await_start();
        press("1 012 OK");
        rig_power_on();
        assert_soon_shows("012 H?b?");
    }
}

static double says_low_battery_on_waking(unsigned mv) {
    bool said = false;
    sim_set_vcc(sim, mv);
    tap(SIM_KEY_OK);
    for (int glance = 0; glance < 20; glance++) {
        wait_ms(10);
        said |= is_showing("LO bAtt");
    }
    assert_soon_shows("2 dUEL");
    return said;
}

TEST(weak_cells_are_announced_for_a_moment_at_wake_up) {
    rig_new(1);
    press("DOWN");
    wait_ms(MINUTE_MS + 1000);
    for (unsigned mv = 2800; mv <= 5500; mv += 100) {
        if (mv != 3200) {
            assert_int_equal(try_on_copy(says_low_battery_on_waking, mv), mv < 3200);
        }
    }
}

static void check_nothing_written_or_lost(void (*ordeal)(void)) {
    uint8_t before[SIM_EEPROM_BYTES];
    const char *games[] = {"1 1", "2 1", "3 1", "4 1", "3 2 DOWN OK 4 3"};
    for (unsigned game = 0; game < COUNT_OF(games); game++) {
        rig_used();
        press("%s", games[game]);
        settle();
        if (game == COUNT_OF(games) - 1) {
            rig_power_on(); /* the toy plays itself, and has moved on since it saved */
        }
        SimView view = sim_view(sim);
        unsigned writes_before = writes();
        memcpy(before, sim_eeprom(sim), sizeof before);
        for (int times = 0; times < 25; times++) {
            ordeal();
        }
        rig_power_on();
        assert_int_equal(writes(), writes_before);
        assert_memory_equal(sim_eeprom(sim), before, sizeof before);
        assert_string_equal(sim_view(sim).text, view.text);
    }
}

static void chatter(void) {
    sim_power_off(sim, SIM_TEAR_GARBAGE);
    wait_ms(1 + draw_below(20));
    sim_power_on(sim);
    wait_ms(draw_below(300));
}

/* The cell recovers while the chip is held in reset, and sags under the display's load. */
static void brown_out(void) {
    unsigned resets = sim_status(sim).brown_out_resets;
    sim_set_vcc(sim, BROWN_OUT_MV - 200);
    wait_ms(5);
    sim_set_vcc(sim, 3000 + draw_below(400));
    wait_ms(10 + draw_below(300));
    assert_int_equal(sim_status(sim).brown_out_resets, resets + 1);
    sim_set_vcc(sim, GOOD_MV);
}

TEST(a_chattering_battery_contact_writes_nothing_and_loses_nothing) {
    check_nothing_written_or_lost(chatter);
}

TEST(a_weak_cell_that_resets_the_chip_writes_nothing_and_loses_nothing) {
    check_nothing_written_or_lost(brown_out);
}

static Tour tour_after_a_sag(double after_ms, unsigned mv_a_ms) {
    rig_used();
    press("1 2 DOWN");
    settle();
    sim_contact(sim, SIM_KEY_OK, true);
    wait_ms(after_ms);
    for (unsigned mv = 3300; mv > 2400; mv -= mv_a_ms) {
        sim_set_vcc(sim, mv);
        wait_ms(1);
    }
    sim_set_vcc(sim, 2400);
    sim_contact(sim, SIM_KEY_OK, false);
    wait_ms(30);
    sim_set_vcc(sim, GOOD_MV);
    await_start();
    return tour();
}

TEST(a_supply_that_sags_during_a_save_leaves_the_old_state_or_the_new) {
    Tour old = tour_after_a_sag(0, 450);
    Tour new = tour_after_a_sag(400, 450);
    assert_false(tours_agree(&old, &new));
    for (int after_ms = 3; after_ms < 160; after_ms += 5) {
        Tour seen = tour_after_a_sag(after_ms, after_ms % 2 ? 300 : 30);
        assert_true(tours_agree(&seen, &old) || tours_agree(&seen, &new));
    }
}

TEST(unchanged_bytes_are_not_written) {
    rig_used();
    watch();
    press("4 2 DOWN OK");
    wait_ms(500);
    for (int game = 0; game < 8; game++) {
        be_read(draw_number(3), 3);
    }
    settle();
    assert_int_not_equal(watched.log.count, 0);
    for (unsigned i = 0; i < watched.log.count; i++) {
        assert_int_not_equal(watched.log.writes[i].old_value, watched.log.writes[i].new_value);
    }
}

TEST(looking_around_and_typing_write_nothing) {
    rig_used();
    press("DOWN UP 5 DOWN DOWN MENU 6 DOWN DOWN MENU");
    settle();
    assert_int_equal(writes(), 0);
    press("1 1");
    settle();
    unsigned before = writes();
    press("UP DOWN DOWN 12 DEL 1 OK");
    settle();
    assert_int_equal(writes(), before);
}

enum { SHOWN_UNTIL_SAFE_MS = 150 };

static void wait_on_a_wavering_supply(unsigned ms) {
    for (unsigned resets = sim_status(sim).brown_out_resets;
         ms != 0 && resets == sim_status(sim).brown_out_resets; ms--) {
        bool sags = draw_below(sim_eeprom_busy(sim) ? 60 : 400) == 0;
        sim_set_vcc(sim,
                    sags ? BROWN_OUT_MV - 30 - draw_below(200) : BROWN_OUT_MV + draw_below(250));
        wait_ms(1);
    }
}

/* Against a twin on good cells, which makes the same call from the same memory. The toy must have
 * the call or be as it was, and must have it if there was no reset until it had shown for long. */
TEST(a_supply_that_wavers_round_the_brown_out_level_costs_at_most_the_move_under_way) {
    uint8_t eeprom[SIM_EEPROM_BYTES];
    unsigned kept = 0;
    unsigned lost = 0;
    unsigned torn = 0;
    rig_used();
    press("1 1");
    for (unsigned move = 0; move < 80; move++) {
        const char *call = text_of(draw_number(3));
        if (move % 10 == 9 || is_showing("??? H3b0")) {
            press("MENU 1 2 DOWN OK MENU 1");
        }
        settle();
        memcpy(eeprom, sim_eeprom(sim), sizeof eeprom);
        Pages before = pages_of(eeprom);
        rig_from(eeprom);
        press("%s OK", call);
        Pages after = pages_of(sim_eeprom(sim));
        rig_from(eeprom);
        sim_set_vcc(sim, BROWN_OUT_MV + 100);
        press("%s", call);
        sim_contact(sim, SIM_KEY_OK, true);
        wait_on_a_wavering_supply(SHOWN_UNTIL_SAFE_MS);
        sim_contact(sim, SIM_KEY_OK, false);
        bool was_reset = sim_status(sim).brown_out_resets != 0;
        wait_ms(5);
        sim_set_vcc(sim, BROWN_OUT_MV + 100);
        wait_ms(5);
        Pages found = pages_of(sim_eeprom(sim));
        bool has_move = pages_agree(&found, &after, 0);
        assert_true(has_move || (was_reset && pages_agree(&found, &before, 0)));
        kept += has_move;
        lost += !has_move;
        torn += !has_move && writes() != 0;
        await_start();
        if (has_move && !is_showing("In ?")) {
            assert_soon_shows("%s H?b?", call);
        }
    }
    assert_true(kept > 10 && lost > 10 && torn > 10);
}

int main(void) {
    return run_all_tests();
}
