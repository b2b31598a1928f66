/* The supply voltage, measured against the bandgap all the while the display is lit. */
#ifndef KAZU_AVR_SUPPLY_H
#define KAZU_AVR_SUPPLY_H

#include <stdint.h>

void supply_start(void);
void supply_stop(void);

/* Takes one reading and starts the next. Call it once a tick, or less often. */
void supply_measure(void);

/* The last reading, in steps of 20 mV. */
uint16_t supply_mv(void);

#endif
