/* The rows of CArdS's score sheet, for an emulator. */
#include "games/cards/cards.h"

/* Answers of HI LO. */
#define ALL_LOW 0
#define ALL_HIGH ((1 << CARDS_LENGTH) - 1)

/* The sheet does not run ahead of the toy's steps. */
static uint8_t entries_shown(const Cards *cards) {
    bool steps_on = cards->versus.stage == STAGE_TOY && cards->shown != cards->table.logged;
    return steps_on ? (uint8_t)(cards->shown + 1) : cards->table.logged;
}

/* Whether any order of a secret's digits would give the same answer. */
static bool outlasts_shuffle(const Entry *clue) {
    switch (card_of(clue->move)) {
    case CARD_SLASH:
    case CARD_SHUFFLE:
        return true;
    case CARD_HI_LO:
        return clue->answer == ALL_LOW || clue->answer == ALL_HIGH;
    case CARD_DOUBLE:
    case CARD_TARGET:
    case CARD_CHANGE:
        return high_nibble(clue->answer) == NOWHERE;
    default:
        return clue->answer == MARKS(0, 0);
    }
}

static bool is_high(uint8_t digit) {
    return digit >= FIRST_HIGH_DIGIT;
}

/* The marks stay if neither the old digit nor the new can be one of the call's. After two hits,
 * only the call's digit in the changed place can be, unless that place is itself a hit. */
static bool call_outlasts_change(const Entry *call, uint8_t changed_place, bool high) {
    for (uint8_t place = 0; place < CARDS_LENGTH; place++) {
        if (is_high(number_digit(call->move, place)) == high &&
            (place == changed_place || call->answer != MARKS(2, 0))) {
            return false;
        }
    }
    return true;
}

/* Whether any new digit in the place and the half that CHAnGE reported would give the same answer.
 */
static bool outlasts_change(const Entry *clue, Spot changed) {
    bool high = is_high(low_nibble(changed));
    uint8_t place = high_nibble(clue->answer);
    switch (card_of(clue->move)) {
    case CARD_SLASH:
        return false;
    case CARD_HI_LO:
    case CARD_SHUFFLE:
    case CARD_CHANGE:
        return true;
    case CARD_DOUBLE:
    case CARD_TARGET:
        return place == NOWHERE ? is_high(low_nibble(clue->answer)) != high
                                : place != high_nibble(changed);
    default:
        return call_outlasts_change(clue, high_nibble(changed), high);
    }
}

static bool outlasts(const Entry *clue, const Entry *later) {
    Card card = card_of(later->move);
    if (!is_defence(card) ||
        side_of_turn(later->turn) != subject_of(card_of(clue->move), clue->turn)) {
        return true;
    }
    return card == CARD_SHUFFLE ? outlasts_shuffle(clue) : outlasts_change(clue, later->answer);
}

bool cards_draw_row(const void *state, uint8_t index, Screen *row) {
    const Cards *cards = state;
    uint8_t end = entries_shown(cards);
    index = (uint8_t)(index + FIRST_MOVE);
    if (index >= end) {
        return false;
    }
    const Entry *entry = table_entry(&cards->table, index);
    Card card = card_of(entry->move);
    row->side = (uint8_t)(side_of_turn(entry->turn) + (cards_has_pal(cards) ? SIDE_P1 : SIDE_YOU));
    row->call_width = card < CARD_COUNT ? 0 : MAX_LENGTH;
    cards_draw_entry(row, entry);
    for (const Entry *later = entry + 1; ++index != end; later++) {
        if (!outlasts(entry, later)) {
            row->side |= ROW_STALE;
        }
    }
    return true;
}
