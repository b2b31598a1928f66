/* What every board has, whatever its kind of display and keypad: sixteen contacts, what an eye
 * sees, and a piezo. Each kind is a folder here, with a Part of sim/chip/parts.h. */
#ifndef KAZU_SIM_PARTS_BOARD_H
#define KAZU_SIM_PARTS_BOARD_H

#include "sim/chip/state.h"

/* ---- wiring.c ---- */

/* What the board's pins.h defines under this name, such as "PIEZO_OHMS". Its lack is a fault. */
unsigned board_value(Sim *sim, const char *name);

/* The same for a pin, as a mask. */
uint32_t board_pin(Sim *sim, const char *name);

/* Negative for a time that is still to come. */
static inline double ns_since(const Sim *sim, uint64_t time) {
    return (double)(int64_t)(now(sim) - time) * (1e9 / sim->hz);
}

/* A rule of a part's data sheet: it is a fault if less time has passed. */
void require_ns(Sim *sim, uint64_t since, int least_ns, const char *part, const char *what);

/* ---- keypad.c ---- */

/* Each bit is a SimKey. */
typedef struct {
    uint16_t pressed, closed; /* by the finger, and at the contact */
    uint16_t bouncing;
    uint64_t bounce_cycles, settles_at[SIM_KEYS], flips_at[SIM_KEYS];
} Keypad;

void keypad_bounce(Sim *sim);

/* ---- view.c ---- */

typedef struct {
    SimLight light; /* at this instant */
    uint8_t seen[SIM_CATHODES];
    bool steady;
    bool dot_is_lamp; /* the rightmost dot stands in for it, so an awaited text may leave it out */
    bool has_only_capitals; /* `seen` then has the shapes of sim_capital_shape */
    const SimPattern *awaited;
} View;

/* These LEDs are lit from now on. The observer hears of a change. */
void view_light(Sim *sim, uint8_t segments, uint16_t cathodes);

/* A refresh has ended, in which these were lit. The digits are steady if the last had the same. */
void view_refresh(Sim *sim, const uint8_t seen[SIM_CATHODES]);
bool view_shows_awaited(const View *view);

/* ---- piezo.c ---- */

typedef struct {
    uint32_t *hz;
    size_t count, room;
} Notes;

typedef struct {
    uint32_t pin;
    uint64_t rose_at, period;
    bool sounding;
    Notes untaken;   /* for sim_take_tones */
    Notes since_key; /* for sim_await_note */
    size_t passed;   /* those of `since_key` up to the last that it found */
} Piezo;

extern const Part PIEZO_PART;

/* A key has gone down: the notes so far are no answer to it. */
void piezo_listen_afresh(Piezo *piezo);

/* Looks for a note within 2% since that key, and after the last that was found. */
bool piezo_find_note(Piezo *piezo, uint32_t hz);

typedef struct Board {
    Keypad keypad;
    View view;
    Piezo piezo;
    void *display, *keys;  /* their `state_bytes`: the same, if one Part is both */
    struct Module *module; /* whichever of those is a TM1638, or NULL */
    struct Lcd *lcd;       /* the display, if it is an LCD */
} Board;

#endif
