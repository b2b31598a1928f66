/* What outlasts a game, and the services that the toy gives to the open one. */
#ifndef KAZU_GAMES_SHARED_H
#define KAZU_GAMES_SHARED_H

#include "lib/numbers/thinker.h"
#include "lib/page.h"
#include "lib/random.h"
#include "lib/ui/reaction.h"
#include "lib/ui/screen.h"
#include "topics.h" /* made from the help.txt files */

/* Each setting is the index of its choice in SEtUP; a new toy has all zeros. */
enum {
    SETTING_FOUR_DIGITS,
    SETTING_MUTED,
    SETTING_BRIGHTNESS,
    SETTING_NIM_RULE,
    SETTING_NIM_RANDOM_START,
    SETTING_COUNT
};

/* Counters stop at the most that fits beside a four-letter label. */
#define COUNTER_MAX 9999U

/* One game's statistics. After the two counts that all games have come six bytes that each may use
 * as it likes: as a part of two bytes and a part of four, each under whichever name suits it. */
typedef struct {
    uint16_t played;
    uint16_t won;
    union {
        uint16_t best_calls; /* in HIt, the fewest of a win */
        uint16_t own_short;
        uint8_t own_bytes[2];
    };
    union {
        uint32_t total_calls; /* in HIt, those of all wins */
        uint32_t own_long;
        uint16_t own_words[2];
        /* In a game with lasting data, FOrGEt wipes these four bytes, and CLr StAt does not. */
        uint16_t lessons[2];
    };
} Score;

typedef struct {
    uint16_t timer_ms; /* see set_timer */
    bool thinking;     /* see start_thinking */
    uint8_t settings[SETTING_COUNT];
    Score score[1]; /* the open game's; an array of one, so that it is used like a pointer */
    Random random;
    struct { /* These are the toy's own. A game reaches them only through the calls below. */
        struct Memory *memory; /* for StAtS and SEtUP */
        Cursor cursor;         /* for whatever is being packed or unpacked */
        bool screen_waits;
        bool outlasts_double_tap;
        uint16_t note_hz;
        uint8_t note_ms;
        uint8_t lingering_topic; /* if not 0, it replaces the screen's until the next key */
        uint16_t notice_ms;
        Screen notice;
    };
    Thinker thinker; /* last: one instruction reaches only 64 bytes from a pointer */
} Shared;

/* Makes EVENT_TIMER come after so long, in place of one that was to come; with 0, none comes. */
static inline void set_timer(Shared *shared, uint16_t ms) {
    shared->timer_ms = ms;
}

/* Has the game's `think` called until it is done. Then EVENT_THOUGHT comes. */
static inline void start_thinking(Shared *shared) {
    shared->thinking = true;
}

/* From `handle`: sounds a note of 20 Hz or more in place of the reaction's sound. The piezo is
 * loudest near 4 kHz. */
static inline void play_note(Shared *shared, uint16_t hz, uint8_t ms) {
    shared->note_hz = hz;
    shared->note_ms = ms;
}

/* How many digits a new number game has. */
uint8_t chosen_length(const Shared *shared);

/* What the toy shows, it has kept: after EVENT_TIMER, EVENT_THOUGHT or a notice, the screen stays
 * as it was until all is saved. Only the answer to a key shows at once. Call this if that answer
 * gives away something that a power cut must not take back; dashes then show meanwhile. */
static inline void show_once_saved(Shared *shared) {
    shared->screen_waits = true;
}

/* For EVENT_THOUGHT: the answer would be the same after a power cut, and so need not wait. */
static inline void show_at_once(Shared *shared) {
    shared->screen_waits = false;
}

/* For an answer to OK that tells something only once: if OK comes again within 0.4 s, it only
 * clicks. Every notice does this by itself. */
static inline void outlast_double_tap(Shared *shared) {
    shared->outlasts_double_tap = true;
}

#define TITLE_MS 700
#define NOTICE_MS 1500

/* Shows a text in place of the digits, once all is saved, until the time is up or a key is pressed.
 * Returns the screen, on which more can be written. Unless that is given a topic, the help stays
 * that of the screen behind. */
Screen *show_notice(Shared *shared, const FLASH char *text, uint16_t duration_ms);

/* The same, for a notice whose help takes longer to read than the text does. That help stays until
 * the next key, so it must be true of the screen behind as well, and can quote no digits. */
ALWAYS_INLINE void show_notice_about(Shared *shared, uint8_t topic, const FLASH char *text,
                                     uint16_t duration_ms) {
    show_notice(shared, text, duration_ms);
    if (HAS_COMMENTARY) {
        shared->lingering_topic = topic;
    }
}

/* Shows a notice at once and for TITLE_MS, for a text that only says what comes next. */
Screen *show_title(Shared *shared, const FLASH char *text);

/* Adds one to a counter, unless it is full. */
void count_up(uint16_t *counter);

/* Counts a finished game, and returns the tune for it. With `played_only`, as after a hint or
 * between two people, a win gets its tune but is not counted. */
Reaction score_game(Shared *shared, bool won, bool played_only);

#endif
