/* How the chip's pins and supply reach the shift registers and the transistors. */
#include "sim/parts/scanned/scanned.h"

static void attach(Sim *sim) {
    Pins *pins = &scanned(sim)->pins;
    *pins = (Pins){.data = board_pin(sim, "PIN_SHIFT_DATA"),
                   .clock = board_pin(sim, "PIN_SHIFT_CLOCK"),
                   .latch = board_pin(sim, "PIN_SHIFT_LATCH"),
                   .blank = board_pin(sim, "PIN_BLANK"),
                   .bank0 = board_pin(sim, "PIN_BANK0"),
                   .bank1 = board_pin(sim, "PIN_BANK1")};
    sim->pulls.up |= pins->blank;
    sim->pulls.down |= pins->bank0 | pins->bank1; /* by the transistors' bases */
}

static void pins_changed(Sim *sim, const Wires *before) {
    const Wires *wires = &sim->wires;
    const Pins *pins = &scanned(sim)->pins;
    uint32_t banks = pins->bank0 | pins->bank1;
    uint32_t changed = before->high ^ wires->high;
    uint32_t rose = changed & wires->high;
    if ((rose & pins->clock) && !sim->spi.busy) {
        leds_shift(sim, (wires->high & pins->data) != 0, 1);
    }
    if (rose & pins->latch) {
        spi_catch_up(sim);
        scanned(sim)->leds.latched = scanned(sim)->leds.shifted;
    }
    if ((rose & pins->latch) | (changed & (pins->blank | banks))) {
        leds_update(sim);
    }
    if (((before->drive.high ^ wires->drive.high) & banks) |
        ((before->drive.low ^ wires->drive.low) & pins->blank)) {
        loads_of_pins(sim);
    }
}

static void power(Sim *sim, PowerNews news) {
    switch (news) {
    case POWER_CAME:
        scanned(sim)->leds.latched = scanned(sim)->leds.shifted = sim->power.parts_junk;
        break;
    case POWER_CHANGED:
        leds_update(sim);
        break;
    case POWER_LOADS:
        loads_reconfigure(sim);
        break;
    case POWER_HALTED:
        leds_update(sim); /* the supply may have gone though no pin has moved */
        eye_settle(sim);
        break;
    case POWER_SLEEPING:
        eye_settle(sim);
        if (sim->board->view.light.cathodes) {
            fail(sim, SIM_FAULT_LEFT_ON, "LEDs were left on in power-down");
        }
        break;
    }
}

const Part SCANNED_PART = {
    .name = "scanned",
    .state_bytes = sizeof(Scanned),
    .attach = attach,
    .pins_changed = pins_changed,
    .shift = leds_shift,
    .power = power,
    .due = eye_glance,
};
