/* Which line of the help goes with each of CArdS's screens, for an emulator. */
#include "games/cards/cards.h"

/* Topics that differ by who has moved come in this order. */
enum { BY_YOU, BY_TOY, BY_PAL, MOVERS };

/* Those that differ by what a person may do come in four: against the toy and then with PAL, each
 * first with no card to play and then with one. */
enum { WITH_A_CARD = 1, WITH_PAL = 2, SITUATIONS = 4 };

ASSERT_TOPICS(TOPIC_DEALT_DOUBLE, TOPIC_DEALT_CHANGE, CARD_COUNT);
ASSERT_TOPICS(TOPIC_PLAY_DOUBLE, TOPIC_PLAY_CHANGE, CARD_COUNT);
ASSERT_TOPICS(TOPIC_TOLD_DOUBLE, TOPIC_PALS_CHANGE, MOVERS *CARD_COUNT);
ASSERT_TOPICS(TOPIC_BACK_AT_YOURS, TOPIC_BACK_AT_PALS, MOVERS);
ASSERT_TOPICS(TOPIC_YOUR_CALL, TOPIC_PALS_CALL_OR_ATTACK, SITUATIONS);
ASSERT_TOPICS(TOPIC_CALLED, TOPIC_PAL_CALLED_MAY_DEFEND, SITUATIONS);
ASSERT_TOPICS(TOPIC_CALL_DUE, TOPIC_CALL_OR_ATTACK_DUE, 2);

OUT_OF_LINE static uint8_t in_situation(const Cards *cards, uint8_t topic) {
    if (table_playable(&cards->table, cards->side) != 0) {
        topic = (uint8_t)(topic + WITH_A_CARD);
    }
    if (cards_has_pal(cards)) {
        topic = (uint8_t)(topic + WITH_PAL);
    }
    return topic;
}

/* The newest entry is the one to answer, until typing begins or a PAL has handed it over. */
static bool is_looking_back(const Cards *cards, uint8_t side) {
    if (cards->versus.stage == STAGE_TOY) {
        return false;
    }
    return (uint8_t)(cards->shown + 1) != cards->table.logged || cards->typed != NO_NUMBER ||
           (cards_has_pal(cards) && side != cards->side);
}

static uint8_t topic_of_entry(const Cards *cards, Card card, uint8_t side) {
    uint8_t mover = cards_has_pal(cards) ? BY_PAL : side;
    if (is_looking_back(cards, side)) {
        return (uint8_t)(TOPIC_BACK_AT_YOURS + mover);
    }
    if (card < CARD_COUNT) {
        return (uint8_t)(TOPIC_TOLD_DOUBLE + mover * CARD_COUNT + card);
    }
    if (cards->versus.stage == STAGE_TOY) {
        return TOPIC_TOY_GOES_ON;
    }
    if (side == table_caller(&cards->table)) {
        return TOPIC_SECOND_CALL;
    }
    return in_situation(cards, mover == BY_TOY ? TOPIC_CALL_DUE : TOPIC_CALLED);
}

/* The side that has found the secret is still the one that has the toy. */
static uint8_t topic_of_result(const Cards *cards) {
    if (cards->table.phase == PHASE_TIED) {
        return TOPIC_TIE;
    }
    if (cards_has_pal(cards)) {
        return TOPIC_PAL_WON;
    }
    return cards->side == 0 ? TOPIC_WON : TOPIC_LOST;
}

static void explain_play(const Cards *cards, Screen *screen) {
    const Table *table = &cards->table;
    if (table_is_over(table)) {
        screen->topic = cards->shown == table->logged ? topic_of_result(cards) : TOPIC_REPLAY;
    } else if (cards->shown != table->logged) {
        const Entry *entry = table_entry(table, cards->shown);
        uint8_t side = side_of_turn(entry->turn);
        screen->figure = (uint8_t)(side + 1);
        screen->topic = topic_of_entry(cards, card_of(entry->move), side);
    } else if (cards->typed == NO_NUMBER) {
        screen->topic = in_situation(cards, TOPIC_YOUR_CALL);
    }
}

static uint8_t topic_of_question(const Cards *cards) {
    static const FLASH uint8_t asking_for[CARD_COUNT][2] = {
        [CARD_DOUBLE] = {TOPIC_WHICH_PLACE, TOPIC_PALS_PLACE},
        [CARD_TARGET] = {TOPIC_WHICH_DIGIT, TOPIC_WHICH_DIGIT},
        [CARD_SHUFFLE] = {TOPIC_WHICH_ORDER, TOPIC_PALS_ORDER},
        [CARD_CHANGE] = {TOPIC_WHICH_CHANGE, TOPIC_PALS_NEW_DIGIT},
    };
    Card card = cards->card;
    if (number_length(cards->typed) != cards_answer_length(card)) {
        return asking_for[card][cards_has_pal(cards)];
    }
    Number secret = cards->table.secrets[cards->side];
    Move move = move_of_answer(card, secret, cards->typed);
    return move_apply(move, secret) != NO_NUMBER ? TOPIC_ANSWER_TYPED : TOPIC_NO_DEFENCE;
}

void cards_explain(const Cards *cards, Screen *screen) {
    uint8_t stage = cards->versus.stage;
    if (stage == STAGE_HAND) {
        screen->topic = (uint8_t)(TOPIC_DEALT_DOUBLE + cards->card);
    } else if (stage >= STAGE_CALLING) {
        screen->figure = (uint8_t)(cards->side + 1);
        if (stage <= STAGE_TOY) {
            explain_play(cards, screen);
        } else if (stage == STAGE_LISTING) {
            screen->topic = (uint8_t)(TOPIC_PLAY_DOUBLE + cards->card);
        } else {
            screen->topic = topic_of_question(cards);
        }
    }
}
