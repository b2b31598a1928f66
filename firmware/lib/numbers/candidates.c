/* The sieve: tries the start of a number against each clue, and all ten last digits at once. */
#include "lib/numbers/candidates.h"

#define HIT MARKS(1, 0)
#define BLOW MARKS(0, 1)

/* Digits in the high nibble. */
#define ONE_HIGH 0x10
#define NINE_HIGH 0x90

/* A prefix of three-digit numbers has this in place of a first digit; no call has it. */
#define SHORT_PREFIX 0xA0

/* A slice has time for one prefix fewer for each this many clues, but tries at least one. */
#define CLUES_PER_PREFIX 8

/* A repeated clue rules nothing out, and a pile of them would be the slowest sift of all. */
static bool is_repeated_later(const Number *call, const Marks *marks, uint8_t later) {
    for (uint8_t i = 1; i <= later; i++) {
        if (call[i] == *call && marks[i] == *marks) {
            return true;
        }
    }
    return false;
}

void candidates_start(Candidates *candidates, const Clues *clues) {
    bool is_short = clues->length != MAX_LENGTH;
    uint8_t first = clues->no_leading_zero;
    candidates->prefix = (uint8_t)(is_short ? SHORT_PREFIX + first : first << 4);
    candidates->count = 0;
    candidates->listed = 0;
    candidates->skip = 0;
    candidates->skip_phase = 0;
    candidates->sieve_count = 0;
    candidates->clues = clues;
    SieveClue *clue = candidates->sieve;
    const Number *call = &clues->calls[clues->count];
    const Marks *marks = &clues->marks[clues->count];
    for (uint8_t later = 0; later != clues->count; later++) {
        call--;
        marks--;
        if (is_repeated_later(call, marks, later)) {
            continue;
        }
        Number aligned = is_short ? *call >> 4 : *call;
        clue->marks = *marks;
        clue->prefix = (uint8_t)(aligned >> 8);
        clue->third = (uint8_t)(aligned & 0xF0);
        clue->last = digit_bit((uint8_t)aligned);
        clue->digits = digits_of(*call);
        clue++;
        candidates->sieve_count++;
    }
}

/* The marks still missing after a digit that is in the call. */
static Marks after_earning(Marks missing, bool in_place) {
    missing = (Marks)(missing - BLOW);
    if (in_place) {
        missing = (Marks)(missing - (HIT - BLOW));
    }
    return missing;
}

/* Takes what the prefix earns from each clue's marks. Returns the digits that the prefix leaves. */
static DigitSet mark_prefix(Candidates *candidates) {
    uint8_t prefix = candidates->prefix;
    DigitSet first = digit_bit(prefix >> 4);
    DigitSet second = digit_bit(prefix);
    SieveClue *clue = candidates->sieve;
    for (uint8_t left = candidates->sieve_count; left; left--, clue++) {
        Marks missing = clue->marks;
        uint8_t differs = clue->prefix ^ prefix;
        if (clue->digits & first) {
            missing = after_earning(missing, !(differs & 0xF0));
        }
        if (clue->digits & second) {
            missing = after_earning(missing, !(differs & 0x0F));
        }
        clue->missing = missing;
    }
    return first == second ? 0 : ALL_DIGITS ^ first ^ second;
}

static void add(Candidates *candidates, uint8_t last_two) {
    candidates->count++;
    uint8_t phase = (uint8_t)(candidates->skip_phase + candidates->skip);
    candidates->skip_phase = phase;
    if (phase >= candidates->skip && candidates->listed < MAX_LISTED) {
        Number number = (Number)((Number)candidates->prefix << 8 | last_two);
        if (candidates->prefix >= SHORT_PREFIX) {
            number = (Number)(number << 4 | NO_DIGIT);
        }
        candidates->list[candidates->listed++] = number;
    }
}

/* Adds every number that starts with the prefix and fits. */
static void sift_prefix(Candidates *candidates) {
    DigitSet unused = mark_prefix(candidates);
    DigitSet bit = 1;
    for (uint8_t third = 0; third <= NINE_HIGH;
         third = (uint8_t)(third + ONE_HIGH), bit = (DigitSet)(bit << 1)) {
        if (!(unused & bit)) {
            continue;
        }
        DigitSet lasts = unused ^ bit;
        const SieveClue *clue = candidates->sieve;
        for (uint8_t left = candidates->sieve_count; left && lasts; left--, clue++) {
            Marks missing = clue->missing;
            if (clue->digits & bit) {
                missing = after_earning(missing, clue->third == third);
            }
            if (missing == 0) {
                lasts &= (DigitSet)~clue->digits;
            } else if (missing == BLOW) {
                lasts &= clue->digits ^ clue->last;
            } else if (missing == HIT) {
                lasts &= clue->last;
            } else {
                lasts = 0;
            }
        }
        for (uint8_t last_two = third; lasts; last_two++, lasts >>= 1) {
            if (lasts & 1) {
                add(candidates, last_two);
            }
        }
    }
}

bool candidates_sift(Candidates *candidates) {
    uint8_t prefixes = candidates->sieve_count / CLUES_PER_PREFIX;
    do {
        sift_prefix(candidates);
        uint8_t prefix = candidates->prefix;
        if ((prefix & 0xF) == 9) { /* counting in decimal */
            if (prefix >= 0x99) {
                return true;
            }
            prefix = (uint8_t)(prefix + 6);
        }
        candidates->prefix = (uint8_t)(prefix + 1);
    } while (++prefixes < PREFIXES_IN_SLICE);
    return false;
}
