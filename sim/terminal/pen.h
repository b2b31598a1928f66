/* Colours and characters for whatever terminal this is: 256 colours, 8 or none; UTF-8 or ASCII. */
#ifndef KAZU_SIM_TERMINAL_PEN_H
#define KAZU_SIM_TERMINAL_PEN_H

#include <stdbool.h>
#include <stdio.h>

#include "sim/kazusim.h"

typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_HELP,
    INK_BOARD,
    INK_PRINT, /* the silkscreen */
    INK_SEGMENT,
    INK_BEZEL,
    INK_LCD,
    INK_DARK_LCD, /* with its backlight off */
    INK_COIN,
    INK_LAMP,
    INK_UNLIT,
    INK_KEY,
    INK_PRESSED,
    INK_PAPER,
    INK_HEADING,
    INK_PENCIL,
    INK_STALE,
    INKS
} Ink;

typedef struct {
    int row, column, height, width;
} Box;

/* False if the terminal is unknown or cannot place its cursor. Until pen_close, even a crash puts
 * the terminal back. With `ascii`, pen_pick always picks ASCII. */
bool pen_open(FILE *terminal, bool ascii);
void pen_close(void);

/* Many terminals in East Asia give blocks and lines two columns each. pen_open asks, and the answer
 * comes among the keys: as this code if they are wide, for which call pen_keep_to_ascii. */
enum { PEN_KEY_WIDE_BLOCKS = 0x1000 };
void pen_keep_to_ascii(void);

/* The one of the two that this terminal can show. */
const char *pen_pick(const char *unicode, const char *ascii);

/* Japanese if the locale asks for it and the terminal can show it. */
SimLanguage pen_language(void);
const char *pen_say(const char *english, const char *japanese);

/* Clears the screen, and puts the origin where an area of this size is in its middle. */
void pen_begin(int height, int width);

/* Turns a place on the screen into one from the origin. */
void pen_locate(int *row, int *column);

/* Texts are in UTF-8, whatever the terminal takes. */
void pen_text(int row, int column, Ink ink, const char *text);
void pen_centred(int row, Box box, Ink ink, const char *text);

/* Breaks the text into lines of the box's width, and returns the row after the last. */
int pen_paragraph(int row, Box box, Ink ink, const char *text, bool centred);

void pen_fill(Box box, Ink ink);

/* Fills the box and draws its edge. */
void pen_box(Box box, Ink ink);

#endif
