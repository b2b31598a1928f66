/* Every question that the number games ask, worked out in slices in one shared scratch area. */
#ifndef KAZU_LIB_THINKER_H
#define KAZU_LIB_THINKER_H

#include "lib/numbers/book_search.h"
#include "lib/numbers/candidates.h"
#include "lib/numbers/hint_search.h"
#include "lib/numbers/verdict.h"
#include "lib/random.h"

#define THINKER_SCRATCH_BYTES 24

typedef struct Thinker Thinker;

/* One slice of a question. Returns true once it has set `answer`; otherwise the next slice goes to
 * `step`, which it may have changed. */
typedef bool (*ThinkerStep)(Thinker *thinker);

/* The small fields come first: the chip reaches 64 bytes from a pointer in one instruction. */
struct Thinker {
    uint16_t answer;  /* valid once thinker_work has returned true */
    ThinkerStep step; /* NULL when no question is under way */
    ThinkerStep after_sift;
    Random *random;
    union { /* for the question's own steps; sifts and tallies leave it alone */
        uint8_t bytes[THINKER_SCRATCH_BYTES];
        uint16_t words[THINKER_SCRATCH_BYTES / 2];
        HintSearch hint;
        BookSearch book;
        Verdict verdict;
    } scratch;
    Candidates candidates;
};

/* Each of these puts a question, dropping any that is under way. They return at once. What they
 * are given must stay as it is until the answer is there. */

/* How many secrets fit the clues; 0 if they contradict each other. */
void thinker_ask_count(Thinker *thinker, const Clues *clues);

/* The next call of EASy. */
void thinker_ask_easy(Thinker *thinker, const Clues *clues, Random *random);

/* A new call that fits the last `heeded` clues, drawn at random. The clues must not be solved. */
void thinker_ask_fitting(Thinker *thinker, const Clues *clues, uint8_t heeded, Random *random);

/* FAIr heeds them all. */
static inline void thinker_ask_fair(Thinker *thinker, const Clues *clues, Random *random) {
    thinker_ask_fitting(thinker, clues, MAX_CALLS, random);
}

/* A strong call after any calls at all, and a possible secret on the last turn. At least one secret
 * fits the clues. It uses the scratch area. */
void thinker_ask_hint(Thinker *thinker, const Clues *clues);

/* To be put while the answer is HINT's call for these clues, of which there is at least one. That
 * stays the answer if `call` leaves on average over a tenth more secrets, counting every one that
 * fits. Otherwise the answer is NO_NUMBER. */
void thinker_ask_verdict(Thinker *thinker, const Clues *clues, Number call);

/* HINT's search, among secrets that the caller has put in the list of `candidates`. */
void thinker_search_list(Thinker *thinker, uint8_t length);

/* The next call of bESt, who has made the calls `own` against a player who has made `rival`.
 * `shuffle` comes from book_draw_shuffle, once a game, and settles every choice. */
void thinker_ask_best(Thinker *thinker, const Clues *own, const Clues *rival, uint32_t shuffle);

/* Does one slice of work, about 2 ms on the chip. True when the answer is there. */
bool thinker_work(Thinker *thinker);

/* For those who write steps. Makes the next slices sift `candidates` from the clues, and then go on
 * with `then`. A step that calls this, or any thinker_ask_ function, hands over by returning false.
 */
void thinker_sift(Thinker *thinker, const Clues *clues, ThinkerStep then);

#endif
