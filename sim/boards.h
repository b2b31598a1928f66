/* The boards, as their folders in board/ describe them. Not for users of the library. */
#ifndef KAZU_SIM_BOARDS_H
#define KAZU_SIM_BOARDS_H

#include "sim/kazusim.h"

/* A pin or a resistor, by its name in the board's pins.h. */
typedef struct {
    const char *name;
    unsigned value;
} Define;

typedef struct {
    const char *name, *title;
    const char *image; /* its files in the build folder, without their extension */
    uint32_t hz;
    unsigned supply_mv, flash_bytes;
    bool is_arduino; /* with a bootloader, a crystal, a serial port and an LED */
    const struct Part *display, *keys;
    const Define *wiring; /* ends with one that has no name */
} BoardFacts;

/* Written by board/tables.awk. */
extern const BoardFacts BOARDS[SIM_BOARDS];

/* False if there is none of that name. */
bool board_named(const char *name, SimBoard *board);

/* `driver` is a name as in the boards' descriptions, such as "matrix". */
bool board_has_display(SimBoard board, const char *driver);
bool board_has_keys(SimBoard board, const char *driver);

/* Bare, or with a backpack. */
bool board_has_lcd(SimBoard board);

#endif
