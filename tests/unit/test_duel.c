/* dUEL, through its keys and screens. */
#include "tests/support/host/rig.h"
#include "tests/support/reference.h"

#include <stdio.h>

#define LAMP (rig.out.screen.leds & LED_LAMP)

static void assert_marked(Number secret, Number call) {
    char text[16];
    Marks marks = reference_marks(secret, call);
    snprintf(text, sizeof text, "????%dE%db", HITS(marks), BLOWS(marks));
    assert_shows(text);
    assert_int_equal(shown_number(0, number_length(call)), call);
}

TEST(the_lists_wrap_and_go_back) {
    rig_new(1);
    press("2 UP");
    assert_shows("5 PEEr");
    press("UP");
    assert_shows("4 PAL");
    assert_true(refuses("6") && refuses("HINT"));
    press("OK");
    assert_soon_shows("1 P1");
    press("DEL UP");
    assert_shows("3 bESt");
    press("OK DOWN");
    assert_shows("2 toy");
    press("DEL DEL");
    assert_shows("2 dUEL");
    assert_true(refuses("DEL"));
}

/* Calls wrongly until the toy has won, checking every mark. */
static void lose_with(Number secret) {
    uint8_t length = number_length(secret);
    enter(secret);
    for (;;) {
        assert_true(LAMP);
        Number call = shown_number(0, length);
        assert_marked(secret, call);
        if (call == secret) {
            break;
        }
        enter(wrong_call(duel_secret()));
        assert_marked(duel_secret(), wrong_call(duel_secret()));
        assert_false(LAMP);
        press("7");
    }
    assert_soon_shows("yoU LOSt");
    assert_soon_shows("AnS ????");
    assert_int_equal(shown_number(4, length), duel_secret());
}

TEST(every_opponent_finds_a_secret_that_starts_with_0) {
    rig_new(2);
    press("2 1 2");
    lose_with(0x012F);
    for (Key opponent = 2; opponent <= 3; opponent++) {
        press("MENU 2");
        tap(opponent);
        press("2");
        lose_with(0x098F);
        press("MENU 6 OK MENU 2");
        tap(opponent);
        press("2");
        lose_with(0x0987);
        press("MENU 6 OK");
    }
}

TEST(a_win_and_a_rematch) {
    rig_new(1);
    press("2 2 1");
    assert_shows("SEt ___");
    assert_true(refuses("OK"));
    press("765 OK");
    assert_shows("___   n1");
    enter(duel_secret());
    assert_shows("??? 3E0b");
    wait_ms(1000);
    assert_shows("toy LOSt");
    wait_ms(1000);
    assert_shows("??? 3E0b");
    press("OK");
    assert_shows("SEt ___");
    press("MENU 5 2 DOWN DOWN");
    assert_shows("bEAt   1");
}

TEST(history_holds_both_sides_in_order) {
    rig_new(1);
    press("2 1 2 987 OK");
    Number own = wrong_call(duel_secret());
    enter(own);
    assert_true(refuses("DOWN") && refuses("DEL"));
    press("OK");
    assert_shows("456 0E0b");
    press("1 UP UP");
    assert_marked(duel_secret(), own);
    assert_false(LAMP);
    press("UP");
    assert_shows("123 0E0b");
    assert_true(LAMP);
    press("DOWN DOWN DOWN");
    assert_shows("1__   n2");
}

TEST(the_toss_goes_both_ways) {
    int toy_first = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        rig_new(seed);
        press("2 1 3 987 OK");
        toy_first += is_showing("123 0E0b");
    }
    assert_in_range(toy_first, 35, 65);
}

TEST(hint_counts_on_either_turn_but_calls_only_on_yours) {
    rig_new(1);
    press("2 1 1 987 OK HINT");
    assert_shows("LEFt 720");
    enter(wrong_call(duel_secret()));
    press("HINT");
    assert_shows("LEFt   3");
    press("HINT");
    assert_shows("??? 1E2b");
    press("HINT OK");
    assert_shows("123 0E0b");
    press("HINT HINT");
    assert_shows("???   n2");
}

TEST(a_call_of_either_side_makes_it_unfinished) {
    rig_new(1);
    press("2 1 1 987 OK MENU 2");
    assert_shows("1 EASy");
    press("1 2 987 OK MENU 2");
    assert_shows("1 GO On");
    press("1");
    Number secret = duel_secret();
    enter(wrong_call(secret));
    press("MENU 2 1 OK");
    assert_shows("456 0E0b");
    press("MENU 2 2 DOWN OK");
    assert_int_equal(shown_number(4, 3), secret);
    assert_soon_shows("1 EASy");
}

TEST(two_people) {
    rig_new(1);
    press("2 4 2 12");
    assert_shows("P1  --_");
    press("3 OK");
    assert_shows("P2  ___");
    press("456 OK");
    assert_shows("___   P2");
    assert_true(LAMP && refuses("HINT") && refuses("OK"));
    press("132 OK");
    assert_shows("132 1E2b");
    press("OK");
    assert_shows("___   P1");
    press("457 OK 123 OK");
    assert_soon_shows("P1 LOSt");
    assert_soon_shows("AnS 456");
    press("OK");
    assert_shows("P1  ___");
    press("MENU 5 2 DOWN");
    assert_shows("PLAy   1");
    press("DOWN");
    assert_shows("bEAt   0");
}

TEST(calls_run_out_in_a_tie) {
    rig_new(1);
    press("2 4 1 123 OK 456 OK");
    for (int call = 0; call < 50; call++) {
        settle();
        rig_power_on(1);
        assert_shows(call == 0 ? "___   P1" : "789 0E0b");
        press("789 OK");
    }
    assert_soon_shows("tIE");
}

TEST(del_goes_back_from_an_empty_secret) {
    rig_new(1);
    press("2 2 2 1 DEL");
    assert_shows("SEt ___");
    press("DEL");
    assert_shows("2 toy");
    press("DEL 4 1 765 OK DEL");
    assert_shows("P1  ___");
    press("123 OK 456 OK 123 OK OK 123 OK");
    assert_shows("123 3E0b");
}

int main(void) {
    return run_all_tests();
}
