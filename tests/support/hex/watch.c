/* A close watch on the toy's LEDs and EEPROM. */
#include "tests/support/hex/watch.h"

#include <string.h>

enum { HELD_MS = 30 };

Watched watched;
static SimLight lit;
static uint64_t refresh_cycles;

static void light_up(Cathode *cathode, const SimLight *light) {
    uint64_t gap = light->cycle - cathode->last_lit;
    bool was_lit = cathode->lightings != 0 && gap < sim_cycles(sim, SLOWEST_REFRESH_MS);
    if (cathode->lightings++ != 0 && gap > cathode->longest_gap) {
        cathode->longest_gap = gap;
    }
    if (was_lit) {
        refresh_cycles = gap;
    }
    if (!was_lit || cathode->shape != light->segments) {
        cathode->shape = light->segments;
        cathode->shape_since = light->cycle;
    }
    cathode->last_lit = light->cycle;
}

/* The module lights one segment of all digits at a time, so there a "cathode" is a segment. */
static bool is_transposed(void) {
    return board_has_display(sim_board(sim), "tm1638");
}

static bool is_lit(const SimView *view, unsigned cathode) {
    unsigned segments = 0;
    for (unsigned place = 0; place < SIM_DIGITS; place++) {
        segments |= view->segments[place];
    }
    return is_transposed() ? segments >> cathode & 1 : view->segments[cathode] != 0;
}

static void on_light(void *context, const SimLight *now) {
    (void)context;
    const SimLight transposed = {now->cycle, (uint8_t)now->cathodes, now->segments};
    const SimLight *light = is_transposed() ? &transposed : now;
    uint64_t flash = light->cycle - lit.cycle;
    if (lit.cathodes != 0) {
        watched.longest_flash = flash > watched.longest_flash ? flash : watched.longest_flash;
        watched.shortest_flash = flash < watched.shortest_flash ? flash : watched.shortest_flash;
    }
    for (unsigned rest = lit.cathodes; rest; rest &= rest - 1) {
        uint64_t *lit_cycles = watched.cathodes[__builtin_ctz(rest)].lit_cycles;
        for (unsigned lines = lit.segments; lines; lines &= lines - 1) {
            lit_cycles[__builtin_ctz(lines)] += flash;
        }
    }
    for (unsigned rest = light->cathodes; rest; rest &= rest - 1) {
        light_up(&watched.cathodes[__builtin_ctz(rest)], light);
    }
    lit = *light;
}

static void on_write(void *context, const SimWrite *write) {
    (void)context;
    if (write->phase == SIM_WRITE_FINISHED) {
        assert_in_range(watched.log.count, 0, MOST_WRITES - 1);
        watched.log.writes[watched.log.count++] = *write;
    }
}

void watch(void) {
    sim_observe(sim, &(SimObserver){.light = on_light, .write = on_write});
    memset(&watched, 0, sizeof watched);
    lit = (SimLight){0}; /* a flash that is caught halfway through does not count */
    watched.shortest_flash = UINT64_MAX;
    memcpy(watched.log.before, sim_eeprom(sim), SIM_EEPROM_BYTES);
}

uint64_t screen_since(void) {
    if (sim_lcd(sim)) {
        return sim_lcd(sim)->text_since;
    }
    SimView view = sim_view(sim);
    uint64_t latest = 0;
    for (unsigned place = 0; place < SIM_DIGITS; place++) {
        const Cathode *digit = &watched.cathodes[place];
        uint64_t since = is_lit(&view, place) ? digit->shape_since
                         : digit->lightings   ? digit->last_lit + refresh_cycles
                                              : 0;
        latest = since > latest ? since : latest;
    }
    return latest;
}

static double time_key(SimKey key, bool dashes_count, bool stays_down) {
    watch();
    wait_ms(SLOWEST_REFRESH_MS); /* to see what was there before */
    uint64_t contact = sim_now(sim);
    sim_contact(sim, key, true);
    wait_ms(HELD_MS);
    sim_contact(sim, key, stays_down);
    wait_ms(HELD_MS);
    rest_briefly();
    if (screen_since() <= contact || (!dashes_count && is_showing("---?????"))) {
        rest(); /* the answer is held back until it is saved */
    }
    return screen_since() > contact ? sim_ms(sim, screen_since() - contact) : 0;
}

double ms_to_screen(SimKey key) {
    return time_key(key, false, false);
}

double ms_to_any_screen(SimKey key) {
    return time_key(key, true, false);
}

double ms_to_held_screen(SimKey key) {
    return time_key(key, true, true);
}

static uint8_t torn(const SimWrite *write, SimTear tear) {
    uint8_t garbage = (uint8_t)(write->cycle * 2654435761U >> 16);
    while (garbage == write->old_value || garbage == write->new_value || garbage == 0xFF) {
        garbage++;
    }
    const uint8_t left[] = {[SIM_TEAR_OLD] = write->old_value,
                            [SIM_TEAR_NEW] = write->new_value,
                            [SIM_TEAR_ERASED] = 0xFF,
                            [SIM_TEAR_GARBAGE] = garbage};
    return left[tear];
}

void cut_log(const WriteLog *log, unsigned index, SimTear tear, uint8_t *eeprom) {
    memcpy(eeprom, log->before, SIM_EEPROM_BYTES);
    for (unsigned i = 0; i <= index && i < log->count; i++) {
        eeprom[log->writes[i].address] = torn(&log->writes[i], i < index ? SIM_TEAR_NEW : tear);
    }
}
