/* bESt's exact chances against the tree, and its play against any rival at all. */
#include "tests/players/race/match.h"
#include "tests/support/check.h"

/* Of two equal players, the first wins just the games that the second would not. */
TEST(the_tree_wins_half_its_games_against_itself) {
    Wins wins = match_against_tree(PLAYER_READ, 3, 0, 99999999);
    assert_float_equal(wins.mean, 0.5, 1e-7);
    assert_true(wins.first > 0.66 && wins.first < 0.69);
}

TEST(best_wins_51_5_percent_with_three_digits_whatever_the_shuffles) {
    Wins wins = match_against_tree(PLAYER_BEST, 3, 12345678, 4000000000);
    assert_true(wins.mean >= 0.515);
    Wins again = match_against_tree(PLAYER_BEST, 3, 3333333333, 0);
    assert_true(again.first == wins.first && again.second == wins.second);
}

TEST(best_beats_the_tree_with_four_digits) {
    assert_true(match_against_tree(PLAYER_BEST, 4, 12345678, 87654321).mean > 0.5005);
}

/* FAIr, who only ever calls a possible secret, needs 5.23 calls a game. */
TEST(no_rival_can_lead_best_into_poor_play) {
    int wasted;
    Effort worst = match_worst_effort(&wasted);
    assert_int_equal(wasted, 0);
    assert_in_range(worst.total, 3576, 720 * 523 / 100);
    assert_in_range(worst.longest, 6, 9);
}

int main(void) {
    return run_all_tests();
}
