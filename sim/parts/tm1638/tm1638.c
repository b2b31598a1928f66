/* How the chip's pins and supply reach the module and the LEDs. */
#include "sim/parts/tm1638/tm1638.h"

extern const Part TM1638_PART;

static void attach(Sim *sim) {
    Board *board = sim->board;
    bool is_display = sim->facts->display == &TM1638_PART;
    Module *module = board->module = is_display ? board->display : board->keys;
    *module = (Module){.stb = board_pin(sim, "PIN_STB"),
                       .clk = board_pin(sim, "PIN_CLK"),
                       .dio = board_pin(sim, "PIN_DIO"),
                       .ws2812 = is_display ? board_pin(sim, "PIN_WS2812") : 0,
                       .is_display = is_display,
                       .is_keypad = sim->facts->keys == &TM1638_PART,
                       .has_leds = is_display && !sim->config.module.no_leds};
    sim->pulls.slow |= module->dio;
    board->view.dot_is_lamp = is_display;
}

static Drive drive(Sim *sim, Drive chip) {
    const Module *module = module_of(sim);
    if (module_is_live(sim)) {
        chip.pulled_up |= module->stb | module->clk | module->dio;
        chip.low |= module->serial.pulls_dio ? module->dio : 0;
    }
    return chip;
}

static void pins_changed(Sim *sim, const Wires *before) {
    uint32_t changed = before->high ^ sim->wires.high;
    if (module_of(sim)->has_leds) {
        ws2812_pin_changed(sim);
    }
    if (module_is_live(sim)) {
        serial_pins_changed(sim, changed);
    }
}

/* The module starts switched off, with junk to show, and waits for STB to fall. */
static void start_module(Sim *sim) {
    Module *module = module_of(sim);
    module->serial = (Serial){0};
    module->registers = (Registers){0};
    for (unsigned address = 0; address < DISPLAY_BYTES; address++) {
        module->registers.display[address] = noise_junk(&module->noise);
    }
    scan_restart(sim);
}

static void come_alive(Sim *sim) {
    Module *module = module_of(sim);
    module->noise.junk = module->noise.junk << 16 | sim->power.parts_junk;
    if (sim->power.power_ons == 0) {
        module->unplugged = sim->config.module.missing;
    }
    start_module(sim);
    scan_schedule(sim, now(sim));
}

static void power(Sim *sim, PowerNews news) {
    if (news == POWER_CAME) {
        come_alive(sim);
    } else if (news == POWER_HALTED && sim->cpu.mode == MODE_OFF) {
        module_of(sim)->chain = (Ws2812){0};
        scan_restart(sim);
    } else if (news == POWER_LOADS) {
        module_loads(sim);
    }
}

static void plug(Sim *sim, bool plugged) {
    if (plugged == module_of(sim)->unplugged) {
        module_of(sim)->unplugged = !plugged;
        start_module(sim);
        wires_refresh(sim);
    }
}

const Part TM1638_PART = {
    .name = "tm1638",
    .state_bytes = sizeof(Module),
    .attach = attach,
    .drive = drive,
    .pins_changed = pins_changed,
    .power = power,
    .plug = plug,
    .due = scan_step,
};
