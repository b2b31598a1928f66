/* Reading the key matrix. A row is low or pulled up, never driven high, so no two outputs can
 * fight through the keys. */
#include "avr/keys.h"

#include "avr/keys/matrix/matrix.h"

#include <util/delay_basic.h>

/* The rows are the high half of a port. The columns are read at once, and share PCINT1. */
ASSERT_PIN(PIN_ROW0, PORT_D(4));
ASSERT_PIN(PIN_ROW1, PORT_D(5));
ASSERT_PIN(PIN_ROW2, PORT_D(6));
ASSERT_PIN(PIN_ROW3, PORT_D(7));
ASSERT_PIN(PIN_COLUMN0, PORT_C(0));
ASSERT_PIN(PIN_COLUMN1, PORT_C(1));
ASSERT_PIN(PIN_COLUMN2, PORT_C(2));
ASSERT_PIN(PIN_COLUMN3, PORT_C(3));

#define ROW_PINS 0xF0U

/* 3 us: two time constants of a 50k pull-up and 30 pF. A loop takes three cycles. */
#define SETTLING_LOOPS (F_CPU / 1000000UL)

/* The order matters: on its way between low and pulled up, a row floats. */
static void release_rows(void) {
    DIRECTION_OF(PIN_ROW0) &= (uint8_t)~ROW_PINS;
    OUTPUT_OF(PIN_ROW0) |= ROW_PINS;
}

void matrix_listen(void) {
    OUTPUT_OF(PIN_ROW0) &= (uint8_t)~ROW_PINS;
    DIRECTION_OF(PIN_ROW0) |= ROW_PINS;
    _delay_loop_1(SETTLING_LOOPS);
}

void keys_set_up(void) {
    matrix_listen();
}

/* Inlined, since every cycle here is spent sixty times a second while a key is stuck. */
ALWAYS_INLINE uint8_t read_row(uint8_t pin) {
    SET_LOW(pin);
    MAKE_OUTPUT(pin);
    _delay_loop_1(SETTLING_LOOPS);
    uint8_t columns = INPUT_OF(PIN_COLUMN0);
    MAKE_INPUT(pin);
    SET_HIGH(pin);
    return (uint8_t)~columns & COLUMN_PINS;
}

Contacts matrix_peek(void) {
    release_rows();
    uint8_t upper = read_row(PIN_ROW0);
    upper = (uint8_t)(upper | read_row(PIN_ROW1) << 4);
    uint8_t lower = read_row(PIN_ROW2);
    lower = (uint8_t)(lower | read_row(PIN_ROW3) << 4);
    return (Contacts)((Contacts)lower << 8 | upper);
}

Contacts keys_read(void) {
    if (!matrix_any_closed()) {
        return 0;
    }
    /* A key that closes between two rows could show a ghost without the keys that cause it. */
    Contacts closed = matrix_peek();
    for (Contacts again; (again = matrix_peek()) != closed;) {
        closed = again;
    }
    matrix_listen();
    return closed;
}

/* A first key is noticed within a slot of the scan; after that they are read once a tick. */
bool keys_have_changed(Contacts known, bool ticked) {
    return known == 0 ? matrix_any_closed() : ticked && keys_read() != known;
}
