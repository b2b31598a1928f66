/* Digits and coins behind two shift registers, which the chip scans itself. */
#ifndef KAZU_SIM_PARTS_SCANNED_SCANNED_H
#define KAZU_SIM_PARTS_SCANNED_SCANNED_H

#include "sim/parts/board.h"

/* Each is a mask. */
typedef struct {
    uint32_t data, clock, latch, blank, bank0, bank1;
} Pins;

/* ---- leds.c: the shift registers and transistors that light the LEDs ---- */

typedef struct {
    uint16_t shifted, latched; /* the digit register is the high byte */
    uint16_t selected;         /* cathodes that are sunk, lit or not */
} Leds;

void leds_shift(Sim *sim, unsigned bits, unsigned count);
void leds_update(Sim *sim);

/* ---- eye.c: light averaged over a refresh ---- */

typedef struct {
    uint32_t lit_cycles[SIM_CATHODES][8];
    uint64_t refresh_began, counted_to;
    uint16_t scanned;         /* cathodes selected so far in this refresh */
    uint16_t glowed, dropped; /* cathodes lit, and deselected, since the last glance */
    bool scanning;
    uint8_t glances_on[SIM_CATHODES];
} Eye;

/* Call before the light or the selected cathodes change. */
void eye_notice(Sim *sim, uint16_t next_selected);
void eye_glance(Sim *sim);

/* The scan has stopped: what is lit now is all there is to see. */
void eye_settle(Sim *sim);

/* ---- loads.c: the current that these parts draw ---- */

typedef struct {
    double lit_ua[2][9]; /* a digit and a bank, by the number of lit lines */
    double blank_pull_up_ua, base_ua, driver_input_ua;
} Loads;

void loads_reconfigure(Sim *sim);
void loads_of_pins(Sim *sim);
void loads_of_leds(Sim *sim);

typedef struct {
    Pins pins;
    Leds leds;
    Eye eye;
    Loads loads;
} Scanned;

static inline Scanned *scanned(Sim *sim) {
    return sim->board->display;
}

#endif
