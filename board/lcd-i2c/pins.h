/* How a starter kit's LCD1602 with an I2C backpack, keypad and buzzer are wired. Programs outside C
 * read this file too, so each value stays a literal on one line. */
#ifndef KAZU_BOARD_LCD_I2C_PINS_H
#define KAZU_BOARD_LCD_I2C_PINS_H

#include "board/ports.h"

/* The backpack has their pull-ups. */
#define PIN_SDA PORT_C(4)
#define PIN_SCL PORT_C(5)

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

#define PIEZO_OHMS 220 /* a kit's buzzer is a coil, and needs more current than a piezo */

#endif
