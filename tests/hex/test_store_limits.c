/* The store at its limit: one endless game. */
#include "tests/support/hex/ordeals.h"

/* The toy begins some hundred saves short of the age at which a number would seem new again. */
TEST(one_endless_game_lets_no_sequence_number_grow_old) {
    play_endless_game(32500, 200);
}

int main(void) {
    return run_all_tests();
}
