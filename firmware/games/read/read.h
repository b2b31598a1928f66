/* The state of rEAd, shared by its keys and its screens. */
#ifndef KAZU_GAMES_READ_H
#define KAZU_GAMES_READ_H

#include "games/match.h"

enum {
    CHOOSING,   /* the player thinks of a number */
    CHECKING,   /* whether any number fits the marks, and what to call next */
    ASKING,     /* for its marks */
    DOUBTING,   /* LIAr: the player types the number */
    CORRECTING, /* the wrong marks show in turn */
    FOUND
};

#define NO_MARKS MARKS(NO_DIGIT, NO_DIGIT)

typedef struct {
    uint8_t stage;
    Number call;
    Marks marks;       /* as far as typed */
    uint8_t corrected; /* the call whose right marks show */
    Match match;
} Read;

ASSERT_STATE_FITS(Read);

/* Whether a call earns other marks than it was given, against the number that the player typed. */
bool read_is_marked_wrongly(const Read *read, uint8_t call);

void read_draw(const void *state, const Shared *shared, Screen *screen);
bool read_draw_row(const void *state, uint8_t index, Screen *row);

#endif
