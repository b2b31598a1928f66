/* What dUEL shows. */
#include "games/duel/duel.h"

#include "games/entry.h"
#include "games/hint.h"
#include "games/match_screen.h"
#include "games/review.h"

ASSERT_TOPICS(TOPIC_AGAINST_EASY, TOPIC_AGAINST_PEER, PEER + 1);

const FLASH char duel_opponents[] = "1 EASy|2 FAIr|3 bESt|4 PAL|5 PEEr";

/* The toy's secret; between two people, the one that the side to call has not found. */
OUT_OF_LINE static Number secret_to_tell(const Match *match) {
    return match->sought[match->kind == MATCH_PAL ? match_turn(match) : 0];
}

void duel_draw_secret(const void *state, Screen *screen) {
    draw_answer(screen, secret_to_tell(&((const Duel *)state)->match));
}

/* Where a duel's screens mean something else than those of a game for one. */
static void refine_topic(const Match *match, Screen *screen) {
    uint8_t topic = screen->topic;
    bool is_result = topic == TOPIC_WON || topic == TOPIC_LOST;
    if (is_result && !match_is_solved(match)) {
        screen_set_topic(screen, TOPIC_TIE);
    } else if (match->kind == MATCH_PAL && (is_result || topic == TOPIC_MARKS)) {
        screen_set_topic(screen, is_result ? TOPIC_PAL_WON : TOPIC_PALS_MARKS);
        screen_set_help_figure(screen, 2 - match_turn(match)); /* who called last */
    } else if (topic == TOPIC_MARKS && match_turn(match) == 0) {
        screen_set_topic(screen, TOPIC_TOYS_MARKS);
    }
}

static void draw_play(const Duel *duel, Screen *screen) {
    const Match *match = &duel->match;
    match_draw(match, screen);
    refine_topic(match, screen);
    if (match->shown == match->calls) {
        draw_outcome(screen, match->result_seconds, match->kind == MATCH_PAL,
                     match_is_solved(match) ? match_turn(match) : NO_LOSER, secret_to_tell(match));
    }
}

void duel_draw(const void *state, const Shared *shared, Screen *screen) {
    const Duel *duel = state;
    const Match *match = &duel->match;
    if (duel->versus.stage < VERSUS_CHOSEN) {
        versus_draw(&duel->versus, duel_opponents, PAL, TOPIC_AGAINST_EASY, screen);
    } else if (duel->versus.stage == SETTING_SECRETS) {
        draw_setting(screen, match->typed, match_length(match), match->kind == MATCH_PAL,
                     duel_setting_side(match));
    } else {
        draw_play(duel, screen);
        if (shared->thinking && match_is_toys_turn(&duel->match)) {
            entry_draw_thinking(screen, match_length(&duel->match));
        }
        hint_draw(&duel->match, screen);
        review_draw(&duel->match, shared, screen);
    }
}

bool duel_draw_row(const void *state, uint8_t index, Screen *row) {
    return match_draw_row(&((const Duel *)state)->match, index, row);
}
