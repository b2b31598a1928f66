/* The module cannot call the chip, so the watchdog wakes it to ask for the keys. */
#include "avr/power_down.h"

#include "avr/display.h"
#include "avr/keys.h"
#include "avr/watchdog.h"

#define POLLS_BETWEEN_BLANKINGS 16

void power_down(Contacts stuck) {
    SMCR = SLEEP_MODE_PWR_DOWN | _BV(SE);
    watchdog_poll();
    uint8_t polls = 0;
    for (Contacts closed; ((closed = keys_read()) & ~stuck) == 0; stuck = closed) {
        cli();
        sleep_deeply();
        if (++polls % POLLS_BETWEEN_BLANKINGS == 0) {
            display_stop(); /* a module that was plugged in meanwhile is off, and holds junk */
        }
    }
}
