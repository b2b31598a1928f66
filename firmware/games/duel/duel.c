/* Numeron: each side holds a secret, and the first to find the other's wins. */
#include "games/duel/duel.h"

#include "games/direct.h"
#include "games/duel/records.h"
#include "games/hint.h"
#include "games/review.h"
#include "lib/numbers/book.h"

/* The save has two bits for the opponent, and this one besides for PEEr. */
#define SAVED_PEER 0x40

/* How many of its last clues PEEr heeds at each level. */
static const FLASH uint8_t clues_heeded_at[PEER_LEVELS] = {1, 4, MAX_CALLS, MAX_CALLS};

static void begin(Duel *duel, uint8_t length) {
    duel->versus.stage = SETTING_SECRETS;
    match_begin(&duel->match, duel->versus.opponent == PAL ? MATCH_PAL : MATCH_TOY, length);
}

static void new_match(Duel *duel, Shared *shared) {
    Match *match = &duel->match;
    uint8_t length = chosen_length(shared);
    set_timer(shared, 0);
    begin(duel, length);
    match->first_side = versus_first_side(&duel->versus, shared);
    if (duel->versus.opponent != PAL) {
        match->sought[0] = random_number(&shared->random, length, false);
        duel->shuffle = book_draw_shuffle(&shared->random, length);
    }
}

/* The opponents are given calls and marks alone, never a secret. */
static void ask_toy(Duel *duel, Shared *shared) {
    const Clues *own = &duel->match.clues[1];
    start_thinking(shared);
    if (duel->versus.opponent == EASY) {
        thinker_ask_easy(&shared->thinker, own, &shared->random);
    } else if (duel->versus.opponent == BEST) {
        thinker_ask_best(&shared->thinker, own, &duel->match.clues[0], duel->shuffle);
    } else {
        uint8_t heeded = duel->versus.opponent == PEER
                             ? clues_heeded_at[records_peer_level(shared->score)]
                             : MAX_CALLS;
        thinker_ask_fitting(&shared->thinker, own, heeded, &shared->random);
    }
}

static void begin_play(Duel *duel, Shared *shared) {
    duel->versus.stage = PLAYING;
    if (duel->match.calls == 0 && match_is_toys_turn(&duel->match)) {
        ask_toy(duel, shared);
    }
}

static Reaction set_secret(Duel *duel, Shared *shared, Key key) {
    Match *match = &duel->match;
    if (key == KEY_DEL && match->typed == NO_NUMBER) {
        if (duel_setting_side(match) == 0) {
            duel->versus.stage = VERSUS_CHOOSING_FIRST;
        }
        match->sought[1] = NO_NUMBER;
        return REACT_CLICK;
    }
    Reaction reaction =
        type_secret(&match->typed, match_length(match), match->kind == MATCH_PAL, key);
    if (reaction == REACT_DONE) {
        match->sought[duel_setting_side(match) ^ 1] = match->typed;
        match->typed = NO_NUMBER;
        if (match->sought[0] != NO_NUMBER) {
            begin_play(duel, shared);
        }
    }
    return reaction;
}

static Reaction play(Duel *duel, Shared *shared, Event event) {
    Match *match = &duel->match;
    if (match_is_toys_turn(match) && !hint_wants(match, event)) {
        if (event == EVENT_THOUGHT) {
            return match_play(match, shared, shared->thinker.answer);
        }
        if (event == KEY_OK || KEY_IS_DIGIT(event)) {
            ask_toy(duel, shared);
            return REACT_CLICK;
        }
        if (event == KEY_DOWN && match->shown + 1 == match->calls) {
            return REACT_REFUSE; /* nothing is being typed */
        }
    }
    Reaction reaction = review_handle(match, shared, event);
    if (reaction == REACT_DONE) {
        new_match(duel, shared);
    }
    return reaction;
}

static bool think(void *state, Shared *shared) {
    return review_think(&((Duel *)state)->match, shared);
}

/* A tie and a duel that is given up count as a loss too. */
static void count_loss(const void *state, Score *score) {
    records_add(score, ((const Duel *)state)->versus.opponent, DUEL_NOT_WON);
}

static void keep_records(const Duel *duel, Score *score, Reaction reaction) {
    if (reaction == REACT_LOSS) {
        count_loss(duel, score);
    } else if (reaction == REACT_WIN) {
        records_add(score, duel->versus.opponent, duel->match.hinted ? DUEL_HINTED_WIN : DUEL_WON);
    }
}

static Reaction handle(void *state, Shared *shared, Event event) {
    Duel *duel = state;
    Reaction reaction;
    switch (duel->versus.stage) {
    case VERSUS_CHOOSING_OPPONENT:
    case VERSUS_CHOOSING_FIRST:
        reaction = versus_handle(&duel->versus, shared, duel_opponents, event);
        if (reaction == REACT_DONE) {
            new_match(duel, shared);
        }
        return reaction;
    case SETTING_SECRETS:
        return set_secret(duel, shared, event);
    default:
        reaction = play(duel, shared, event);
        keep_records(duel, shared->score, reaction);
        return reaction;
    }
}

static Progress progress(const void *state) {
    const Duel *duel = state;
    const Match *match = &duel->match;
    if (duel->versus.stage != PLAYING) {
        return PROGRESS_BEGUN;
    }
    if (match_is_over(match)) {
        return PROGRESS_OVER;
    }
    return match->calls == 0 ? PROGRESS_BEGUN : PROGRESS_UNFINISHED;
}

static void save(const void *state, Cursor *out) {
    const Duel *duel = state;
    const Match *match = &duel->match;
    if (duel->versus.stage != PLAYING) {
        write_byte(out, 0);
        return;
    }
    write_byte(out, match_length(match));
    write_byte(out,
               (uint8_t)((duel->versus.opponent == PEER ? SAVED_PEER : duel->versus.opponent) |
                         duel->versus.first << 2 | match->first_side << 4 | match->hinted << 5));
    write_word(out, match->sought[0]);
    write_word(out, match->sought[1]);
    write_long(out, duel->shuffle);
    match_save_calls(match, out);
}

static bool load(void *state, Shared *shared, Cursor *in) {
    Duel *duel = state;
    Match *match = &duel->match;
    uint8_t length = read_byte(in);
    uint8_t choices = read_byte(in);
    duel->versus.opponent = choices & SAVED_PEER ? PEER : choices & 3;
    duel->versus.first = choices >> 2 & 3;
    if (length < 3 || length > MAX_LENGTH || duel->versus.first > FIRST_BY_TOSS) {
        return false;
    }
    begin(duel, length);
    match->first_side = choices >> 4 & 1;
    match->hinted = choices >> 5 & 1;
    match->sought[0] = read_word(in);
    match->sought[1] = read_word(in);
    duel->shuffle = read_long(in);
    if (!number_is_legal(match->sought[0], length) || !number_is_legal(match->sought[1], length) ||
        !match_load_calls(match, shared, in)) {
        return false;
    }
    begin_play(duel, shared);
    return true;
}

DIRECT_HANDLE(handle)
DIRECT_DRAW(duel_draw)
DIRECT_THINK(think)
DIRECT_SAVE(save)
DIRECT_LOAD(load)

const FLASH Game duel_game = {
    .handle = direct_handle,
    .draw = direct_draw,
    .think = direct_think,
    .progress = progress,
    .save = direct_save,
    .load = direct_load,
    .draw_row = IF_COMMENTARY(duel_draw_row),
    .draw_secret = duel_draw_secret,
    .give_up = count_loss,
    .draw_figure = records_draw,
    .figures = RECORD_FIGURES,
};
