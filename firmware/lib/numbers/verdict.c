/* Whether a call was about as good as HINT's. A call parts the secrets by their marks. If the true
 * one lies in a part of n, then n are left; so over all secrets it leaves the sum of the parts'
 * squares. One pass over the secrets takes that sum for the call, and a second for the hint. */
#include "lib/numbers/thinker.h"

#include <string.h>

/* A call is good if 10 times its sum is at most 11 times the hint's. */
#define CALL_WEIGHT (-10)
#define HINT_WEIGHT 11

#define MARKINGS_IN_SLICE 32

_Static_assert(MAX_FOUND_IN_SLICE + PART_COUNT <= MAX_LISTED, "the sizes must fit behind a batch");

/* The secrets are taken in batches, each what one slice of the sieve finds. That leaves the end of
 * the list free, and the sizes of the parts are kept there. */
static uint16_t *part_sizes(Candidates *candidates) {
    return &candidates->list[MAX_FOUND_IN_SLICE];
}

static void start_pass(Thinker *thinker, const Clues *clues, Number call, int8_t weight) {
    Verdict *verdict = &thinker->scratch.verdict;
    verdict->call = call;
    verdict->weight = weight;
    verdict->sifted = false;
    memset(part_sizes(&thinker->candidates), 0, PART_COUNT * sizeof(uint16_t));
    candidates_start(&thinker->candidates, clues);
}

static void weigh_listed(Verdict *verdict, Candidates *candidates) {
    for (uint8_t left = MARKINGS_IN_SLICE; left != 0 && candidates->listed != 0; left--) {
        Number secret = candidates->list[--candidates->listed];
        if (secret != verdict->call) { /* a call that wins leaves none */
            Marks marks = number_marks(secret, verdict->call);
            uint16_t size = part_sizes(candidates)[PART_OF(marks)]++;
            /* The square grows by 2 * size + 1. No part passes 1,440, so the product fits. */
            verdict->balance += (int16_t)(verdict->weight * (int16_t)(2 * size + 1));
        }
    }
}

static bool weigh_step(Thinker *thinker) {
    Verdict *verdict = &thinker->scratch.verdict;
    Candidates *candidates = &thinker->candidates;
    if (candidates->listed != 0) {
        weigh_listed(verdict, candidates);
    } else if (!verdict->sifted) {
        verdict->sifted = candidates_sift(candidates);
    } else if (verdict->weight == CALL_WEIGHT) {
        start_pass(thinker, candidates->clues, thinker->answer, HINT_WEIGHT);
    } else {
        if (verdict->balance >= 0) {
            thinker->answer = NO_NUMBER;
        }
        return true;
    }
    return false;
}

void thinker_ask_verdict(Thinker *thinker, const Clues *clues, Number call) {
    thinker->step = weigh_step;
    thinker->scratch.verdict.balance = 0;
    start_pass(thinker, clues, call, CALL_WEIGHT);
}
