/* What the display, the coins and the lamp show. */
#include <string.h>

#include "sim/parts/board.h"

void view_light(Sim *sim, uint8_t segments, uint16_t cathodes) {
    SimLight *light = &sim->board->view.light;
    bool changes = segments != light->segments || cathodes != light->cathodes;
    *light = (SimLight){now(sim), segments, cathodes};
    if (changes && sim->observer.light) {
        sim->observer.light(sim->observer.context, light);
    }
}

bool view_shows_awaited(const View *view) {
    uint8_t without_lamp[SIM_DIGITS];
    memcpy(without_lamp, view->seen, SIM_DIGITS);
    without_lamp[SIM_DIGITS - 1] &= (uint8_t) ~(view->dot_is_lamp ? SIM_DOT : 0);
    return view->awaited && view->steady &&
           (sim_matches(view->awaited, view->seen) || sim_matches(view->awaited, without_lamp));
}

void view_refresh(Sim *sim, const uint8_t seen[SIM_CATHODES]) {
    View *view = &sim->board->view;
    view->steady = memcmp(view->seen, seen, SIM_DIGITS) == 0;
    memcpy(view->seen, seen, SIM_CATHODES);
    if (view_shows_awaited(view)) {
        sim_pause(sim);
    }
}

bool sim_dot_is_lamp(const Sim *sim) {
    return sim->board->view.dot_is_lamp;
}

uint16_t sim_leds(const Sim *sim) {
    const uint8_t *banks = sim->board->view.seen + SIM_DIGITS;
    return (uint16_t)(banks[0] | banks[1] << 8);
}

unsigned sim_coins_in_row(uint16_t leds, unsigned row) {
    if (row >= SIM_COIN_ROWS) {
        return 0;
    }
    unsigned coins_above = row * (row + 1) / 2;
    return (unsigned)__builtin_popcount((unsigned)leds >> coins_above & ~(~0U << (row + 1)));
}

SimView sim_view(const Sim *sim) {
    SimView view = {.steady = sim->board->view.steady};
    memcpy(view.segments, sim->board->view.seen, SIM_DIGITS);
    sim_text(view.segments, view.text);
    return view;
}
