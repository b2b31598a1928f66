/* EASy: fixed openers, then any new number from the digits that it has not ruled out. */
#include "lib/flash.h"
#include "lib/numbers/thinker.h"

#include <stddef.h>

/* A multiple of the count of numbers that any set of digits can make, so a draw favours none. */
#define RANKS 15120

/* After this many draws that were called before, it goes on rank by rank, which has to end. */
#define MAX_DRAWS 64

/* The first calls with three digits, and then with four. NO_NUMBER ends a row early. */
#define MOST_OPENINGS 3
static const FLASH Number OPENINGS[2][MOST_OPENINGS] = {{0x123F, 0x456F, 0x789F},
                                                        {0x1234, 0x5678, NO_NUMBER}};

enum { POSSIBLE, RANK, DRAWS }; /* words of the scratch area */

static DigitSet possible_digits(const Clues *clues) {
    DigitSet possible = ALL_DIGITS;
    const Marks *marks = clues->marks;
    if (clues->length == 3 && marks[0] && marks[1] && marks[2]) {
        possible = ALL_DIGITS - 1;
    }
    for (uint8_t index = 0; index < clues->count; index++) {
        DigitSet called = digits_of(clues->calls[index]);
        if (marks[index] == 0) {
            possible &= (DigitSet)~called;
        } else if ((uint8_t)(HITS(marks[index]) + BLOWS(marks[index])) == clues->length) {
            possible &= called;
        }
    }
    return possible;
}

static bool easy_step(Thinker *thinker) {
    const Clues *clues = thinker->candidates.clues;
    uint16_t *words = thinker->scratch.words;
    if (words[DRAWS]++ < MAX_DRAWS) {
        words[RANK] = random_below(thinker->random, RANKS);
    }
    thinker->answer = digits_arrange(words[POSSIBLE], clues->length, words[RANK]++);
    return !clues_have_call(clues, thinker->answer) || words[DRAWS] > MAX_DRAWS + MAX_CALLS;
}

void thinker_ask_easy(Thinker *thinker, const Clues *clues, Random *random) {
    uint8_t count = clues->count;
    thinker->answer = count < MOST_OPENINGS ? OPENINGS[clues->length - 3][count] : NO_NUMBER;
    if (thinker->answer != NO_NUMBER) {
        thinker->step = NULL;
        return;
    }
    thinker->step = easy_step;
    thinker->random = random;
    thinker->candidates.clues = clues;
    thinker->scratch.words[POSSIBLE] = possible_digits(clues);
    thinker->scratch.words[DRAWS] = 0;
}
