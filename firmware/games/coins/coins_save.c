/* A game of Nim in its pages, as docs/save-format.md lays them out. */
#include "games/coins/coins.h"

/* Set in the byte of choices, which could otherwise be 0 for a real game. */
#define SAVED_GAME 0x80

void coins_save(const void *state, Cursor *out) {
    const Coins *coins = state;
    const NimRecord *record = &coins->record;
    if (coins->stage <= COINS_CHOOSING_P2) {
        write_byte(out, 0);
        return;
    }
    write_byte(out, (uint8_t)(SAVED_GAME | coins->players[0] | coins->players[1] << 2 |
                              (uint8_t)record->rule << 4 | coins->hinted << 5));
    for (uint8_t row = 0; row < NIM_ROWS; row++) {
        write_byte(out, record->start.rows[row]);
    }
    for (uint8_t move = 0; move < record->count; move++) {
        write_byte(out, (uint8_t)(record->moves[move].row << 4 | record->moves[move].count));
    }
    if (!nim_is_over(&coins->position)) { /* so that the last move changes one page only */
        write_byte(out, 0);
    }
}

bool coins_load(void *state, Shared *shared, Cursor *in) {
    Coins *coins = state;
    NimRecord *record = &coins->record;
    uint8_t choices = read_byte(in);
    coins->players[0] = choices & 3;
    coins->players[1] = choices >> 2 & 3;
    record->rule = (NimRule)(choices >> 4 & 1);
    coins->hinted = choices >> 5 & 1;
    for (uint8_t row = 0; row < NIM_ROWS; row++) {
        uint8_t count = read_byte(in);
        if (count > row + 1) {
            return false;
        }
        record->start.rows[row] = coins->position.rows[row] = count;
    }
    if (!(choices & SAVED_GAME) || nim_is_over(&coins->position)) {
        return false;
    }
    for (uint8_t byte; !nim_is_over(&coins->position) && (byte = read_byte(in)) != 0;) {
        NimMove move = {(uint8_t)(byte >> 4), byte & 0xF};
        if (!nim_is_legal(&coins->position, move)) {
            return false;
        }
        coins_add_move(coins, move);
    }
    /* What Kenta learned is saved after the game, so a power cut may have come between. */
    if (nim_is_over(&coins->position) && coins_has_kenta(coins) &&
        shared->score->lessons[record->rule] != 0) {
        kenta_learn(&coins->kenta[record->rule], record);
    }
    coins_begin_turn(coins, shared);
    return true;
}
