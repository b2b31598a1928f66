/* The wires to an HD44780, which each LCD driver provides. Timer 0 calls link_step for as
 * long as there is something to send, so that the toy and its keys never wait for the display. */
#ifndef KAZU_AVR_LCD_LINK_H
#define KAZU_AVR_LCD_LINK_H

#include "avr/lcd/nibbles.h"

#include <avr/io.h>

/* The time between two steps, in microseconds: a multiple of 4, and at least 80. */
extern const uint8_t link_step_us;

void link_set_up(void);

/* In an interrupt. Sends at most one nibble. */
void link_step(void);

/* No further step comes until there is a new screen. */
static inline void lcd_rest(void) {
    TIMSK0 = 0;
}

static inline bool lcd_is_awake(void) {
    return TIMSK2 != 0;
}

#endif
