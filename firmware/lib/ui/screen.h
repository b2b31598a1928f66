/* What the toy shows: eight digits, fifteen coins and the lamp. */
#ifndef KAZU_LIB_UI_SCREEN_H
#define KAZU_LIB_UI_SCREEN_H

#include "lib/flash.h"
#include "lib/ui/features.h"
#include "lib/ui/key.h"

#include <stdbool.h>
#include <stdint.h>

#define SCREEN_DIGITS 8
#define SCREEN_COINS 15
#define LED_LAMP 0x8000U

/* A digit holds an ASCII character, or 0 for a blank, and SEGMENT_DOT if its dot is lit. For the
 * self-test, the codes 1 to 7 stand for the segments a to g, each by itself. */
#define SEGMENT_DOT 0x80
#define FIRST_LONE_SEGMENT 1
#define LONE_SEGMENTS 7

/* Ends a text, as its terminating zero does, so that one string can hold a whole list. */
#define TEXT_BREAK '|'

typedef struct {
    union {
        struct {            /* for the help that an emulator shows */
            uint8_t topic;  /* a TOPIC_ from a help.txt */
            uint8_t figure; /* for its line's {figure} */
        };
        struct { /* in a row of the score sheet */
            uint8_t side;
            uint8_t
                call_width; /* the digits after these are its marks; 0 in a row that is no call */
        };
    };
    uint8_t digits[SCREEN_DIGITS]; /* characters, from the left */
    uint8_t cursor;                /* where the next character goes */
    uint16_t leds;                 /* the coins from the top row down, then the lamp */
    uint16_t blinking;             /* those of `leds` that blink */
    Key held_key;             /* the toy's to set, before the drawing; see screen_key_is_held */
    bool tries_other_setting; /* shows this screen with the display's setting the other way */
} Screen;

enum { SIDE_YOU, SIDE_TOY, SIDE_P1, SIDE_P2, SIDE_CLUE };

/* Added to a row's side if it is not to be relied on: its marks were wrong, or the secret that it
 * tells of has since been changed in a way that may make it untrue. */
#define ROW_STALE 0x80

/* Like assigning to the fields, but these cost nothing in an image with no commentary. */
ALWAYS_INLINE void screen_set_topic(Screen *screen, int topic) {
    if (HAS_COMMENTARY) {
        screen->topic = (uint8_t)topic;
    }
}

ALWAYS_INLINE void screen_set_help_figure(Screen *screen, int figure) {
    if (HAS_COMMENTARY) {
        screen->figure = (uint8_t)figure;
    }
}

/* True while the key that was pressed last is this one, and still down. It is always false on a
 * toy that has coins: one that has none tells with the digits, meanwhile, what the coins would. */
ALWAYS_INLINE bool screen_key_is_held(const Screen *screen, int key) {
    return HELD_KEY_SAYS_WHERE && screen->held_key == (Key)key;
}

ALWAYS_INLINE bool screen_arrow_is_held(const Screen *screen) {
    return screen_key_is_held(screen, KEY_UP) || screen_key_is_held(screen, KEY_DOWN);
}

/* Blanks the digits and returns the cursor to the left. */
void screen_wipe(Screen *screen);

/* These write at the cursor and drop what does not fit. A '.' lights the dot of the place before.
 * Seven segments leave a character blank if font.c lacks it. */
void screen_char(Screen *screen, char character);
void screen_text(Screen *screen, const FLASH char *text);
void screen_digit(Screen *screen, uint8_t digit);
void screen_value(Screen *screen, uint16_t value);

/* A text at the cursor, and a value at the right edge. */
void screen_figure(Screen *screen, const FLASH char *label, uint16_t value);

/* The bits in `leds` of the first `count` coins. */
uint16_t first_coins(uint8_t count);

#endif
