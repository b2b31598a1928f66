/* The firmware's own rules, as a program that the Inside tab runs on a second emulated chip.
 * It reads a question from GPIOR0, writes the answer there, and then writes to GPIOR1.
 * engine.ts is the other end. A word goes low byte first. */
#include "games/cards/tracker.h"
#include "lib/nim/kenta.h"
#include "lib/numbers/thinker.h"

#include <avr/io.h>

static Clues clues;
static Thinker thinker;

static uint16_t get_word(void) {
    uint8_t low = GPIOR0;
    return (uint16_t)(low | (uint16_t)GPIOR0 << 8);
}

static void put_word(uint16_t word) {
    GPIOR0 = (uint8_t)word;
    GPIOR0 = (uint8_t)(word >> 8);
}

static void get_bytes(uint8_t *bytes, uint8_t count) {
    for (; count != 0; count--) {
        *bytes++ = GPIOR0;
    }
}

static void get_clues(void) {
    clues.length = GPIOR0;
    clues.no_leading_zero = GPIOR0;
    clues.count = 0;
    for (uint8_t left = GPIOR0; left != 0; left--) {
        Number call = get_word();
        uint8_t hits = GPIOR0;
        clues_add(&clues, call, MARKS(hits, GPIOR0));
    }
}

static void tell_skill(void) {
    Kenta kenta;
    KentaExam exam;
    get_bytes(kenta.bytes, KENTA_BYTES);
    kenta_exam_begin(&exam, (NimRule)GPIOR0);
    while (!kenta_exam_work(&exam, &kenta)) {
    }
    GPIOR0 = exam.percent;
}

static void tell_legal_moves(void) {
    NimPosition position;
    get_bytes(position.rows, NIM_ROWS);
    for (uint8_t row = 0; row < NIM_ROWS; row++) {
        for (uint8_t count = 0; count <= NIM_COINS; count++) {
            if (nim_is_legal(&position, (NimMove){row, count})) {
                GPIOR0 = row;
                GPIOR0 = count;
            }
        }
    }
}

static void tell_favourite_moves(void) {
    Kenta kenta;
    NimPosition position;
    NimChoice best;
    get_bytes(kenta.bytes, KENTA_BYTES);
    get_bytes(position.rows, NIM_ROWS);
    kenta_best_moves(&kenta, &position, &best);
    for (uint8_t index = 0; index < best.count; index++) {
        GPIOR0 = best.moves[index].row;
        GPIOR0 = best.moves[index].count;
    }
}

static void tell_fitting_secrets(void) {
    Candidates *candidates = &thinker.candidates;
    get_clues();
    candidates_start(candidates, &clues);
    for (bool done = false; !done; candidates->listed = 0) {
        done = candidates_sift(candidates);
        for (uint8_t index = 0; index < candidates->listed; index++) {
            put_word(candidates->list[index]);
        }
    }
}

/* For at most MAX_LISTED secrets: each marks that can occur, and how many earn them. */
static void tell_split(void) {
    static Number secrets[MAX_LISTED];
    Tally tally;
    Number call = get_word();
    uint8_t count = GPIOR0;
    for (uint8_t index = 0; index < count; index++) {
        secrets[index] = get_word();
    }
    tally_call(&tally, call, secrets, count);
    uint8_t length = number_length(call);
    for (uint8_t hits = 0; hits <= length; hits++) {
        for (uint8_t blows = 0; blows <= length; blows++) {
            if (marks_can_occur(MARKS(hits, blows), length)) {
                GPIOR0 = hits;
                GPIOR0 = blows;
                GPIOR0 = tally.parts[PART_OF(MARKS(hits, blows))];
            }
        }
    }
}

static uint16_t think_through(void) {
    while (!thinker_work(&thinker)) {
    }
    return thinker.answer;
}

static void tell_hint(void) {
    get_clues();
    thinker_ask_hint(&thinker, &clues);
    put_word(think_through());
}

/* Whether a call is good, given the clues and their hint. */
static void tell_verdict(void) {
    get_clues();
    thinker.answer = get_word();
    thinker_ask_verdict(&thinker, &clues, get_word());
    GPIOR0 = think_through() == NO_NUMBER;
}

/* The side that made the move, its card or CARD_COUNT for a call, and then what it made known. */
static void get_entry(Entry *entry) {
    entry->turn = GPIOR0;
    Card card = GPIOR0;
    if (card == CARD_COUNT) {
        entry->move = get_word();
        uint8_t hits = GPIOR0;
        entry->answer = MARKS(hits, GPIOR0);
    } else { /* a report repeats the place or the digit that its card was played with */
        entry->answer = GPIOR0;
        entry->move = card_move(card, entry->answer);
    }
}

/* Every secret that a side of CArdS can hold. The tracker would keep only a sample of more than
 * MAX_LISTED, so its list is emptied after each slice. One secret stays in it, since the tracker
 * takes an empty list to mean that a defence has ended the pass. */
static void tell_tracked_secrets(void) {
    static Table table;
    static Random random;
    Candidates *candidates = &thinker.candidates;
    Tracker tracker;
    tracker_start(&tracker, candidates, GPIOR0);
    table.logged = (uint8_t)(FIRST_MOVE + GPIOR0);
    for (uint8_t index = FIRST_MOVE; index != table.logged; index++) {
        get_entry(&table.log[index]);
    }
    uint16_t told = 0;
    for (bool done = false; !done;) {
        done = tracker_work(&tracker, candidates, &table, &random);
        for (; told < candidates->count; told++) {
            put_word(candidates->list[told]);
        }
        told = candidates->count = told != 0;
    }
}

int main(void) {
    static void (*const answerers[])(void) = {
        tell_skill, tell_legal_moves, tell_favourite_moves, tell_fitting_secrets,
        tell_split, tell_hint,        tell_verdict,         tell_tracked_secrets,
    };
    for (;;) {
        answerers[GPIOR0]();
        GPIOR1 = 0;
    }
}
