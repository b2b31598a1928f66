/* Where the weighing of a call against HINT's stands between two slices. */
#ifndef KAZU_LIB_VERDICT_H
#define KAZU_LIB_VERDICT_H

#include "lib/numbers/number.h"

typedef struct {
    int32_t balance; /* ends below 0 if the call is weak */
    Number call;     /* the one that this pass weighs */
    int8_t weight;   /* of each secret that it leaves */
    bool sifted;     /* this pass has found all the secrets */
} Verdict;

#endif
