/* The toy's best play on the chip, and its keys while it thinks. */
#include <string.h>

#include "core/save/memory.h"
#include "tests/support/hex/ordeals.h"
#include "tests/support/hex/player.h"
#include "tests/support/hex/watch.h"

TEST(read_finds_all_720_secrets_in_3576_calls_and_never_more_than_6) {
    read_every_secret(3, 3576, 6);
}

static uint8_t read_eeprom(uint16_t address) {
    return sim_eeprom(sim)[address];
}

/* The display never tells the shuffle, so it is taken from the saved game. */
static uint32_t saved_shuffle(void) {
    enum { BYTES_BEFORE_SHUFFLE = 6 };
    static Store store;
    settle();
    memset(&store, 0, sizeof store);
    store_open(&store, read_eeprom);
    Cursor in = {.page = &store.pages[items[ITEM_duel_game].first_page + 1], .pages_left = 1};
    for (int skipped = 0; skipped < BYTES_BEFORE_SHUFFLE; skipped++) {
        read_byte(&in);
    }
    return read_long(&in);
}

static void play_best_beside_the_host(uint8_t length, bool toy_first) {
    static Thinker thinker;
    Clues mine = {.length = length};
    Clues toys = mine;
    Number secret = draw_number(length);
    press("MENU 2 3 %d %s OK", toy_first ? 2 : 1, text_of(secret));
    uint32_t shuffle = saved_shuffle();
    for (bool toys_turn = toy_first; !clues_solved(&mine) && !clues_solved(&toys);) {
        if (toys_turn) {
            thinker_ask_best(&thinker, &toys, &mine, shuffle);
            Number wanted = think_through(&thinker);
            press("%s", mine.count != 0 ? "OK" : "");
            note_toys_call(&toys, secret);
            assert_int_equal(toys.calls[toys.count - 1], wanted);
        } else {
            make_call(&mine, sensible_call(&mine));
        }
        toys_turn = !toys_turn;
    }
}

TEST(best_calls_as_on_the_host_in_200_games) {
    rig_new(1);
    for (int game = 0; game < 200; game++) {
        play_best_beside_the_host(3, game % 2);
    }
}

TEST(best_calls_as_on_the_host_with_four_digits) {
    rig_new(1);
    choose_length(4);
    for (int game = 0; game < 20; game++) {
        play_best_beside_the_host(4, game % 2);
    }
}

static bool is_thinking(void) {
    uint64_t awake_before = sim_status(sim).awake_cycles;
    wait_ms(2);
    return sim_ms(sim, sim_status(sim).awake_cycles - awake_before) > 1.9;
}

/* Two calls off the tree leave many secrets, and so a long search. */
static void ask_for_a_slow_hint(void) {
    rig_new(1);
    press("6 OK MENU 1 0123 OK 0124 OK HINT");
    tap(SIM_KEY_HINT);
}

TEST(keys_wait_their_turn_while_the_toy_thinks) {
    ask_for_a_slow_hint();
    rest();
    Number hint = shown_number(0, 4);
    ask_for_a_slow_hint();
    tap(SIM_KEY_OK);
    tap((SimKey)9);
    tap((SimKey)8);
    assert_true(is_thinking());
    assert_soon_shows("98__  n4");
    press("UP");
    assert_soon_shows("%sH?b?", text_of(hint));
}

TEST(menu_acts_at_once_while_the_toy_thinks_and_waiting_keys_are_dropped) {
    ask_for_a_slow_hint();
    tap((SimKey)2);
    assert_true(is_thinking());
    tap(SIM_KEY_MENU);
    wait_ms(12);
    assert_shows("1 HIt");
    wait_ms(1000);
    assert_shows("1 HIt");
}

int main(void) {
    return run_all_tests();
}
