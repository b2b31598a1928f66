/* SAFE, through its keys and screens. */
#include "tests/support/host/rig.h"
#include "tests/support/reference.h"
#include "tests/support/safe_checker.h"

#include <stdio.h>

static ShownSafe safe;

static void assert_figure(const char *label, int value) {
    char text[16];
    snprintf(text, sizeof text, "%s%4d", label, value);
    assert_soon_shows(text);
}

/* From the offer of this safe, round its clues and back to the first. Returns its answer. */
static Number read_safe(int number) {
    assert_figure("SAFE", number);
    press("OK");
    settle();
    safe = (ShownSafe){.number = number};
    while (add_shown_clue(&safe, shown_segments())) {
        assert_int_equal(rig.out.screen.blinking, 1 << (safe.count - 1));
        press("DOWN");
    }
    assert_int_equal(rig.out.screen.leds | 1, (1 << safe.count) - 1);
    return number_of(check_safe(&safe));
}

static void assert_shows_clue(int index) {
    const ShownClue *clue = &safe.clues[index];
    char text[32];
    snprintf(text, sizeof text, "%-4sH%db%d", clue->call, clue->hits, clue->blows);
    assert_soon_shows(text);
}

/* Types the answer, and waits out the first second of what follows. */
static void answer_with(Number number) {
    enter(number);
    wait_ms(1300);
}

static void assert_statistics(int played, int won) {
    press("MENU 5 7");
    assert_shows("SAFE");
    press("DOWN");
    assert_figure("PLAy", played);
    press("DOWN");
    assert_figure("bEAt", won);
    press("MENU");
}

TEST(a_number_is_typed_rubbed_out_or_stepped) {
    rig_new(1);
    press("7");
    assert_shows("SAFE   1");
    assert_true(refuses("0") && refuses("HINT"));
    press("DOWN");
    assert_shows("SAFE 999");
    press("UP UP");
    assert_shows("SAFE   2");
    press("407");
    assert_shows("SAFE 407");
    assert_true(refuses("1"));
    press("DEL");
    assert_shows("SAFE  40");
    press("UP");
    assert_shows("SAFE  41");
    press("8");
    assert_shows("SAFE   8");
    press("DEL");
    assert_shows("SAFE   1");
    press("DEL");
    assert_shows("7 SAFE");
}

TEST(the_right_answer_opens_it_and_the_next_is_offered) {
    rig_new(1);
    press("7 57");
    Number answer = read_safe(57);
    answer_with(answer);
    assert_shows("OPEn ???");
    assert_int_equal(shown_number(5, 3), answer);
    assert_true(refuses("1") && refuses("DEL") && refuses("HINT"));
    press("DOWN");
    assert_shows_clue(0);
    press("UP");
    assert_shows("OPEn ???");
    press("OK");
    assert_shows("SAFE  58");
    assert_statistics(1, 1);
    settle();
    rig_power_on(2);
    press("7");
    assert_shows("SAFE  58");
}

TEST(the_last_has_four_digits_whatever_the_setting_and_the_first_follows_it) {
    rig_new(1);
    press("7 999");
    Number answer = read_safe(999);
    enter(answer);
    assert_soon_shows("OPEn????");
    assert_int_equal(shown_number(4, 4), answer);
    press("OK"); /* in the first second, this only hurries it on */
    assert_shows("OPEn????");
    press("OK");
    assert_shows("SAFE   1");
    press("MENU 6 OK MENU 7");
    read_safe(1);
}

TEST(a_safe_owes_nothing_to_the_toys_random_state_and_leaves_it_alone) {
    rig_new(1);
    press("7 640");
    Number answer = read_safe(640);
    ShownSafe first = safe;
    rig_new(2);
    Random before = rig.toy.open.shared.random;
    press("7 640");
    assert_int_equal(read_safe(640), answer);
    assert_int_equal(rig.toy.open.shared.random.state, before.state);
    for (int clue = 0; clue < first.count; clue++) {
        assert_string_equal(safe.clues[clue].call, first.clues[clue].call);
    }
}

TEST(the_clues_can_be_read_while_typing) {
    rig_new(1);
    press("7");
    read_safe(1);
    assert_true(refuses("OK"));
    press("UP");
    assert_shows_clue(4);
    press("0");
    assert_shows("0__   n1");
    assert_true(refuses("0") && refuses("OK"));
    press("DOWN");
    assert_shows_clue(0);
    press("9 8");
    assert_shows("098   n1");
    assert_true(refuses("7"));
    press("UP");
    assert_shows_clue(4);
    press("OK");
    assert_shows("098   n1");
    press("DEL DEL DEL");
    assert_shows("___   n1");
    press("DEL");
    assert_shows_clue(0);
    press("DEL");
    press("UP");
    read_safe(2);
    assert_statistics(0, 0);
}

TEST(a_wrong_answer_leads_to_the_first_clue_that_it_does_not_fit) {
    Random random = {1};
    int later_clues = 0;
    rig_new(1);
    for (int number = 3; number <= ALL_SAFES; number += 33) {
        char text[16];
        snprintf(text, sizeof text, "MENU 7 %d", number);
        press(text);
        Number answer = read_safe(number);
        for (int tries = 0; tries < 2;) {
            Number wrong = random_number(&random, number_length(answer), false);
            snprintf(text, sizeof text, "%04x", wrong);
            text[number_length(answer)] = '\0';
            int misfit = first_misfit(&safe, text);
            if (misfit >= tries) {
                enter(wrong);
                assert_soon_shows("no");
                assert_shows_clue(misfit);
                later_clues += misfit > 1;
                tries++;
            }
        }
        answer_with(answer);
    }
    assert_true(later_clues > 0);
    assert_statistics(31, 31);
}

TEST(the_third_wrong_answer_tells_it_and_it_then_counts_as_hinted) {
    rig_new(1);
    press("7 30");
    Number answer = read_safe(30);
    answer_with(wrong_call(answer));
    assert_true(refuses("DEL"));
    press("012 OK 012");
    assert_true(refuses("OK"));
    press("DEL DEL DEL 5");
    assert_shows("5__   n3");
    press("DEL");
    answer_with(0x013F);
    assert_shows("AnS ???");
    assert_int_equal(shown_number(4, 3), answer);
    press("OK");
    answer_with(read_safe(30));
    press("OK");
    answer_with(read_safe(31));
    assert_statistics(3, 1);
}

TEST(a_hint_types_the_first_digit_and_outlasts_the_menu) {
    rig_new(1);
    press("7 500");
    Number answer = read_safe(500);
    press("987 HINT");
    assert_soon_shows("?___  n1");
    assert_int_equal(shown_number(0, 1), answer | 0x0FFF);
    press("MENU 7 500");
    answer_with(read_safe(500));
    assert_shows("OPEn????");
    assert_statistics(1, 0);
}

TEST(it_goes_on_after_the_menu_and_after_a_cut) {
    rig_new(1);
    press("7 777");
    Number answer = read_safe(777);
    answer_with(wrong_call(answer));
    press("MENU 1 HINT MENU 7");
    assert_shows("1 GO On");
    press("OK");
    assert_shows_clue(0);
    answer_with(0x0123);
    rig_power_on(2);
    assert_shows_clue(0);
    press("1");
    assert_shows("1___  n3");
    press("DEL");
    answer_with(answer);
    rig_power_on(3);
    assert_soon_shows("OPEn????");
    assert_statistics(1, 1);
}

TEST(giving_up_tells_the_answer) {
    rig_new(1);
    press("7 8");
    Number answer = read_safe(8);
    answer_with(wrong_call(answer));
    press("MENU 7 2 DOWN OK");
    assert_soon_shows("AnS ???");
    assert_int_equal(shown_number(4, 3), answer);
    assert_figure("SAFE", 1);
    press("8");
    answer_with(read_safe(8));
    assert_statistics(2, 0);
}

TEST(menu_leaves_a_safe_that_is_being_made) {
    rig_new(1);
    press("7 999");
    tap(KEY_OK);
    assert_shows("----");
    press("MENU");
    assert_shows("1 HIt");
    press("7");
    read_safe(999);
}

TEST(a_safe_stays_on_offer_until_it_is_tried) {
    rig_new(1);
    press("7 200 OK MENU");
    settle();
    rig_power_on(2);
    press("7");
    answer_with(read_safe(200));
    press("MENU 7");
    assert_figure("SAFE", 201);
    press("30 OK MENU 6 UP UP OK 2 MENU 7");
    assert_figure("SAFE", 1);
}

int main(void) {
    return run_all_tests();
}
