/* HINT after a number game. The call under review is the one on show. */
#include "games/review.h"

#include "games/entry.h"
#include "games/hint.h"
#include "games/result.h"

/* The count and HINT's call stay in the thinker's answer while they show. */
enum {
    REVIEW_NONE,
    REVIEW_COUNT,
    REVIEW_GOOD,
    REVIEW_WEAK,
    REVIEW_COUNTING,
    REVIEW_HINTING,
    REVIEW_JUDGING
};

ASSERT_TOPICS(TOPIC_REVIEW_COUNT, TOPIC_REVIEW_WEAK, REVIEW_WEAK);

static bool is_toys_call(const Match *match, uint8_t call) {
    return match->kind == MATCH_TOY && ((match->first_side ^ call) & 1);
}

static void show_next_call(Match *match, Shared *shared) {
    uint8_t call = match->shown == match->calls ? 0 : (uint8_t)(match->shown + 1);
    if (call != match->calls && is_toys_call(match, call)) {
        call++;
    }
    match->shown = call;
    match->review = REVIEW_NONE;
    set_timer(shared, RESULT_MS);
    match->result_seconds = 1; /* after the last call comes who won, not that call again */
}

static void step_on(Match *match, Shared *shared) {
    if (match->review > REVIEW_COUNT || match->shown == match->calls ||
        is_toys_call(match, match->shown)) {
        show_next_call(match, shared);
        return;
    }
    match->review = match->review == REVIEW_NONE ? REVIEW_COUNTING : REVIEW_HINTING;
    shared->thinker.step = NULL;
    start_thinking(shared);
}

Reaction review_handle(Match *match, Shared *shared, Event event) {
    if (event == EVENT_THOUGHT && match->review != REVIEW_NONE) {
        return REACT_QUIET;
    }
    if (event == KEY_HINT && match->result_seconds != 0) { /* over, and for a second at least */
        step_on(match, shared);
        return REACT_CLICK;
    }
    Reaction reaction = match_handle(match, shared, event);
    if (match->review != REVIEW_NONE && (event == KEY_UP || event == KEY_DOWN)) {
        match->review = REVIEW_NONE;
        return REACT_CLICK;
    }
    return reaction;
}

/* Puts the question of this stage as it stood at the turn, or works on it for a slice. There is no
 * RAM for a copy of the clues, so their count is lowered for that slice, which hides the later
 * ones, and is put back before anything else can see it. */
static void think_back(Thinker *thinker, Clues *clues, const Turn *turn, uint8_t stage) {
    uint8_t true_count = clues->count;
    /* A call is judged by what was known before it, and the count is of what it left. */
    clues->count = (uint8_t)(stage == REVIEW_COUNTING ? turn->round : turn->round - 1);
    if (thinker->step) {
        thinker_work(thinker);
    } else if (stage == REVIEW_COUNTING) {
        thinker_ask_count(thinker, clues);
    } else if (stage == REVIEW_HINTING) {
        thinker_ask_hint(thinker, clues);
    } else {
        thinker_ask_verdict(thinker, clues, turn->call);
    }
    clues->count = true_count;
}

bool review_think(void *state, Shared *shared) {
    Match *match = state;
    Thinker *thinker = &shared->thinker;
    if (match->review == REVIEW_NONE) {
        return thinker_work(thinker);
    }
    Turn turn;
    match_look_up(match, match->shown, &turn);
    if (match->review == REVIEW_HINTING &&
        (turn.round == 1 || HITS(turn.marks) == match_length(match))) {
        match->review = REVIEW_GOOD;
        return true;
    }
    think_back(thinker, &match->clues[turn.side], &turn, match->review);
    if (thinker->step) {
        return false;
    }
    if (match->review == REVIEW_HINTING) {
        match->review = REVIEW_JUDGING;
        return false;
    }
    if (match->review == REVIEW_COUNTING) {
        match->review = REVIEW_COUNT;
    } else {
        match->review = thinker->answer == NO_NUMBER ? REVIEW_GOOD : REVIEW_WEAK;
    }
    return true;
}

void review_draw(const Match *match, const Shared *shared, Screen *screen) {
    if (match->review == REVIEW_NONE) {
        return;
    }
    screen_set_topic(screen, TOPIC_REVIEW_COUNT - REVIEW_COUNT + match->review);
    screen_wipe(screen);
    if (match->review == REVIEW_COUNT) {
        hint_draw_count(screen, shared->thinker.answer);
    } else if (match->review == REVIEW_GOOD) {
        screen_text(screen, TEXT("Good"));
    } else if (match->review == REVIEW_WEAK) {
        screen_text(screen, TEXT("try "));
        entry_draw(screen, shared->thinker.answer, match_length(match));
    } else {
        entry_draw_thinking(screen, match_length(match));
    }
}
