/* SAFE: choose a numbered puzzle, read its clues, and find the one number that fits them. */
#include "games/safe/safe.h"

#include "games/direct.h"
#include "games/entry.h"
#include "games/result.h"
#include "lib/ui/list.h"

#include <string.h>

ASSERT_STATE_FITS(Safe);

#define WRONG_MS 1000
#define AFTER_FIRST_DIGIT 0x0FFF /* the places of a Number, as NO_DIGIT */

/* The score's own words: the last safe of which a digit was told, and the last opened. */
enum { LAST_TOLD, LAST_OPENED };

/* The safe that has been started but not yet tried, or 0. The menu offers only a game with a try.
 */
static uint16_t *untried_safe(Shared *shared) {
    return &shared->score->own_short;
}

OUT_OF_LINE static void offer(Safe *safe, uint16_t number) {
    memset(safe, 0, sizeof *safe);
    if (number == 0) {
        number = SAFE_COUNT;
    } else if (number > SAFE_COUNT) {
        number = 1;
    }
    safe->number = number;
}

static void start(void *state, Shared *shared) {
    uint16_t untried = *untried_safe(shared);
    offer(state, untried != 0 ? untried : (uint16_t)(shared->score->own_words[LAST_OPENED] + 1));
}

static void begin(Safe *safe, Shared *shared) {
    safe->stage = SAFE_MAKING;
    safe->typed = NO_NUMBER;
    safe_begin(&safe->maker, safe->number, &shared->thinker.candidates);
    start_thinking(shared);
}

static bool think(void *state, Shared *shared) {
    return safe_work(&((Safe *)state)->maker, &shared->thinker.candidates);
}

static void note_told(const void *state, Score *score) {
    score->own_words[LAST_TOLD] = ((const Safe *)state)->number;
}

static Reaction choose(Safe *safe, Shared *shared, Key key) {
    uint16_t typed = safe->stage == SAFE_NUMBER_TYPED ? safe->number : 0;
    if (key == KEY_OK) {
        safe->hinted = safe->number == shared->score->own_words[LAST_TOLD];
        *untried_safe(shared) = safe->number;
        begin(safe, shared);
    } else if (key == KEY_UP || key == KEY_DOWN) {
        offer(safe, (uint16_t)(key == KEY_UP ? safe->number + 1 : safe->number - 1));
    } else if (key == KEY_DEL) {
        if (typed == 0) {
            return REACT_BACK;
        }
        safe->number /= 10;
        if (safe->number == 0) {
            start(safe, shared);
        }
    } else {
        typed = (uint16_t)(typed * 10 + key);
        if (!KEY_IS_DIGIT(key) || typed == 0 || typed > SAFE_COUNT) {
            return REACT_REFUSE;
        }
        safe->number = typed;
        safe->stage = SAFE_NUMBER_TYPED;
    }
    return REACT_CLICK;
}

OUT_OF_LINE static void add_try(Safe *safe, Number number) {
    safe->tries[safe->try_count++] = number;
    safe->opened = number == safe->maker.answer;
    safe->is_over = safe->opened || safe->try_count == SAFE_TRIES;
}

static Reaction try_typed(Safe *safe, Shared *shared) {
    const Clues *clues = &safe->maker.clues;
    Number number = safe->typed;
    for (uint8_t earlier = 0; earlier != safe->try_count; earlier++) {
        if (safe->tries[earlier] == number) {
            return REACT_REFUSE;
        }
    }
    safe->typed = NO_NUMBER;
    *untried_safe(shared) = 0;
    add_try(safe, number);
    if (safe->is_over) {
        uint16_t *last = &shared->score->own_words[safe->opened ? LAST_OPENED : LAST_TOLD];
        bool is_known = safe->hinted || *last == safe->number;
        *last = safe->number;
        result_begin(&safe->result_seconds, shared);
        show_once_saved(shared);
        return score_game(shared, safe->opened, is_known);
    }
    uint8_t misfit = 0;
    while (number_marks(number, clues->calls[misfit]) == clues->marks[misfit]) {
        misfit++;
    }
    safe->shown = misfit;
    show_notice_about(shared, TOPIC_WRONG, TEXT("no"), WRONG_MS);
    return REACT_MARKS | MARKS(0, 0);
}

/* DEL with nothing to rub out leads from the answer to the clues, and from those to the choice of a
 * safe, unless this one has been tried. */
static Reaction step_back(Safe *safe, bool at_front) {
    if (at_front) {
        safe->shown = 0;
    } else if (safe->try_count == 0) {
        offer(safe, safe->number);
    } else {
        return REACT_REFUSE;
    }
    return REACT_CLICK;
}

static Reaction solve(Safe *safe, Shared *shared, Key key) {
    uint8_t front = safe->maker.clues.count;
    bool at_front = safe->shown == front;
    if (key == KEY_UP || key == KEY_DOWN) {
        do {
            list_move(&safe->shown, (uint8_t)(front + 1), key);
        } while (safe->shown == front);
        return REACT_CLICK;
    }
    if (key == KEY_HINT) {
        safe->hinted = true;
        note_told(safe, shared->score);
        show_once_saved(shared);
        safe->typed = safe->maker.answer | AFTER_FIRST_DIGIT;
    } else if (safe->typed == NO_NUMBER && !KEY_IS_DIGIT(key)) {
        return key == KEY_DEL ? step_back(safe, at_front) : REACT_REFUSE;
    } else if (key != KEY_OK || at_front) { /* OK tries no answer unseen, but brings it back */
        Reaction reaction = entry_handle(&safe->typed, safe->maker.clues.length, key);
        if (reaction != REACT_CLICK) {
            return reaction == REACT_DONE ? try_typed(safe, shared) : reaction;
        }
    }
    safe->shown = front;
    return REACT_CLICK;
}

static Reaction after_end(Safe *safe, Shared *shared, Event event) {
    if (result_handle(&safe->result_seconds, shared, event)) {
        return REACT_QUIET;
    }
    Reaction reaction = list_move(&safe->shown, (uint8_t)(safe->maker.clues.count + 1), event);
    if (reaction == REACT_DONE) {
        set_timer(shared, 0);
        offer(safe, (uint16_t)(safe->number + safe->opened));
    }
    return reaction == REACT_BACK ? REACT_REFUSE : reaction;
}

static Reaction handle(void *state, Shared *shared, Event event) {
    Safe *safe = state;
    if (safe->stage < SAFE_MAKING) {
        return choose(safe, shared, event);
    }
    if (safe->stage == SAFE_MAKING) {
        safe->stage = SAFE_MADE;
        if (safe->is_over) { /* as loaded after a power cut */
            safe->shown = safe->maker.clues.count;
            result_begin(&safe->result_seconds, shared);
        }
        return REACT_QUIET;
    }
    return safe->is_over ? after_end(safe, shared, event) : solve(safe, shared, event);
}

static Progress progress(const void *state) {
    const Safe *safe = state;
    if (safe->is_over) {
        return PROGRESS_OVER;
    }
    return safe->try_count == 0 ? PROGRESS_BEGUN : PROGRESS_UNFINISHED;
}

static void save(const void *state, Cursor *out) {
    const Safe *safe = state;
    write_word(out, safe->stage < SAFE_MAKING ? 0 : safe->number);
    write_byte(out, safe->hinted);
    for (uint8_t index = 0; index < SAFE_TRIES; index++) {
        write_word(out, safe->tries[index]);
    }
}

static bool load(void *state, Shared *shared, Cursor *in) {
    Safe *safe = state;
    safe->number = read_word(in);
    safe->hinted = read_byte(in) != 0;
    if (safe->number == 0 || safe->number > SAFE_COUNT) {
        return false;
    }
    begin(safe, shared);
    while (!safe->is_over) {
        Number number = read_word(in);
        if (!number_is_legal(number, safe->maker.clues.length)) {
            return number == 0;
        }
        add_try(safe, number);
    }
    return true;
}

DIRECT_START(start)
DIRECT_HANDLE(handle)
DIRECT_DRAW(safe_draw)
DIRECT_THINK(think)
DIRECT_SAVE(save)
DIRECT_LOAD(load)

const FLASH Game safe_game = {
    .start = direct_start,
    .handle = direct_handle,
    .draw = direct_draw,
    .think = direct_think,
    .progress = progress,
    .save = direct_save,
    .load = direct_load,
    .draw_row = IF_COMMENTARY(safe_draw_row),
    .draw_secret = safe_draw_answer,
    .give_up = note_told,
};
