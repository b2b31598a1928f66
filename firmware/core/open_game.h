/* The one game that is open: its state, and the way from the saved pages into it and back. */
#ifndef KAZU_CORE_OPEN_GAME_H
#define KAZU_CORE_OPEN_GAME_H

#include "core/save/memory.h"
#include "core/screens/self_test.h"
#include "core/screens/stats.h"

typedef struct {
    Shared shared;
    const FLASH Game *game; /* 0 while none is open */
    uint8_t item;
    bool is_played; /* false while it is only loaded, to be looked at or offered */
    bool unfinished[ITEM_COUNT];
    union {
        uint8_t bytes[GAME_STATE_BYTES];
        Stats stats;
        SelfTest self_test;
    } state;
} OpenGame;

/* Notes which games in the memory are unfinished. */
void open_game_init(OpenGame *open);

void open_game_start(OpenGame *open, uint8_t item);

/* Opens an item's saved game, which is not played yet. False if there is no legal one. */
bool open_game_load(OpenGame *open, uint8_t item);

/* Counts the loaded game as lost, tells its secret and starts another. */
void open_game_give_up(OpenGame *open);

/* Drops what is open, leaving it as it was last packed. */
void open_game_start_self_test(OpenGame *open);

static inline bool open_game_is_self_test(const OpenGame *open) {
    return open->game == &self_test_game;
}

/* Packs all that the game keeps, and leaves none open. */
void open_game_close(OpenGame *open);

/* PROGRESS_OVER with none open. */
Progress open_game_progress(const OpenGame *open);

/* Packs the game and its statistics. Returns its item, or NO_ITEM if nothing is being played that
 * keeps anything. */
uint8_t open_game_pack(OpenGame *open);

void open_game_pack_lasting(OpenGame *open);

#endif
