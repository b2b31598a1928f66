/* A power cut at every EEPROM write of a save. */
#include "tests/support/hex/cuts.h"

#include <string.h>

#include "tests/support/hex/pages.h"
#include "tests/support/hex/player.h"
#include "tests/support/hex/tour.h"
#include "tests/support/hex/watch.h"

static const SimTear TEARS[] = {SIM_TEAR_OLD, SIM_TEAR_NEW, SIM_TEAR_ERASED, SIM_TEAR_GARBAGE};

/* What the save leaves alone must be there after any cut, so that a tour can leave it out. */
static void check_other_pages(const uint8_t *eeprom, const Pages *old, const Pages *new) {
    Pages left = pages_of(eeprom);
    for (unsigned page = 0; page < SAVED_PAGES; page++) {
        if (memcmp(old->bytes[page], new->bytes[page], SAVED_PAGE_BYTES) == 0) {
            assert_memory_equal(left.bytes[page], old->bytes[page], SAVED_PAGE_BYTES);
        }
    }
}

/* The first save after a cut has to clear up after it. That is cut too, at a write drawn at
 * random, or just after its last. */
static void cut_recovery(const WriteLog *log, unsigned index, SimTear tear, const Tour *wanted) {
    uint8_t eeprom[SIM_EEPROM_BYTES];
    cut_log(log, index, tear, eeprom);
    rig_from(eeprom);
    watch();
    press("MENU");
    settle();
    unsigned second = draw_below(2) ? draw_below(watched.log.count) : watched.log.count;
    cut_log(&watched.log, second, TEARS[draw_below(COUNT_OF(TEARS))], eeprom);
    Tour seen = tour_of(eeprom);
    if (tours_differ(&seen, wanted) != 0) {
        print_tour("after the first cut", wanted);
        print_tour("after the second", &seen);
        fail_msg("cuts at write %u, and at write %u of the recovery", index, second);
    }
}

/* Other boards are slower to simulate and have the same store, so there the tears take turns. */
static bool is_tried(unsigned index, unsigned tear) {
    return usual_board == SIM_BOARD_KAZU || index % COUNT_OF(TEARS) == tear;
}

typedef struct {
    Tour whole;
    Tour changed; /* only the parts that the save changes */
    Pages pages;
} State;

/* Which of the two states a toy is in after a cut. */
static const State *state_of(const uint8_t *eeprom, const State *old, const State *new) {
    check_other_pages(eeprom, &old->pages, &new->pages);
    Tour seen = short_tour_of(eeprom, differing_parts(&old->whole, &new->whole));
    if (!tours_agree(&seen, &old->changed) && !tours_agree(&seen, &new->changed)) {
        print_tour("old", &old->changed);
        print_tour("new", &new->changed);
        print_tour("seen", &seen);
        return NULL;
    }
    return tours_agree(&seen, &old->changed) ? old : new;
}

void cut_everywhere(void) {
    static WriteLog log;
    uint8_t eeprom[SIM_EEPROM_BYTES];
    settle();
    log = watched.log;
    memcpy(eeprom, sim_eeprom(sim), sizeof eeprom);
    sim_observe(sim, NULL);
    Tour uncut = tour();
    State new = {.whole = tour_of(eeprom), .pages = pages_of(eeprom)};
    State old = {.whole = tour_of(log.before), .pages = pages_of(log.before)};
    unsigned parts = differing_parts(&old.whole, &new.whole);
    assert_int_equal(tours_differ(&new.whole, &uncut), 0);
    assert_int_not_equal(parts, 0);
    new.changed = short_tour_of(eeprom, parts);
    old.changed = short_tour_of(log.before, parts);
    for (unsigned index = 0; index < log.count; index++) {
        for (unsigned i = 0; i < COUNT_OF(TEARS); i++) {
            if (!is_tried(index, i)) {
                continue;
            }
            cut_log(&log, index, TEARS[i], eeprom);
            const State *state = state_of(eeprom, &old, &new);
            if (!state) {
                fail_msg("a mix after a cut at write %u of %u, tear %u", index, log.count, i);
            } else if (index % (2 * COUNT_OF(TEARS)) == 2 * i) {
                cut_recovery(&log, index, TEARS[i], &state->whole);
            }
        }
    }
}

void cut_key(const char *key) {
    settle();
    watch();
    press("%s", key);
    cut_everywhere();
}

void cut_after(const char *keys, const char *key) {
    rig_used();
    press("%s", keys);
    cut_key(key);
}
