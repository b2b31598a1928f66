/* The noise comes from fixed addresses, so that a simulator's seed gives the same secrets on every
 * board and with any games built in. */
#include "avr/start.h"

#include "avr/watchdog.h"

#include <avr/power.h>

/* Above what a bootloader uses for data, and below what it uses for its stack. */
#define FIRST_NOISY_BYTE ((const uint8_t *)0x78B)
#define LAST_NOISY_BYTE ((const uint8_t *)0x8D9)

uint32_t start_noise __attribute__((section(".noinit")));

void start_early(void);

__attribute__((used)) void start_early(void) {
    watchdog_guard();                /* after its own reset it allows only 16 ms */
    clock_prescale_set(clock_div_1); /* a new chip's fuses divide the clock by eight */
    uint32_t hash = 0;
    for (const uint8_t *byte = FIRST_NOISY_BYTE; byte <= LAST_NOISY_BYTE; byte++) {
        hash += hash << 8 | *byte; /* times 257, plus the byte */
    }
    start_noise = hash;
}

/* avr-libc runs through .init3 once it has a stack, and fills .data and .bss in .init4. */
static __attribute__((naked, used, section(".init3"))) void before_c_start_up(void) {
    __asm__("call start_early");
}
