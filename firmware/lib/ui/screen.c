/* Writing on the eight digits. */
#include "lib/ui/screen.h"

#include "lib/flash.h"

#include <string.h>

void screen_wipe(Screen *screen) {
    memset(screen->digits, 0, sizeof screen->digits);
    screen->cursor = 0;
}

void screen_char(Screen *screen, char character) {
    uint8_t place = screen->cursor;
    if (character == '.' && place != 0) {
        screen->digits[place - 1] |= SEGMENT_DOT;
    } else if (place < SCREEN_DIGITS) {
        /* A byte beyond ASCII is negative here. It would light the dot. */
        screen->digits[place] = (int8_t)character > ' ' ? (uint8_t)character : 0;
        screen->cursor++;
    }
}

void screen_text(Screen *screen, const FLASH char *text) {
    for (; *text != '\0' && *text != TEXT_BREAK; text++) {
        screen_char(screen, *text);
    }
}

OUT_OF_LINE void screen_digit(Screen *screen, uint8_t digit) {
    screen_char(screen, (char)('0' + digit));
}

static uint8_t width_of(uint16_t value) {
    uint8_t width = 1;
    for (; value > 9; value /= 10) {
        width++;
    }
    return width;
}

void screen_value(Screen *screen, uint16_t value) {
    for (uint8_t left = width_of(value); left != 0; left--) {
        uint16_t leading = value;
        for (uint8_t dropped = 1; dropped < left; dropped++) {
            leading /= 10;
        }
        screen_digit(screen, (uint8_t)(leading % 10));
    }
}

void screen_figure(Screen *screen, const FLASH char *label, uint16_t value) {
    screen_text(screen, label);
    screen->cursor = (uint8_t)(SCREEN_DIGITS - width_of(value));
    screen_value(screen, value);
}

uint16_t first_coins(uint8_t count) {
    return (uint16_t)((1U << count) - 1U);
}
