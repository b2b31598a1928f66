/* The TM1638's display cycle, as the module wires it. A grid is one segment of all eight digits,
 * and a SEG line is a digit's anode, which is also a scan line of the keys. */
#include <string.h>

#include "sim/parts/tm1638/tm1638.h"

/* The sheet gives the cycle's 4.7 ms. How the grids and the keys share it is assumed. */
enum { GRIDS = 8, SCAN_LINES = 8, GRID_US = 512, SCAN_LINE_US = 75 };

/* A grid has two steps, lit and dark. */
enum { FIRST_KEY_STEP = 2 * GRIDS, STEPS = FIRST_KEY_STEP + SCAN_LINES };

static const unsigned SIXTEENTHS_LIT[] = {1, 2, 4, 10, 11, 12, 13, 14};

/* S1 to S8 are on K1, and S9 to S16 on K2. These are their bits in a scan line's half byte. */
static const uint8_t K_LINE_BITS[] = {0x04, 0x02};
enum { K_LINES = sizeof K_LINE_BITS };

static uint16_t closed_keys(const Sim *sim) {
    return module_of(sim)->is_keypad ? sim->board->keypad.closed : 0;
}

/* Nobody looks at the digits of a module that is only the keypad. */
static void light(Sim *sim, uint8_t segments, uint16_t places) {
    if (module_of(sim)->is_display) {
        view_light(sim, segments, places);
    }
}

static uint8_t scan_lines_on(const Sim *sim, unsigned k_line) {
    unsigned lines = 0;
    for (unsigned line = 0; line < SCAN_LINES; line++) {
        unsigned place = k_line * SCAN_LINES + line;
        SimKey key = sim_key_at(place / SIM_KEY_COLUMNS, place % SIM_KEY_COLUMNS);
        lines |= ((unsigned)closed_keys(sim) >> key & 1U) << line;
    }
    return (uint8_t)lines;
}

/* The keys have no diodes, so a line that is high lifts all those that closed keys join to it. */
static uint8_t through_keys(const Sim *sim, uint8_t high) {
    for (unsigned turn = 0; closed_keys(sim) && turn < 2 * K_LINES; turn++) {
        uint8_t joined = scan_lines_on(sim, turn % K_LINES);
        high |= high & joined ? joined : 0;
    }
    return high;
}

static void light_grid(Sim *sim, unsigned grid) {
    Module *module = module_of(sim);
    bool lit = module_is_live(sim) && module->registers.on;
    uint8_t lines = lit ? through_keys(sim, module->registers.display[(size_t)2 * grid]) : 0;
    uint16_t places = 0;
    for (unsigned line = 0; line < SCAN_LINES; line++) {
        unsigned place =
            (SIM_DIGITS - 1 - line) ^ (sim->config.module.swapped ? SIM_DIGITS / 2 : 0);
        if (lines >> line & 1) {
            places |= (uint16_t)(1U << place);
            module->scan.lit[place] |= (uint8_t)(1U << grid);
        }
    }
    light(sim, (uint8_t)(places ? 1U << grid : 0), places);
}

static void sample_keys(Sim *sim, unsigned line) {
    uint8_t high = through_keys(sim, (uint8_t)(1U << line));
    for (unsigned k_line = 0; closed_keys(sim) && k_line < K_LINES; k_line++) {
        if (high & scan_lines_on(sim, k_line)) {
            module_of(sim)->scan.keys[line / 2] |= (uint8_t)(K_LINE_BITS[k_line] << line % 2 * 4);
        }
    }
}

static void end_cycle(Sim *sim) {
    Module *module = module_of(sim);
    uint16_t leds = ws2812_lit(&module->chain);
    uint8_t seen[SIM_CATHODES] = {[SIM_DIGITS] = (uint8_t)leds, (uint8_t)(leds >> 8)};
    memcpy(seen, module->scan.lit, SIM_DIGITS);
    memcpy(module->registers.keys, module->scan.keys, KEY_BYTES);
    module->scan = (Scan){0};
    if (module->is_display) {
        view_refresh(sim, seen);
    }
}

void scan_schedule(Sim *sim, uint64_t due) {
    schedule(sim, module_of(sim)->is_display ? EVENT_DISPLAY : EVENT_KEYS, due);
}

void scan_step(Sim *sim) {
    Module *module = module_of(sim);
    ws2812_catch_up(sim);
    if (module->scan.step == STEPS) {
        end_cycle(sim);
    }
    unsigned step = module->scan.step++;
    unsigned lit_us = GRID_US / 16 * SIXTEENTHS_LIT[module->registers.pulse_width];
    unsigned step_us = SCAN_LINE_US;
    if (step >= FIRST_KEY_STEP) {
        sample_keys(sim, step - FIRST_KEY_STEP);
    } else if (step % 2 == 0) {
        light_grid(sim, step / 2);
        step_us = lit_us;
    } else {
        light(sim, 0, 0);
        step_us = GRID_US - lit_us;
    }
    module_loads(sim);
    scan_schedule(sim, now(sim) + sim_cycles(sim, step_us / 1000.0));
}

void scan_restart(Sim *sim) {
    module_of(sim)->scan = (Scan){0};
    light(sim, 0, 0);
    end_cycle(sim);
    end_cycle(sim); /* so that the dark is steady */
    scan_schedule(sim, sim->cpu.mode == MODE_OFF ? NEVER : now(sim));
}
