/* The review's verdict and Nim's turning point, worked out the plain way. */
#ifndef KAZU_TESTS_REVIEW_REFERENCE_H
#define KAZU_TESTS_REVIEW_REFERENCE_H

#include "tests/support/nim_reference.h"
#include "tests/support/thinking.h"

/* Whether a call leaves on average at most 10% more of the secrets than the hint does. */
bool is_within_a_tenth(Number call, Number hint, const Number *secrets, int count);

/* NO_NUMBER if the call is Good after these clues, and else the call to try: the host's hint. */
Number reference_verdict(const Clues *before, Number call, Marks marks);

NimPosition position_after(const NimRecord *record, int moves);

/* The moves before the last position of a finished game from which its loser, being to move, could
 * force a win; -1 if there was none. */
int search_turning_point(const NimRecord *record);

#endif
