#include "sim/boards.h"

#include <string.h>

#include "sim/chip/parts.h"

bool board_named(const char *name, SimBoard *board) {
    for (unsigned number = 0; number < SIM_BOARDS; number++) {
        if (strcasecmp(name, BOARDS[number].name) == 0) {
            *board = number;
            return true;
        }
    }
    return false;
}

bool board_has_display(SimBoard board, const char *driver) {
    return strcmp(BOARDS[board].display->name, driver) == 0;
}

bool board_has_keys(SimBoard board, const char *driver) {
    return strcmp(BOARDS[board].keys->name, driver) == 0;
}

bool board_has_lcd(SimBoard board) {
    return board_has_display(board, "hd44780") || board_has_display(board, "hd44780_i2c");
}
