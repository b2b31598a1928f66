/* Where a part finds out how the board has wired it, and holds the chip to its timing. */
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

void require_ns(Sim *sim, uint64_t since, int least_ns, const char *part, const char *what) {
    double ns = ns_since(sim, since);
    if (ns < least_ns) {
        fail(sim, SIM_FAULT_PROTOCOL, "%s: %s was %.0f ns, and must be at least %d", part, what, ns,
             least_ns);
    }
}
