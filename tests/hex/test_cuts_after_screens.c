/* What the toy shows, it has kept: the power goes as a screen appears, or 150 ms after a move. */
#include <string.h>

#include "tests/support/hex/ordeals.h"
#include "tests/support/hex/pages.h"
#include "tests/support/hex/player.h"
#include "tests/support/hex/tour.h"
#include "tests/support/hex/watch.h"

enum { SAFE_MS = 150, KEYS_A_VISIT = 25, VISITS = 4 };

/* Holds a key until the first refresh that has the screen, steady or not. */
static void hold_until_it_shows(SimKey key, const char *pattern) {
    sim_contact(sim, key, true);
    for (unsigned glances = 0; !is_showing("%s", pattern); glances++) {
        assert_in_range(glances, 0, 4 * SIM_EXPECT_MS);
        wait_ms(0.25);
    }
    sim_contact(sim, key, false);
}

static void cut_as_it_shows(SimKey key, const char *pattern) {
    hold_until_it_shows(key, pattern);
    rig_power_on();
}

TEST(a_secret_given_away_ends_the_game_for_good) {
    for (int game = HIT; game <= DUEL; game++) {
        rig_used();
        int played = statistic(game, STAT_PLAYED);
        press("MENU %d 2 DOWN", game);
        cut_as_it_shows(SIM_KEY_OK, "AnS ???");
        assert_int_equal(statistic(game, STAT_PLAYED), played + 1);
        press("MENU %d", game);
        assert_false(is_showing("1 GO On"));
    }
}

TEST(so_does_the_secret_after_the_last_call) {
    rig_new(1);
    press("1");
    for (int call = 1; call < MAX_CALLS; call++) {
        press("012 OK");
    }
    press("012");
    tap(SIM_KEY_OK);
    cut_as_it_shows((SimKey)1, "AnS ???");
    assert_int_equal(statistic(HIT, STAT_PLAYED), 1);
}

TEST(done_means_forgotten) {
    rig_used();
    assert_int_not_equal(statistic(COINS, STAT_SEEN), 0);
    press("MENU 6 UP UP UP OK");
    cut_as_it_shows((SimKey)2, "donE");
    assert_int_equal(statistic(COINS, STAT_SEEN), 0);
    assert_int_equal(statistic(COINS, STAT_SKILL), 1);
}

TEST(done_means_cleared) {
    rig_used();
    press("6 UP UP OK");
    cut_as_it_shows((SimKey)2, "donE");
    for (int game = HIT; game <= READ; game++) {
        assert_int_equal(statistic(game, STAT_PLAYED), 0);
    }
}

TEST(the_toy_does_not_choose_its_call_again) {
    for (uint32_t seed = 0; seed < 4; seed++) {
        rig_new(seed);
        press("2 2 1 987 OK 012 OK");
        sim_contact(sim, SIM_KEY_OK, true);
        while (is_showing("012?????") || !is_showing("??? ?E?b")) {
            wait_ms(0.25);
        }
        sim_contact(sim, SIM_KEY_OK, false);
        uint8_t eeprom[SIM_EEPROM_BYTES];
        memcpy(eeprom, sim_eeprom(sim), sizeof eeprom);
        rest();
        Number call = shown_number(0, 3);
        rig_from(eeprom);
        assert_int_equal(shown_number(0, 3), call);
    }
}

/* Kazuo draws among 14 moves, so he would not make the same one by chance for long. */
TEST(the_toy_does_not_choose_its_coins_again) {
    for (uint32_t seed = 0; seed < 6; seed++) {
        char after[] = "12344 P1";
        rig_new(seed);
        press("3 1 2 5 OK");
        assert_soon_shows("r? -?");
        char *row = &after[shown_digit(1) - 1];
        *row = (char)(*row - shown_digit(4));
        if (seed % 2 == 0) {
            rig_power_on();
        } else {
            press("MENU 3 1");
        }
        assert_soon_shows("%s", after);
    }
}

/* The pages after a cut at this cycle, which the watch must have covered. */
static Pages pages_at(uint64_t cycle) {
    uint8_t eeprom[SIM_EEPROM_BYTES];
    unsigned writes = 0;
    while (writes < watched.log.count && watched.log.writes[writes].cycle <= cycle) {
        writes++;
    }
    cut_log(&watched.log, writes, SIM_TEAR_OLD, eeprom);
    return pages_of(eeprom);
}

/* Kenta's lesson may follow a game's end, since he learns it again from the saved game. Returns
 * whether the key changed anything that is saved. */
static bool check_key_is_kept(SimKey key) {
    ms_to_screen(key);
    uint64_t shown = screen_since();
    bool at_once = is_showing("AnS?????") || is_showing("donE");
    SimView view = sim_view(sim);
    rest();
    Pages before = pages_of(watched.log.before);
    Pages after = pages_of(sim_eeprom(sim));
    Pages kept = pages_at(shown + (at_once ? 0 : sim_cycles(sim, SAFE_MS)));
    bool has_moved_on = memcmp(view.segments, sim_view(sim).segments, SIM_DIGITS) != 0;
    bool lesson_followed = !at_once && memcmp(before.bytes[1], after.bytes[1],
                                              (FIRST_GAME_PAGE - 1) * sizeof after.bytes[1]) != 0;
    if (!has_moved_on && !lesson_followed && !pages_agree(&kept, &after, 0)) {
        fail_msg("\"%s\" was not kept in time after key %d", view.text, key);
    }
    return !pages_agree(&before, &after, 0);
}

TEST(every_screen_of_every_item_is_kept_in_time) {
    unsigned changes = 0;
    rig_used();
    for (unsigned visit = 0; visit < VISITS * menu_items()->count; visit++) {
        int item = menu_items()->keys[visit % menu_items()->count];
        press("MENU");
        changes += check_key_is_kept((SimKey)item);
        if (is_showing("1 GO On") && visit / menu_items()->count % 2 == 0) {
            press("2 DOWN"); /* FrESH, and on to yES */
            changes += check_key_is_kept(SIM_KEY_OK);
        }
        for (unsigned keys = 0; keys < KEYS_A_VISIT; keys++) {
            SimKey key = random_key();
            if (item != COINS || key != SIM_KEY_UP) { /* at its top pace the toy never rests */
                changes += check_key_is_kept(key);
            }
        }
    }
    assert_in_range(changes, 30, UINT16_MAX);
}

static double secret_of_hit(unsigned unused) {
    (void)unused;
    press("MENU 1 2 DOWN OK");
    return shown_number(4, 3);
}

static double games_won_after_waking(unsigned ms_after_wake_key) {
    sim_contact(sim, (SimKey)5, true);
    wait_ms(ms_after_wake_key);
    sim_contact(sim, (SimKey)5, false);
    hold_until_it_shows(SIM_KEY_OK, "??? H3b0");
    wait_ms(SAFE_MS - SLOWEST_REFRESH_MS); /* it was on the pins before the refresh ended */
    rig_power_on();
    return statistic(HIT, STAT_WON);
}

TEST(a_move_is_safe_as_soon_just_after_waking) {
    rig_new(1);
    press("1 012 OK");
    press("%s", text_of((Number)try_on_copy(secret_of_hit, 0)));
    while (!sim_status(sim).asleep) {
        wait_ms(1000);
    }
    for (unsigned ms = 30; ms <= 120; ms += 10) {
        assert_int_equal(try_on_copy(games_won_after_waking, ms), 1);
    }
}

int main(void) {
    return run_all_tests();
}
