/* Hit & Blow: find the toy's number. */
#include "games/direct.h"
#include "games/hint.h"
#include "games/match_screen.h"
#include "games/review.h"

ASSERT_STATE_FITS(Match);

static void begin(Match *match, Number secret) {
    match_begin(match, MATCH_SOLO, number_length(secret));
    match->clues[0].no_leading_zero = true;
    match->sought[0] = secret;
}

static void start(void *state, Shared *shared) {
    set_timer(shared, 0);
    begin(state, random_number(&shared->random, chosen_length(shared), true));
}

static Reaction handle(void *state, Shared *shared, Event event) {
    Match *match = state;
    Score *score = shared->score;
    uint16_t won_before = score->won;
    Reaction reaction = review_handle(match, shared, event);
    if (score->won != won_before) {
        score->total_calls += match->calls;
        if (won_before == 0 || match->calls < score->best_calls) {
            score->best_calls = match->calls;
        }
    }
    if (reaction == REACT_DONE) {
        start(match, shared);
    }
    return reaction;
}

static void draw_secret(const void *state, Screen *screen) {
    const Match *match = state;
    draw_answer(screen, match->sought[0]);
}

static void draw(const void *state, const Shared *shared, Screen *screen) {
    const Match *match = state;
    match_draw(match, screen);
    review_draw(match, shared, screen);
    hint_draw(match, screen);
    if (match_result_screen(match, 2) == 0) {
        return;
    }
    if (match_is_solved(match)) {
        draw_calls_taken(screen, match->calls);
    } else {
        draw_secret(match, screen);
    }
}

static Progress progress(const void *state) {
    const Match *match = state;
    if (match_is_over(match)) {
        return PROGRESS_OVER;
    }
    return match->calls == 0 ? PROGRESS_BEGUN : PROGRESS_UNFINISHED;
}

static void save(const void *state, Cursor *out) {
    const Match *match = state;
    write_word(out, match->sought[0]);
    write_word(out, match->hinted);
    match_save_calls(match, out);
}

static bool load(void *state, Shared *shared, Cursor *in) {
    Match *match = state;
    Number secret = read_word(in);
    if (!(number_is_legal(secret, 3) || number_is_legal(secret, 4)) ||
        number_digit(secret, 0) == 0) {
        return false;
    }
    begin(match, secret);
    match->hinted = read_word(in) != 0;
    return match_load_calls(match, shared, in);
}

enum { FIGURE_BEST, FIGURE_MEAN, FIGURES };

static void draw_figure(const void *state, const Shared *shared, uint8_t figure, Screen *screen) {
    (void)state;
    const Score *score = shared->score;
    screen_set_topic(screen, figure == FIGURE_BEST ? TOPIC_STATS_BEST : TOPIC_STATS_MEAN);
    screen_text(screen, figure == FIGURE_BEST ? TEXT("bESt") : TEXT("AVG"));
    if (score->won == 0) {
        screen->cursor = SCREEN_DIGITS - 1;
        screen_char(screen, '-');
    } else if (figure == FIGURE_BEST) {
        screen_figure(screen, TEXT(""), score->best_calls);
    } else {
        uint32_t tenths = (score->total_calls * 10 + score->won / 2) / score->won;
        screen_figure(screen, TEXT(""), (uint16_t)tenths);
        screen->digits[SCREEN_DIGITS - 2] |= SEGMENT_DOT;
    }
}

DIRECT_START(start)
DIRECT_HANDLE(handle)
DIRECT_DRAW(draw)
DIRECT_THINK(review_think)
DIRECT_SAVE(save)
DIRECT_LOAD(load)

const FLASH Game hit_game = {
    .start = direct_start,
    .handle = direct_handle,
    .draw = direct_draw,
    .think = direct_think,
    .progress = progress,
    .save = direct_save,
    .load = direct_load,
    .draw_row = IF_COMMENTARY(match_draw_row),
    .draw_secret = draw_secret,
    .draw_figure = draw_figure,
    .figures = FIGURES,
};
