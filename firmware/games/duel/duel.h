/* The state of dUEL, shared by its keys and its screens. */
#ifndef KAZU_GAMES_DUEL_H
#define KAZU_GAMES_DUEL_H

#include "games/match.h"
#include "games/versus.h"

enum { SETTING_SECRETS = VERSUS_CHOSEN, PLAYING };
enum { EASY, FAIR, BEST, PAL, PEER };

typedef struct {
    Versus versus;
    uint32_t shuffle; /* bESt's */
    Match match;
} Duel;

ASSERT_STATE_FITS(Duel);

extern const FLASH char duel_opponents[];

/* The side whose secret is wanted next: side 0 sets what side 1 seeks. */
static inline uint8_t duel_setting_side(const Match *match) {
    return match->sought[1] != NO_NUMBER;
}

void duel_draw(const void *state, const Shared *shared, Screen *screen);
bool duel_draw_row(const void *state, uint8_t index, Screen *row);
void duel_draw_secret(const void *state, Screen *screen);

#endif
