/* The TM1638's three wires. A frame is bus_begin, any number of bus_exchange, and bus_end. */
#ifndef KAZU_AVR_BUS_TM1638_H
#define KAZU_AVR_BUS_TM1638_H

#include "avr/gpio.h"

#define COMMAND_WRITE 0x40 /* with a rising address */
#define COMMAND_READ_KEYS 0x42
#define COMMAND_LIGHT 0x88 /* plus a brightness from 0 to 7 */
#define COMMAND_FIRST_ADDRESS 0xC0

/* Sent, this leaves DIO to the module. It is also what comes back if there is no module. */
#define BUS_RELEASED 0xFF

void bus_set_up(void);

/* Ends the frame under way, if there is one, and begins another. */
void bus_begin(uint8_t command);

/* Sends a byte, and returns the one that was on the wire meanwhile. */
uint8_t bus_exchange(uint8_t byte);

ALWAYS_INLINE void bus_end(void) {
    SET_HIGH(PIN_STB);
}

#endif
