/* Power cuts while a move or a result is saved. */
#include "tests/support/hex/cuts.h"
#include "tests/support/hex/player.h"
#include "tests/support/hex/tour.h"
#include "tests/support/hex/watch.h"

TEST(a_call_in_hit) {
    cut_after("1 1 056", "OK");
}

TEST(the_toys_call_in_duel) {
    cut_after("2 1 034 OK", "OK");
}

TEST(a_move_in_coins) {
    cut_after("3 2 DOWN OK 1 1 33", "OK");
}

TEST(marks_in_read) {
    cut_after("4 1 01", "OK");
}

static double secret_of_hit(unsigned unused) {
    (void)unused;
    press("1 2 DOWN OK");
    return shown_number(4, 3);
}

TEST(a_win_in_hit_and_its_statistics) {
    rig_used();
    press("1 1 %s", text_of((Number)try_on_copy(secret_of_hit, 0)));
    cut_key("OK");
}

TEST(the_end_of_read_and_its_statistics) {
    cut_after("4 2 DOWN OK OK 30", "OK");
}

TEST(a_lost_duel_and_its_statistics) {
    cut_after("2 2 DOWN OK 1 1 123 OK 012 OK", "OK");
}

static double secret_of_duel(unsigned unused) {
    (void)unused;
    press("2 2 DOWN OK");
    return shown_number(4, 3);
}

TEST(a_won_duel_and_its_records) {
    rig_used();
    press("2 1 %s", text_of((Number)try_on_copy(secret_of_duel, 0)));
    cut_key("OK");
}

TEST(playing_on_from_a_review) {
    rig_used();
    press("3 2 DOWN OK 1 1 1 OK 55555 OK 4444 OK 3 OK 22 OK 3 OK");
    press("OK HINT");
    cut_key("OK");
}

TEST(a_wrong_answer_in_safe) {
    cut_after("7 OK 012", "OK");
}

TEST(an_opened_safe_and_its_statistics) {
    cut_after("7 OK 012 OK 491", "OK");
}

static double kentas_skill(unsigned unused) {
    (void)unused;
    return statistic(COINS, STAT_SKILL);
}

/* The watch begins anew before each of the person's moves. True if one of those ended the game. */
static bool play_kenta(void) {
    bool persons_turn = false;
    for (int keys = 0; !is_showing("??? LOSt"); keys++) {
        assert_in_range(keys, 0, 3 * NIM_MAX_MOVES);
        persons_turn = is_showing("????? P1");
        if (persons_turn) {
            mark_coins(any_move(shown_position()));
            settle();
            watch();
        }
        press("OK");
    }
    return persons_turn;
}

/* A lesson shows only in his skill, so games are played until one changes that. */
TEST(the_end_of_a_game_and_kentas_lesson) {
    for (int games = 0;; games++) {
        assert_in_range(games, 0, 30);
        rig_used();
        double skill = try_on_copy(kentas_skill, 0);
        press("3 2 DOWN OK 1 4");
        if (play_kenta() && try_on_copy(kentas_skill, 0) != skill) {
            break;
        }
    }
    cut_everywhere();
}

int main(void) {
    return run_all_tests();
}
