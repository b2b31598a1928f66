/* An HD44780 with two lines, written four bits at a time and never read.
 *
 * Nothing tells whether it was slow to start, came off or lost count of the nibbles. So twice a
 * second it is started again and given its glyphs, in ways that leave a right screen as it is.
 * The cells are sent after each of those two chores, so that a key waits for one at most. */
#include "avr/lcd/nibbles.h"

#define SET_GLYPH_ADDRESS 0x40
#define SET_CELL_ADDRESS 0x80
#define BOTTOM_LINE 0x40

/* Figure 24 of the data sheet, which works from any state, but without blanking the display. */
static const FLASH uint8_t start[] = {
    0x33, 0x32, /* eight bits, three times, and then four */
    0x28,       /* two lines */
    0x0C,       /* on, with no cursor */
    0x06,       /* write from left to right */
    0x02,       /* undo any shift */
};

/* The sheet asks for 4.1 ms and 0.1 ms, and 2.16 ms at its slowest clock. Clones may be slower. */
#define AFTER_FIRST_NIBBLE_US 4400
#define AFTER_SECOND_NIBBLE_US 120
#define AFTER_START_US 3000

/* All that is ever sent, counted in bytes. Each part but the first begins with its address. */
enum {
    AT_START = 0,
    AT_GLYPHS = AT_START + sizeof start,
    AT_TOP_LINE = AT_GLYPHS + 1 + sizeof glyph_rows,
    AT_BOTTOM_LINE = AT_TOP_LINE + 1 + LCD_COLUMNS,
    AT_END = AT_BOTTOM_LINE + 1 + LCD_COLUMNS
};

uint8_t lcd_cells[LCD_CELLS];
static volatile bool cells_are_new;
static volatile Chore chore;
static uint8_t nibbles_sent;
static uint8_t steps_to_wait;

void lcd_send_cells(void) {
    __asm__ volatile("" ::: "memory"); /* the cells are stored before the interrupt hears of it */
    cells_are_new = true;
}

void lcd_set_chore(Chore next) {
    chore = next;
}

void lcd_start_again(void) {
    nibbles_sent = 2 * AT_END;
    chore = DUE_START;
}

static Nibble nibble_at(uint8_t position) {
    uint8_t at = position / 2;
    uint8_t byte;
    uint8_t kind = 0;
    if (at < AT_GLYPHS) {
        byte = start[at];
    } else if (at == AT_GLYPHS) {
        byte = SET_GLYPH_ADDRESS;
    } else if (at == AT_TOP_LINE) {
        byte = SET_CELL_ADDRESS;
    } else if (at == AT_BOTTOM_LINE) {
        byte = SET_CELL_ADDRESS | BOTTOM_LINE;
    } else {
        kind = NIBBLE_IS_DATA;
        if (at > AT_BOTTOM_LINE) {
            at--;
        }
        byte =
            at < AT_TOP_LINE ? glyph_rows[at - (AT_GLYPHS + 1)] : lcd_cells[at - (AT_TOP_LINE + 1)];
    }
    return (Nibble)(((position & 1 ? byte << 4 : byte) & 0xF0) | kind);
}

bool lcd_has_nibbles(void) {
    return nibbles_sent != 2 * AT_END || chore != DUE_NOTHING || cells_are_new;
}

Nibble lcd_next_nibble(uint8_t step_us) {
    uint8_t position = nibbles_sent;
    if (steps_to_wait != 0) {
        steps_to_wait--;
        return NIBBLE_NOT_YET;
    }
    if (position == 2 * AT_END) {
        if (chore == DUE_START) {
            chore = DUE_GLYPHS;
            position = 2 * AT_START;
        } else if (chore == DUE_GLYPHS) {
            chore = DUE_NOTHING;
            position = 2 * AT_GLYPHS;
        } else {
            position = 2 * AT_TOP_LINE;
        }
        cells_are_new = false;
    }
    uint8_t sent = (uint8_t)(position + 1);
    if (sent == 1) {
        steps_to_wait = (uint8_t)(AFTER_FIRST_NIBBLE_US / step_us);
    } else if (sent == 2) {
        steps_to_wait = (uint8_t)(AFTER_SECOND_NIBBLE_US / step_us);
    } else if (sent == 2 * AT_GLYPHS) {
        steps_to_wait = (uint8_t)(AFTER_START_US / step_us);
        sent = 2 * AT_TOP_LINE;
    }
    nibbles_sent = sent;
    return nibble_at(position);
}
