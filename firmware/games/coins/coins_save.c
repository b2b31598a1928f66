/* A game of Nim in its pages, as docs/save-format.md lays them out. */
#include "games/coins/coins.h"

/* Set in the byte of choices, which could otherwise be 0 for a real game. */
#define SAVED_GAME 0x80

/* That byte has two bits for each player, which are 0 for PEEr. This flag then stands in the first
 * row's byte for P1, and in the second row's for P2. */
#define SAVED_PEER 0x80

void coins_save(const void *state, Cursor *out) {
    const Coins *coins = state;
    const NimRecord *record = &coins->record;
    if (coins->stage <= COINS_CHOOSING_P2) {
        write_byte(out, 0);
        return;
    }
    write_byte(out, (uint8_t)(SAVED_GAME | (coins->players[0] & 3) | (coins->players[1] & 3) << 2 |
                              (uint8_t)record->rule << 4 | coins->hinted << 5));
    for (uint8_t row = 0; row < NIM_ROWS; row++) {
        bool is_peer = row < 2 && coins->players[row] == PLAYER_PEER;
        write_byte(out, (uint8_t)(record->start.rows[row] | (is_peer ? SAVED_PEER : 0)));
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
        if (row < 2 && (count & SAVED_PEER)) {
            coins->players[row] = PLAYER_PEER;
            count ^= SAVED_PEER;
        }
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
