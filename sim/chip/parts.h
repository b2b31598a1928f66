/* The one way in which the chip reaches the parts around it. Each folder in sim/parts has the model
 * of a display, a keypad or both, as a constant Part named after it: SCANNED_PART for scanned/. */
#ifndef KAZU_SIM_CHIP_PARTS_H
#define KAZU_SIM_CHIP_PARTS_H

#include "sim/chip/chip.h"

typedef enum {
    POWER_CAME,     /* before the first reset: latches take `power.parts_junk` */
    POWER_CHANGED,  /* the voltage may be another, or gone */
    POWER_LOADS,    /* each part sets its loads afresh */
    POWER_HALTED,   /* by a reset or a cut; the pins have been let go */
    POWER_SLEEPING, /* the chip has gone into power-down */
} PowerNews;

/* What the parts do to pins that nothing drives. */
typedef struct {
    uint32_t up;   /* by resistors */
    uint32_t down; /* so weakly that the chip's pull-up wins */
    uint32_t slow; /* read low for a moment after they are left to a pull-up */
} Pulls;

/* Any function but `attach` may be NULL. */
typedef struct Part {
    const char *name;   /* its folder's */
    size_t state_bytes; /* for its own use, zeroed */

    /* Once, before power comes: it looks its pins up, and adds to `sim->pulls`. */
    void (*attach)(Sim *sim);

    /* Adds to the chip's drive what the part does to its pins. After a change, call wires_refresh.
     */
    Drive (*drive)(Sim *sim, Drive chip);

    /* The levels in `sim->wires` have been worked out again, and may be the same as before. */
    void (*pins_changed)(Sim *sim, const Wires *before);

    /* The SPI has clocked out the low `count` bits, the highest first. */
    void (*shift)(Sim *sim, unsigned bits, unsigned count);

    void (*power)(Sim *sim, PowerNews news);

    /* For a part that comes off: see sim_plug_module. It may be like that already. */
    void (*plug)(Sim *sim, bool plugged);

    /* A key's contact has opened or closed, or may have. */
    void (*contacts_changed)(Sim *sim);

    /* Its event has come: EVENT_DISPLAY if it is the board's display, and else EVENT_KEYS. */
    void (*due)(Sim *sim);
} Part;

#endif
