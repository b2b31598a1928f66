/* Hears notes on the piezo's pin: one begins when two periods in a row agree. */
#include <stdlib.h>

#include "sim/parts/board.h"

enum { LOWEST_HZ = 20, TOLERANCE = 50 /* 2%: a semitone is 6% */ };
static const double MICROFARADS = 0.01; /* estimate */

static bool alike(uint64_t one, uint64_t other) {
    return (one > other ? one - other : other - one) * TOLERANCE <= one;
}

static void add_note(Notes *notes, uint32_t hz) {
    if (notes->count == notes->room) {
        notes->room = 2 * notes->room + 16;
        notes->hz = reallocarray(notes->hz, notes->room, sizeof *notes->hz);
        if (!notes->hz) {
            abort();
        }
    }
    notes->hz[notes->count++] = hz;
}

static void rise(Sim *sim) {
    Piezo *piezo = &sim->board->piezo;
    uint64_t period = now(sim) - piezo->rose_at;
    if (period == 0 || period > sim->hz / LOWEST_HZ || !alike(period, piezo->period)) {
        piezo->sounding = false;
    } else if (!piezo->sounding) {
        piezo->sounding = true;
        uint32_t hz = (uint32_t)((sim->hz + period / 2) / period);
        add_note(&piezo->untaken, hz);
        add_note(&piezo->since_key, hz);
    }
    piezo->rose_at = now(sim);
    piezo->period = period;
    current_charge(sim, MICROFARADS);
}

static void attach(Sim *sim) {
    sim->board->piezo.pin = board_pin(sim, "PIN_PIEZO");
}

static void pins_changed(Sim *sim, const Wires *before) {
    if (sim->wires.high & ~before->high & sim->board->piezo.pin) {
        rise(sim);
    }
}

const Part PIEZO_PART = {.name = "piezo", .attach = attach, .pins_changed = pins_changed};

void piezo_listen_afresh(Piezo *piezo) {
    piezo->since_key.count = piezo->passed = 0;
}

bool piezo_find_note(Piezo *piezo, uint32_t hz) {
    for (size_t i = piezo->passed; i < piezo->since_key.count; i++) {
        if (alike(hz, piezo->since_key.hz[i])) {
            piezo->passed = i + 1;
            return true;
        }
    }
    return false;
}

size_t sim_take_tones(Sim *sim, const uint32_t **hz) {
    Notes *notes = &sim->board->piezo.untaken;
    size_t count = notes->count;
    notes->count = 0;
    *hz = notes->hz;
    return count;
}
