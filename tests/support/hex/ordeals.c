/* The long runs. */
#include "tests/support/hex/ordeals.h"

#include <string.h>

#include "tests/support/hex/pages.h"
#include "tests/support/hex/player.h"

enum { PROGRESS_STEPS = 20, KEYS_BETWEEN_MENUS = 60, KEYS_BETWEEN_CUTS = 80 };

bool show_progress;
static unsigned visits; /* to the menu's items, each in its turn */

static void progress(unsigned done, unsigned all, const char *what) {
    if (show_progress && done % (all / PROGRESS_STEPS) == 0) {
        print_message("# %u of %u %s\n", done, all, what);
    }
}

void read_every_secret(uint8_t length, unsigned total_calls, unsigned most_calls) {
    static Number secrets[MAX_SECRETS];
    unsigned count = (unsigned)all_numbers(length, false, secrets);
    unsigned total = 0;
    rig_new(1);
    choose_length(length);
    press("4");
    for (unsigned i = 0; i < count; i++) {
        unsigned calls = be_read(secrets[i], length);
        assert_in_range(calls, 1, most_calls);
        total += calls;
        progress(i + 1, count, "secrets");
    }
    assert_int_equal(total, total_calls);
    assert_int_equal(statistic(READ, STAT_WON), count);
}

void play_endless_game(uint16_t age, unsigned marks) {
    uint8_t eeprom[SIM_EEPROM_BYTES];
    rig_new(1);
    press("1");
    win_hit();
    press("MENU 4 OK 01 OK");
    memcpy(eeprom, sim_eeprom(sim), sizeof eeprom);
    age_older_slots(eeprom, age);
    rig_from(eeprom);
    for (unsigned typed = 1; typed <= marks; typed++) {
        press("01 OK");
        press("DEL");
        progress(typed, marks, "marks");
    }
    press("MENU 1");
    win_hit();
    rig_power_on();
    assert_int_equal(statistic(HIT, STAT_PLAYED), 2);
    assert_int_equal(statistic(HIT, STAT_WON), 2);
}

SimKey random_key(void) {
    unsigned draw = draw_below(100);
    if (draw < 25) {
        return SIM_KEY_OK;
    }
    return (SimKey)(draw < 55 ? draw_below(5) : draw_below(SIM_KEY_MENU));
}

static void press_a_key(void) {
    SimKey key = random_key();
    sim_contact(sim, key, true);
    wait_ms(12 + draw_below(20));
    sim_contact(sim, key, false);
    wait_ms(draw_below(200) == 0 ? 1200 : draw_below(40));
}

static void check_menu_works(void) {
    sim_cut_at_write(sim, 0, SIM_TEAR_ANY);
    wait_ms(40);
    sim_press(sim, SIM_KEY_MENU);
    wait_ms(sim_lcd(sim) ? LCD_LAG_MS : 0); /* MENU acts only as it comes up */
    /* On a display with a setting, the keys may have swapped its halves. */
    if (!is_showing("t   1 HI")) {
        assert_shows("1 HIt");
    }
    assert_int_equal(sim_status(sim).watchdog_resets, 0);
    press("%d", menu_items()->keys[visits++ % menu_items()->count]);
}

unsigned press_at_random(unsigned keys) {
    unsigned torn = 0;
    unsigned visits_before = visits;
    sim_set_bounce_ms(sim, 3);
    for (unsigned pressed = 1; pressed <= keys; pressed++) {
        press_a_key();
        if (!sim_powered(sim) || draw_below(4 * KEYS_BETWEEN_CUTS) == 0) {
            torn += !sim_powered(sim);
            rig_power_on();
        } else if (draw_below(KEYS_BETWEEN_CUTS) == 0) {
            sim_cut_at_write(sim, 1 + draw_below(24), SIM_TEAR_ANY);
        } else if (draw_below(KEYS_BETWEEN_MENUS) == 0) {
            check_menu_works();
        }
        progress(pressed, keys, "keys");
    }
    check_menu_works();
    assert_true(keys < KEYS_TO_VISIT_ALL || visits - visits_before > menu_items()->count);
    return torn;
}
