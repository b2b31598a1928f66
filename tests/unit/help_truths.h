/* What the figures in our games' help lines ought to be, worked out from the open game's state. */
#ifndef KAZU_TESTS_HELP_TRUTHS_H
#define KAZU_TESTS_HELP_TRUTHS_H

#include "tests/support/host/rig.h"

/* The true text for a field, such as "1-4" or "figure", in the line that is on show. NULL if
 * nothing is known of that field, and "" if the truth is in flux at this instant. */
const char *truth_of_field(const char *topic, const char *field);

/* The number that is being typed in the open game. */
Number typed_so_far(void);

/* Whether that row of CoinS, from 1, has no coin. */
bool row_is_empty(int row);

/* In SAFE: what is typed has been tried before. */
bool answer_is_repeated(void);

#endif
