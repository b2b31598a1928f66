/* The toy finds your number, from the marks that you type. */
#include "games/read/read.h"

#include "games/direct.h"
#include "games/entry.h"
#include "games/hint.h"
#include "games/result.h"
#include "lib/numbers/book.h"

#define CORRECTION_MS 2000

static void start(void *state, Shared *shared) {
    Read *read = state;
    set_timer(shared, 0);
    read->stage = CHOOSING;
    match_begin(&read->match, MATCH_SOLO, chosen_length(shared));
}

static void check_marks(Read *read, Shared *shared) {
    read->stage = CHECKING;
    read->match.shown = read->match.calls;
    start_thinking(shared);
    if (match_is_over(&read->match)) {
        thinker_ask_count(&shared->thinker, &read->match.clues[0]);
    } else {
        thinker_ask_book(&shared->thinker, &read->match.clues[0]);
    }
}

static void ask(Read *read, Number call) {
    read->stage = ASKING;
    read->call = call;
    read->marks = NO_MARKS;
}

static Reaction take_thought(Read *read, Shared *shared) {
    Match *match = &read->match;
    uint16_t answer = shared->thinker.answer;
    bool over = match_is_over(match);
    if (!over && answer != NO_NUMBER) {
        ask(read, answer);
        show_at_once(shared);
        return REACT_QUIET;
    }
    result_begin(&match->result_seconds, shared);
    if (over && answer != 0) {
        read->stage = FOUND;
        return score_game(shared, true, match->hinted);
    }
    read->stage = DOUBTING;
    return REACT_LOSS;
}

static Reaction take_marks_back(Read *read, Shared *shared) {
    Match *match = &read->match;
    if (match->calls == 0) {
        return REACT_REFUSE;
    }
    set_timer(shared, 0);
    match->clues[0].count = --match->calls;
    ask(read, match->clues[0].calls[match->calls]);
    return REACT_CLICK;
}

static Reaction type_marks(Read *read, Shared *shared, Key key) {
    Marks marks = read->marks;
    bool has_hits = HITS(marks) != NO_DIGIT;
    bool has_blows = BLOWS(marks) != NO_DIGIT;
    if (key == KEY_DEL) {
        read->marks = has_blows ? marks | NO_DIGIT : NO_MARKS;
        return has_hits ? REACT_CLICK : take_marks_back(read, shared);
    }
    if (has_blows && key == KEY_OK) {
        if (read->match.shown != read->match.calls) {
            return REACT_CLICK; /* only brings them back into view */
        }
        match_add(&read->match, read->call, marks);
        check_marks(read, shared);
        return REACT_MARKS | marks;
    }
    marks = (Marks)(has_hits ? MARKS(HITS(marks), key) : MARKS(key, 0));
    if (has_blows || !KEY_IS_DIGIT(key) || !marks_can_occur(marks, match_length(&read->match))) {
        return REACT_REFUSE;
    }
    read->marks = has_hits ? marks : marks | NO_DIGIT;
    return REACT_CLICK;
}

/* There is one, since no number fits all the marks. */
OUT_OF_LINE static void show_next_wrong_marks(Read *read, Shared *shared) {
    do {
        if (++read->corrected >= read->match.calls) {
            read->corrected = 0;
        }
    } while (!read_is_marked_wrongly(read, read->corrected));
    set_timer(shared, CORRECTION_MS);
}

static Reaction type_number(Read *read, Shared *shared, Key key) {
    Match *match = &read->match;
    if (key == KEY_DEL && match->typed == NO_NUMBER) {
        return take_marks_back(read, shared);
    }
    Reaction reaction = entry_handle(&match->typed, match_length(match), key);
    if (reaction == REACT_DONE) {
        read->stage = CORRECTING;
        read->corrected = match->calls;
        outlast_double_tap(shared);
        show_next_wrong_marks(read, shared);
        score_game(shared, false, false);
    }
    return reaction;
}

static Reaction take_key(Read *read, Shared *shared, Key key) {
    if (read->stage == ASKING) {
        return type_marks(read, shared, key);
    }
    if (read->stage == DOUBTING) {
        return type_number(read, shared, key);
    }
    if (key != KEY_OK) {
        return REACT_REFUSE;
    }
    if (read->stage == CHOOSING) {
        check_marks(read, shared);
    } else {
        start(read, shared);
    }
    return REACT_CLICK;
}

static Reaction handle(void *state, Shared *shared, Event event) {
    Read *read = state;
    Match *match = &read->match;
    if (read->stage == ASKING && hint_wants(match, event)) {
        return hint_handle(match, shared, event, false);
    }
    if (event == EVENT_THOUGHT) {
        return take_thought(read, shared);
    }
    if (event == EVENT_TIMER && read->stage == CORRECTING) {
        show_next_wrong_marks(read, shared);
        return REACT_QUIET;
    }
    if ((event == EVENT_TIMER || read->stage == FOUND) &&
        result_handle(&match->result_seconds, shared, event)) {
        return REACT_QUIET;
    }
    if (event == KEY_UP || event == KEY_DOWN) {
        return match_browse(match, event);
    }
    Reaction reaction = take_key(read, shared, event);
    if (reaction != REACT_REFUSE) {
        match->shown = match->calls;
    }
    return reaction;
}

static Progress progress(const void *state) {
    const Read *read = state;
    if (read->stage >= CORRECTING) {
        return PROGRESS_OVER;
    }
    return read->match.calls == 0 ? PROGRESS_BEGUN : PROGRESS_UNFINISHED;
}

/* Each page is one byte of flags and three calls with their marks, so no call straddles two. */
#define CALLS_A_PAGE 3
#define SAVED_HINTED 0x80
#define SAVED_FOUND 0x80

static void save(const void *state, Cursor *out) {
    const Read *read = state;
    const Match *match = &read->match;
    if (read->stage == CHOOSING || read->stage == CORRECTING) {
        write_byte(out, 0);
        return;
    }
    write_byte(out, (uint8_t)(match_length(match) | (match->hinted ? SAVED_HINTED : 0)));
    for (uint8_t call = 0; call < match->calls;) {
        write_word(out, match->clues[0].calls[call]);
        Marks marks = match->clues[0].marks[call++];
        if (call == match->calls && read->stage == FOUND) {
            write_byte(out, marks | SAVED_FOUND);
            return;
        }
        write_byte(out, marks);
        if (call % CALLS_A_PAGE == 0) {
            write_byte(out, 0);
        }
    }
    write_word(out, 0);
}

static bool load(void *state, Shared *shared, Cursor *in) {
    Read *read = state;
    Match *match = &read->match;
    uint8_t flags = read_byte(in);
    uint8_t length = flags & (uint8_t)~SAVED_HINTED;
    if (length < 3 || length > MAX_LENGTH) {
        return false;
    }
    match_begin(match, MATCH_SOLO, length);
    match->hinted = flags != length;
    for (Number call; (call = read_word(in)) != 0;) {
        uint8_t byte = read_byte(in);
        Marks marks = byte & (uint8_t)~SAVED_FOUND;
        if (match_is_over(match) || !number_is_legal(call, length) ||
            !marks_can_occur(marks, length)) {
            return false;
        }
        match_add(match, call, marks);
        if (byte != marks) {
            read->stage = FOUND;
            match->shown = match->calls;
            result_begin(&match->result_seconds, shared);
            return match_is_over(match);
        }
        if (match->calls % CALLS_A_PAGE == 0) {
            read_byte(in);
        }
    }
    check_marks(read, shared);
    return true;
}

DIRECT_START(start)
DIRECT_HANDLE(handle)
DIRECT_DRAW(read_draw)
DIRECT_THINK(match_think)
DIRECT_SAVE(save)
DIRECT_LOAD(load)

const FLASH Game read_game = {
    .start = direct_start,
    .handle = direct_handle,
    .draw = direct_draw,
    .think = direct_think,
    .progress = progress,
    .save = direct_save,
    .load = direct_load,
    .draw_row = IF_COMMENTARY(read_draw_row),
};
