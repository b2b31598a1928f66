/* What a game is: a state, and functions that change, draw and pack it. Hardware is not its job. */
#ifndef KAZU_GAMES_GAME_H
#define KAZU_GAMES_GAME_H

#include "games/shared.h"
#include "lib/page.h"
#include "lib/ui/key.h"
#include "lib/ui/reaction.h"

#include <stddef.h>

/* A key other than MENU, or one of these. */
typedef uint8_t Event;
enum {
    EVENT_TIMER = KEY_COUNT, /* set_timer's time is up */
    EVENT_THOUGHT            /* `think` has finished */
};

/* Settles whether the menu offers to go on, when the game is saved and how soon the toy sleeps. */
typedef uint8_t Progress;
enum {
    PROGRESS_OVER,       /* or it is no game at all */
    PROGRESS_BEGUN,      /* chosen, but nobody has moved */
    PROGRESS_UNFINISHED, /* a person, or the toy against one, has moved */
    PROGRESS_WATCHING    /* the toy plays itself */
};

/* Only the open game has a state, so all games share this much RAM. */
#define GAME_STATE_BYTES 180
#define ASSERT_STATE_FITS(type)                                                                    \
    _Static_assert(sizeof(type) <= GAME_STATE_BYTES, #type " outgrows GAME_STATE_BYTES")

/* For topics that are found by counting on from the first: help.txt must have them in a row. */
#define ASSERT_TOPICS(first, last, count)                                                          \
    _Static_assert((last) - (first) + 1 == (count), #first " to " #last " are not in a row")

/* A part of a state that outlasts each game, such as what a player has learned. */
typedef struct {
    uint8_t offset, bytes;
} Lasting;
#define LASTING(type, field)                                                                       \
    { offsetof(type, field), sizeof(((type *)0)->field) }

/* `start` and `load` are given a state of all zeros, but for its lasting data. Only `handle` and
 * `draw` are required. */
typedef struct {
    void (*start)(void *state, Shared *shared);
    Reaction (*handle)(void *state, Shared *shared, Event event);
    void (*draw)(const void *state, const Shared *shared, Screen *screen);

    /* Called after start_thinking, for about 2 ms of work each time; true when done.
     * Keys wait meanwhile. NULL if the game never thinks. */
    bool (*think)(void *state, Shared *shared);

    /* These three are NULL for an item that keeps nothing. Pages start as zeros, and bytes that
     * `save` does not reach keep what they held. `load` is false if they hold no legal game. */
    Progress (*progress)(const void *state);
    void (*save)(const void *state, Cursor *out);
    bool (*load)(void *state, Shared *shared, Cursor *in);

    /* Draws a row of an emulator's score sheet, counted from 0, with its `side` and `call_width`.
     * False after the last. */
    bool (*draw_row)(const void *state, uint8_t index, Screen *row);

    /* When FrESH gives the game up: what to show, and what to count besides a game played. */
    void (*draw_secret)(const void *state, Screen *screen);
    void (*give_up)(const void *state, Score *score);

    /* The game's own figures in StAtS, after PLAy and bEAt. Their state is that of `start`, and
     * `examine`, if there is one, works on it in slices as `think` does. */
    void (*draw_figure)(const void *state, const Shared *shared, uint8_t figure, Screen *screen);
    bool (*examine)(void *state, const Shared *shared);
    uint8_t figures;

    /* The toy saves these bytes as they are, in the item's `lasting_pages`, and FOrGEt wipes them.
     * They are saved after a game's last move, so `load` should make up for a cut between. */
    Lasting lasting;
} Game;

#endif
