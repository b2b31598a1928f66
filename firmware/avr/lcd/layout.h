/* What goes where on an LCD of two lines. The eight places come first, in capitals. The five rows
 * of coins run on from the top line to the bottom one, which begins with the lamp:
 *
 *     12345 P2    o oo
 *     * ooo oooo ooooo */
#ifndef KAZU_AVR_LCD_LAYOUT_H
#define KAZU_AVR_LCD_LAYOUT_H

#include "lib/ui/screen.h"

#define LCD_COLUMNS 16
#define LCD_CELLS (2 * LCD_COLUMNS)

/* The codes of our own glyphs. A gap is as blank as a space, but is not one of the eight places. */
enum { GLYPH_GAP, GLYPH_COIN, GLYPH_NO_COIN, GLYPHS };
#define GLYPH_ROWS 8

extern const FLASH uint8_t glyph_rows[GLYPHS * GLYPH_ROWS];

/* Each writes every cell once, with its final character, since the cells may be on their way out.
 */
void lay_out_screen(const Screen *screen, uint8_t cells[LCD_CELLS]);
void lay_out_sleep(uint8_t cells[LCD_CELLS]);

#endif
