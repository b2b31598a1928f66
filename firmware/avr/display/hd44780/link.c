/* Six wires straight to the display. */
#include "avr/lcd/link.h"

#include "avr/gpio.h"

#include <util/delay_basic.h>

ASSERT_PIN(PIN_LCD_DB5, PIN_LCD_DB4 + 1);
ASSERT_PIN(PIN_LCD_DB6, PIN_LCD_DB4 + 2);
ASSERT_PIN(PIN_LCD_DB7, PIN_LCD_DB4 + 3);
ASSERT_PIN(PIN_PORT(PIN_LCD_DB7), PIN_PORT(PIN_LCD_DB4));

#define DATA_PINS (0x0F << PIN_BIT(PIN_LCD_DB4))
#define PULSE_LOOPS 3 /* of three cycles each, for at least 450 ns */

/* An instruction takes 53 us at the data sheet's slowest clock, and another interrupt may make a
 * step late. */
const uint8_t link_step_us = 80;

void link_set_up(void) {
    MAKE_OUTPUT(PIN_LCD_E);
    MAKE_OUTPUT(PIN_LCD_RS);
    DIRECTION_OF(PIN_LCD_DB4) |= DATA_PINS;
}

void link_step(void) {
    if (!lcd_has_nibbles()) {
        lcd_rest();
        return;
    }
    Nibble nibble = lcd_next_nibble(link_step_us);
    if (nibble != NIBBLE_NOT_YET) {
        SET_LOW(PIN_LCD_RS);
        if (nibble & NIBBLE_IS_DATA) {
            SET_HIGH(PIN_LCD_RS);
        }
        uint8_t data = (uint8_t)(nibble >> 4 << PIN_BIT(PIN_LCD_DB4));
        OUTPUT_OF(PIN_LCD_DB4) = (uint8_t)((OUTPUT_OF(PIN_LCD_DB4) & ~DATA_PINS) | data);
        SET_HIGH(PIN_LCD_E);
        _delay_loop_1(PULSE_LOOPS);
        SET_LOW(PIN_LCD_E);
    }
}
