/* The key matrix's rows and columns. keys_read starts and ends with it listening. */
#ifndef KAZU_AVR_KEYS_MATRIX_MATRIX_H
#define KAZU_AVR_KEYS_MATRIX_MATRIX_H

#include "avr/gpio.h"
#include "core/keys/keypad.h"

#define COLUMN_PINS (0xFU << PIN_BIT(PIN_COLUMN0))

/* Sets every row low, so that any key pulls its column down. */
void matrix_listen(void);

/* True if, while listening, some contact is closed. */
static inline bool matrix_any_closed(void) {
    return (INPUT_OF(PIN_COLUMN0) & COLUMN_PINS) != COLUMN_PINS;
}

/* One quick look, in which a ghost may show alone. Ends with every row pulled up, so that a
 * closed contact draws no current. */
Contacts matrix_peek(void);

#endif
