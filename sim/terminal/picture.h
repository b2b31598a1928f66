/* Draws the toy: whole in 80x24, and smaller in a smaller window. */
#ifndef KAZU_SIM_TERMINAL_PICTURE_H
#define KAZU_SIM_TERMINAL_PICTURE_H

#include "sim/terminal/paper.h"

typedef struct {
    SimView view;
    char words[SIM_TEXT_SIZE];
    const SimLcd *lcd; /* shown in place of the digits and the coins, or NULL */
    uint16_t leds;
    uint16_t held;    /* a bit for each key */
    uint32_t note_hz; /* 0 in silence */
    char help[SIM_HELP_SIZE];
    Paper paper;
} Picture;

void picture_draw(Picture *picture);

/* The key drawn at this place on the screen, or SIM_KEYS. */
SimKey picture_key_at(int row, int column);

#endif
