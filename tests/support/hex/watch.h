/* A close watch on the toy's LEDs and EEPROM, to the cycle. */
#ifndef KAZU_TESTS_HEX_WATCH_H
#define KAZU_TESTS_HEX_WATCH_H

#include "tests/support/hex/rig.h"

enum { MOST_WRITES = 1024, SEGMENT_LINES = 8, SLOWEST_REFRESH_MS = 7 };

typedef struct {
    uint8_t before[SIM_EEPROM_BYTES];
    unsigned count;
    SimWrite writes[MOST_WRITES]; /* those that finished */
} WriteLog;

typedef struct {
    uint64_t lit_cycles[SEGMENT_LINES];
    uint64_t longest_gap; /* from one lighting to the next */
    unsigned lightings;
    uint8_t shape;
    uint64_t shape_since;
    uint64_t last_lit;
} Cathode;

typedef struct {
    Cathode cathodes[SIM_CATHODES];
    uint64_t shortest_flash, longest_flash; /* of any digit or bank of coins */
    WriteLog log;
} Watched;

extern Watched watched;

/* Forgets what was watched, and begins anew with the toy in the rig. */
void watch(void);

/* When the last of the digits now on show first had its new segments on the pins; a blank digit
 * when it first missed its turn. The watch must have begun a refresh before the change.
 * On an LCD, it is when the last character of the eight places came. */
uint64_t screen_since(void);

/* Watches for SLOWEST_REFRESH_MS and presses a key. Returns the time from its first contact until
 * the screen that it leads to is on the pins, or 0 if that is the screen before. */
double ms_to_screen(SimKey key);

/* The same, but the dashes that stand for an answer to come count as its screen. */
double ms_to_any_screen(SimKey key);

/* The same again, but the key stays down: on the module, its release can bring another screen. */
double ms_to_held_screen(SimKey key);

/* The EEPROM after a power cut during the write with this index. The firmware gets no warning of
 * a cut, so its writes up to then are those of the log. */
void cut_log(const WriteLog *log, unsigned index, SimTear tear, uint8_t *eeprom);

#endif
