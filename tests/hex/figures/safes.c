/* Reads safes off the display, solves them by trying every number, and opens them: all 999 in the
 * benchmark, and a sample in the test. */
#include "tests/support/figures.h"
#include "tests/support/hex/watch.h"
#include "tests/support/safe_checker.h"

enum { SAMPLE_STRIDE = 37 };

static ShownSafe safes[ALL_SAFES];

/* Returns the time from OK to the first clue. */
static double read_and_open(ShownSafe *safe) {
    press("%d", safe->number);
    assert_shows("SAFE%4d", safe->number);
    double ms = ms_to_screen(SIM_KEY_OK);
    sim_observe(sim, NULL);
    while (add_shown_clue(safe, sim_view(sim).segments)) {
        press("DOWN");
    }
    assert_int_equal(lit_coins() | 1, (1 << safe->count) - 1);
    const char *answer = check_safe(safe);
    press("%s OK", answer);
    assert_soon_shows("OPEn%4s", answer);
    press("OK OK"); /* the first only ends the result's first second */
    return ms;
}

int main(int count, char **arguments) {
    bool full = figures_begin(count, arguments);
    Sample making_ms[2] = {0};
    rig_new(1);
    press("7");
    for (int number = 1; number <= ALL_SAFES; number += full ? 1 : SAMPLE_STRIDE) {
        safes[number - 1].number = number;
        sample_add(&making_ms[number >= 500], read_and_open(&safes[number - 1]));
    }
    if (full) {
        check_all_safes(safes);
        report_exactly("safes with one answer, true to their tier",
                       making_ms[0].count + making_ms[1].count, "", ALL_SAFES);
    }
    report_worst("making a safe, 3 digits", &making_ms[0], "ms", 300);
    report_worst("making a safe, 4 digits", &making_ms[1], "ms", 1000);
    return figures_end();
}
