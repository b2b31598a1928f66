/* All that a toy remembers, as far as its display tells. */
#include "tests/support/hex/tour.h"

#include <string.h>

#include "tests/support/hex/player.h"
#include "tests/support/hex/watch.h"

enum { MOST_STEPS_BACK = 5, MOST_STATISTICS = 20, ALL_PARTS = (1 << TOUR_PARTS) - 1 };

static void note_screen(char *text) {
    SimView view = sim_view(sim);
    text += strlen(text);
    for (unsigned place = 0; place < SIM_DIGITS; place++) {
        *text++ = sim_character(view.segments[place]);
    }
    *text++ = '|';
    *text = '\0';
}

static void note_after(const char *keys, unsigned times, char *text) {
    while (times-- > 0) {
        press("%s", keys);
        note_screen(text);
    }
}

/* In StAtS as many coins are lit as the game's number. */
static void note_statistics(int game, char *text) {
    press("MENU 5");
    press("%d", game);
    for (int rows = 0; rows < MOST_STATISTICS && __builtin_popcount(lit_coins()) == game; rows++) {
        note_screen(text);
        press("DOWN");
    }
}

/* A new game is not noted, since it may begin with something random. */
static void note_game(int game, char *text) {
    press("MENU %d", game);
    if (!is_showing("1 GO On")) {
        return;
    }
    note_after("OK", 1, text);
    for (unsigned steps = 0; game != COINS && steps < MOST_STEPS_BACK; steps++) {
        note_after("UP", 1, text);
        if (sim_view(sim).segments[0] & SIM_DOT) {
            break; /* refused, at the first call */
        }
    }
    if (game == HIT || game == DUEL) {
        press("MENU %d", game);
        press("2 DOWN OK");
        note_screen(text);
    }
}

static Tour tour_parts(unsigned parts) {
    Tour seen = {0};
    note_screen(seen.opening);
    for (unsigned i = 0; i < menu_items()->count; i++) {
        int item = menu_items()->keys[i];
        if (item == STATS || !(parts >> item & 1)) {
            continue;
        }
        if (item == SETUP) {
            note_after("MENU 6", 1, seen.parts[item]);
            note_after("DOWN", 4, seen.parts[item]);
        } else {
            note_statistics(item, seen.parts[item]);
            note_game(item, seen.parts[item]);
        }
    }
    assert_int_equal(sim_status(sim).watchdog_resets, 0);
    return seen;
}

Tour tour(void) {
    return tour_parts(ALL_PARTS);
}

Tour short_tour_of(const uint8_t *eeprom, unsigned parts) {
    rig_from(eeprom);
    return tour_parts(parts);
}

Tour tour_of(const uint8_t *eeprom) {
    return short_tour_of(eeprom, ALL_PARTS);
}

unsigned differing_parts(const Tour *one, const Tour *other) {
    unsigned parts = 0;
    for (unsigned part = 0; part < TOUR_PARTS; part++) {
        parts |= (unsigned)(strcmp(one->parts[part], other->parts[part]) != 0) << part;
    }
    return parts;
}

unsigned tours_differ(const Tour *one, const Tour *other) {
    return (unsigned)__builtin_popcount(differing_parts(one, other));
}

bool tours_agree(const Tour *one, const Tour *other) {
    return strcmp(one->opening, other->opening) == 0 && tours_differ(one, other) == 0;
}

void print_tour(const char *title, const Tour *tour) {
    print_error("# %s: %s\n", title, tour->opening);
    for (unsigned part = 0; part < TOUR_PARTS; part++) {
        print_error("#   %u: %s\n", part, tour->parts[part]);
    }
}

static void use_toy(void) {
    press("6 DOWN DOWN OK MENU 4");
    for (unsigned game = 0; game < 12; game++) {
        be_read(draw_number(3), 3);
    }
    press("OK 10 OK MENU 1");
    win_hit();
    press("MENU 1 012 OK 034 OK MENU 3 4 3");
    while (!is_showing("P? LOSt")) {
        press("OK");
    }
    press("MENU 3 1 4 55555 OK");
    press("OK");
    press("MENU 2 2 1 987 OK 012 OK OK");
    press("MENU");
    settle();
}

void rig_used(void) {
    static uint8_t eeprom[SIM_EEPROM_BYTES];
    static bool made;
    if (!made) {
        rig_new(1);
        use_toy();
        memcpy(eeprom, sim_eeprom(sim), SIM_EEPROM_BYTES);
        made = true;
    }
    rig_from(eeprom);
}
