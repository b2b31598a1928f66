/* How the module is wired. Programs outside C read this file too, so each value stays a literal on
 * one line. The module's three signals lie side by side. */
#ifndef KAZU_BOARD_TM1638_PINS_H
#define KAZU_BOARD_TM1638_PINS_H

#include "board/ports.h"

#define PIN_STB PORT_D(4)
#define PIN_CLK PORT_D(3)
#define PIN_DIO PORT_D(2)    /* open drain: low or pulled up, never driven high */
#define PIN_WS2812 PORT_D(6) /* the coins are the first 15 LEDs, then the lamp */
#define PIN_PIEZO PORT_B(1)  /* OC1A; rests low */

#define PIEZO_OHMS 1000

#endif
