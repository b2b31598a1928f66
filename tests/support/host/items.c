/* What the tests know of the menu's items. */
#include "tests/support/host/items.h"

#include "tests/support/check.h"
#include "tools/listed_items.h"

#include <stdlib.h>
#include <string.h>

const char *item_name(uint8_t item) {
#define AS_NAME(text, game, ...) #game,
    static const char *const games[] = {CHOSEN_ITEMS(AS_NAME)};
    static char names[ITEM_COUNT][64];
    return memcpy(names[item], games[item],
                  (strlen(games[item]) - strlen("_game")) % sizeof *names);
}

bool is_users_id(uint8_t id) {
    return id_is_for_users(id);
}

const char *only_game(void) {
    const char *name = getenv("ONLY_GAME");
    return name && *name ? name : NULL;
}

bool is_under_test(uint8_t item) {
    return !only_game() || strcmp(only_game(), item_name(item)) == 0;
}

uint8_t random_item(Random *random) {
    uint8_t item = (uint8_t)random_below(random, ITEM_COUNT);
    for (int tried = 0; !is_under_test(item); tried++, item = (uint8_t)((item + 1) % ITEM_COUNT)) {
        if (tried == ITEM_COUNT) {
            fail_msg("firmware/core/items.h has no line for %s_game", only_game());
        }
    }
    return item;
}
