/* The module's keys: S1 to S8 join line K1, and S9 to S16 line K2, to the scan lines KS1 to KS8.
 * They lie four to a row, so Sn is bit n - 1 of the contacts. */
#include "avr/keys.h"

#include "avr/bus/tm1638.h"
#include "avr/display.h"

/* The answer has four bits for each scan line. No key is on K3. */
#define ON_K1 0x04
#define ON_K2 0x02
#define ON_K3 0x01
#define SCAN_LINES 8

void keys_set_up(void) {
    bus_set_up();
}

static Contacts ask_module(void) {
    uint8_t on_k1 = 0;
    uint8_t on_k2 = 0;
    uint8_t any_line = 0;
    uint8_t answer = 0;
    bus_begin(COMMAND_READ_KEYS);
    for (uint8_t line = 0; line < SCAN_LINES; line++) {
        answer = line & 1 ? answer >> 4 : bus_exchange(BUS_RELEASED);
        any_line |= answer;
        on_k1 >>= 1;
        on_k2 >>= 1;
        if (answer & ON_K1) {
            on_k1 |= 0x80;
        }
        if (answer & ON_K2) {
            on_k2 |= 0x80;
        }
    }
    bus_end();
    bool is_missing = any_line & ON_K3;
    return is_missing ? 0 : (Contacts)((Contacts)on_k2 << 8 | on_k1);
}

/* Two keys on one scan line join K1 to K2, and then a key on any other line shows on both. */
static bool may_hold_a_ghost(Contacts closed) {
    uint8_t on_k1 = (uint8_t)closed;
    uint8_t on_k2 = (uint8_t)(closed >> 8);
    uint8_t lines = on_k1 | on_k2;
    return (on_k1 & on_k2) != 0 && (uint8_t)(lines & (lines - 1)) != 0;
}

Contacts keys_read(void) {
    static Contacts believed;
    Contacts closed = ask_module();
    if (closed & ~believed) {
        /* A wire that comes off in the middle of an answer turns the rest of it into keys. */
        closed &= may_hold_a_ghost(closed) ? believed : ask_module();
    }
    believed = closed;
    return closed;
}

/* Every other tick is often enough, since the module looks only every 4.7 ms. */
bool keys_have_changed(Contacts known, bool ticked) {
    return ticked && display_ticks % 2 == 0 && keys_read() != known;
}
