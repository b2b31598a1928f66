/* What an HD44780 is to be sent next. */
#ifndef KAZU_AVR_LCD_NIBBLES_H
#define KAZU_AVR_LCD_NIBBLES_H

#include "avr/lcd/layout.h"

extern uint8_t lcd_cells[LCD_CELLS];

/* After a change in `lcd_cells`. */
void lcd_send_cells(void);

/* It is done once the cells under way have gone. The glyphs follow a start by themselves. */
typedef enum { DUE_NOTHING, DUE_GLYPHS, DUE_START } Chore;
void lcd_set_chore(Chore next);

/* DB7 to DB4 in the high four bits, and NIBBLE_IS_DATA for RS; or NIBBLE_NOT_YET alone. */
typedef uint8_t Nibble;
enum { NIBBLE_IS_DATA = 0x01, NIBBLE_NOT_YET = 0x02 };

bool lcd_has_nibbles(void);

/* Only if it has. Calls are `step_us` apart, or more. */
Nibble lcd_next_nibble(uint8_t step_us);

/* Nibbles were lost: the next is the first of the display's start. */
void lcd_start_again(void);

#endif
