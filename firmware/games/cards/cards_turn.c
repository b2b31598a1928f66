/* Whose turn it is in CArdS, and the toy's turn step by step. */
#include "games/cards/cards.h"

#include "games/cards/opponent.h"
#include "games/result.h"
#include "lib/ui/list.h"

#define STEP_MS 2000

static const FLASH Style *style_of(const Cards *cards) {
    return cards->versus.opponent == CARDS_FAIR ? &fair_style : &best_style;
}

void cards_hand_over(Cards *cards, Shared *shared) {
    cards->table.log[cards->table.logged].move = END_HANDED_OVER;
    cards->side = table_caller(&cards->table);
    cards->shown = cards->table.logged;
    cards->versus.stage = STAGE_CALLING;
    if (cards_is_toy(cards, cards->side)) {
        cards->versus.stage = STAGE_TOY;
        opponent_ask(&shared->thinker, &cards->table);
        start_thinking(shared);
    }
}

Reaction cards_show_move(Cards *cards, Shared *shared, uint8_t move) {
    const Table *table = &cards->table;
    const Entry *entry = table_entry(table, move);
    cards->versus.stage = STAGE_CALLING;
    cards->typed = NO_NUMBER;
    cards->side = side_of_turn(entry->turn);
    cards->shown = move++;
    if (table_is_over(table)) {
        cards->shown = move;
        result_begin(&cards->result_seconds, shared);
    } else if (cards_is_toy(cards, cards->side)) {
        if (move != table->logged || table_caller(table) != 0) {
            cards->versus.stage = STAGE_TOY;
            set_timer(shared, STEP_MS);
        } else {
            cards->side = 0;
        }
    }
    return (Reaction)(card_of(entry->move) < CARD_COUNT ? REACT_CLICK
                                                        : REACT_MARKS | entry->answer);
}

/* A defence is made with the call before it, so that the two are saved together. */
static void play_for_toy(Cards *cards, Shared *shared) {
    Table *table = &cards->table;
    Move move = shared->thinker.answer;
    if (card_of(move) == CARD_DOUBLE) {
        cards->versus.stage = STAGE_ASKING;
        cards->card = CARD_DOUBLE;
        show_notice(shared, &card_names[LIST_NUMBER_WIDTH], NOTICE_MS);
        return;
    }
    table_play(table, move);
    Card defence = opponent_card(&shared->thinker, style_of(cards), table_playable(table, 1));
    if (defence != CARD_COUNT) {
        table_play_at_random(table, defence, &shared->random);
    }
}

Reaction cards_handle_toys_turn(Cards *cards, Shared *shared, Event event) {
    if (event == EVENT_THOUGHT) {
        play_for_toy(cards, shared);
        return REACT_CLICK;
    }
    set_timer(shared, 0);
    uint8_t next = (uint8_t)(cards->shown + 1);
    if (next != cards->table.logged) {
        return cards_show_move(cards, shared, next);
    }
    cards_hand_over(cards, shared);
    return REACT_QUIET;
}

bool cards_think(void *state, Shared *shared) {
    const Cards *cards = state;
    return opponent_work(&shared->thinker, &cards->table, style_of(cards), &shared->random);
}
