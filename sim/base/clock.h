/* Time, and the dates of the events that are to come. */
#ifndef KAZU_SIM_BASE_CLOCK_H
#define KAZU_SIM_BASE_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

#include <sim_avr.h>

#define NEVER UINT64_MAX

/* Those before EVENT_EEPROM are due at a cycle of the processor's clock, which CLKPR divides and
 * power-down stops. The others are due at a time. */
typedef enum {
    EVENT_TIMER0,
    EVENT_TIMER1,
    EVENT_TIMER2,
    EVENT_SPI,
    EVENT_TWI,
    EVENT_ADC,
    EVENT_EEPROM,
    EVENT_CUT,
    EVENT_WATCHDOG,
    EVENT_READY,
    EVENT_BOUNCE,
    EVENT_HUM,
    EVENT_DISPLAY,
    EVENT_KEYS,
    EVENTS
} Event;

typedef struct {
    avr_t *avr;                     /* counts the processor's cycles */
    uint64_t base_time, base_cycle; /* one moment, as a time and on the processor's clock */
    unsigned shift;                 /* a cycle of the processor lasts 1 << shift */
    uint64_t due[EVENTS], next_cycle, next_time;
    uint64_t goal; /* the time as the user has it; an instruction may have ended just after */
    bool running;
} Clock;

static inline uint64_t clock_now(const Clock *clock) {
    return clock->base_time + ((clock->avr->cycle - clock->base_cycle) << clock->shift);
}

void clock_start(Clock *clock, avr_t *avr);
void clock_divide(Clock *clock, unsigned shift);

/* Replaces the event's earlier date. NEVER cancels it. */
void clock_schedule(Clock *clock, Event event, uint64_t due);

/* The event that is due at `next_cycle`, and the one at `next_time`. */
Event clock_next_by_cycle(const Clock *clock);
Event clock_next_by_time(const Clock *clock);

/* Makes now the goal, so that the run ends after this instruction. */
void clock_pause(Clock *clock);

#endif
