/* What CArdS shows. */
#include "games/cards/cards.h"
#include "games/entry.h"
#include "games/match_screen.h"
#include "lib/ui/list.h"

#define FIRST_PLACE (SCREEN_DIGITS - CARDS_LENGTH)

ASSERT_TOPICS(TOPIC_CARDS_FAIR, TOPIC_CARDS_PAL, CARDS_PAL + 1);

const FLASH char cards_opponents[] = "1 FAIr|2 bESt|3 PAL";
const FLASH char card_names[] = "1 dOUbLE|2 HI LO|3 tArGEt|4 SLASH|5 SHUFFL|6 CHAnGE";

static bool names_a_place(Card card) {
    return card == CARD_DOUBLE || card == CARD_TARGET || card == CARD_CHANGE;
}

void cards_draw_entry(Screen *screen, const Entry *entry) {
    Card card = card_of(entry->move);
    uint8_t answer = entry->answer;
    if (card >= CARD_COUNT) {
        draw_marked(screen, entry->move, answer, MATCH_TOY);
        return;
    }
    uint8_t place = high_nibble(answer);
    list_draw(screen, TEXT("dbL  ---|HL   |tAr  ---|SLASH  |SHUFFLEd|CHG  ---|tAr no "),
              place == NOWHERE ? CARD_COUNT : card);
    if (names_a_place(card) && place != NOWHERE) { /* over one of the dashes */
        screen->cursor = (uint8_t)(FIRST_PLACE + place);
    }
    if (card == CARD_HI_LO) {
        for (uint8_t bit = 1 << (CARDS_LENGTH - 1); bit != 0; bit >>= 1) {
            screen_char(screen, answer & bit ? 'H' : 'L');
        }
    } else if (card == CARD_CHANGE) {
        screen_char(screen, low_nibble(answer) != 0 ? 'H' : 'L');
    } else {
        screen_digit(screen, low_nibble(answer)); /* which has no room after SHUFFLEd */
    }
}

/* The toy's; between two people, the one that the caller has not found. */
static Number secret_to_tell(const Cards *cards) {
    const Table *table = &cards->table;
    return cards_has_pal(cards) && table_caller(table) != 0 ? table->secrets[0] : table->secrets[1];
}

void cards_draw_secret(const void *state, Screen *screen) {
    draw_answer(screen, secret_to_tell(state));
}

/* The entry on show, or the front page: the call being typed, or the result. */
static void draw_play(const Cards *cards, Screen *screen) {
    const Table *table = &cards->table;
    uint8_t shown = cards->shown;
    bool at_front = shown == table->logged;
    if (at_front && !table_is_over(table)) {
        uint8_t round = table_round(table, table->turn);
        draw_round(screen, round, cards->side);
        draw_typing(screen, cards->typed, CARDS_LENGTH, cards_has_pal(cards), round, cards->side);
        return;
    }
    const Entry *entry = table_entry(table, (uint8_t)(shown - at_front));
    uint8_t round = table_round(table, entry->turn);
    draw_round(screen, round, side_of_turn(entry->turn));
    cards_draw_entry(screen, entry);
    if (at_front) {
        draw_outcome(screen, cards->result_seconds, cards_has_pal(cards),
                     table->phase == PHASE_FOUND ? table_caller(table) : NO_LOSER,
                     secret_to_tell(cards));
    } else {
        draw_caller_while_held(
            screen, name_of_side(side_of_turn(entry->turn), cards_has_pal(cards)), round);
    }
}

static void draw_stage(const Cards *cards, Screen *screen) {
    uint8_t stage = cards->versus.stage;
    if (stage >= STAGE_CALLING) {
        draw_play(cards, screen);
        if (stage <= STAGE_TOY) {
            return;
        }
        screen_wipe(screen); /* the coins stay */
    }
    if (stage < VERSUS_CHOSEN) {
        versus_draw(&cards->versus, cards_opponents, CARDS_PAL, TOPIC_CARDS_FAIR, screen);
    } else if (stage == STAGE_HAND || stage == STAGE_LISTING) {
        list_draw(screen, card_names, cards->card);
    } else if (stage == STAGE_ASKING) {
        screen_text(screen, cards->card == CARD_DOUBLE ? TEXT("PLACE ") : TEXT("dIGIt "));
        entry_draw(screen, cards->typed, 1);
    } else {
        draw_setting(screen, cards->typed, CARDS_LENGTH, cards_has_pal(cards), cards->side);
    }
}

void cards_draw(const void *state, const Shared *shared, Screen *screen) {
    draw_stage(state, screen);
    if (HAS_COMMENTARY) {
        cards_explain(state, screen);
    }
    if (shared->thinking) {
        entry_draw_thinking(screen, CARDS_LENGTH);
    }
}
