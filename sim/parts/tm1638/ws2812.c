/* Sixteen WS2812B LEDs. Each keeps the first 24 bits that reach it and passes the rest on; all show
 * theirs once the wire has rested. */
#include <string.h>

#include "sim/parts/tm1638/tm1638.h"

/* The first sheet's bit times. Its reset is 50 us, but later LEDs of the same name need 280. */
enum { TOLERANCE_NS = 150, RESET_NS = 280000 };
static const int HIGH_NS[2] = {400, 800};
static const int LOW_NS[2] = {850, 450};

static bool is_near(double ns, int nominal_ns) {
    return ns >= nominal_ns - TOLERANCE_NS && ns <= nominal_ns + TOLERANCE_NS;
}

void ws2812_catch_up(Sim *sim) {
    Ws2812 *chain = &module_of(sim)->chain;
    if (chain->bits != 0 && !chain->high && ns_since(sim, chain->changed_at) >= RESET_NS) {
        size_t whole_leds = chain->bits / (8 * WS2812_COLOURS);
        size_t leds = whole_leds < WS2812_LEDS ? whole_leds : WS2812_LEDS;
        memcpy(chain->shown, chain->received, leds * WS2812_COLOURS);
        chain->bits = 0;
    }
}

static void begin_bit(Sim *sim, double low_ns) {
    const Ws2812 *chain = &module_of(sim)->chain;
    ws2812_catch_up(sim);
    if (chain->bits != 0 && !is_near(low_ns, LOW_NS[chain->last_bit])) {
        fail(sim, SIM_FAULT_PROTOCOL,
             "WS2812: the low after a %d was %.0f ns, and must be within %d of %d, or over %d us",
             chain->last_bit, low_ns, TOLERANCE_NS, LOW_NS[chain->last_bit], RESET_NS / 1000);
    }
}

static void end_bit(Sim *sim, double high_ns) {
    Ws2812 *chain = &module_of(sim)->chain;
    chain->last_bit = is_near(high_ns, HIGH_NS[1]);
    if (!chain->last_bit && !is_near(high_ns, HIGH_NS[0])) {
        fail(sim, SIM_FAULT_PROTOCOL,
             "WS2812: a high pulse was %.0f ns, and must be within %d of %d or of %d", high_ns,
             TOLERANCE_NS, HIGH_NS[0], HIGH_NS[1]);
    }
    if (chain->bits < 8 * sizeof chain->received) {
        uint8_t *byte = &chain->received[chain->bits / 8];
        *byte = (uint8_t)(*byte << 1 | chain->last_bit);
    }
    chain->bits++;
}

void ws2812_pin_changed(Sim *sim) {
    Ws2812 *chain = &module_of(sim)->chain;
    const Drive *drive = &sim->wires.drive;
    bool high = (drive->high | drive->pulled_up) & module_of(sim)->ws2812;
    if (high == chain->high) {
        return;
    }
    if (high) {
        begin_bit(sim, ns_since(sim, chain->changed_at));
    } else if (drive->low &
               module_of(sim)->ws2812) { /* a pulse that a reset cuts short is no bit */
        end_bit(sim, ns_since(sim, chain->changed_at));
    }
    chain->high = high;
    chain->changed_at = now(sim);
}

uint16_t ws2812_lit(const Ws2812 *chain) {
    unsigned lit = 0;
    for (unsigned at = 0; at < sizeof chain->shown; at++) {
        lit |= (unsigned)(chain->shown[at] != 0) << at / WS2812_COLOURS;
    }
    return (uint16_t)lit;
}
