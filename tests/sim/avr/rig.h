/* The test firmware's own ways with the board. */
#ifndef KAZU_TESTS_SIM_AVR_RIG_H
#define KAZU_TESTS_SIM_AVR_RIG_H

#include <avr/interrupt.h>
#include <avr/io.h>

#include "board/kazu/pins.h"
#include "tests/sim/scenarios.h"

/* A test listens on this register, and notes the cycle of each write. */
#define TELL(byte) (GPIOR0 = (uint8_t)(byte))
/* NOLINTNEXTLINE(bugprone-macro-parentheses): asm takes a bare string */
#define ASM(text) __asm__ volatile(text ::: "r30", "r31")

#define ROWS 0xF0
#define COLUMNS 0x0F

extern volatile uint8_t slots[10];
extern volatile uint8_t ballast[BALLAST_BYTES];

uint8_t read_eeprom(uint16_t address);
void write_eeprom(uint16_t address, uint8_t value, uint8_t mode);
void set_watchdog(uint8_t control);
void wait_us(uint16_t us);
void send(uint8_t byte);
void latch(uint8_t digits, uint8_t segments);
void start_scan(uint8_t dark_counts);
uint8_t read_row(uint8_t row);

/* Each returns at once if the scenario is not one of its own. */
void make_mistake(Scenario scenario);
void probe(Scenario scenario, uint8_t reset_flags);

#endif
