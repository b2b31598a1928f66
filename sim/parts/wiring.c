/* Where a part finds out how the board has wired it. */
#include <string.h>

#include "sim/parts/board.h"

unsigned board_value(Sim *sim, const char *name) {
    for (const Define *define = sim->facts->wiring; define->name; define++) {
        if (strcmp(define->name, name) == 0) {
            return define->value;
        }
    }
    fail(sim, SIM_FAULT_UNMODELLED, "board/%s/pins.h does not define %s", sim->facts->name, name);
    return 0;
}

uint32_t board_pin(Sim *sim, const char *name) {
    return PIN(board_value(sim, name));
}
