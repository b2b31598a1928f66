/* HINT after a game of HIt or dUEL, through its keys and screens. */
#include "tests/support/host/rig.h"
#include "tests/support/review_reference.h"
#include "tests/support/thinking.h"

#include <stdio.h>

static Number fits[MAX_SECRETS];
static int verdicts[2]; /* weak and good, of those that were not good by rule */

static void hint(void) {
    press("HINT");
    settle();
}

static void call(Clues *clues, Number secret, Number number) {
    enter(number);
    clues_add(clues, number, reference_marks(secret, number));
}

/* Random calls and sensible ones by turns, but never the secret. */
static Number some_call(Random *random, const Clues *clues, Number secret) {
    uint16_t count = (uint16_t)reference_fits(clues, fits);
    Number number = random_below(random, 2) ? fits[random_below(random, count)]
                                            : random_number(random, clues->length, false);
    return number == secret ? wrong_call(secret) : number;
}

static void assert_verdict(const Clues *before, Number call, Marks marks) {
    Number better = reference_verdict(before, call, marks);
    bool good = better == NO_NUMBER;
    verdicts[good] += before->count != 0 && HITS(marks) != before->length;
    assert_shows(good ? "Good" : before->length == 3 ? "try ???" : "try ????");
    assert_true(good || shown_number(4, before->length) == better);
}

/* Three presses: the call, the secrets that it left, and the verdict. */
static void assert_reviews(const Clues *clues, uint8_t index) {
    char text[16];
    Clues known = *clues;
    hint();
    assert_int_equal(shown_number(0, clues->length), clues->calls[index]);
    hint();
    known.count = (uint8_t)(index + 1);
    snprintf(text, sizeof text, "LEFt%4d", reference_fits(&known, fits));
    assert_shows(text);
    hint();
    known.count = index;
    assert_verdict(&known, clues->calls[index], clues->marks[index]);
}

static void assert_reviews_all(const Clues *clues) {
    wait_ms(1300);
    settle();
    rig.logged = 0;
    for (uint8_t index = 0; index < clues->count; index++) {
        assert_reviews(clues, index);
    }
    hint();
    assert_int_equal(rig.logged, 0); /* no statistic has changed, nor anything else */
}

TEST(every_call_of_hit_gets_its_count_and_verdict) {
    Random random = {1};
    for (uint32_t game = 0; game < 40; game++) {
        Clues clues = {.length = game % 4 ? 3 : 4, .no_leading_zero = true};
        rig_new(game);
        press(clues.length == 3 ? "1" : "6 OK MENU 1");
        Number secret = hit_secret();
        while (clues.count < (game < 2 ? MAX_CALLS : game % 7)) {
            call(&clues, secret, some_call(&random, &clues, secret));
        }
        if (clues.count != MAX_CALLS) {
            call(&clues, secret, secret);
        }
        assert_reviews_all(&clues);
        assert_shows(clues_solved(&clues) ? "In ?" : "AnS ????");
    }
    assert_true(verdicts[false] > 20 && verdicts[true] > 10);
}

TEST(a_duel_with_the_toy_reviews_the_persons_calls_alone) {
    Random random = {2};
    for (uint32_t game = 0; game < 10; game++) {
        Clues clues = {.length = 3};
        rig_new(game);
        press(game % 2 ? "2 3 1 058 OK OK" : "2 3 2 058 OK");
        settle();
        while (!is_showing("058 3E0b")) {
            call(&clues, duel_secret(), some_call(&random, &clues, duel_secret()));
            press("OK");
            settle();
        }
        assert_reviews_all(&clues);
        assert_shows("yoU LOSt");
    }
}

TEST(a_duel_of_two_people_reviews_both_in_turn) {
    Clues clues[2] = {{.length = 3}, {.length = 3}};
    const Number sought[2] = {number_of("456"), number_of("123")};
    const char *calls[] = {"345", "012", "346", "013", "543", "456"};
    rig_new(1);
    press("2 4 2 123 OK 456 OK");
    for (int turn = 0; turn < 6; turn++) {
        call(&clues[!(turn % 2)], sought[!(turn % 2)], number_of(calls[turn]));
    }
    wait_ms(1300);
    for (uint8_t turn = 0; turn < 6; turn++) {
        assert_reviews(&clues[!(turn % 2)], turn / 2);
        assert_int_equal(!!(rig.out.screen.leds & LED_LAMP), !(turn % 2));
    }
    hint();
    assert_shows("P2 LOSt");
}

static void win_hit_in_four(void) {
    rig_new(1);
    press("1 012 OK 034 OK 056 OK");
    enter(hit_secret());
    wait_ms(1300);
}

TEST(it_begins_at_the_call_being_looked_back_at) {
    win_hit_in_four();
    press("UP UP UP");
    assert_shows("034 H?b?");
    hint();
    assert_shows("LEFt????");
    press("HINT HINT");
    assert_shows("056 H?b?");

    press("MENU 2 1 1 987 OK 012 OK OK 034 OK OK");
    enter(duel_secret());
    wait_ms(1300);
    press("UP UP UP UP");
    assert_shows("123 0E0b");
    hint();
    assert_shows("034 ?E?b");
}

TEST(other_keys_put_it_away_and_act_or_are_refused) {
    win_hit_in_four();
    press("HINT HINT");
    wait_ms(5000);
    assert_shows("LEFt????");
    assert_true(refuses("1") && refuses("DEL"));
    press("UP");
    assert_shows("012 H?b?");
    press("HINT HINT DOWN");
    assert_shows("034 H?b?");
    press("HINT UP");
    assert_shows("012 H?b?");
    press("HINT OK");
    assert_shows("___   n1");
    hint();
    assert_shows("LEFt 648");
}

TEST(in_the_first_second_hint_only_hurries_the_result_on) {
    rig_new(1);
    press("1");
    enter(hit_secret());
    press("HINT");
    assert_shows("In 1");
}

TEST(menu_in_the_middle_of_a_verdict_leaves_the_game_finished) {
    rig_new(1);
    press("6 OK MENU 1 0123 OK 0124 OK");
    enter(hit_secret());
    wait_ms(1300);
    press("HINT HINT HINT HINT HINT");
    tap(KEY_HINT);
    assert_shows("----");
    press("MENU 1");
    assert_shows("____  n1");
    press("MENU 5 DOWN DOWN");
    assert_shows("bEAt   1");
}

int main(void) {
    return run_all_tests();
}
