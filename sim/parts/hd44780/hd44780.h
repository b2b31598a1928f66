/* An LCD1602, after Hitachi's data sheet for the HD44780U, with its slowest clock and the bus
 * timing of its lowest supply. DB0 to DB3 are open, and so read high. */
#ifndef KAZU_SIM_PARTS_HD44780_HD44780_H
#define KAZU_SIM_PARTS_HD44780_HD44780_H

#include "sim/parts/board.h"

/* Its wires, in the order of the usual backpack's outputs. */
enum { LCD_RS = 0x01, LCD_RW = 0x02, LCD_E = 0x04, LCD_BACKLIGHT = 0x08, LCD_DATA = 0xF0 };

enum { CELL_ADDRESSES = 0x80, GLYPH_ROWS = 8, GLYPH_BYTES = 8 * GLYPH_ROWS };

/* ---- instructions.c ---- */

typedef struct {
    uint8_t cells[CELL_ADDRESSES], glyphs[GLYPH_BYTES];
    uint8_t address, shift;
    bool writes_glyphs, counts_down, shifts_as_it_writes;
    bool four_bits, two_lines, on, has_cursor;
} Controller;

/* Each returns the microseconds for which it keeps the controller busy. */
unsigned controller_instruct(Controller *controller, uint8_t instruction);
unsigned controller_write(Controller *controller, uint8_t data);

/* The address of the cell that a place shows, or -1 if that is blank. */
int controller_address_at(const Controller *controller, unsigned line, unsigned column);

/* ---- bus.c ---- */

typedef struct {
    uint8_t wires;
    uint8_t first_nibble;
    bool has_first_nibble;
    unsigned eight_bit_sets; /* the function sets for eight bits that it has just had in a row */
    bool started;            /* by instruction, since its supply came or the chip was reset */
    bool disturbed;          /* so that no firmware could know its state until it is started */
    uint64_t busy_until, e_rose_at, e_fell_at, selected_at, data_at;
    const char *busy_with;
} Bus;

/* The supply has reached the display: with the board's, or else by a plug. */
void lcd_switch_on(Sim *sim, uint8_t wires, bool by_plug);
void lcd_set_wires(Sim *sim, uint8_t wires);

/* ---- glass.c: what it shows, and what that means ---- */

/* After any change in the controller or the supply. */
void glass_update(Sim *sim, bool ends_screen);
void glass_look(Sim *sim);

/* ---- loads.c ---- */

void lcd_loads(Sim *sim);

/* ---- supply.c ---- */

typedef struct Lcd {
    Controller controller;
    Bus bus;
    SimLcd glass;
    bool unplugged;
    void (*switch_on)(Sim *sim, bool by_plug); /* the Part's own way to lcd_switch_on */
} Lcd;

/* For the two Parts, whose state begins with an Lcd. */
void lcd_attach(Sim *sim, void (*switch_on)(Sim *sim, bool by_plug));
void lcd_power(Sim *sim, PowerNews news);
void lcd_plug(Sim *sim, bool plugged);

static inline Lcd *lcd_of(const Sim *sim) {
    return sim->board->lcd;
}

static inline bool lcd_is_live(const Sim *sim) {
    return sim->cpu.mode != MODE_OFF && !lcd_of(sim)->unplugged;
}

#endif
