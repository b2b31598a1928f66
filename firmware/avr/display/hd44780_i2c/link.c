/* A backpack's PCF8574, whose eight outputs are the display's wires. Each step gives the TWI one
 * thing to do and never waits for it, so a bus that is missing or stuck holds nothing up. */
#include "avr/lcd/link.h"

#include "avr/gpio.h"

#include <util/delay_basic.h>
#include <util/twi.h>

ASSERT_PIN(PIN_SDA, PORT_C(4));
ASSERT_PIN(PIN_SCL, PORT_C(5));

/* The usual backpack has DB4 to DB7 and RS where a Nibble has them, and RW on bit 1. */
#define OUTPUT_E 0x04
#define OUTPUT_BACKLIGHT 0x08

/* A backpack starts with every output high. With RS taken to be so, E is lowered before a pulse. */
#define UNKNOWN_OUTPUTS NIBBLE_IS_DATA

#define BUS_HZ 100000
#define LOW_LOOPS 32 /* of three cycles each, for at least 4.7 us */
#define MOST_STEPS_FOR_A_BYTE 4

/* A PCF8574 is at 0x20 to 0x27, and a PCF8574A at 0x38 to 0x3F. The search goes down from the top
 * of each, where a backpack is unless its pads have been bridged. */
#define FIRST_ADDRESS 0x27
#define FIRST_A_ADDRESS 0x3F
#define ADDRESSES 8

#define GO_ON (_BV(TWINT) | _BV(TWEN))

const uint8_t link_step_us = 104; /* a byte takes 90 */

static uint8_t address;
static uint8_t steps_left; /* for what the TWI is doing; 0 while the bus is free */
static uint8_t outputs;
static bool pulse_is_due;

void link_set_up(void) {
    PRR &= (uint8_t)~_BV(PRTWI);
    TWCR = 0;
    TWBR = (F_CPU / BUS_HZ - 16) / 2;
    address = FIRST_ADDRESS;
    outputs = UNKNOWN_OUTPUTS;
}

/* A backpack that was cut off while it acknowledged holds SDA low until the clock next falls. */
static void free_bus(void) {
    SET_LOW(PIN_SCL);
    MAKE_OUTPUT(PIN_SCL);
    TWCR = 0;
    _delay_loop_1(LOW_LOOPS);
    MAKE_INPUT(PIN_SCL);
    SET_HIGH(PIN_SCL);
    steps_left = 0;
}

static void try_next_address(void) {
    free_bus();
    lcd_start_again();
    pulse_is_due = false;
    outputs = UNKNOWN_OUTPUTS;
    address--;
    if (address == FIRST_ADDRESS - ADDRESSES) {
        address = FIRST_A_ADDRESS;
    } else if (address == FIRST_A_ADDRESS - ADDRESSES) {
        address = FIRST_ADDRESS;
        lcd_rest();
    }
}

/* The display takes a nibble as E falls, but RS must be right before E rises. */
static void send_outputs(void) {
    uint8_t next = outputs;
    if (pulse_is_due) {
        pulse_is_due = false;
        next |= OUTPUT_E;
    } else if (next & OUTPUT_E) {
        next &= (uint8_t)~OUTPUT_E;
    } else if (!lcd_has_nibbles()) {
        TWCR = GO_ON | _BV(TWSTO);
        steps_left = 0;
        return;
    } else {
        next = lcd_next_nibble(link_step_us);
        if (next == NIBBLE_NOT_YET) {
            return;
        }
        if ((next ^ outputs) & NIBBLE_IS_DATA) {
            pulse_is_due = true;
        } else {
            next |= OUTPUT_E;
        }
    }
    outputs = next;
    TWDR = lcd_is_awake() ? next | OUTPUT_BACKLIGHT : next;
    TWCR = GO_ON;
}

void link_step(void) {
    if (steps_left == 0) {
        if (lcd_has_nibbles()) {
            steps_left = MOST_STEPS_FOR_A_BYTE;
            TWCR = GO_ON | _BV(TWSTA);
        } else {
            lcd_rest();
        }
        return;
    }
    if (bit_is_clear(TWCR, TWINT) && --steps_left != 0) {
        return;
    }
    uint8_t status = steps_left == 0 ? TW_NO_INFO : TW_STATUS;
    steps_left = MOST_STEPS_FOR_A_BYTE;
    if (status == TW_START || status == TW_REP_START) {
        TWDR = (uint8_t)(address << 1);
        TWCR = GO_ON;
    } else if (status == TW_MT_SLA_ACK || status == TW_MT_DATA_ACK) {
        send_outputs();
    } else {
        try_next_address();
    }
}
