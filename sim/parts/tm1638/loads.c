/* The current of the module and the LEDs, whatever the voltage. */
#include "sim/parts/tm1638/tm1638.h"

/* From the TM1638's sheet: the most with the display off, and a SEG line's typical drive. */
static const double MODULE_UA = 5000;
static const double SEGMENT_UA = 25000;

/* The usual allowances for a WS2812B: dark, and for each colour at its full value. */
static const double LED_UA = 1000;
static const double COLOUR_UA = 20000;

void module_loads(Sim *sim) {
    const Ws2812 *chain = &module_of(sim)->chain;
    if (!module_of(sim)->is_display) {
        current_set_load(sim, LOAD_KEYS, module_is_live(sim) ? MODULE_UA : 0);
        return;
    }
    double ua = 0;
    if (module_is_live(sim)) {
        ua += MODULE_UA + SEGMENT_UA * __builtin_popcount(sim->board->view.light.cathodes);
    }
    if (sim->cpu.mode != MODE_OFF && module_of(sim)->has_leds) {
        unsigned values = 0;
        for (unsigned at = 0; at < sizeof chain->shown; at++) {
            values += chain->shown[at];
        }
        ua += WS2812_LEDS * LED_UA + COLOUR_UA * values / UINT8_MAX;
    }
    current_set_load(sim, LOAD_LEDS, ua);
}
