/* Puts the model together from the chip and a board's parts. */
#include <stdlib.h>
#include <string.h>

#include "sim/parts/board.h"

static void *zeroed(size_t bytes) {
    void *memory = calloc(1, bytes);
    if (!memory) {
        abort();
    }
    return memory;
}

static void choose_parts(Sim *sim) {
    const Part *display = sim->facts->display;
    const Part *keys = sim->facts->keys;
    sim->parts[0] = &PIEZO_PART;
    sim->parts[1] = display;
    sim->parts[2] = keys == display ? NULL : keys;
    sim->board = zeroed(sizeof *sim->board);
    sim->board->display = zeroed(display->state_bytes);
    sim->board->keys = keys == display ? sim->board->display : zeroed(keys->state_bytes);
}

Sim *sim_create(const SimConfig *config) {
    if ((unsigned)config->board >= SIM_BOARDS) {
        abort();
    }
    Sim *sim = zeroed(sizeof *sim);
    sim->config = *config;
    sim->facts = &BOARDS[config->board];
    choose_parts(sim);
    sim->hz = sim->facts->hz;
    sim->power.vcc_mv = config->vcc_mv ? config->vcc_mv : sim->facts->supply_mv;
    sim->noise = (Noise){config->seed, config->seed};
    memset(sim->eeprom.bytes, 0xFF, SIM_EEPROM_BYTES);
    if (config->eeprom) {
        sim_set_eeprom(sim, config->eeprom);
    }
    core_create(sim, config->image);
    interrupts_attach(sim);
    stack_attach(sim);
    power_attach(sim);
    ports_attach(sim);
    timers_attach(sim);
    spi_attach(sim);
    twi_attach(sim);
    adc_attach(sim);
    eeprom_attach(sim);
    watchdog_attach(sim);
    frames_attach(sim);
    tell_parts(sim, attach);
    sim_power_on(sim);
    return sim;
}

void sim_set_seed(Sim *sim, uint32_t seed) {
    sim_power_off(sim, SIM_TEAR_ANY);
    sim->config.seed = seed;
    sim->noise = (Noise){seed, seed};
    sim->power.power_ons = 0;
    sim_power_on(sim);
}

void sim_destroy(Sim *sim) {
    if (sim) {
        core_destroy(sim);
        free(sim->board->piezo.untaken.hz);
        free(sim->board->piezo.since_key.hz);
        if (sim->board->keys != sim->board->display) {
            free(sim->board->keys);
        }
        free(sim->board->display);
        free(sim->board);
        free(sim);
    }
}

void sim_plug_module(Sim *sim, bool plugged) {
    tell_parts(sim, plug, plugged);
}

SimBoard sim_board(const Sim *sim) {
    return sim->config.board;
}

SimStatus sim_status(const Sim *sim) {
    const Cpu *cpu = &sim->cpu;
    const Stack *stack = &sim->stack;
    int free_bytes = stack->lowest + 1 - stack->static_end;
    return (SimStatus){
        .asleep = cpu->mode == MODE_POWER_DOWN,
        .awake_cycles =
            cpu->awake_cycles + (cpu->mode == MODE_ACTIVE ? now(sim) - cpu->mode_since : 0),
        .static_bytes = (unsigned)(stack->static_end - RAM_START),
        .stack_bytes = (unsigned)(RAM_END - stack->lowest),
        .free_bytes = free_bytes > 0 ? (unsigned)free_bytes : 0,
        .power_ons = sim->power.power_ons,
        .watchdog_resets = sim->power.watchdog_resets,
        .brown_out_resets = sim->power.brown_out_resets,
        .eeprom_writes = sim->eeprom.writes,
        .floating_pins = sim->wires.floating,
    };
}

void sim_observe(Sim *sim, const SimObserver *observer) {
    sim->observer = observer ? *observer : (SimObserver){0};
    if (sim->observer.light) {
        SimLight light = sim->board->view.light;
        light.cycle = now(sim);
        sim->observer.light(sim->observer.context, &light);
    }
    wires_report(sim);
}
