/* dUEL's records: the wins against EASy, FAIr and bESt, the longest run of wins, and PEEr's level.
 */
#ifndef KAZU_GAMES_DUEL_RECORDS_H
#define KAZU_GAMES_DUEL_RECORDS_H

#include "games/game.h"

#define RECORD_FIGURES 5
#define PEER_LEVELS 4

typedef enum { DUEL_NOT_WON, DUEL_HINTED_WIN, DUEL_WON } DuelEnd;

/* Counts the end of a duel with one of duel.h's opponents. One with PAL changes nothing. */
void records_add(Score *score, uint8_t opponent, DuelEnd end);

/* From 0. */
uint8_t records_peer_level(const Score *score);

/* A Game's `draw_figure`. */
void records_draw(const void *state, const Shared *shared, uint8_t figure, Screen *screen);

#endif
