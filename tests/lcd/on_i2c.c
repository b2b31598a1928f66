/* Linked into a test on the HEX rig, this has it run on the LCD with a backpack. */
#include "tests/support/hex/rig.h"

static __attribute__((constructor)) void choose_the_board(void) {
    usual_board = SIM_BOARD_LCD_I2C;
}
