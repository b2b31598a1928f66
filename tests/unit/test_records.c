/* dUEL's records, as StAtS shows them. */
#include "games/duel/records.h"
#include "tests/support/host/rig.h"

#include <stdio.h>

enum { EASY = 1, FAIR, BEST };

static void assert_records(int easy, int fair, int best, int run) {
    const char *labels[] = {"EASy", "FAIr", "bESt", "run"};
    const int figures[] = {easy, fair, best, run};
    press("MENU 5 2 DOWN DOWN");
    assert_shows("bEAt????");
    for (int row = 0; row < 4; row++) {
        char text[16];
        snprintf(text, sizeof text, "%-4s%4d", labels[row], figures[row]);
        press("DOWN");
        assert_shows(text);
    }
    press("DOWN");
    assert_shows("PEEr   1");
    press("DOWN");
    assert_shows("CoinS");
    press("MENU");
}

static void begin_against(Key opponent) {
    press("MENU 2");
    tap(opponent);
    press("1 456 OK");
}

static void beat(Key opponent, int times) {
    for (; times != 0; times--) {
        begin_against(opponent);
        enter(duel_secret());
    }
}

TEST(wins_are_counted_for_each_opponent_kept_and_cleared) {
    rig_new(1);
    assert_records(0, 0, 0, 0);
    beat(EASY, 1);
    beat(FAIR, 2);
    beat(BEST, 3);
    settle();
    rig_power_on(2);
    assert_records(1, 2, 3, 6);
    press("6 UP UP UP OK 2"); /* FOrGEt is Kenta's alone */
    assert_records(1, 2, 3, 6);
    press("6 UP UP OK 2");
    beat(FAIR, 1);
    assert_records(0, 1, 0, 1);
}

static void lose(void) {
    begin_against(EASY);
    press("012 OK OK 012 OK OK");
    assert_soon_shows("yoU LOSt");
}

static void tie(void) {
    press("MENU 6 OK MENU 2 1 1 9081 OK");
    for (int round = 0; round < MAX_CALLS; round++) {
        enter(wrong_call(duel_secret()));
        press("OK");
    }
    assert_soon_shows("tIE");
    press("MENU 6 OK");
}

static void give_up(void) {
    begin_against(FAIR);
    enter(wrong_call(duel_secret()));
    press("MENU 2 2 DOWN OK");
}

static void win_with_a_hint(void) {
    begin_against(BEST);
    press("HINT");
    enter(duel_secret());
    assert_soon_shows("toy LOSt");
}

TEST(any_other_end_against_the_toy_breaks_the_run) {
    void (*const ends[])(void) = {lose, tie, give_up, win_with_a_hint};
    for (size_t end = 0; end < COUNT_OF(ends); end++) {
        rig_new(1);
        beat(EASY, 2);
        ends[end]();
        beat(EASY, 2);
        assert_records(4, 0, 0, 2);
        beat(EASY, 1);
        assert_records(5, 0, 0, 3);
    }
}

TEST(duels_of_two_people_neither_count_nor_break_the_run) {
    rig_new(1);
    beat(BEST, 1);
    press("MENU 2 4 1 123 OK 456 OK 456 OK");
    press("MENU 2 4 1 123 OK 456 OK 789 OK MENU 2 2 DOWN OK");
    beat(BEST, 1);
    assert_records(0, 0, 2, 2);
}

TEST(a_full_count_stops_and_leaves_its_neighbours_alone) {
    Score score = {0};
    for (int win = 0; win < 1100; win++) {
        records_add(&score, 0, DUEL_WON);
        records_add(&score, 2, DUEL_WON);
    }
    rig_new(1);
    set_score(ITEM_duel_game, score);
    assert_records(999, 0, 999, 255);
}

int main(void) {
    return run_all_tests();
}
