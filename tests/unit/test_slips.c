/* Slips of the finger, at any game: keys typed at the menu without looking, and double taps. */
#include "tests/support/host/items.h"
#include "tests/support/host/stroll.h"

#include <string.h>

enum { VISITS_AN_ITEM = 12, RUNS = 12, LONGEST_RUN = 12, READING_MS = 300 };

static Stroll stroll;

/* Plays on until the item has a game half played, and then goes to the menu. */
static bool leave_half_played(uint8_t item) {
    stroll_into(&stroll, item);
    for (int turns = 0; turns < 100; turns++) {
        stroll_on(&stroll);
        const OpenGame *open = &rig.toy.open;
        if (open->is_played && open->item == item &&
            open_game_progress(open) == PROGRESS_UNFINISHED) {
            stroll_keys(&stroll, rig.asleep ? "MENU MENU" : "MENU");
            return true;
        }
    }
    return false;
}

static Key careless_key(uint8_t item) {
    const Key likely[] = {key_of_item(item), 2, 2, KEY_OK, KEY_OK, KEY_DEL};
    uint16_t draw = random_below(&stroll.random, 2 * COUNT_OF(likely));
    return draw < COUNT_OF(likely) ? likely[draw] : (Key)random_below(&stroll.random, 10);
}

/* Once the game itself has the keys, they are moves, and may end it. */
static void type_without_looking(uint8_t item) {
    for (int keys = 0; keys < LONGEST_RUN; keys++) {
        tap(keys == 0 ? key_of_item(item) : careless_key(item));
        wait_ms(random_below(&stroll.random, 2) * 800U);
        if (rig.toy.open.is_played && rig.toy.open.item == item) {
            return;
        }
    }
}

TEST(no_run_of_digits_ok_and_del_at_the_menu_gives_a_game_up) {
    static Rig at_menu;
    stroll = (Stroll){{1}, NULL};
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        int games = 0;
        for (uint32_t seed = 0; is_under_test(item) && seed < VISITS_AN_ITEM; seed++) {
            rig_new(seed);
            if (!leave_half_played(item)) {
                continue;
            }
            games++;
            at_menu = rig;
            uint16_t played = score_of(item).played;
            for (int run = 0; run < RUNS; run++) {
                rig = at_menu;
                type_without_looking(item);
                press("MENU");
                assert_int_equal(score_of(item).played, played);
                tap(key_of_item(item));
                assert_shows("1 GO On");
            }
        }
        /* A user's game may be one that is never half played. */
        assert_true(games > 0 || !is_under_test(item) || items[item].pages == 0 ||
                    is_users_id(items[item].id));
    }
}

/* What a slip must not cost: the counts, and the games that are half played. */
typedef struct {
    uint16_t played[ITEM_COUNT], won[ITEM_COUNT];
    bool unfinished[ITEM_COUNT];
    uint8_t notice[SCREEN_DIGITS]; /* one that tells something, and is still on show */
} Outcome;

static Outcome outcome_of_taps(Key key, int taps) {
    static Rig before;
    Outcome outcome = {0};
    before = rig;
    for (; taps != 0; taps--) {
        tap(key);
    }
    wait_ms(READING_MS);
    if (is_showing("AnS ???") || is_showing("AnS ????") || rig.heard.topic == TOPIC_CORRECTION) {
        memcpy(outcome.notice, rig.out.screen.digits, SCREEN_DIGITS);
    }
    wait_ms(6000); /* for the toy's own moves */
    press("MENU");
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        outcome.played[item] = score_of(item).played;
        outcome.won[item] = score_of(item).won;
        outcome.unfinished[item] = rig.toy.open.unfinished[item];
    }
    rig = before;
    return outcome;
}

static void tap_every_key_twice(void) {
    for (Key key = 0; key < (Key)KEY_COUNT; key++) {
        Outcome once = outcome_of_taps(key, 1);
        Outcome twice = outcome_of_taps(key, 2);
        bool loses = once.notice[0] != 0 && memcmp(once.notice, twice.notice, SCREEN_DIGITS) != 0;
        /* In rEAd, each DEL takes an answer back, which can be given again. */
        bool undoes =
            key == KEY_DEL && rig.toy.open.is_played && rig.toy.open.item == ITEM_read_game;
        for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
            loses |= once.played[item] != twice.played[item] || once.won[item] != twice.won[item] ||
                     (once.unfinished[item] && !twice.unfinished[item] && !undoes);
        }
        if (loses) {
            fail_msg("at \"%s\", key %d costs more twice than once", shown_text(), key);
        }
    }
}

/* Each way is played from the menu of a new toy, and every screen on it gets the double taps. */
TEST(a_double_tap_at_a_list_or_a_result_costs_no_more_than_one_tap) {
    static const char *const ways[] = {
        "1 012 OK MENU 1 2 DOWN OK",
        "1 HINT HINT OK HINT HINT OK HINT HINT OK HINT HINT OK HINT HINT OK HINT HINT OK HINT HINT",
        "2 2 2 987 OK MENU 2 DOWN OK DOWN OK",
        "2 4 1 123 OK 456 OK 456 OK UP HINT HINT HINT",
        "3 1 1 1 OK 55555 OK 4444 OK MENU 3 1 333 OK 22 OK OK DOWN HINT",
        "3 3 1 MENU 3 2 DOWN OK",
        "4 OK 00 OK 00 OK 00 OK 123 OK",
        "4 OK 30 OK",
        "7 OK 012 OK 013 OK MENU 7 1 014 OK",
        "7 OK 491 OK DOWN",
        "8 3 1 DOWN OK 123 OK 456 OK HINT DEL 789 OK HINT DEL MENU 8 1 OK 123 OK",
        "4 OK 30 OK MENU 5 DOWN MENU 6 UP UP OK DOWN DEL UP OK",
    };
    stroll = (Stroll){{1}, NULL};
    for (size_t way = 0; way < COUNT_OF(ways); way++) {
        char keys[128];
        rig_new(1);
        for (char *key = strtok(memcpy(keys, ways[way], strlen(ways[way]) + 1), " "); key;
             key = strtok(NULL, " ")) {
            press(key);
            wait_ms(1100);
            tap_every_key_twice();
        }
    }
}

/* Only the first test is of any game. */
int main(void) {
    return only_game() ? run_first_tests(1) : run_all_tests();
}
