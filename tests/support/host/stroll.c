/* Seeded play that gets far. */
#include "tests/support/host/stroll.h"

#include "sim/keys.h"

#define GLANCE_MS 100
#define MOST_KEYS 64

static uint16_t draw(Stroll *stroll, size_t bound) {
    return random_below(&stroll->random, (uint16_t)bound);
}

static void look(const Stroll *stroll) {
    if (stroll->look) {
        stroll->look();
    }
}

static void stroll_key(Stroll *stroll, Key key) {
    tap(key);
    look(stroll);
    settle();
    look(stroll);
}

void stroll_keys(Stroll *stroll, const char *keys) {
    SimKey parsed[MOST_KEYS];
    size_t count;
    SimError error;
    assert_true(sim_keys_parse(keys, parsed, &count, &error));
    for (size_t at = 0; at < count; at++) {
        stroll_key(stroll, (Key)parsed[at]);
    }
}

void stroll_wait(Stroll *stroll, unsigned ms) {
    for (; ms >= GLANCE_MS; ms -= GLANCE_MS) {
        wait_ms(GLANCE_MS);
        look(stroll);
    }
}

void stroll_into(Stroll *stroll, uint8_t item) {
    stroll_keys(stroll, rig.asleep ? "MENU MENU" : "MENU");
    stroll_key(stroll, key_of_item(item));
    if (is_showing("1 GO On")) {
        stroll_keys(stroll, draw(stroll, 2) == 0 ? "1" : "2 DOWN OK");
    }
}

static void call_at_random(Stroll *stroll) {
    uint8_t length = (uint8_t)(draw(stroll, 3) == 0 ? 3 : chosen_length(&rig.toy.open.shared));
    Number call = random_number(&stroll->random, length, false);
    for (uint8_t place = 0; place < length; place++) {
        stroll_key(stroll, number_digit(call, place));
    }
    stroll_keys(stroll, draw(stroll, 2) == 0 ? "OK" : "OK OK");
}

/* Single keys seldom end a game, so these runs of them are at times repeated. */
static void press_a_run(Stroll *stroll, bool again_and_again) {
    static const char *const runs[] = {
        "OK",           "HINT",           "UP",
        "DOWN",         "DEL DEL DEL",    "HINT HINT OK",
        "HINT OK",      "HINT DOWN OK",   "012 OK",
        "0123 OK",      "456 OK OK",      "4567 OK OK",
        "00 OK",        "30 OK",          "UP UP UP",
        "HINT OK 1 OK", "HINT OK 012 OK", "1 OK 2 OK 3 OK 4 OK 5 OK"};
    const char *run = runs[draw(stroll, COUNT_OF(runs))];
    for (int times = again_and_again ? 2 * MAX_CALLS + 2 : 1; times != 0; times--) {
        stroll_keys(stroll, run);
    }
}

void stroll_on(Stroll *stroll) {
    uint16_t percent = draw(stroll, 100);
    if (percent < 20) {
        stroll_key(stroll, (Key)draw(stroll, KEY_MENU));
    } else if (percent < 35) {
        stroll_key(stroll, (Key)(1 + draw(stroll, 4))); /* as lists want */
    } else if (percent < 45) {
        stroll_wait(stroll, draw(stroll, 3000));
    } else if (percent < 60) {
        call_at_random(stroll);
    } else {
        press_a_run(stroll, percent >= 98);
    }
}

void stroll_change_settings(Stroll *stroll) {
    uint8_t *settings = rig.toy.open.shared.settings;
    settings[SETTING_FOUR_DIGITS] = (uint8_t)draw(stroll, 2);
    settings[SETTING_NIM_RULE] = (uint8_t)draw(stroll, 2);
    settings[SETTING_NIM_RANDOM_START] = (uint8_t)draw(stroll, 2);
}
