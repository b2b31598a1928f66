/* The 16-key TM1638 module, after Titan's data sheet V2.2. A board may use its digits, its keys or
 * both. With the digits goes a chain of sixteen WS2812B LEDs, after Worldsemi's sheet. */
#ifndef KAZU_SIM_PARTS_TM1638_TM1638_H
#define KAZU_SIM_PARTS_TM1638_TM1638_H

#include "sim/parts/board.h"

enum { DISPLAY_BYTES = 16, KEY_BYTES = 4, WS2812_LEDS = 16, WS2812_COLOURS = 3 };

/* What the serial interface and the scan share. */
typedef struct {
    uint8_t display[DISPLAY_BYTES];
    uint8_t keys[KEY_BYTES];
    uint8_t pulse_width; /* from 0 to 7 */
    bool on;
} Registers;

/* ---- serial.c: STB, CLK and DIO ---- */

typedef enum {
    FRAME_NONE,
    FRAME_COMMAND,
    FRAME_DATA,
    FRAME_ANSWER,
    FRAME_COMPLETE /* its command takes no more bytes */
} Frame;

typedef struct {
    Frame frame;
    unsigned bits; /* of the byte coming in, or of the whole answer */
    uint8_t byte, address;
    bool reading, fixed_address; /* as the last data command set them */
    bool pulls_dio;
    uint64_t strobe_rose_at, clock_rose_at, clock_fell_at, dio_settled_at;
} Serial;

void serial_pins_changed(Sim *sim, uint32_t changed);

/* ---- scan.c: the cycle of eight grids and the keys ---- */

typedef struct {
    unsigned step;
    uint8_t lit[SIM_DIGITS]; /* so far in this cycle */
    uint8_t keys[KEY_BYTES]; /* likewise */
} Scan;

void scan_schedule(Sim *sim, uint64_t due);
void scan_step(Sim *sim);

/* The supply has come or gone: all is dark, and with a supply a new cycle begins. */
void scan_restart(Sim *sim);

/* ---- ws2812.c ---- */

typedef struct {
    uint8_t received[WS2812_LEDS * WS2812_COLOURS], shown[WS2812_LEDS * WS2812_COLOURS];
    unsigned bits; /* since the last reset code */
    bool high, last_bit;
    uint64_t changed_at;
} Ws2812;

void ws2812_pin_changed(Sim *sim);

/* Shows what was received, if the wire has rested for long enough. */
void ws2812_catch_up(Sim *sim);

/* A bit for each LED that is lit in any colour. */
uint16_t ws2812_lit(const Ws2812 *chain);

/* ---- loads.c ---- */

void module_loads(Sim *sim);

typedef struct Module {
    uint32_t stb, clk, dio, ws2812; /* the pins, as masks */
    bool is_display, is_keypad, has_leds;
    bool unplugged;
    Noise noise; /* the module's own, so that the chip meets the same junk on every board */
    Registers registers;
    Serial serial;
    Scan scan;
    Ws2812 chain;
} Module;

static inline Module *module_of(const Sim *sim) {
    return sim->board->module;
}

static inline bool module_is_live(const Sim *sim) {
    return sim->cpu.mode != MODE_OFF && !module_of(sim)->unplugged;
}

#endif
