/* One side's calls and the marks they earned: all that a caller knows about a secret. */
#ifndef KAZU_LIB_CLUES_H
#define KAZU_LIB_CLUES_H

#include "lib/numbers/number.h"

#define MAX_CALLS 25

typedef struct {
    uint8_t length;       /* 3 or 4 digits */
    bool no_leading_zero; /* the secret does not start with 0; a call still may */
    uint8_t count;
    Marks marks[MAX_CALLS];
    Number calls[MAX_CALLS];
} Clues;

/* Adds a call; there must be room for it. */
void clues_add(Clues *clues, Number call, Marks marks);

bool clues_have_call(const Clues *clues, Number call);

/* True if the last call was all hits. */
bool clues_solved(const Clues *clues);

#endif
