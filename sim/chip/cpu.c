/* Runs instructions, sleeps and wakes, with the datasheet's timing. */
#include "sim/chip/state.h"

enum { GDB_POLL_US = 20000 };

/* Only these sources work without a clock. */
#define POWER_DOWN_WAKERS (7U << VECTOR_PCINT0 | 1U << VECTOR_WATCHDOG)

static void fall_asleep(Sim *sim) {
    uint8_t control = sim->data[SMCR];
    sim->avr->state = cpu_Running; /* simavr's own idea of sleep is not used */
    if (!(control & SE)) {
        return;
    }
    if ((control & SM) == SM_IDLE) {
        cpu_set_mode(sim, MODE_IDLE);
    } else if ((control & SM) == SM_POWER_DOWN) {
        power_down(sim);
    } else {
        fail(sim, SIM_FAULT_UNMODELLED, "sleep mode %d is not modelled, only idle and power-down",
             (control & SM) >> 1);
    }
}

/* Processor cycles from now to `until` or to the next event, and at least one. */
static uint64_t cycles_free(Sim *sim, uint64_t until) {
    avr_t *avr = sim->avr;
    uint64_t cycles = until > now(sim) ? ((until - now(sim) - 1) >> sim->clock.shift) + 1 : 1;
    uint64_t next = sim->clock.next_cycle;
    if (avr->cycle_timers.timer && avr->cycle_timers.timer->when < next) {
        next = avr->cycle_timers.timer->when;
    }
    if (next < avr->cycle + cycles) {
        cycles = next > avr->cycle ? next - avr->cycle : 1;
    }
    return cycles;
}

/* Serves the debugger, and says whether it lets the next instruction run. */
static bool debugger_allows(Sim *sim) {
    avr_t *avr = sim->avr;
    avr_cycle_count_t cycle = avr->cycle; /* in simavr 1.8, `monitor reset` zeroes it */
    avr_gdb_processor(avr, avr->state == cpu_Stopped ? GDB_POLL_US : 0);
    avr->cycle = cycle;
    if (avr->state != cpu_Running && avr->state != cpu_Step) {
        sim_pause(sim);
        return false;
    }
    return true;
}

static void execute(Sim *sim, uint64_t cycles) {
    avr_t *avr = sim->avr;
    bool stepping = avr->state == cpu_Step;
    avr->state = cpu_Running;
    avr->run_cycle_count = cycles;
    avr->interrupt_state = 0;
    avr->pc = avr_run_one(avr);
    sim->cpu.owes_instruction = avr->interrupt_state < 0;
    if (avr->state == cpu_Sleeping) {
        sim->cpu.owes_instruction = false;
        fall_asleep(sim);
    }
    if (stepping) {
        avr->state = cpu_StepDone;
    }
}

static void step_active(Sim *sim, uint64_t until) {
    avr_t *avr = sim->avr;
    if (sim->cpu.hang && avr->sreg[S_I]) {
        cpu_begin_hang(sim);
    }
    uint32_t pending = avr->sreg[S_I] ? interrupts_pending(sim) : 0;
    if (pending && !sim->cpu.owes_instruction && avr->state == cpu_Running) {
        interrupts_enter(sim, pending);
    } else if (!avr->gdb || debugger_allows(sim)) {
        execute(sim, pending || avr->gdb ? 1 : cycles_free(sim, until));
    }
}

void cpu_step(Sim *sim, uint64_t until) {
    avr_t *avr = sim->avr;
    Mode mode = sim->cpu.mode;
    if (mode == MODE_ACTIVE) {
        step_active(sim, until);
    } else if (mode == MODE_IDLE && interrupts_pending(sim)) {
        cpu_resume(sim);
    } else if (mode == MODE_IDLE) {
        avr->cycle += cycles_free(sim, until);
    } else if (mode == MODE_POWER_DOWN && (interrupts_pending(sim) & POWER_DOWN_WAKERS)) {
        power_wake(sim);
    } else if (until > now(sim)) {
        sim->clock.base_time += until - now(sim);
    }
    if (avr->cycle_timers.timer) {
        avr_cycle_timer_process(avr);
    }
    if (avr->interrupts.pending.read != avr->interrupts.pending.write) {
        avr_interrupt_reset(avr); /* the UART's flags say all that simavr's queue does */
    }
}
