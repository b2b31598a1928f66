/* The two 74HC595s, the digit driver and the banks' transistors: which LEDs are lit right now. */
#include "sim/parts/scanned/scanned.h"

enum { FIRST_BANK = SIM_DIGITS };

/* Takes the low `count` bits, the highest first. */
void leds_shift(Sim *sim, unsigned bits, unsigned count) {
    scanned(sim)->leds.shifted =
        (uint16_t)((unsigned)scanned(sim)->leds.shifted << count | (bits & ~(~0U << count)));
}

void leds_update(Sim *sim) {
    Leds *leds = &scanned(sim)->leds;
    const Pins *pins = &scanned(sim)->pins;
    uint32_t high = sim->wires.high;
    bool powered = sim->cpu.mode != MODE_OFF;
    uint16_t selected = (uint16_t)(leds->latched >> 8 | ((high & pins->bank0) != 0) << FIRST_BANK |
                                   ((high & pins->bank1) != 0) << (FIRST_BANK + 1));
    selected = powered ? selected : 0;
    uint8_t segments = selected && !(high & pins->blank) ? (uint8_t)leds->latched : 0;
    uint16_t cathodes = segments ? selected : 0;
    const SimLight *light = &sim->board->view.light;
    if (segments == light->segments && cathodes == light->cathodes && selected == leds->selected) {
        return;
    }
    eye_notice(sim, selected);
    leds->selected = selected;
    view_light(sim, segments, cathodes);
    loads_of_leds(sim);
    if (cathodes && sim->clock.due[EVENT_DISPLAY] == NEVER) {
        eye_glance(sim);
    }
}
