/* The supply, the resets, power-down, and the registers that slow or stop clocks. */
#include <string.h>

#include "sim/chip/state.h"

enum {
    ALIVE_MV = 1800,
    BROWN_OUT_MV = 2675, /* 2.7 V, with 50 mV of hysteresis */
    RECOVERED_MV = 2725,
    UNLOCK_CYCLES = 4, /* for the second write of a timed sequence */
    BODS_CYCLES = 3,
    RESET_CYCLES = 14,
    RC_WAKE_CYCLES = 6,
    CRYSTAL_WAKE_CYCLES = 16384,
    CKDIV8_SHIFT = 3,
    MAX_CLOCK_SHIFT = 8,
    PROCESSOR_REGISTERS = 32
};
static const double SLOW_START_MS = 65;
static const double DETECTOR_WAKE_MS = 0.06;

static void divide_clock(Sim *sim, unsigned shift) {
    clock_divide(&sim->clock, shift);
    sim->data[CLKPR] = (uint8_t)shift;
    current_reconfigure(sim);
}

/* Puts every register back and lets go of the pins. RAM stays, and so does an EEPROM write. */
static void halt(Sim *sim, Mode mode, uint8_t flags) {
    cpu_set_mode(sim, mode);
    cpu_reset(sim);
    int debugger_state = sim->avr->state;
    avr_cycle_count_t cycle = sim->avr->cycle; /* simavr 1.8 would start it again from 0 */
    avr_reset(sim->avr);
    sim->avr->state = debugger_state;
    sim->avr->cycle = cycle;
    sim->data[UCSR0B] = 0; /* simavr turns the transmitter on */
    sim->data[MCUSR] = flags;
    sim->data[WDTCSR] = flags & WDRF ? WDE : 0;
    sim->data[EECR] = sim->eeprom.busy ? EEPE : 0;
    sim->stack.started = false;
    sim->power.detector_asleep = false;
    sim->ports = (Ports){0};
    sim->spi = (Spi){0};
    sim->twi = (Twi){0};
    sim->adc = (Adc){0};
    sim->frames.byte_count = 0;
    memset(sim->timers, 0, sizeof sim->timers);
    for (Event event = EVENT_TIMER0; event < EVENT_EEPROM; event++) {
        schedule(sim, event, NEVER);
    }
    schedule(sim, EVENT_WATCHDOG, NEVER);
    schedule(sim, EVENT_READY, NEVER);
    divide_clock(sim, sim->config.factory_fuses ? CKDIV8_SHIFT : 0);
    timers_reconfigure(sim);
    ports_drive(sim);
    tell_parts(sim, power, POWER_HALTED);
}

static void release_reset(Sim *sim) {
    bool slow = sim->config.factory_fuses || on_arduino(sim);
    schedule(sim, EVENT_READY, now(sim) + RESET_CYCLES + sim_cycles(sim, slow ? SLOW_START_MS : 0));
}

static void power_reset(Sim *sim, uint8_t cause) {
    halt(sim, MODE_RESET, sim->data[MCUSR] | cause);
    if (!sim->power.browned_out) {
        release_reset(sim);
    }
}

void sim_reset(Sim *sim) {
    if (sim->cpu.mode != MODE_OFF) {
        power_reset(sim, EXTRF);
    }
}

void power_watchdog_due(Sim *sim) {
    if (watchdog_bites(sim)) {
        sim->power.watchdog_resets++;
        power_reset(sim, WDRF);
    }
}

static void watch_for_brown_out(Sim *sim) {
    Power *power = &sim->power;
    if (power->browned_out && power->vcc_mv >= RECOVERED_MV) {
        power->browned_out = false;
        release_reset(sim);
    } else if (!power->browned_out && power->vcc_mv < BROWN_OUT_MV && power_detector_on(sim)) {
        power->browned_out = true;
        power->brown_out_resets++;
        power_reset(sim, BORF);
    }
}

static void come_alive(Sim *sim) {
    for (unsigned address = RAM_START; address <= RAM_END; address++) {
        sim->data[address] = noise_junk(&sim->noise);
    }
    for (unsigned address = 0; address < PROCESSOR_REGISTERS; address++) {
        sim->data[address] = noise_junk(&sim->noise);
    }
    for (unsigned byte = 0; byte < sizeof sim->power.parts_junk; byte++) {
        sim->power.parts_junk = (uint16_t)(sim->power.parts_junk << 8 | noise_junk(&sim->noise));
    }
    tell_parts(sim, power, POWER_CAME);
    sim->power.power_ons++;
    sim->power.browned_out = false;
    sim->data[MCUSR] = 0;
    power_reset(sim, PORF);
}

static void follow_supply(Sim *sim, SimTear tear) {
    bool alive = sim->power.batteries_in && sim->power.vcc_mv >= ALIVE_MV;
    if (alive && sim->cpu.mode == MODE_OFF) {
        come_alive(sim);
    } else if (!alive && sim->cpu.mode != MODE_OFF) {
        eeprom_tear(sim, tear);
        halt(sim, MODE_OFF, 0);
        memset(&sim->frames, 0, sizeof sim->frames);
    }
    if (alive) {
        watch_for_brown_out(sim);
    }
    tell_parts(sim, power, POWER_CHANGED);
    current_reconfigure(sim);
}

void sim_power_on(Sim *sim) {
    sim->power.batteries_in = true;
    follow_supply(sim, SIM_TEAR_ANY);
}

void sim_power_off(Sim *sim, SimTear tear) {
    sim->power.batteries_in = false;
    follow_supply(sim, tear);
}

void sim_set_vcc(Sim *sim, unsigned mv) {
    sim->power.vcc_mv = mv;
    follow_supply(sim, SIM_TEAR_ANY);
}

bool sim_powered(const Sim *sim) {
    return sim->power.batteries_in;
}

void power_down(Sim *sim) {
    /* The SLEEP instruction has been counted already. */
    sim->power.detector_asleep = sim->avr->cycle - 1 <= sim->power.detector_off_until;
    cpu_set_mode(sim, MODE_POWER_DOWN);
    tell_parts(sim, power, POWER_SLEEPING);
}

void power_wake(Sim *sim) {
    uint64_t cycles = on_arduino(sim) ? CRYSTAL_WAKE_CYCLES : RC_WAKE_CYCLES;
    if (sim->power.detector_asleep && cycles < sim_cycles(sim, DETECTOR_WAKE_MS)) {
        cycles = sim_cycles(sim, DETECTOR_WAKE_MS);
    }
    sim->power.detector_asleep = false;
    cpu_set_mode(sim, MODE_WAKING);
    schedule(sim, EVENT_READY, now(sim) + cycles);
    watch_for_brown_out(sim);
}

void power_ready(Sim *sim) {
    if (sim->cpu.mode == MODE_WAKING) {
        cpu_resume(sim);
    } else {
        cpu_set_mode(sim, MODE_ACTIVE);
        watchdog_feed(sim);
    }
}

static void write_clock_prescaler(Sim *sim, Write write) {
    uint64_t cycle = sim->avr->cycle;
    sim->data[CLKPR] = write.old;
    if (write.value == CLKPCE) {
        sim->power.clock_unlocked_until = cycle + UNLOCK_CYCLES;
    } else if (cycle <= sim->power.clock_unlocked_until && write.value <= MAX_CLOCK_SHIFT) {
        divide_clock(sim, write.value);
    }
}

static void write_control(Sim *sim, Write write) {
    uint64_t cycle = sim->avr->cycle;
    uint8_t request = write.value & (BODS | BODSE);
    if (request == (BODS | BODSE)) {
        sim->power.detector_unlocked_until = cycle + UNLOCK_CYCLES;
    } else if (request == BODS && cycle <= sim->power.detector_unlocked_until) {
        sim->power.detector_off_until = cycle + BODS_CYCLES;
    }
    sim->data[MCUCR] &= (uint8_t)~request;
    ports_drive(sim);
}

static void write_reset_flags(Sim *sim, Write write) {
    sim->data[MCUSR] = write.old & write.value;
}

static void write_reduction(Sim *sim, Write write) {
    if (write.value != write.old) {
        timers_reconfigure(sim);
        current_reconfigure(sim);
    }
}

static void write_comparator(Sim *sim, Write write) {
    if (write.value & ACIE) {
        fail(sim, SIM_FAULT_UNMODELLED, "the comparator's interrupt is not modelled");
    }
    current_reconfigure(sim);
}

void power_attach(Sim *sim) {
    core_on_write(sim, CLKPR, write_clock_prescaler, 0);
    core_on_write(sim, MCUCR, write_control, 0);
    core_on_write(sim, MCUSR, write_reset_flags, 0);
    core_on_write(sim, PRR, write_reduction, 0);
    core_on_write(sim, ACSR, write_comparator, 0);
}
