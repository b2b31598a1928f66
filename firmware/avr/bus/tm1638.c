/* Bits at about 250 kHz, lowest first. DIO is only ever pulled low or let go, so that it cannot
 * fight a module that has lost count. */
#include "avr/bus/tm1638.h"

#include <util/delay_basic.h>

/* A loop takes three cycles. */
#define DELAY_NS(ns) _delay_loop_1((uint8_t)(F_CPU / 1000000UL * (ns) / 3000 + 1))

/* The module lets DIO go within 300 ns, and its 10 kilohms then lift 130 pF in 1.6 us. */
#define CLOCK_LOW_NS 2000
#define CLOCK_HIGH_NS 1000 /* also the least time from the last clock to STB's rise */
#define STROBE_HIGH_NS 1000

void bus_set_up(void) {
    MAKE_INPUT(PIN_STB); /* after a restart by the watchdog, this drops a frame as a reset would */
    SET_HIGH(PIN_STB);
    MAKE_INPUT(PIN_DIO);
    SET_HIGH(PIN_CLK);
    MAKE_OUTPUT(PIN_CLK);
    MAKE_OUTPUT(PIN_STB);
}

void bus_begin(uint8_t command) {
    bus_end();
    DELAY_NS(STROBE_HIGH_NS);
    SET_LOW(PIN_STB);
    bus_exchange(command);
    DELAY_NS(CLOCK_HIGH_NS); /* the module needs 2 us between a command and its answer */
}

uint8_t bus_exchange(uint8_t byte) {
    for (uint8_t bit = 0; bit < 8; bit++) {
        SET_LOW(PIN_CLK);
        if (byte & 1) {
            MAKE_INPUT(PIN_DIO);
            SET_HIGH(PIN_DIO);
        } else {
            SET_LOW(PIN_DIO);
            MAKE_OUTPUT(PIN_DIO);
        }
        DELAY_NS(CLOCK_LOW_NS);
        SET_HIGH(PIN_CLK);
        byte >>= 1;
        if (INPUT_OF(PIN_DIO) & PIN_MASK(PIN_DIO)) {
            byte |= 0x80;
        }
        DELAY_NS(CLOCK_HIGH_NS);
    }
    return byte;
}
