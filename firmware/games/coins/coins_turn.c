/* Whose turn it is in Nim, making a move, and counting the game that it ends. */
#include "games/coins/coins.h"

#include "games/result.h"

uint8_t coins_player_to_move(const Coins *coins) {
    return coins->players[coins->record.count & 1];
}

void coins_begin_turn(Coins *coins, Shared *shared) {
    coins->marked.count = 0;
    set_timer(shared, 0);
    if (nim_is_over(&coins->position)) {
        coins->stage = COINS_OVER;
        coins->replayed = 0;
        coins->between = BETWEEN_LOSER;
        result_begin(&coins->result_seconds, shared);
        kenta_exam_begin(&coins->exam, coins->record.rule);
        if (coins_is_watched(coins)) {
            start_thinking(shared);
        }
    } else if (coins_player_to_move(coins) == PLAYER_PERSON) {
        coins->stage = COINS_PERSON_MARKING;
    } else {
        coins->stage = COINS_TOY_CHOOSING;
        start_thinking(shared);
    }
}

void coins_new_game(Coins *coins, Shared *shared) {
    NimRecord *record = &coins->record;
    record->rule = (NimRule)shared->settings[SETTING_NIM_RULE];
    record->count = 0;
    nim_start(&record->start, shared->settings[SETTING_NIM_RANDOM_START], &shared->random);
    coins->position = record->start;
    coins->hinted = false;
    coins_begin_turn(coins, shared);
}

OUT_OF_LINE void coins_add_move(Coins *coins, NimMove move) {
    coins->record.moves[coins->record.count++] = move;
    nim_take(&coins->position, move);
}

static Reaction count_result(Coins *coins, Shared *shared) {
    uint8_t winner = nim_loser(&coins->record) ^ 1;
    if (coins_has_kenta(coins)) {
        kenta_learn(&coins->kenta[coins->record.rule], &coins->record);
        count_up(&shared->score->lessons[coins->record.rule]);
    }
    if (!coins_is_watched(coins)) {
        bool won = coins->players[winner] == PLAYER_PERSON;
        if (!won) {
            coins_lower_peer(coins, shared->score);
        } else if (!coins->hinted) {
            coins_raise_peer(coins, shared->score);
        }
        return score_game(shared, won, coins->hinted || !coins_is_against_toy(coins));
    }
    if (coins->wins[0] < MAX_WINS && coins->wins[1] < MAX_WINS) {
        coins->wins[winner]++;
    }
    return REACT_QUIET;
}

Reaction coins_take_marked(Coins *coins, Shared *shared) {
    coins_add_move(coins, coins->marked);
    if (nim_is_over(&coins->position)) {
        return count_result(coins, shared);
    }
    return coins->pace == 0 ? REACT_CLICK : REACT_QUIET;
}
