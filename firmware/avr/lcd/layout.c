/* From a Screen to an LCD's characters. */
#include "avr/lcd/layout.h"

#define TEXT_COLUMNS 12
#define LAST_OF_FIRST_FIELD (1 << 3)

// clang-format off
const FLASH uint8_t glyph_rows[GLYPHS * GLYPH_ROWS] = {
    [GLYPH_COIN * GLYPH_ROWS + 1] =
    0x0E, /*  ###  */
    0x1F, /* ##### */
    0x1F, /* ##### */
    0x1F, /* ##### */
    0x0E, /*  ###  */
    [GLYPH_NO_COIN * GLYPH_ROWS + 3] =
    0x04, /*   #   */
};
// clang-format on

/* A bit for each place, from the left. */
static uint8_t dots_of(const Screen *screen) {
    uint8_t dots = 0;
    for (uint8_t place = 0; place < SCREEN_DIGITS; place++) {
        dots = (uint8_t)(dots >> 1 | (screen->digits[place] & SEGMENT_DOT));
    }
    return dots;
}

static uint8_t capital_of(uint8_t digit) {
    uint8_t character = digit & (uint8_t)~SEGMENT_DOT;
    if (character >= 'a' && character <= 'z') {
        return (uint8_t)(character - 'a' + 'A');
    }
    return character == 0 ? ' ' : character;
}

/* If the fourth place has a dot, the dots part fields, as in "1234.H1.b0"; otherwise they are
 * points, as in "bAtt 4.50". A refusal lights them all, and so hides which were lit: then the
 * fields stay as they were, and exclamation marks follow them. */
static void lay_out_text(const Screen *screen, uint8_t *cells) {
    static uint8_t own_dots;
    uint8_t dots = dots_of(screen);
    uint8_t filler = '!';
    if (dots != UINT8_MAX) {
        own_dots = dots;
        filler = ' ';
    }
    dots = own_dots;
    uint8_t dot = dots & LAST_OF_FIRST_FIELD ? GLYPH_GAP : '.';
    uint8_t place = 0;
    bool dot_is_next = false;
    for (uint8_t column = 0; column < TEXT_COLUMNS; column++) {
        uint8_t character = filler;
        if (dot_is_next) {
            character = dot;
            dot_is_next = false;
        } else if (place < SCREEN_DIGITS) {
            character = capital_of(screen->digits[place++]);
            dot_is_next = dots & 1;
            dots >>= 1;
        }
        *cells++ = character;
    }
}

/* The empty places show while any coin does, so that a row is known by its length. */
static void lay_out_coins(const Screen *screen, uint8_t *cells) {
    uint16_t leds = screen->leds;
    uint8_t no_coin = (leds | screen->blinking) & ~LED_LAMP ? GLYPH_NO_COIN : ' ';
    for (const FLASH char *plan = TEXT("o oo* ooo oooo ooooo"); *plan != '\0'; plan++) {
        uint8_t character = ' ';
        if (*plan == 'o') {
            character = leds & 1 ? GLYPH_COIN : no_coin;
            leds >>= 1;
        } else if (screen->leds & LED_LAMP) {
            character = (uint8_t)*plan;
        }
        *cells++ = character;
    }
}

void lay_out_screen(const Screen *screen, uint8_t cells[LCD_CELLS]) {
    lay_out_text(screen, cells);
    lay_out_coins(screen, &cells[TEXT_COLUMNS]);
}

/* A bare display's backlight stays on, and lit but blank is how a wrong contrast looks. */
void lay_out_sleep(uint8_t cells[LCD_CELLS]) {
    const FLASH char *text = TEXT("PRESS A KEY");
    for (uint8_t cell = 0; cell < LCD_CELLS; cell++) {
        cells[cell] = cell >= LCD_COLUMNS && *text != '\0' ? (uint8_t)*text++ : ' ';
    }
}
