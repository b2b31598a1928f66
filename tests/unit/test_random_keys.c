/* Seeded random keys: a million when built for speed, and fewer under the sanitizers. KEY_SEEDS in
 * the environment makes a longer run. */
#include "tests/support/host/items.h"
#include "tests/support/host/monkey.h"

#include <stdlib.h>

#ifdef __SANITIZE_ADDRESS__
#define SEEDS 4
#else
#define SEEDS 20
#endif
#define KEYS_A_SEED 50000

TEST(nothing_breaks_and_menu_always_works) {
    unsigned played[ITEM_COUNT] = {0};
    const char *asked = getenv("KEY_SEEDS");
    unsigned long seeds = asked ? strtoul(asked, NULL, 10) : only_game() ? 1 : SEEDS;
    for (uint32_t seed = 0; seed < seeds; seed++) {
        Random random = {seed};
        rig_new(seed);
        for (int keys = 0; keys < KEYS_A_SEED; keys += 100) {
            monkey_play(&random, 100);
            for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
                Score score = score_of(item);
                assert_true(score.won <= score.played);
                played[item] |= score.played;
            }
        }
    }
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        if (is_under_test(item)) {
            assert_int_equal(played[item] != 0, items[item].pages != 0);
        }
    }
}

int main(void) {
    return run_all_tests();
}
