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

static bool view_shows(const View *view, SimPattern pattern) {
    uint8_t without_lamp[SIM_DIGITS];
    memcpy(without_lamp, view->seen, SIM_DIGITS);
    without_lamp[SIM_DIGITS - 1] &= (uint8_t) ~(view->dot_is_lamp ? SIM_DOT : 0);
    for (unsigned place = 0; view->has_only_capitals && place < SIM_DIGITS; place++) {
        uint8_t shape = pattern.segments[place];
        pattern.segments[place] = sim_capital_shape(sim_character(shape)) | (shape & SIM_DOT);
    }
    return sim_matches(&pattern, view->seen) || sim_matches(&pattern, without_lamp);
}

bool view_shows_awaited(const View *view) {
    return view->awaited && view->steady && view_shows(view, *view->awaited);
}

bool sim_is_showing(const Sim *sim, const SimPattern *pattern) {
    return view_shows(&sim->board->view, *pattern);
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
