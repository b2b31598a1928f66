/* The HD44780's memories and instructions: table 6 of its data sheet. */
#include <string.h>

#include "sim/parts/hd44780/hd44780.h"

/* The sheet's 37 us and 1.52 ms are for 270 kHz, and the clock may be as slow as 190. It gives no
 * time for clearing, which returns home too. */
enum { SHORT_US = 53, LONG_US = 2160 };
enum { LINE_CELLS = 40, BOTTOM_LINE = 0x40 };

/* An instruction is known by its highest bit. */
enum { CLEAR, HOME, ENTRY_MODE, DISPLAY_CONTROL, MOVE, FUNCTION_SET, GLYPH_ADDRESS, CELL_ADDRESS };

static unsigned cells_in_line(const Controller *controller) {
    return controller->two_lines ? LINE_CELLS : 2 * LINE_CELLS;
}

/* The end of one line leads to the start of the other. */
static void move_address(Controller *controller, bool down) {
    unsigned address = controller->address;
    unsigned last = controller->two_lines ? BOTTOM_LINE + LINE_CELLS - 1 : 2 * LINE_CELLS - 1;
    if (controller->writes_glyphs) {
        address = (down ? address - 1 : address + 1) % GLYPH_BYTES;
    } else if (address == (down ? 0 : last)) {
        address = down ? last : 0;
    } else if (controller->two_lines && address == (down ? BOTTOM_LINE : LINE_CELLS - 1)) {
        address = down ? LINE_CELLS - 1 : BOTTOM_LINE;
    } else {
        address = (down ? address - 1 : address + 1) % CELL_ADDRESSES;
    }
    controller->address = (uint8_t)address;
}

static void shift_display(Controller *controller, bool right) {
    unsigned by = right ? 2 * LINE_CELLS - 1 : 1;
    controller->shift = (uint8_t)((controller->shift + by) % (2 * LINE_CELLS));
}

static unsigned go_home(Controller *controller) {
    controller->address = controller->shift = 0;
    controller->writes_glyphs = false;
    return LONG_US;
}

unsigned controller_instruct(Controller *controller, uint8_t instruction) {
    int kind = instruction ? 31 - __builtin_clz(instruction) : -1;
    switch (kind) {
    case CLEAR:
        memset(controller->cells, ' ', sizeof controller->cells);
        controller->counts_down = false;
        return go_home(controller);
    case HOME:
        return go_home(controller);
    case ENTRY_MODE:
        controller->counts_down = !(instruction & 0x02);
        controller->shifts_as_it_writes = instruction & 0x01;
        break;
    case DISPLAY_CONTROL:
        controller->on = instruction & 0x04;
        controller->has_cursor = instruction & 0x03;
        break;
    case MOVE:
        if (instruction & 0x08) {
            shift_display(controller, instruction & 0x04);
        } else {
            move_address(controller, !(instruction & 0x04));
        }
        break;
    case FUNCTION_SET:
        controller->four_bits = !(instruction & 0x10);
        controller->two_lines = instruction & 0x08;
        break;
    case GLYPH_ADDRESS:
    case CELL_ADDRESS:
        controller->writes_glyphs = kind == GLYPH_ADDRESS;
        controller->address = (uint8_t)(instruction - (1 << kind));
        break;
    default:
        break;
    }
    return SHORT_US;
}

unsigned controller_write(Controller *controller, uint8_t data) {
    (controller->writes_glyphs ? controller->glyphs : controller->cells)[controller->address] =
        data;
    if (controller->shifts_as_it_writes && !controller->writes_glyphs) {
        shift_display(controller, controller->counts_down);
    }
    move_address(controller, controller->counts_down);
    return SHORT_US;
}

int controller_address_at(const Controller *controller, unsigned line, unsigned column) {
    if (!controller->on || (line == 1 && !controller->two_lines)) {
        return -1;
    }
    return (int)(line * BOTTOM_LINE + (column + controller->shift) % cells_in_line(controller));
}
