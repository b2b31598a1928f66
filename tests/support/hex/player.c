/* A person who plays from what the display shows. */
#include "tests/support/hex/player.h"

#include <stdlib.h>
#include <string.h>

unsigned draw_below(unsigned count) {
    static unsigned short state[3] = {1, 2, 3};
    return (unsigned)(erand48(state) * count);
}

Number draw_number(uint8_t length) {
    char text[MAX_LENGTH + 1] = "";
    while (strlen(text) < length) {
        char digit = (char)('0' + draw_below(10));
        if (!strchr(text, digit)) {
            text[strlen(text)] = digit;
        }
    }
    return number_of(text);
}

const char *text_of(Number number) {
    static char texts[4][MAX_LENGTH + 1];
    static unsigned turn;
    char *text = texts[turn++ % COUNT_OF(texts)];
    for (int place = 0; place < MAX_LENGTH; place++) {
        int digit = number >> (12 - 4 * place) & 15;
        text[place] = (char)(digit == NO_DIGIT ? 0 : '0' + digit);
    }
    return text;
}

static double items_as_bits(unsigned unused) {
    (void)unused;
    unsigned bits = 0;
    for (rig_new(0); shown_digit(0) >= 0 && !(bits >> shown_digit(0) & 1); press("DOWN")) {
        bits |= 1U << shown_digit(0);
    }
    assert_in_range(shown_digit(0), 0, MOST_ITEMS - 1);
    return bits;
}

const MenuItems *menu_items(void) {
    static MenuItems items;
    unsigned bits = items.count == 0 ? (unsigned)try_on_copy(items_as_bits, 0) : 0;
    for (; bits != 0; bits &= bits - 1) {
        items.keys[items.count++] = __builtin_ctz(bits);
    }
    return &items;
}

void choose_length(uint8_t length) {
    if (length == 4) {
        press("6 OK MENU");
    }
}

Number shown_number(unsigned place, uint8_t length) {
    char text[MAX_LENGTH + 1] = "";
    for (unsigned i = 0; i < length; i++) {
        int digit = shown_digit(place + i);
        if (digit < 0 || strchr(text, '0' + digit)) {
            fail_msg("no number of %u different digits in \"%s\"", length, sim_view(sim).text);
        }
        text[i] = (char)('0' + digit);
    }
    return number_of(text);
}

Marks shown_marks(void) {
    unsigned hits_place = is_showing("????H?b?") ? 5 : 4;
    assert_true(hits_place == 5 || is_showing("?????E?b"));
    assert_in_range(shown_digit(hits_place), 0, MAX_LENGTH);
    assert_in_range(shown_digit(hits_place + 2), 0, MAX_LENGTH);
    return MARKS(shown_digit(hits_place), shown_digit(hits_place + 2));
}

Number sensible_call(const Clues *clues) {
    static Number fits[MAX_SECRETS];
    int count = reference_fits(clues, fits);
    assert_int_not_equal(count, 0);
    return fits[draw_below((unsigned)count)];
}

void make_call(Clues *clues, Number call) {
    press("%s OK", text_of(call));
    assert_soon_shows("%-4s????", text_of(call));
    clues_add(clues, call, shown_marks());
}

void win_hit(void) {
    Clues clues = {.length = 3, .no_leading_zero = true};
    while (!clues_solved(&clues)) {
        make_call(&clues, sensible_call(&clues));
    }
}

void note_toys_call(Clues *clues, Number secret) {
    rest();
    Number call = shown_number(0, clues->length);
    assert_true(lamp_is_lit());
    assert_int_equal(shown_marks(), reference_marks(secret, call));
    clues_add(clues, call, shown_marks());
}

void check_marks(const Clues *clues, Number secret) {
    for (unsigned i = 0; i < clues->count; i++) {
        assert_int_equal(clues->marks[i], reference_marks(secret, clues->calls[i]));
    }
}

unsigned be_read(Number secret, uint8_t length) {
    unsigned calls = 0;
    assert_soon_shows("CHOOSE");
    press("OK");
    for (Number call = NO_NUMBER; call != secret; calls++) {
        assert_in_range(calls, 0, MAX_CALLS);
        assert_soon_shows("????H_b_");
        call = shown_number(0, length);
        Marks marks = reference_marks(secret, call);
        press("%u %u OK", HITS(marks), BLOWS(marks));
    }
    assert_soon_shows("In %u", calls);
    press("OK OK"); /* the first only ends the result's first second */
    return calls;
}

NimPosition shown_position(void) {
    NimPosition position;
    assert_soon_shows("????? P?");
    rest();
    for (unsigned row = 0; row < NIM_ROWS; row++) {
        assert_int_equal(shown_digit(row), sim_coins_in_row(sim_leds(sim), row));
        position.rows[row] = (uint8_t)shown_digit(row);
    }
    return position;
}

unsigned blinking_coins(void) {
    unsigned first = lit_coins();
    unsigned blinking = 0;
    for (int glance = 0; glance < 20; glance++) {
        wait_ms(50);
        blinking |= first ^ lit_coins();
    }
    return blinking;
}

NimMove any_move(NimPosition position) {
    uint8_t row;
    do {
        row = (uint8_t)draw_below(NIM_ROWS);
    } while (position.rows[row] == 0);
    return (NimMove){.row = row, .count = (uint8_t)(1 + draw_below(position.rows[row]))};
}

void mark_coins(NimMove move) {
    for (unsigned coins = 1; coins <= move.count; coins++) {
        tap((SimKey)(move.row + 1));
        assert_soon_shows("r%u -%u", move.row + 1, coins);
    }
}

int statistic(int game, int line) {
    press("MENU 5");
    press("%d", game);
    while (line-- > 0) {
        press("DOWN");
    }
    return shown_figure();
}
