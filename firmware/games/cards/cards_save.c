/* CArdS in its pages. Each has a byte of choices and three pairs of the log's moves, at three
 * nibbles a move. So no move lies across two pages. */
#include "games/cards/cards.h"

/* In place of the choices. No hand has so high a number, whereas 0 is a hand like any other. */
#define NO_DUEL 0xFF

void cards_save(const void *state, Cursor *out) {
    const Cards *cards = state;
    const Table *table = &cards->table;
    if (table->logged < FIRST_MOVE) {
        write_byte(out, NO_DUEL);
        return;
    }
    uint8_t choices = (uint8_t)(NIBBLES(cards->hand, cards->versus.opponent << 2) |
                                (cards->versus.first & FIRST_BY_TOSS) | table->first_side);
    /* No end mark follows the last move, which so changes one page only. */
    uint8_t pairs = (uint8_t)(table->logged + 2 - table_is_over(table)) / 2;
    for (const Entry *pair = table->log; pairs != 0; pairs--, pair += 2) {
        if (out->offset == 0) {
            write_byte(out, choices);
        }
        write_byte(out, (uint8_t)(pair[0].move >> 8));
        write_byte(out, (uint8_t)(pair[1].move >> 8));
        write_byte(out, (uint8_t)(((uint8_t)pair[0].move & 0xF0) | third_nibble(pair[1].move)));
    }
}

/* Plays the saved log again. Returns the mark that ends it, or NO_NUMBER if it is no duel. */
static Move unpack(Cards *cards, Cursor *in) {
    Table *table = &cards->table;
    uint8_t choices = read_byte(in);
    cards->hand = high_nibble(choices);
    cards->versus.opponent = choices >> 2 & 3;
    cards->versus.first = choices & FIRST_BY_TOSS ? FIRST_BY_TOSS : choices & 1;
    if (cards->hand >= HAND_COUNT || cards->versus.opponent > CARDS_PAL) {
        return NO_NUMBER;
    }
    table_begin(table, hands[cards->hand], choices & 1);
    for (;;) {
        if (in->offset == 0) {
            read_byte(in);
        }
        uint8_t first = read_byte(in);
        uint8_t second = read_byte(in);
        uint8_t thirds = read_byte(in);
        Move move = (Move)((Move)first << 8 | thirds | NO_DIGIT);
        if (!table_play(table, move)) {
            return move;
        }
        move = (Move)((Move)second << 8 | NIBBLES(thirds, NO_DIGIT));
        if (!table_play(table, move)) {
            return move;
        }
    }
}

bool cards_load(void *state, Shared *shared, Cursor *in) {
    Cards *cards = state;
    Table *table = &cards->table;
    Move mark = unpack(cards, in);
    if (table->logged < FIRST_MOVE) {
        return false;
    }
    bool over = table_is_over(table);
    if (!over) {
        table->log[table->logged].move = mark;
    }
    cards->typed = NO_NUMBER;
    if (!over && (mark == END_HANDED_OVER || table->logged == FIRST_MOVE)) {
        cards_hand_over(cards, shared); /* a toy that had chosen DOUBLE chooses it again */
    } else {
        cards_show_move(cards, shared, (uint8_t)(table->logged - 1));
    }
    return over || mark == END_MARK || mark == END_HANDED_OVER;
}
