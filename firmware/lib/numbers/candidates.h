/* The secrets that still fit the clues, and the sieve that finds them. */
#ifndef KAZU_LIB_CANDIDATES_H
#define KAZU_LIB_CANDIDATES_H

#include "lib/numbers/clues.h"
#include "lib/numbers/digits.h"
#include "lib/numbers/tally.h"

/* The most that one call of three digits can leave. It also lets a tally count in bytes. */
#define MAX_LISTED 252

/* A number's prefix is its digits before the last two. At most 9 * 8 numbers share one. */
#define PREFIXES_IN_SLICE 3
#define MAX_FOUND_IN_SLICE (PREFIXES_IN_SLICE * 9 * 8)

/* A set of three-digit numbers has a row for each two first digits. */
#define SET_ROWS 100

/* One clue, laid out for the sieve. Places count from the right, so both lengths end alike. */
typedef struct {
    DigitSet digits; /* those of the call */
    DigitSet last;   /* its last digit */
    uint8_t third;   /* the digit before that, in the high nibble */
    uint8_t prefix;  /* the call's prefix, a digit a nibble */
    Marks marks;
    Marks missing; /* what the last two digits must earn, after the prefix being tried */
} SieveClue;

typedef struct {
    uint16_t count; /* of all that fit */
    uint8_t listed; /* how many of them are in the list: all, up to MAX_LISTED */
    uint8_t skip;   /* of every 256 that fit, this many, evenly spread, stay off the list */
    uint8_t skip_phase;
    uint8_t prefix;      /* the one that the sieve tries next */
    uint8_t sieve_count; /* the clues, less those that repeat */
    const Clues *clues;
    Number list[MAX_LISTED]; /* in rising order */
    union {
        SieveClue sieve[MAX_CALLS]; /* during a sift */
        Tally tally;                /* after it */
        DigitSet rows[SET_ROWS];    /* in place of a sift: see games/cards/tracker.c */
    };
} Candidates;

/* Starts a sift, with nothing found yet and `skip` at 0. The sieve has the newest clue first, so
 * lowering `sieve_count` makes it heed only the last few. */
void candidates_start(Candidates *candidates, const Clues *clues);

/* Sifts for one slice, which finds at most MAX_FOUND_IN_SLICE. True when all are found. */
bool candidates_sift(Candidates *candidates);

#endif
