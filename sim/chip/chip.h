/* The ATmega328P around simavr's processor core: the state of each unit, and what it offers the
 * others. A unit's `attach` hooks its registers. */
#ifndef KAZU_SIM_CHIP_CHIP_H
#define KAZU_SIM_CHIP_CHIP_H

#include <sim_avr.h>

#include <avr_flash.h>
#include <avr_uart.h>
#include <sim_core.h>
#include <sim_gdb.h>

#include "board/ports.h"
#include "sim/chip/registers.h"
#include "sim/kazusim.h"

#define PIN(pin) (UINT32_C(1) << (pin))

enum { MOSI = PORT_B(3), MISO = PORT_B(4), SCK = PORT_B(5), SDA = PORT_C(4), SCL = PORT_C(5) };

/* ---- core.c: simavr, and the hooks on its registers ---- */

/* A write that has already been stored. `ones` are the bits written as 1, which differ from
 * `value` for SBI and CBI: they write one bit alone. */
typedef struct {
    uint8_t address, value, old, ones;
} Write;

typedef void (*Writer)(Sim *sim, Write write);
typedef uint8_t (*Reader)(Sim *sim, uint8_t address);

typedef struct {
    avr_uart_t uart;
    avr_flash_t selfprog;
    Writer writers[RAM_START];
    Reader readers[RAM_START];
    uint8_t gates[RAM_START];
} Core;

void core_create(Sim *sim, const SimImage *image);
void core_destroy(Sim *sim);

/* Writes are ignored while a bit of `gate` is set in PRR. Without a writer, a write only makes
 * the processor look for interrupts. */
void core_on_write(Sim *sim, unsigned address, Writer writer, uint8_t gate);
void core_on_read(Sim *sim, unsigned address, Reader reader);

/* The writer for a register of flags that a 1 clears. */
void core_clear_flags(Sim *sim, Write write);

/* ---- mode.c: what the processor is doing ---- */

typedef enum { MODE_OFF, MODE_RESET, MODE_POWER_DOWN, MODE_WAKING, MODE_IDLE, MODE_ACTIVE } Mode;
typedef enum { HANG_NONE, HANG_WITH_INTERRUPTS, HANG_WITHOUT_INTERRUPTS } Hang;

typedef struct {
    Mode mode;
    bool owes_instruction; /* one runs after interrupts are enabled, before any is taken */
    uint64_t awake_cycles, mode_since;
    Hang hang;
    uint16_t hang_address; /* where the endless loop has been planted, or 0 */
} Cpu;

void cpu_reset(Sim *sim);
void cpu_set_mode(Sim *sim, Mode mode);
void cpu_resume(Sim *sim);
void cpu_begin_hang(Sim *sim);

/* ---- cpu.c: running, sleeping and taking interrupts ---- */

/* Goes some way towards the time `until`, and no further than the next event. */
void cpu_step(Sim *sim, uint64_t until);

/* ---- interrupts.c ---- */

void interrupts_attach(Sim *sim);
uint32_t interrupts_pending(const Sim *sim); /* one bit for each vector */
void interrupts_enter(Sim *sim, uint32_t pending);

/* ---- stack.c ---- */

typedef struct {
    uint16_t static_end, lowest;
    uint32_t startup_address; /* of the instruction that first sets the stack pointer */
    bool started;
    bool after_watchdog; /* its interrupt was the last, and may restart the program on purpose */
} Stack;

void stack_attach(Sim *sim);

/* ---- power.c: supply, resets, clock and power reduction ---- */

typedef struct {
    bool batteries_in;
    unsigned vcc_mv;
    bool browned_out;
    bool detector_asleep;
    uint16_t parts_junk; /* for the parts' latches: every board draws as much at power-on */
    uint64_t clock_unlocked_until, detector_unlocked_until, detector_off_until;
    unsigned power_ons, watchdog_resets, brown_out_resets;
} Power;

void power_attach(Sim *sim);
void power_down(Sim *sim);
void power_wake(Sim *sim);
void power_ready(Sim *sim);
void power_watchdog_due(Sim *sim);

/* ---- ports.c: what the chip drives, and what it reads ---- */

/* Bits are numbered as in board/ports.h. */
typedef struct {
    uint32_t high, low, pulled_up;
} Drive;

typedef struct {
    uint32_t outputs, values, watched;    /* DDRx, PORTx and PCMSKx */
    uint32_t taken_over, taken_over_high; /* by a timer or the SPI */
} Ports;

void ports_attach(Sim *sim);
void ports_drive(Sim *sim);
void ports_take_over(Sim *sim, unsigned pin, bool taken, bool high);

/* ---- wires.c: the level on each pin ---- */

typedef struct {
    Drive drive; /* the chip's own */
    uint32_t high, floating;
    uint32_t loaded_pull_ups; /* those that feed a low level */
    uint32_t rising;          /* left to a pull-up so lately that they still read low */
    uint64_t risen_at;
} Wires;

void wires_update(Sim *sim, Drive drive);
void wires_refresh(Sim *sim); /* after a change on the parts' side */
uint32_t wires_read(Sim *sim);
void wires_hum(Sim *sim);
void wires_report(Sim *sim);

/* ---- current.c: the supply current of the chip, and the sum with the parts' ---- */

typedef enum { LOAD_CHIP, LOAD_PINS, LOAD_PART_PINS, LOAD_LEDS, LOAD_KEYS, LOADS } Load;

typedef struct {
    double load_ua[LOADS];
    double charge; /* in microamperes times cycles */
    uint64_t began, counted_to;
    double clocked_ua[2]; /* the chip idle and active, worked out ahead */
    double pull_up_ua, floating_ua;
} Current;

/* After a change in the supply or in a register that decides what draws current. */
void current_reconfigure(Sim *sim);
void current_of_chip(Sim *sim);
void current_of_pins(Sim *sim);
void current_set_load(Sim *sim, Load load, double ua);

/* The microamperes that the supply drives through a resistance and a junction. */
double current_through(const Sim *sim, double drop_volts, double ohms);

/* Charges a capacitance once from the supply. */
void current_charge(Sim *sim, double microfarads);

/* ---- timers.c ---- */

typedef struct {
    uint64_t counted_to; /* the processor cycle up to which `count` is right */
    uint16_t count, compare[2], buffered[2], capture;
    uint8_t high_byte; /* the 16-bit timer's TEMP */
    uint8_t kind, top_source, prescale_shift;
    uint16_t fixed_top;
    bool running, counting_down, compare_blocked, output[2];
} Timer;

void timers_attach(Sim *sim);
void timers_reconfigure(Sim *sim);
void timer_due(Sim *sim, unsigned index);

/* ---- spi.c ---- */

typedef struct {
    bool busy, flag_seen, data_high;
    uint8_t byte, edges_done;
    uint64_t started;
} Spi;

void spi_attach(Sim *sim);
void spi_catch_up(Sim *sim);

/* ---- twi.c ---- */

/* What is next done to the lines. */
typedef enum {
    TWI_IDLE,
    TWI_START_RISE,
    TWI_START,
    TWI_START_FALL,
    TWI_BIT_RISE,
    TWI_BIT_FALL,
    TWI_STOP_RISE,
    TWI_STOP
} TwiStep;

typedef struct {
    TwiStep step;
    uint32_t low; /* the pins that it pulls down */
    unsigned bit;
    uint8_t status;
    bool has_bus;
} Twi;

void twi_attach(Sim *sim);
void twi_due(Sim *sim);

/* ---- adc.c ---- */

typedef struct {
    bool warmed_up;
    uint8_t selection; /* ADMUX as the conversion began */
} Adc;

void adc_attach(Sim *sim);
void adc_done(Sim *sim);

/* ---- eeprom.c ---- */

typedef struct {
    avr_io_t requests;
    uint8_t bytes[SIM_EEPROM_BYTES];
    bool busy;
    SimWrite write;
    uint64_t unlocked_until;
    unsigned writes, writes_to_cut;
    SimTear cut_tear;
} Eeprom;

void eeprom_attach(Sim *sim);
void eeprom_done(Sim *sim);
void eeprom_tear(Sim *sim, SimTear tear);

/* ---- frames.c: what the firmware says through two spare registers ---- */

enum { FRAME_MOST_BYTES = 4 + 2 * SIM_DIGITS, SHEET_MOST_ROWS = 256 };

typedef struct {
    SimRow rows[SHEET_MOST_ROWS]; /* the latest, if there are more */
    size_t count;
    unsigned calls[SIM_SIDES];
} Sheet;

typedef struct {
    uint8_t bytes[FRAME_MOST_BYTES];
    unsigned byte_count; /* since the last frame, even if they did not fit */
    SimTopic topic;
    uint8_t screen[SIM_DIGITS]; /* the characters that the topic is about */
    uint8_t notice[SIM_DIGITS]; /* those that may be covering them */
    uint64_t topic_since;       /* when the item or the topic last changed */
    uint64_t last_frame_at;
    bool sheet_under_way;
    Sheet collected, whole;
} Frames;

void frames_attach(Sim *sim);

/* ---- watchdog.c ---- */

typedef struct {
    avr_io_t requests;
    uint64_t unlocked_until, fed_at;
} Watchdog;

void watchdog_attach(Sim *sim);
void watchdog_feed(Sim *sim);

/* The period is over. Raises the interrupt, or returns true for a reset. */
bool watchdog_bites(Sim *sim);

#endif
