/* The toy's clock, for a display that needs no scan: TIMER2_COMPA_vect comes every TICK_MS, until
 * TIMSK2 is cleared. */
#ifndef KAZU_AVR_TICKS_H
#define KAZU_AVR_TICKS_H

#include "avr/display.h"

#include <avr/io.h>

static inline void ticks_start(void) {
    TCCR2A = _BV(WGM21);
    OCR2A = F_CPU / 128 * TICK_MS / 1000 - 1;
    TCCR2B = _BV(CS22) | _BV(CS20); /* the clock divided by 128 */
    TIMSK2 = _BV(OCIE2A);
}

#endif
