/* Between the driver of an HD44780 and the wires that lead to it. Timer 0 calls link_step for as
 * long as there is something to send, so that the toy and its keys never wait for the display. */
#ifndef KAZU_AVR_LCD_LINK_H
#define KAZU_AVR_LCD_LINK_H

#include <avr/io.h>
#include <stdbool.h>
#include <stdint.h>

/* ---- From the link ---- */

/* The time between two steps, in microseconds: a multiple of 4, and at least 80. */
extern const uint8_t link_step_us;

void link_set_up(void);

/* In an interrupt. Sends at most one nibble. */
void link_step(void);

/* ---- For the link ---- */

/* DB7 to DB4 in the high four bits, and NIBBLE_IS_DATA for RS; or NIBBLE_NOT_YET alone. */
typedef uint8_t Nibble;
enum { NIBBLE_IS_DATA = 0x01, NIBBLE_NOT_YET = 0x02 };

bool lcd_has_nibbles(void);

/* Only if it has. */
Nibble lcd_next_nibble(void);

/* Nibbles were lost: the next is the first of the display's start. */
void lcd_start_again(void);

/* No further step comes until there is a new screen. */
static inline void lcd_rest(void) {
    TIMSK0 = 0;
}

static inline bool lcd_is_awake(void) {
    return TIMSK2 != 0;
}

#endif
