/* One side's calls and the marks they earned. */
#include "lib/numbers/clues.h"

#include "lib/flash.h"

OUT_OF_LINE void clues_add(Clues *clues, Number call, Marks marks) {
    uint8_t index = clues->count++;
    clues->calls[index] = call;
    clues->marks[index] = marks;
}

bool clues_solved(const Clues *clues) {
    return clues->count != 0 && HITS(clues->marks[clues->count - 1]) == clues->length;
}

bool clues_have_call(const Clues *clues, Number call) {
    for (uint8_t index = 0; index < clues->count; index++) {
        if (clues->calls[index] == call) {
            return true;
        }
    }
    return false;
}
