/* One byte for each EEPROM-ready interrupt, skipping those that are right already. */
#include "avr/writer.h"

#include <avr/interrupt.h>

static const SlotWrite *volatile slot;
static volatile uint8_t bytes_left;

ISR(EE_READY_vect) {
    uint8_t left = bytes_left;
    if (left == 0) {
        EECR = 0;
        return;
    }
    bytes_left = (uint8_t)(left - 1);
    uint8_t at = (uint8_t)(SLOT_BYTES - left);
    const SlotWrite *write = slot;
    EEAR = write->address + at;
    EECR |= _BV(EERE);
    if (EEDR != write->bytes[at]) {
        EEDR = write->bytes[at];
        /* The register is set whole, with the interrupt off until the write begins. The chip would
         * not mind it on, but Wokwi's emulator would then raise it again in mid-write. */
        EECR = _BV(EEMPE);
        EECR = _BV(EEMPE) | _BV(EEPE) | _BV(EERIE);
    }
}

void writer_start(const SlotWrite *write) {
    slot = write;
    bytes_left = SLOT_BYTES;
    EECR = _BV(EERIE);
}

bool writer_is_busy(void) {
    return bytes_left != 0 || bit_is_set(EECR, EEPE);
}
