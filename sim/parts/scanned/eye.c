/* Light as an eye takes it in. A refresh ends when the scan comes to the first digit, or to any
 * cathode a second time. A glance every 10 ms notices a scan that has stopped. */
#include <string.h>

#include "sim/parts/scanned/scanned.h"

enum {
    GLANCE_MS = 10,
    LEFT_ON_MS = 500,
    FAINTEST_SHARE = 400 /* an LED lit for less than this part of a refresh is not seen */
};

static void count_light(Sim *sim) {
    Eye *eye = &scanned(sim)->eye;
    const SimLight *light = &sim->board->view.light;
    uint32_t cycles = (uint32_t)(now(sim) - eye->counted_to);
    eye->counted_to = now(sim);
    eye->glowed |= light->cathodes;
    for (unsigned rest = light->cathodes; rest; rest &= rest - 1) {
        uint32_t *lit_cycles = eye->lit_cycles[__builtin_ctz(rest)];
        for (unsigned lines = light->segments; lines; lines &= lines - 1) {
            lit_cycles[__builtin_ctz(lines)] += cycles;
        }
    }
}

static void see(Sim *sim, const uint8_t seen[SIM_CATHODES]) {
    Eye *eye = &scanned(sim)->eye;
    memset(eye->lit_cycles, 0, sizeof eye->lit_cycles);
    eye->refresh_began = now(sim);
    eye->scanned = 0;
    view_refresh(sim, seen);
}

static void end_refresh(Sim *sim, unsigned cathodes) {
    const Eye *eye = &scanned(sim)->eye;
    uint64_t faintest = (now(sim) - eye->refresh_began) / FAINTEST_SHARE;
    uint8_t seen[SIM_CATHODES] = {0};
    for (unsigned cathode = 0; cathode < SIM_CATHODES; cathode++) {
        for (unsigned line = 0; line < 8 && (cathodes >> cathode & 1); line++) {
            seen[cathode] |= (uint8_t)((eye->lit_cycles[cathode][line] > faintest) << line);
        }
    }
    see(sim, seen);
}

void eye_notice(Sim *sim, uint16_t next_selected) {
    Eye *eye = &scanned(sim)->eye;
    uint16_t entered = next_selected & (uint16_t)~scanned(sim)->leds.selected;
    count_light(sim);
    if (entered & (eye->scanned | 1)) {
        end_refresh(sim, ~0U);
    }
    eye->scanned |= entered;
    eye->scanning |= entered != 0;
    eye->dropped |= (uint16_t)~next_selected;
}

void eye_settle(Sim *sim) {
    const SimLight *light = &sim->board->view.light;
    uint8_t seen[SIM_CATHODES];
    for (unsigned cathode = 0; cathode < SIM_CATHODES; cathode++) {
        seen[cathode] = light->cathodes >> cathode & 1 ? light->segments : 0;
    }
    count_light(sim);
    see(sim, seen);
    see(sim, seen);
}

/* Dimming a digit by blanking it is no break: only moving on to another cathode is. */
static void look_for_one_left_on(Sim *sim) {
    Eye *eye = &scanned(sim)->eye;
    for (unsigned cathode = 0; cathode < SIM_CATHODES; cathode++) {
        if (!((eye->glowed & ~eye->dropped) >> cathode & 1)) {
            eye->glances_on[cathode] = 0;
        } else if (++eye->glances_on[cathode] > LEFT_ON_MS / GLANCE_MS) {
            fail(sim, SIM_FAULT_LEFT_ON, "%s %u was left on for over %d ms",
                 cathode < SIM_DIGITS ? "digit" : "coin bank", cathode % SIM_DIGITS + 1,
                 LEFT_ON_MS);
        }
    }
}

void eye_glance(Sim *sim) {
    static const uint8_t dark[SIM_CATHODES];
    Eye *eye = &scanned(sim)->eye;
    count_light(sim);
    if (!eye->scanning) {
        end_refresh(sim, scanned(sim)->leds.selected);
    }
    look_for_one_left_on(sim);
    const View *view = &sim->board->view;
    if (eye->glowed || !view->steady || memcmp(view->seen, dark, sizeof dark) != 0) {
        schedule(sim, EVENT_DISPLAY, now(sim) + sim_cycles(sim, GLANCE_MS));
    }
    eye->glowed = eye->dropped = 0;
    eye->scanning = false;
}
