/* Which line of the help goes with each of CArdS's screens, for an emulator. */
#include "games/cards/cards.h"

/* Who has made the move that a line is about. With PAL, both sides' moves have the same line. */
enum { BY_YOU, BY_TOY, BY_PAL, MOVERS };

typedef struct {
    uint8_t dealt;        /* in the hand, before the duel */
    uint8_t listed;       /* in the list of those that can be played */
    uint8_t asking[2];    /* for its place, digit or new secret: against the toy, and with PAL */
    uint8_t told[MOVERS]; /* its report */
} CardTopics;

/* clang-format off */
static const FLASH CardTopics topics_of_card[CARD_COUNT] = {
    [CARD_DOUBLE] = {TOPIC_DEALT_DOUBLE, TOPIC_PLAY_DOUBLE, {TOPIC_WHICH_PLACE, TOPIC_PALS_PLACE},
                     {TOPIC_TOLD_DOUBLE, TOPIC_TOYS_DOUBLE, TOPIC_PALS_DOUBLE}},
    [CARD_HI_LO] = {TOPIC_DEALT_HI_LO, TOPIC_PLAY_HI_LO, {0},
                    {TOPIC_TOLD_HI_LO, TOPIC_TOYS_HI_LO, TOPIC_PALS_HI_LO}},
    [CARD_TARGET] = {TOPIC_DEALT_TARGET, TOPIC_PLAY_TARGET, {TOPIC_WHICH_DIGIT, TOPIC_WHICH_DIGIT},
                     {TOPIC_TOLD_TARGET, TOPIC_TOYS_TARGET, TOPIC_PALS_TARGET}},
    [CARD_SLASH] = {TOPIC_DEALT_SLASH, TOPIC_PLAY_SLASH, {0},
                    {TOPIC_TOLD_SLASH, TOPIC_TOYS_SLASH, TOPIC_PALS_SLASH}},
    [CARD_SHUFFLE] = {TOPIC_DEALT_SHUFFLE, TOPIC_PLAY_SHUFFLE, {TOPIC_WHICH_ORDER, TOPIC_PALS_ORDER},
                      {TOPIC_TOLD_SHUFFLE, TOPIC_TOYS_SHUFFLE, TOPIC_PALS_SHUFFLE}},
    [CARD_CHANGE] = {TOPIC_DEALT_CHANGE, TOPIC_PLAY_CHANGE, {TOPIC_WHICH_CHANGE, TOPIC_PALS_NEW_DIGIT},
                     {TOPIC_TOLD_CHANGE, TOPIC_TOYS_CHANGE, TOPIC_PALS_CHANGE}},
};
/* clang-format on */

static const FLASH uint8_t looking_back_at[MOVERS] = {TOPIC_BACK_AT_YOURS, TOPIC_BACK_AT_TOYS,
                                                      TOPIC_BACK_AT_PALS};

/* Where a person is to act, there is one line for when no card can be played and one for when one
 * can. These are those pairs: before a call is typed, and after a call by each mover. */
typedef struct {
    uint8_t without_card, with_card;
} TopicPair;

static const FLASH TopicPair your_call = {TOPIC_YOUR_CALL, TOPIC_YOUR_CALL_OR_ATTACK};
static const FLASH TopicPair pals_call = {TOPIC_PALS_CALL, TOPIC_PALS_CALL_OR_ATTACK};
static const FLASH TopicPair after_call[MOVERS] = {
    [BY_YOU] = {TOPIC_CALLED, TOPIC_CALLED_MAY_DEFEND},
    [BY_TOY] = {TOPIC_CALL_DUE, TOPIC_CALL_OR_ATTACK_DUE},
    [BY_PAL] = {TOPIC_PAL_CALLED, TOPIC_PAL_CALLED_MAY_DEFEND},
};

OUT_OF_LINE static uint8_t by_cards_held(const Cards *cards, const FLASH TopicPair *pair) {
    return table_playable(&cards->table, cards->side) != 0 ? pair->with_card : pair->without_card;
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
        return looking_back_at[mover];
    }
    if (card < CARD_COUNT) {
        return topics_of_card[card].told[mover];
    }
    if (cards->versus.stage == STAGE_TOY) {
        return TOPIC_TOY_GOES_ON;
    }
    if (side == table_caller(&cards->table)) {
        return TOPIC_SECOND_CALL;
    }
    return by_cards_held(cards, &after_call[mover]);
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
        screen->topic = by_cards_held(cards, cards_has_pal(cards) ? &pals_call : &your_call);
    }
}

static uint8_t topic_of_question(const Cards *cards) {
    Card card = cards->card;
    if (number_length(cards->typed) != cards_answer_length(card)) {
        return topics_of_card[card].asking[cards_has_pal(cards)];
    }
    Number secret = cards->table.secrets[cards->side];
    Move move = move_of_answer(card, secret, cards->typed);
    return move_apply(move, secret) != NO_NUMBER ? TOPIC_ANSWER_TYPED : TOPIC_NO_DEFENCE;
}

void cards_explain(const Cards *cards, Screen *screen) {
    uint8_t stage = cards->versus.stage;
    if (stage == STAGE_HAND) {
        screen->topic = topics_of_card[cards->card].dealt;
    } else if (stage >= STAGE_CALLING) {
        screen->figure = (uint8_t)(cards->side + 1);
        if (stage <= STAGE_TOY) {
            explain_play(cards, screen);
        } else if (stage == STAGE_LISTING) {
            screen->topic = topics_of_card[cards->card].listed;
        } else {
            screen->topic = topic_of_question(cards);
        }
    }
}
