/* The state that the chip's units share, and short ways to what lies beneath them. Not for users.
 */
#ifndef KAZU_SIM_CHIP_STATE_H
#define KAZU_SIM_CHIP_STATE_H

#include "sim/base/clock.h"
#include "sim/base/fault.h"
#include "sim/base/noise.h"
#include "sim/boards.h"
#include "sim/chip/chip.h"
#include "sim/chip/parts.h"

enum { MOST_PARTS = 3 }; /* a display, a keypad and the piezo */

struct Sim {
    avr_t *avr;
    uint8_t *data; /* registers and RAM */
    SimConfig config;
    SimObserver observer;
    uint32_t hz;

    Clock clock;
    Fault fault;
    Noise noise;

    Core core;
    Cpu cpu;
    Stack stack;
    Power power;
    Ports ports;
    Wires wires;
    Timer timers[TIMERS];
    Spi spi;
    Twi twi;
    Adc adc;
    Eeprom eeprom;
    Watchdog watchdog;
    Frames frames;
    Current current;

    const BoardFacts *facts;
    const Part *parts[MOST_PARTS + 1]; /* each once, and then NULL */
    Pulls pulls;
    struct Board *board; /* the parts' state, which the chip never opens */
};

static inline uint64_t now(const Sim *sim) {
    return clock_now(&sim->clock);
}

static inline void schedule(Sim *sim, Event event, uint64_t due) {
    clock_schedule(&sim->clock, event, due);
}

/* fail(sim, kind, format, ...) stops the toy for good. */
#define fail(sim, ...) fault_raise(&(sim)->fault, &(sim)->clock, __VA_ARGS__)

/* Calls that function of each Part that has it. The arguments follow `sim`. */
#define tell_parts(sim, function, ...)                                                             \
    for (const Part *const *part = (sim)->parts; *part; part++)                                    \
        if ((*part)->function)                                                                     \
    (*part)->function(sim, ##__VA_ARGS__)

static inline bool on_arduino(const Sim *sim) {
    return sim->facts->is_arduino;
}

static inline bool power_detector_on(const Sim *sim) {
    return !sim->config.factory_fuses && !sim->power.detector_asleep;
}

static inline uint16_t flash_word(const Sim *sim, uint32_t address) {
    return (uint16_t)(sim->avr->flash[address] | sim->avr->flash[address + 1] << 8);
}

#endif
