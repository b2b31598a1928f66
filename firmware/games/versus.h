/* What the duels have in common: choosing the opponent and the first caller, and the screens for
 * the secrets and the result. */
#ifndef KAZU_GAMES_VERSUS_H
#define KAZU_GAMES_VERSUS_H

#include "games/game.h"

/* A game numbers its own stages from VERSUS_CHOSEN on. */
enum { VERSUS_CHOOSING_OPPONENT, VERSUS_CHOOSING_FIRST, VERSUS_CHOSEN };
enum { FIRST_SIDE_0, FIRST_SIDE_1, FIRST_BY_TOSS };

typedef struct {
    uint8_t stage;
    uint8_t opponent; /* in the game's list */
    uint8_t first;
} Versus;

/* The keys of both lists. REACT_DONE comes once the first caller is chosen. */
Reaction versus_handle(Versus *versus, Shared *shared, const FLASH char *opponents, Key key);

/* `pal` is PAL's place among the opponents, who have a topic each from `first_topic` on. */
void versus_draw(const Versus *versus, const FLASH char *opponents, uint8_t pal,
                 uint8_t first_topic, Screen *screen);

/* Tosses, if that was chosen. */
uint8_t versus_first_side(const Versus *versus, Shared *shared);

/* Like entry_handle. But a refused digit starts a hidden number again: the player cannot see it, so
 * it may hold a digit that was typed by a slip. */
Reaction type_secret(Number *typed, uint8_t length, bool is_hidden, Key key);

/* `SEt 12_`; between two people `P1  --_`, with the lamp for side 1. */
void draw_setting(Screen *screen, Number typed, uint8_t length, bool pal, uint8_t side);

#define NO_LOSER 2

/* Draws over the last call who lost, and in turn any secret that is still to be told. */
void draw_outcome(Screen *screen, uint8_t seconds, bool pal, uint8_t loser, Number secret);

#endif
