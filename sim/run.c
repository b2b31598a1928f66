/* Moves the model through time, from event to event. */
#include "sim/parts/board.h"

static void cut_power(Sim *sim) {
    sim_power_off(sim, sim->eeprom.cut_tear);
}

static void tell_display(Sim *sim) {
    sim->facts->display->due(sim);
}

static void tell_keys(Sim *sim) {
    sim->facts->keys->due(sim);
}

static void handle(Sim *sim, Event event) {
    static void (*const handlers[EVENTS])(Sim *) = {
        [EVENT_SPI] = spi_catch_up,  [EVENT_TWI] = twi_due,
        [EVENT_ADC] = adc_done,      [EVENT_EEPROM] = eeprom_done,
        [EVENT_CUT] = cut_power,     [EVENT_WATCHDOG] = power_watchdog_due,
        [EVENT_READY] = power_ready, [EVENT_BOUNCE] = keypad_bounce,
        [EVENT_HUM] = wires_hum,     [EVENT_DISPLAY] = tell_display,
        [EVENT_KEYS] = tell_keys};
    if (event < EVENT_SPI) {
        timer_due(sim, event - EVENT_TIMER0);
    } else {
        schedule(sim, event, NEVER);
        handlers[event](sim);
    }
}

static void handle_due_events(Sim *sim) {
    for (;;) {
        uint64_t cycle = sim->avr->cycle;
        if (sim->clock.next_cycle <= cycle) {
            /* It may lie inside the last instruction. Turning the clock back keeps edges exact. */
            sim->avr->cycle = sim->clock.next_cycle;
            handle(sim, clock_next_by_cycle(&sim->clock));
            sim->avr->cycle = cycle;
        } else if (sim->clock.next_time <= now(sim)) {
            handle(sim, clock_next_by_time(&sim->clock));
        } else {
            return;
        }
    }
}

bool sim_run(Sim *sim, uint64_t cycles) {
    if (sim->fault.kind) {
        return false;
    }
    sim->clock.goal += cycles;
    sim->clock.running = true;
    while (!sim->fault.kind && now(sim) < sim->clock.goal) {
        cpu_step(sim,
                 sim->clock.next_time < sim->clock.goal ? sim->clock.next_time : sim->clock.goal);
        handle_due_events(sim);
    }
    sim->clock.running = false;
    return !sim->fault.kind;
}

bool sim_run_ms(Sim *sim, double ms) {
    return sim_run(sim, sim_cycles(sim, ms));
}
