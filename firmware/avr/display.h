/* The digits, the coins and the lamp, and the toy's clock, which runs while they are lit.
 * Each folder in display/ is a driver that provides all of this. */
#ifndef KAZU_AVR_DISPLAY_H
#define KAZU_AVR_DISPLAY_H

#include "core/toy.h"

#define TICK_MS 2

/* Goes up every TICK_MS, in an interrupt, from display_start to display_stop. */
extern volatile uint8_t display_ticks;

/* Makes the display's outputs, at their resting levels. Called once, before all else here. */
void display_set_up(void);

void display_start(void);

/* Stops the clock, and turns off all the light that it can. */
void display_stop(void);

/* The output's screen appears at its brightness, by the end of the next refresh. */
void display_show(const ToyOutput *out);

#endif
