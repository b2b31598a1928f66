/* The review's verdict and Nim's turning point, worked out the plain way. */
#include "tests/support/review_reference.h"

/* The secrets that a call leaves, summed over every secret. A win leaves none. */
static long total_left(Number call, const Number *secrets, int count) {
    long alike[256] = {0};
    for (int i = 0; i < count; i++) {
        alike[reference_marks(secrets[i], call)]++;
    }
    long total = 0;
    for (int i = 0; i < count; i++) {
        total += secrets[i] == call ? 0 : alike[reference_marks(secrets[i], call)];
    }
    return total;
}

bool is_within_a_tenth(Number call, Number hint, const Number *secrets, int count) {
    return 10 * total_left(call, secrets, count) <= 11 * total_left(hint, secrets, count);
}

Number reference_verdict(const Clues *before, Number call, Marks marks) {
    static Thinker thinker;
    static Number fits[MAX_SECRETS];
    if (before->count == 0 || HITS(marks) == before->length) {
        return NO_NUMBER;
    }
    thinker_ask_hint(&thinker, before);
    Number hint = think_through(&thinker);
    return is_within_a_tenth(call, hint, fits, reference_fits(before, fits)) ? NO_NUMBER : hint;
}

NimPosition position_after(const NimRecord *record, int moves) {
    NimPosition position = record->start;
    for (int move = 0; move < moves; move++) {
        position = after(position, record->moves[move]);
    }
    return position;
}

int search_turning_point(const NimRecord *record) {
    NimPosition end = position_after(record, record->count);
    int loser = (record->count + search_wins(end, record->rule)) % 2;
    for (int moves = record->count - 1; moves >= 0; moves--) {
        if (moves % 2 == loser && search_wins(position_after(record, moves), record->rule)) {
            return moves;
        }
    }
    return -1;
}
