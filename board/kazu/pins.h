/* How the Kazu board is wired: the one pin map for the firmware, the simulators and the PCB.
 * Programs outside C read this file too, so each value stays a literal on one line. */
#ifndef KAZU_BOARD_KAZU_PINS_H
#define KAZU_BOARD_KAZU_PINS_H

#include "board/ports.h"

/* Two chained 74HC595s, fed most significant bit first, so that bit 0 lands on QA.
 * The byte sent first reaches the digit register: bit n high sinks digit n from the left.
 * The byte sent last stays in the segment register: bits 0 to 7 source a to g and the dot. */
#define PIN_SHIFT_DATA PORT_B(3)  /* MOSI */
#define PIN_SHIFT_CLOCK PORT_B(5) /* SCK */
#define PIN_SHIFT_LATCH PORT_B(2)
#define PIN_BLANK PORT_D(3) /* OC2B; /OE of the segment register alone, pulled up */

/* High turns on the NPN that sinks a bank of eight LEDs, whose anodes are the segment lines.
 * Coins count from the top row, left to right: bank 0 has coins 0 to 7 on bits 0 to 7,
 * and bank 1 has coins 8 to 14 on bits 0 to 6 and the lamp on bit 7. */
#define PIN_BANK0 PORT_C(4)
#define PIN_BANK1 PORT_C(5)

/* The key matrix has no diodes: a row is low or floating, never high. Columns use the chip's
 * pull-ups. Rows count from the top and columns from the left. */
#define PIN_ROW0 PORT_D(4)
#define PIN_ROW1 PORT_D(5)
#define PIN_ROW2 PORT_D(6)
#define PIN_ROW3 PORT_D(7)
#define PIN_COLUMN0 PORT_C(0)
#define PIN_COLUMN1 PORT_C(1)
#define PIN_COLUMN2 PORT_C(2)
#define PIN_COLUMN3 PORT_C(3)

#define PIN_PIEZO PORT_B(1) /* OC1A; rests low */

/* PB0, PB4 (MISO, on the ISP header) and PD2 are spare. PD0, PD1, PB6 and PB7 stay free for an
 * Uno's serial port and crystal. */

#define SEGMENT_OHMS 820    /* in each of the eight segment lines */
#define BANK_BASE_OHMS 4700 /* in the base of each bank's NPN */
#define BLANK_PULL_UP_OHMS 100000
#define PIEZO_OHMS 1000

#endif
