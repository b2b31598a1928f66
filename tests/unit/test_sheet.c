/* The rows of the score sheet, as the firmware tells them. */
#include "sim/words.h"
#include "tests/support/host/rig.h"

#include <string.h>

/* Each row is the side's number and a pattern for the digits. */
static void assert_sheet(const char *const *rows) {
    settle();
    assert_true(rig.heard.is_whole);
    unsigned count = 0;
    for (; rows[count] != NULL; count++) {
        assert_true(count < rig.heard.rows);
        const uint8_t *bytes = rig.heard.sheet[count].bytes;
        assert_int_equal(bytes[0], rows[count][0] - '0');
        assert_true(sim_shows(segments_of(&bytes[2]), rows[count] + 2));
    }
    assert_int_equal(rig.heard.rows, count);
}

#define ASSERT_SHEET(...) assert_sheet((const char *const[]){__VA_ARGS__, NULL})
#define ASSERT_NO_SHEET() assert_sheet((const char *const[]){NULL})

TEST(it_is_whole_after_go_on_and_after_a_cut) {
    rig_new(1);
    press("2 4 1 765 OK 012 OK");
    ASSERT_NO_SHEET();
    press("102 OK OK 746 OK OK 9");
    ASSERT_SHEET("2 102 1E2b", "3 746 1E1b");
    press("MENU 2");
    ASSERT_NO_SHEET();
    press("1");
    ASSERT_SHEET("2 102 1E2b", "3 746 1E1b");
    rig_power_on(2);
    ASSERT_SHEET("2 102 1E2b", "3 746 1E1b");
}

TEST(a_new_game_has_a_new_sheet) {
    rig_new(1);
    press("1 012 OK 034 OK UP");
    ASSERT_SHEET("0 012 H?b?", "0 034 H?b?");
    press("MENU 1 2 DOWN OK");
    ASSERT_NO_SHEET();
}

TEST(it_follows_marks_that_are_taken_back) {
    rig_new(1);
    press("4 OK 01 OK 10 OK");
    ASSERT_SHEET("1 ??? H0b1", "1 ??? H1b0");
    press("DEL");
    ASSERT_SHEET("1 ??? H0b1");
    press("02 OK");
    ASSERT_SHEET("1 ??? H0b1", "1 ??? H0b2");
}

TEST(the_toys_move_joins_it_when_it_shows) {
    rig_new(1);
    press("3 1 3 55555 OK");
    ASSERT_SHEET("0 r5 -5");
    assert_soon_shows("r4 -4");
    ASSERT_SHEET("0 r5 -5", "1 r4 -4");
}

TEST(a_safes_clues_are_followed_by_its_wrong_answers_alone) {
    rig_new(1);
    press("7");
    ASSERT_NO_SHEET();
    press("OK 012 OK 345 OK");
    settle();
    rig_power_on(2);
    press("MENU 7 1 491 OK");
    ASSERT_SHEET("4 286 H0b0", "4 821 H1b0", "4 879 H0b1", "4 847 H0b1", "4 164 H0b2", "0 012  no",
                 "0 345  no");
}

TEST(a_review_leaves_it_whole_until_play_goes_on) {
    rig_new(1);
    press("2 4 1 765 OK 012 OK 102 OK 746 OK 012 OK OK HINT HINT HINT");
    ASSERT_SHEET("2 102 1E2b", "3 746 1E1b", "2 012 3E0b");
    press("MENU 3 1 1 55555 OK 333 OK 4444 OK 22 OK OK HINT");
    ASSERT_SHEET("2 r5 -5", "3 r3 -3", "2 r4 -4", "3 r2 -2");
    press("OK");
    ASSERT_SHEET("2 r5 -5", "3 r3 -3", "2 r4 -1");
}

TEST(the_marks_that_read_puts_right_are_struck_out) {
    rig_new(1);
    press("4 OK 00 OK 00 OK 00 OK");
    settle();
    assert_int_equal(rig.heard.sheet[0].bytes[0], SIDE_TOY);
    press("123 OK");
    settle();
    assert_int_equal(rig.heard.rows, 3);
    for (unsigned row = 0; row < rig.heard.rows; row++) {
        const uint8_t *bytes = rig.heard.sheet[row].bytes;
        char call[SIM_TEXT_SIZE];
        words_of_places(&bytes[2], 0, 3, false, call);
        assert_int_equal(bytes[0], SIDE_TOY | (strpbrk(call, "123") ? ROW_STALE : 0));
    }
}

int main(void) {
    return run_all_tests();
}
