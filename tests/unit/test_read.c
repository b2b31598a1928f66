/* rEAd, through its keys and screens. */
#include "tests/support/host/rig.h"
#include "tests/support/reference.h"

#include <stdio.h>

static void type_marks(Marks marks) {
    tap(HITS(marks));
    tap(BLOWS(marks));
    press("OK");
}

/* Marks rightly until it has the secret, and returns the calls that it took. */
static int mark_rightly(Number secret) {
    int calls = 0;
    for (Number call = NO_NUMBER; call != secret; calls++) {
        call = shown_number(0, number_length(secret));
        type_marks(reference_marks(secret, call));
    }
    return calls;
}

TEST(it_finds_a_number_and_says_in_how_many) {
    rig_new(1);
    press("4");
    assert_shows("CHOOSE");
    assert_true(refuses("5") && refuses("HINT"));
    press("OK");
    assert_shows("123 H_b_");
    char taken[16];
    snprintf(taken, sizeof taken, "In %d", mark_rightly(0x094F));
    assert_shows(taken);
    settle();
    rig_power_on(1);
    assert_shows(taken);
    press("OK OK");
    assert_shows("CHOOSE");
    press("MENU 5 4 DOWN");
    assert_shows("PLAy   1");
}

TEST(impossible_marks_are_refused_as_they_are_typed) {
    rig_new(1);
    press("4 OK");
    assert_true(refuses("4") && refuses("OK") && refuses("DEL"));
    press("2");
    assert_shows("123 H2b_");
    assert_true(refuses("1") && refuses("2") && refuses("OK"));
    press("0");
    assert_true(refuses("0"));
    press("DEL");
    assert_shows("123 H2b_");
    press("DEL MENU 6 OK MENU 4 OK 3");
    assert_true(refuses("1"));
    press("DEL 2 1");
    assert_shows("1234H2b1");
}

TEST(marks_taken_back_lead_to_the_same_call) {
    rig_new(1);
    press("4 OK 01 OK");
    Number second = shown_number(0, 3);
    press("DEL");
    assert_shows("123 H_b_");
    press("10 OK DEL 01 OK");
    assert_int_equal(shown_number(0, 3), second);
    press("1 UP");
    assert_shows("123 H0b1");
    press("1 UP OK"); /* marks are not sent unseen */
    assert_shows("??? H1b1");
    press("HINT");
    assert_shows("LEFt 252");
    press("HINT");
    assert_shows("??? H1b1");
}

TEST(a_liar_is_shown_each_wrong_mark) {
    const Number secret = 0x147F;
    Number calls[8];
    int count = 0;
    rig_new(1);
    press("4 OK");
    do {
        calls[count++] = shown_number(0, 3);
        type_marks(0);
    } while (!is_showing("LIAr"));
    assert_soon_shows("yoU ___");
    assert_soon_shows("LIAr");
    press("DEL");
    assert_int_equal(shown_number(0, 3), calls[count - 1]);
    type_marks(0);
    settle();
    rig_power_on(1);
    assert_soon_shows("LIAr");
    press("14");
    wait_ms(1000);
    assert_shows("yoU 14_");
    press("7 OK");
    for (int turn = 0; turn < 2 * count; turn++) {
        Number call = calls[turn % count];
        Marks right = reference_marks(secret, call);
        if (right != 0) {
            char text[16];
            snprintf(text, sizeof text, "%03X H%db%d", call >> 4, HITS(right), BLOWS(right));
            assert_shows(text);
            wait_ms(2000);
        }
    }
    press("OK");
    assert_shows("CHOOSE");
    press("MENU 5 4 DOWN");
    assert_shows("PLAy   1");
    press("DOWN");
    assert_shows("bEAt   0");
}

/* Every way of marking, honest or not: LIAr must come exactly when no number is left. */
// NOLINTNEXTLINE(misc-no-recursion): one level a call
static void mark_every_way(const Number *secrets, int count, uint8_t length) {
    Number call = shown_number(0, length);
    for (Marks marks = 0; marks < MARKS(length, 0); marks++) {
        if (!marks_can_occur(marks, length)) {
            continue;
        }
        Number left[MAX_SECRETS];
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (reference_marks(secrets[i], call) == marks) {
                left[kept++] = secrets[i];
            }
        }
        type_marks(marks);
        assert_int_equal(is_showing("LIAr"), kept == 0);
        if (kept != 0) {
            mark_every_way(left, kept, length);
        }
        press("DEL");
        assert_int_equal(shown_number(0, length), call);
    }
}

TEST(liar_comes_as_soon_as_no_number_fits_and_no_sooner) {
    static Number secrets[MAX_SECRETS];
    for (uint8_t length = 3; length <= 4; length++) {
        rig_new(1);
        press(length == 3 ? "4 OK" : "6 OK MENU 4 OK");
        mark_every_way(secrets, all_numbers(length, false, secrets), length);
    }
}

TEST(three_hits_can_be_a_lie_too) {
    rig_new(1);
    press("4 OK 20 OK");
    assert_int_not_equal(reference_marks(shown_number(0, 3), 0x123F), MARKS(2, 0));
    press("30 OK");
    assert_shows("LIAr");
    settle();
    rig_power_on(1);
    assert_soon_shows("LIAr");
    press("DEL");
    assert_shows("??? H_b_");
}

TEST(it_goes_on_after_a_power_cut_at_every_call) {
    const Number secret = 0x9576;
    rig_new(1);
    press("6 OK MENU 4 OK");
    for (Number call = NO_NUMBER; call != secret;) {
        call = shown_number(0, 4);
        settle();
        rig_power_on(2);
        settle();
        assert_int_equal(shown_number(0, 4), call);
        type_marks(reference_marks(secret, call));
    }
    assert_shows("In ?");
}

int main(void) {
    return run_all_tests();
}
