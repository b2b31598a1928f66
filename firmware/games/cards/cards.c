/* CArdS: Numeron with the TV show's items. These are a person's keys. */
#include "games/cards/cards.h"

#include "games/direct.h"
#include "games/entry.h"
#include "games/result.h"
#include "lib/ui/list.h"

/* A key in the list of all cards, of which only those in the set are offered. */
static Reaction choose_card(Cards *cards, CardSet offered, Key key) {
    Card card = cards->card;
    for (;;) {
        Reaction reaction = list_handle(&card, card_names, key);
        if (offered >> card & 1) {
            cards->card = card;
            return reaction;
        }
        if (reaction != REACT_CLICK) {
            return REACT_REFUSE;
        }
    }
}

static void open_list(Cards *cards, uint8_t stage, CardSet offered) {
    cards->versus.stage = stage;
    cards->card = CARD_COUNT - 1;
    choose_card(cards, offered, KEY_DOWN);
}

static void deal(Cards *cards, Shared *shared) {
    set_timer(shared, 0);
    cards->hand = (uint8_t)random_below(&shared->random, HAND_COUNT);
    table_begin(&cards->table, hands[cards->hand], versus_first_side(&cards->versus, shared));
    cards->side = 0;
    cards->typed = NO_NUMBER;
    open_list(cards, STAGE_HAND, cards->table.held[0]);
}

static Reaction handle_hand(Cards *cards, Key key) {
    if (key == KEY_DEL) {
        cards->versus.stage = VERSUS_CHOOSING_FIRST;
    } else if (key == KEY_OK) {
        cards->versus.stage = STAGE_SECRETS;
    } else {
        return choose_card(cards, cards->table.held[0], key);
    }
    return REACT_CLICK;
}

static Reaction set_secret(Cards *cards, Shared *shared, Key key) {
    Table *table = &cards->table;
    if (key == KEY_DEL && cards->typed == NO_NUMBER) {
        cards->versus.stage = STAGE_HAND;
        cards->side = table->logged = 0;
        return REACT_CLICK;
    }
    Reaction reaction = type_secret(&cards->typed, CARDS_LENGTH, cards_has_pal(cards), key);
    if (reaction != REACT_DONE) {
        return reaction;
    }
    table_play(table, cards->typed);
    cards->typed = NO_NUMBER;
    cards->side = 1;
    if (!cards_has_pal(cards)) {
        table_play(table, random_number(&shared->random, CARDS_LENGTH, false));
    }
    if (table->logged == FIRST_MOVE) {
        cards_hand_over(cards, shared);
    }
    return reaction;
}

static Reaction handle_list(Cards *cards, Shared *shared, Key key) {
    Table *table = &cards->table;
    Reaction reaction = choose_card(cards, table_playable(table, cards->side), key);
    if (reaction == REACT_BACK) {
        cards->versus.stage = STAGE_CALLING;
        return REACT_CLICK;
    }
    if (reaction != REACT_DONE) {
        return reaction;
    }
    Card card = cards->card;
    if (card == CARD_HI_LO || card == CARD_SLASH ||
        (card == CARD_DOUBLE && !cards_has_pal(cards))) {
        table_play_at_random(table, card, &shared->random);
        if (card == CARD_DOUBLE) {
            show_once_saved(shared); /* the toy has picked the place */
        }
    } else {
        cards->typed = NO_NUMBER;
        cards->versus.stage = card < FIRST_DEFENCE ? STAGE_ASKING : STAGE_DEFENDING;
    }
    return REACT_CLICK;
}

/* `yoU 384`, but never where a rival may be looking on. */
static Reaction remind_of_secret(const Cards *cards, Shared *shared) {
    if (cards_has_pal(cards)) {
        return REACT_REFUSE;
    }
    Screen *notice = show_notice(shared, TEXT("yoU "), NOTICE_MS);
    entry_draw(notice, cards->table.secrets[0], CARDS_LENGTH);
    screen_set_topic(notice, TOPIC_OWN_SECRET);
    return REACT_CLICK;
}

static Reaction handle_question(Cards *cards, Shared *shared, Key key) {
    Card card = cards->card;
    if (key == KEY_HINT) {
        return remind_of_secret(cards, shared);
    }
    if (key == KEY_DEL && cards->typed == NO_NUMBER && !cards_is_toy(cards, cards->side)) {
        cards->versus.stage = STAGE_LISTING;
        return REACT_CLICK;
    }
    if (card == CARD_DOUBLE && KEY_IS_DIGIT(key) && (key == 0 || key > CARDS_LENGTH)) {
        return REACT_REFUSE;
    }
    bool is_hidden = card >= FIRST_DEFENCE && cards_has_pal(cards);
    Reaction reaction = type_secret(&cards->typed, cards_answer_length(card), is_hidden, key);
    if (reaction != REACT_DONE) {
        return reaction;
    }
    Move move = move_of_answer(card, cards->table.secrets[cards->side], cards->typed);
    return table_play(&cards->table, move) ? REACT_CLICK : REACT_REFUSE;
}

/* Until the turn is handed over there is no front page to come to. */
static Reaction browse(Cards *cards, Key key, bool has_front) {
    if (key == KEY_UP && cards->shown != FIRST_MOVE) {
        cards->shown--;
    } else if (key == KEY_DOWN && (uint8_t)(cards->shown + !has_front) != cards->table.logged) {
        cards->shown++;
    } else {
        return REACT_REFUSE;
    }
    return REACT_CLICK;
}

/* OK plays no call unseen, but brings it back. */
static Reaction type_call(Cards *cards, Key key) {
    bool at_front = cards->shown == cards->table.logged;
    Reaction reaction = entry_handle(&cards->typed, CARDS_LENGTH, key);
    if (reaction == REACT_DONE && at_front) {
        table_play(&cards->table, cards->typed);
        return reaction;
    }
    bool has_attacked = cards->table.phase > PHASE_CALLED;
    if (reaction == REACT_REFUSE && (key != KEY_OK || at_front || !has_attacked)) {
        return REACT_REFUSE;
    }
    cards->shown = cards->table.logged;
    return REACT_CLICK;
}

static Reaction handle_calling(Cards *cards, Shared *shared, Event event) {
    const Table *table = &cards->table;
    bool over = table_is_over(table);
    bool has_called = cards->side != table_caller(table);
    if (over && result_handle(&cards->result_seconds, shared, event)) {
        return REACT_QUIET;
    }
    if (event == KEY_HINT) {
        CardSet playable = table_playable(table, cards->side);
        if (playable == 0) {
            return REACT_REFUSE;
        }
        open_list(cards, STAGE_LISTING, playable);
        return REACT_CLICK;
    }
    if (over && event == KEY_OK) {
        deal(cards, shared);
        return REACT_CLICK;
    }
    if (over || event == KEY_UP || event == KEY_DOWN) {
        return browse(cards, event, over || !has_called);
    }
    if (event == KEY_DEL && cards->typed == NO_NUMBER) {
        return remind_of_secret(cards, shared);
    }
    if (has_called) {
        cards_hand_over(cards, shared);
        if (event == KEY_OK || !cards_has_pal(cards)) {
            return REACT_CLICK;
        }
    }
    return type_call(cards, event);
}

static Reaction handle_stage(Cards *cards, Shared *shared, Event event) {
    switch (cards->versus.stage) {
    case STAGE_HAND:
        return handle_hand(cards, event);
    case STAGE_SECRETS:
        return set_secret(cards, shared, event);
    case STAGE_CALLING:
        return handle_calling(cards, shared, event);
    case STAGE_LISTING:
        return handle_list(cards, shared, event);
    case STAGE_ASKING:
    case STAGE_DEFENDING:
        return handle_question(cards, shared, event);
    case STAGE_TOY:
        return cards_handle_toys_turn(cards, shared, event);
    default: {
        Reaction reaction = versus_handle(&cards->versus, shared, cards_opponents, event);
        if (reaction == REACT_DONE) {
            deal(cards, shared);
        }
        return reaction;
    }
    }
}

/* Shows the first of any moves that the event has made, and counts a duel that they end. */
static Reaction handle(void *state, Shared *shared, Event event) {
    Cards *cards = state;
    const Table *table = &cards->table;
    uint8_t next = table->logged;
    Reaction reaction = handle_stage(cards, shared, event);
    if (next < FIRST_MOVE || next >= table->logged) {
        return reaction;
    }
    reaction = cards_show_move(cards, shared, next);
    if (!table_is_over(table)) {
        return reaction;
    }
    bool won = table->phase == PHASE_FOUND && !cards_is_toy(cards, cards->side);
    return score_game(shared, won, cards_has_pal(cards));
}

static Progress progress(const void *state) {
    const Cards *cards = state;
    const Table *table = &cards->table;
    if (table->logged <= FIRST_MOVE) {
        return PROGRESS_BEGUN;
    }
    return table_is_over(table) ? PROGRESS_OVER : PROGRESS_UNFINISHED;
}

DIRECT_HANDLE(handle)
DIRECT_DRAW(cards_draw)
DIRECT_THINK(cards_think)
DIRECT_SAVE(cards_save)
DIRECT_LOAD(cards_load)

const FLASH Game cards_game = {
    .handle = direct_handle,
    .draw = direct_draw,
    .think = direct_think,
    .progress = progress,
    .save = direct_save,
    .load = direct_load,
    .draw_row = IF_COMMENTARY(cards_draw_row),
    .draw_secret = cards_draw_secret,
};
