/* A power cut at every write of every kind of save, and again while the toy recovers. */
#include "tests/support/host/remembered.h"

#include <string.h>

enum { LEFT_OLD, LEFT_NEW, LEFT_ERASED, LEFT_GARBAGE, TEARS };

typedef struct {
    Eeprom start;
    Remembered before, after;
    unsigned writes;
    ByteWrite log[MAX_LOGGED_WRITES];
} Save;

/* Records the save that one key causes, from where the rig is. */
static void record(Save *save, const char *key) {
    settle();
    save->start = rig.eeprom;
    rig.logged = 0;
    press(key);
    settle();
    save->writes = rig.logged;
    memcpy(save->log, rig.log, sizeof save->log);
    Eeprom end = rig.eeprom;
    save->before = remembered_by(&save->start);
    save->after = remembered_by(&end);
    assert_int_not_equal(pages_that_differ(&save->before, &save->after), 0);
}

/* Leaves the rig powered on after the cut. */
static Remembered assert_cut_is_clean(const Save *save, unsigned cut, unsigned tear) {
    Eeprom torn = save->start;
    for (unsigned write = 0; write < cut; write++) {
        torn.bytes[save->log[write].address] = save->log[write].value;
    }
    uint8_t *byte = &torn.bytes[save->log[cut].address];
    const uint8_t left[TEARS] = {*byte, save->log[cut].value, 0xFF, (uint8_t)(cut * 37 + 0x5A)};
    *byte = left[tear];
    Remembered found = remembered_by(&torn);
    if (pages_that_differ(&found, &save->before) && pages_that_differ(&found, &save->after)) {
        fail_msg("a mix, after a cut at write %u of %u, tear %u", cut, save->writes, tear);
    }
    return found;
}

static void cut_everywhere(const char *key) {
    static Save save;
    static Save recovery;
    record(&save, key);
    for (unsigned cut = 0; cut < save.writes; cut++) {
        for (unsigned tear = 0; tear < TEARS; tear++) {
            assert_cut_is_clean(&save, cut, tear);
        }
        /* The first save after the cut also outdates what the cut left behind. */
        Remembered found = assert_cut_is_clean(&save, cut, cut % TEARS);
        bool in_game = rig.toy.open.game != NULL;
        record(&recovery, in_game ? "MENU" : "6 OK");
        assert_int_equal(pages_that_differ(&found, &recovery.after), 1); /* the toy's own */
        for (unsigned again = 0; again < recovery.writes; again++) {
            assert_cut_is_clean(&recovery, again, (cut + again) % TEARS);
        }
    }
}

static void cut_after(const char *keys, const char *key) {
    make_a_used_toy(1);
    press(keys);
    cut_everywhere(key);
}

static void type_number(Number number) {
    for (uint8_t place = 0; place < number_length(number); place++) {
        tap(number_digit(number, place));
    }
}

TEST(the_first_save_of_a_new_toy) {
    rig_new(1);
    cut_everywhere("1");
}

TEST(a_call_in_hit) {
    cut_after("1 1 078", "OK");
}

TEST(a_win_in_hit) {
    make_a_used_toy(1);
    press("1 1");
    type_number(hit_secret());
    cut_everywhere("OK");
}

TEST(a_hint) {
    cut_after("1 1", "HINT");
}

TEST(giving_up) {
    cut_after("1 2 DOWN", "OK");
}

TEST(a_secret_and_the_toys_first_call) {
    cut_after("2 2 DOWN OK 3 2 987", "OK");
}

TEST(the_toys_call) {
    cut_after("2 2 DOWN OK 2 1 987 OK 012 OK", "OK");
}

TEST(a_win_in_duel) {
    cut_after("2 1 456", "OK");
}

TEST(a_win_against_the_toy_and_its_records) {
    make_a_used_toy(1);
    press("2 2 DOWN OK 3 1 987 OK");
    type_number(duel_secret());
    cut_everywhere("OK");
}

TEST(playing_on_from_a_review) {
    cut_after("3 2 DOWN OK 1 1 1 OK 55555 OK 4444 OK 3 OK 22 OK 3 OK OK HINT", "OK");
}

/* Deals again until the hand has the card, and goes on to the secrets. */
static void deal_cards(const char *choices, Key card) {
    make_a_used_toy(1);
    press(choices);
    for (tap(card); shown_text()[0] != '0' + card; tap(card)) {
        press("DEL OK");
    }
    press("OK");
}

TEST(the_secrets_and_the_toys_first_card) {
    deal_cards("8 1 2", 2);
    press("384");
    cut_everywhere("OK");
}

TEST(the_place_that_the_toy_picks_for_a_double) {
    deal_cards("8 2 1", 1);
    press("384 OK HINT");
    cut_everywhere("OK");
}

TEST(a_defence_that_fills_a_page) {
    deal_cards("8 3 1", 5);
    press("384 OK 567 OK 012 OK 012 OK 019 OK HINT 5 843");
    cut_everywhere("OK");
}

TEST(a_win_in_cards) {
    deal_cards("8 3 1", 5);
    press("384 OK 567 OK 567");
    cut_everywhere("OK");
}

TEST(marks_in_read) {
    cut_after("4 1 01", "OK");
}

TEST(taking_marks_back) {
    cut_after("4 1", "DEL");
}

TEST(a_number_found_in_read) {
    cut_after("4 2 DOWN OK OK 30", "OK");
}

TEST(a_move_in_coins) {
    cut_after("3 1 33", "OK");
}

/* The person takes a coin at a time, and so the game ends with their move or with Kenta's. */
TEST(a_game_that_kenta_learns_from) {
    static Rig before_the_move;
    make_a_used_toy(1);
    press("6 UP UP UP OK 2 MENU 3 2 DOWN OK 1 4");
    Kenta untaught = kenta_now();
    while (!is_showing("??? LOSt")) {
        press(is_showing("????? P1") ? "1 2 3 4 5" : "");
        settle();
        before_the_move = rig;
        press("OK");
        wait_ms(2000);
    }
    rig = before_the_move;
    cut_everywhere("OK");
    press("MENU 3");
    Kenta taught = kenta_now();
    assert_memory_not_equal(&taught, &untaught, sizeof untaught);
}

TEST(each_step_of_a_safe) {
    cut_after("7 500", "OK");
    cut_after("7 OK", "HINT");
    cut_after("7 OK 012", "OK");
    cut_after("7 OK 012 OK 491", "OK");
    cut_after("7 OK 012 OK 013 OK 014", "OK");
    cut_after("7 OK 012 OK MENU 7 2 DOWN", "OK");
}

TEST(leaving_a_training) {
    make_a_used_toy(1);
    press("3 2 DOWN OK 4 3 UP UP UP");
    wait_ms(3000);
    press("DOWN DOWN DOWN");
    cut_everywhere("MENU");
}

TEST(a_setting) {
    cut_after("6", "OK");
}

TEST(forgetting) {
    cut_after("6 UP UP UP OK", "2");
}

TEST(clearing_the_statistics) {
    cut_after("4 2 DOWN OK OK 30 OK MENU 6 UP UP OK", "2");
}

/* In training every key changes some pages, and keys can come faster than pages are written. */
TEST(no_save_ends_in_part_however_fast_the_keys_come) {
    make_a_used_toy(1);
    press("6 UP UP UP OK 2 MENU 3 2 DOWN OK 4 3 UP UP UP");
    const Store *store = &rig.toy.memory.store;
    uint8_t fewest_free = SLOT_COUNT;
    for (int ms = 0; ms < 20000; ms++) {
        rig_set_contacts(ms % 40 < 20 ? contact_of(1) : 0);
        wait_ms(1);
        fewest_free = store->free_slots < fewest_free ? store->free_slots : fewest_free;
    }
    assert_in_range(fewest_free, 2, MOST_PAGES_OF_AN_ITEM);
}

int main(void) {
    return run_all_tests();
}
