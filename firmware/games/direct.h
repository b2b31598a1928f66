/* A way for a game to take less flash. It changes nothing else, and no game has to use it.
 *
 * The toy calls a game through pointers, so the compiler cannot know which Shared or Cursor a
 * callback is given. It must then carry both addresses in registers through every helper. But the
 * chip has only one of each, at an address that the linker knows.
 *
 * DIRECT_HANDLE(handle) defines direct_handle, to be put in the Game in place of `handle`. It calls
 * `handle` with that known address, which the compiler builds into it and its helpers. The other
 * macros do the same for the other callbacks. On a PC the arguments are passed on as they are. */
#ifndef KAZU_GAMES_DIRECT_H
#define KAZU_GAMES_DIRECT_H

#include "games/game.h"

#ifdef __AVR__
#define ON_CHIP 1
#else
#define ON_CHIP 0
#endif

extern struct Toy chips_toy; /* in avr/main.c; a Toy begins with its Shared */

ALWAYS_INLINE Shared *chips_shared(void) {
    return (Shared *)&chips_toy;
}

#define DIRECT_START(start)                                                                        \
    static void direct_start(void *state, Shared *shared) {                                        \
        start(state, ON_CHIP ? chips_shared() : shared);                                           \
    }

#define DIRECT_HANDLE(handle)                                                                      \
    static Reaction direct_handle(void *state, Shared *shared, Event event) {                      \
        return handle(state, ON_CHIP ? chips_shared() : shared, event);                            \
    }

#define DIRECT_DRAW(draw)                                                                          \
    static void direct_draw(const void *state, const Shared *shared, Screen *screen) {             \
        draw(state, ON_CHIP ? chips_shared() : shared, screen);                                    \
    }

#define DIRECT_THINK(think)                                                                        \
    static bool direct_think(void *state, Shared *shared) {                                        \
        return think(state, ON_CHIP ? chips_shared() : shared);                                    \
    }

#define DIRECT_SAVE(save)                                                                          \
    static void direct_save(const void *state, Cursor *out) {                                      \
        save(state, ON_CHIP ? &chips_shared()->cursor : out);                                      \
    }

#define DIRECT_LOAD(load)                                                                          \
    static bool direct_load(void *state, Shared *shared, Cursor *in) {                             \
        return load(state, ON_CHIP ? chips_shared() : shared,                                      \
                    ON_CHIP ? &chips_shared()->cursor : in);                                       \
    }

#endif
