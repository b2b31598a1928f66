/* Puts together a small AVR program that moves the module build's pins at exact cycles, and runs
 * it. A cycle is 62.5 ns. Each step comes `after` cycles later than the step before. */
#ifndef KAZU_TESTS_MODULE_PROGRAM_H
#define KAZU_TESTS_MODULE_PROGRAM_H

#include "board/tm1638/pins.h"
#include "sim/kazusim.h"
#include "tests/support/check.h"

typedef enum { STB, CLK, DIO, LED_DATA, WIRES } Wire;

enum { CYCLES_PER_MS = 16000, START_UP_MS = 65 };

/* Begins with all four as outputs: LED_DATA low and the others high. */
void program_begin(void);

void drive(unsigned after, Wire wire, bool high);

/* Makes DIO an input, or an output again at the level that it was last given. */
void release_dio(unsigned after);
void take_dio(unsigned after);

/* The next step must come at least 3 cycles later. */
void sample_dio(unsigned after);

/* Ends the program, and starts it on a new toy in place of the last one. No time passes. */
Sim *program_start(SimModule module, uint32_t seed);

/* The same with the usual parts, and lets the program run to its end and two refreshes more. */
Sim *program_run(void);

/* The levels that sample_dio found, with the first in bit 0. */
uint32_t samples(void);

/* `words` are part of the fault's message. NULL asks that there be none. */
void assert_fault(const Sim *sim, SimFault kind, const char *words);

#endif
