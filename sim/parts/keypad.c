/* Sixteen contacts, which can bounce. */
#include "sim/parts/board.h"

enum { SHORTEST_BOUNCE_US = 20, LONGEST_BOUNCE_US = 1500 };

static void flip(Sim *sim, SimKey key) {
    Keypad *keypad = &sim->board->keypad;
    uint16_t bit = (uint16_t)(1U << key);
    if (now(sim) >= keypad->settles_at[key]) {
        keypad->closed = (uint16_t)((keypad->closed & ~bit) | (keypad->pressed & bit));
        keypad->bouncing &= (uint16_t)~bit;
        return;
    }
    unsigned us =
        SHORTEST_BOUNCE_US + noise_chance(&sim->noise) % (LONGEST_BOUNCE_US - SHORTEST_BOUNCE_US);
    uint64_t next = now(sim) + sim_cycles(sim, us / 1000.0);
    keypad->closed ^= bit;
    keypad->flips_at[key] = next < keypad->settles_at[key] ? next : keypad->settles_at[key];
}

void keypad_bounce(Sim *sim) {
    Keypad *keypad = &sim->board->keypad;
    uint64_t next = NEVER;
    for (SimKey key = 0; key < SIM_KEYS; key++) {
        if ((keypad->bouncing >> key & 1) && keypad->flips_at[key] <= now(sim)) {
            flip(sim, key);
        }
        if ((keypad->bouncing >> key & 1) && keypad->flips_at[key] < next) {
            next = keypad->flips_at[key];
        }
    }
    schedule(sim, EVENT_BOUNCE, next);
    tell_parts(sim, contacts_changed);
}

void sim_contact(Sim *sim, SimKey key, bool closed) {
    Keypad *keypad = &sim->board->keypad;
    uint16_t bit = (uint16_t)(1U << key);
    if (closed != ((keypad->pressed & bit) != 0)) {
        if (closed) {
            piezo_listen_afresh(&sim->board->piezo);
        }
        keypad->pressed ^= bit;
        keypad->bouncing |= bit;
        keypad->flips_at[key] = now(sim);
        keypad->settles_at[key] = now(sim) + keypad->bounce_cycles;
        keypad_bounce(sim);
    }
}

void sim_set_bounce_ms(Sim *sim, double ms) {
    sim->board->keypad.bounce_cycles = sim_cycles(sim, ms);
}
