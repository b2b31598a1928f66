/* How a starter kit's bare LCD1602, keypad and buzzer are wired. Programs outside C read this file
 * too, so each value stays a literal on one line. */
#ifndef KAZU_BOARD_LCD_PINS_H
#define KAZU_BOARD_LCD_PINS_H

#include "board/ports.h"

/* RW is grounded, so the display is never read. DB0 to DB3 stay open. */
#define PIN_LCD_RS PORT_D(2)
#define PIN_LCD_E PORT_D(3)
#define PIN_LCD_DB4 PORT_B(2)
#define PIN_LCD_DB5 PORT_B(3)
#define PIN_LCD_DB6 PORT_B(4)
#define PIN_LCD_DB7 PORT_B(5)

/* The keypad has no diodes. Rows count from the top and columns from the left. */
#define PIN_ROW0 PORT_D(4)
#define PIN_ROW1 PORT_D(5)
#define PIN_ROW2 PORT_D(6)
#define PIN_ROW3 PORT_D(7)
#define PIN_COLUMN0 PORT_C(0)
#define PIN_COLUMN1 PORT_C(1)
#define PIN_COLUMN2 PORT_C(2)
#define PIN_COLUMN3 PORT_C(3)

#define PIN_PIEZO PORT_B(1) /* OC1A; rests low */

#define BACKLIGHT_OHMS 220 /* from 5 V to A, since some displays have no resistor of their own */
#define PIEZO_OHMS 220     /* a kit's buzzer is a coil, and needs more current than a piezo */

#endif
