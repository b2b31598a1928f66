/* Runs a question slice by slice; and the two that need only a sift, the count and a
 * call that fits. */
#include "lib/numbers/thinker.h"

#include "lib/flash.h"

#include <stddef.h>

#ifdef __AVR__
_Static_assert(sizeof(Thinker) <= 760, "the thinker's share of the RAM");
#endif

bool thinker_work(Thinker *thinker) {
    if (thinker->step && thinker->step(thinker)) {
        thinker->step = NULL;
    }
    return !thinker->step;
}

static bool sift_step(Thinker *thinker) {
    if (candidates_sift(&thinker->candidates)) {
        thinker->step = thinker->after_sift;
    }
    return false;
}

OUT_OF_LINE void thinker_sift(Thinker *thinker, const Clues *clues, ThinkerStep then) {
    thinker->step = sift_step;
    thinker->after_sift = then;
    candidates_start(&thinker->candidates, clues);
}

static bool count_step(Thinker *thinker) {
    thinker->answer = thinker->candidates.count;
    return true;
}

void thinker_ask_count(Thinker *thinker, const Clues *clues) {
    thinker_sift(thinker, clues, count_step);
}

enum { CLUES_HEEDED }; /* a byte of the scratch area */

/* The list cannot hold every candidate, so each batch of finds competes with all before it for the
 * answer, by its size. That leaves each with the same chance. A call that was made before can fit
 * the last few clues, and is then drawn again. */
static bool fitting_step(Thinker *thinker) {
    Candidates *candidates = &thinker->candidates;
    bool done = candidates_sift(candidates);
    if (candidates->listed > (done ? 0 : MAX_LISTED - MAX_FOUND_IN_SLICE)) {
        uint16_t drawn = random_below(thinker->random, candidates->count);
        if (drawn < candidates->listed) {
            thinker->answer = candidates->list[drawn];
        }
        candidates->listed = 0;
    }
    const Clues *clues = candidates->clues;
    if (done && candidates->count != 0 && clues_have_call(clues, thinker->answer)) {
        thinker_ask_fitting(thinker, clues, thinker->scratch.bytes[CLUES_HEEDED], thinker->random);
        return false;
    }
    return done;
}

void thinker_ask_fitting(Thinker *thinker, const Clues *clues, uint8_t heeded, Random *random) {
    thinker->step = fitting_step;
    thinker->random = random;
    thinker->scratch.bytes[CLUES_HEEDED] = heeded;
    thinker->answer = clues->calls[0]; /* stands only if the clues contradict each other */
    candidates_start(&thinker->candidates, clues);
    if (thinker->candidates.sieve_count > heeded) {
        thinker->candidates.sieve_count = heeded;
    }
}
