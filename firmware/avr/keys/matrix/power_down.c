/* Power-down, woken by a column's pin change, or by the watchdog while a key is stuck. */
#include "avr/power_down.h"

#include "avr/keys/matrix/matrix.h"
#include "avr/watchdog.h"

EMPTY_INTERRUPT(PCINT1_vect)

/* A low row would draw current through the stuck key and hide others, so the rows rest high.
 * True if another key went down; false once none is stuck. */
static bool poll_while_stuck(Contacts stuck) {
    watchdog_poll();
    /* The poll after the last key came up lets its bounce pass. */
    for (Contacts before = stuck; (stuck | before) != 0;) {
        Contacts closed = matrix_peek();
        if (closed & ~stuck) {
            return true;
        }
        before = stuck;
        stuck = closed;
        cli();
        sleep_deeply();
    }
    return false;
}

static void wait_for_any_key(void) {
    watchdog_stop();
    cli();
    PCMSK1 = COLUMN_PINS;
    PCIFR = _BV(PCIF1);
    PCICR = _BV(PCIE1);
    while (!matrix_any_closed()) { /* in Wokwi's emulator, a sleep ends at once */
        sleep_deeply();
        cli();
    }
    sei();
    PCICR = 0;
}

void power_down(Contacts stuck) {
    SMCR = SLEEP_MODE_PWR_DOWN | _BV(SE);
    bool woken = stuck != 0 && poll_while_stuck(stuck);
    matrix_listen();
    if (!woken) {
        wait_for_any_key();
    }
}
