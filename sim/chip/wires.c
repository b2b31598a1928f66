/* Works out the level on each pin from what drives it, and tells the parts what has changed. */
#include "sim/chip/state.h"

#define RESET_AND_MISSING_PINS (PIN(PORT_C(6)) | PIN(PORT_C(7)))
#define CRYSTAL_PINS (PIN(PORT_B(6)) | PIN(PORT_B(7)))
#define SERIAL_PINS (PIN(PORT_D(0)) | PIN(PORT_D(1)))
#define ALL_PINS (PIN(8 * PORTS) - 1)

/* The weakest pull-up, 50 kilohms, lifts 30 pF to the input's threshold in this time. */
enum { RISE_NS = 1400, HUM_MS = 10, PORT_C_INDEX = 1 };

static uint32_t without_input_buffer(const Sim *sim) {
    return (uint32_t)sim->data[DIDR0] << 8 * PORT_C_INDEX;
}

static void raise_pin_change_flags(Sim *sim, uint32_t changed) {
    changed &= sim->ports.watched & ~without_input_buffer(sim);
    for (unsigned port = 0; changed; port++, changed >>= 8) {
        if (changed & 0xFF) {
            sim->data[PCIFR] |= (uint8_t)(1U << port);
        }
    }
}

static void resolve(Sim *sim) {
    Wires *wires = &sim->wires;
    Drive drive = wires->drive;
    for (const Part *const *part = sim->parts; *part; part++) {
        drive = (*part)->drive ? (*part)->drive(sim, drive) : drive;
    }
    uint32_t pulled_up = drive.pulled_up | sim->pulls.up | (on_arduino(sim) ? SERIAL_PINS : 0);
    uint32_t never_floating =
        sim->pulls.down | RESET_AND_MISSING_PINS | (on_arduino(sim) ? CRYSTAL_PINS : 0);
    uint32_t rising = pulled_up & ~drive.low & ~drive.high & ~wires->high & sim->pulls.slow;
    if (rising) {
        wires->rising = rising | (now(sim) < wires->risen_at ? wires->rising : 0);
        wires->risen_at = now(sim) + (uint64_t)sim->hz * RISE_NS / 1000000000;
    }
    wires->floating = ALL_PINS & ~(drive.high | drive.low | pulled_up | never_floating);
    /* A pin that is let go keeps its charge for a while. */
    wires->high = ((drive.high | pulled_up) & ~drive.low) | (wires->high & wires->floating);
    wires->loaded_pull_ups = wires->drive.pulled_up & (drive.low | sim->pulls.down);
    if (sim->cpu.mode == MODE_OFF) {
        wires->high = 0;
    }
}

void wires_update(Sim *sim, Drive drive) {
    Wires *wires = &sim->wires;
    const Wires before = *wires;
    wires->drive = drive;
    resolve(sim);
    raise_pin_change_flags(sim, before.high ^ wires->high);
    tell_parts(sim, pins_changed, &before);
    if (((before.drive.high ^ drive.high) & PIN(SCK)) | (before.floating ^ wires->floating) |
        (before.loaded_pull_ups ^ wires->loaded_pull_ups)) {
        current_of_pins(sim);
    }
    if ((wires->floating & sim->ports.watched) && sim->clock.due[EVENT_HUM] == NEVER) {
        schedule(sim, EVENT_HUM, now(sim) + sim_cycles(sim, HUM_MS));
    }
    if (before.high != wires->high || before.floating != wires->floating) {
        wires_report(sim);
    }
}

void wires_refresh(Sim *sim) {
    wires_update(sim, sim->wires.drive);
}

uint32_t wires_read(Sim *sim) {
    const Wires *wires = &sim->wires;
    uint32_t high = wires->high & ~(now(sim) < wires->risen_at ? wires->rising : 0);
    if (wires->floating) {
        high = (high & ~wires->floating) | (noise_chance(&sim->noise) & wires->floating);
    }
    return high & ~without_input_buffer(sim);
}

/* A floating pin picks up the mains, and so raises its pin-change flag again and again. */
void wires_hum(Sim *sim) {
    raise_pin_change_flags(sim, sim->wires.floating);
    wires_refresh(sim);
}

void wires_report(Sim *sim) {
    if (sim->observer.pins) {
        SimPins pins = {now(sim), sim->wires.high & ~sim->wires.floating, sim->wires.floating};
        sim->observer.pins(sim->observer.context, &pins);
    }
}
