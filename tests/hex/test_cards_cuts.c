/* Power cuts while a move of CArdS is saved. */
#include "tests/support/hex/cuts.h"
#include "tests/support/hex/tour.h"
#include "tests/support/hex/watch.h"

static bool has_card(int card) {
    press("%d", card);
    return shown_digit(0) == card;
}

/* Deals again until the hand is DOUBLE and both defences, and sets the first secret, 384. */
static void begin(const char *choices) {
    rig_used();
    press("8 %s", choices);
    while (!has_card(1) || !has_card(5) || !has_card(6)) {
        press("DEL OK");
    }
    press("OK 384 OK");
}

TEST(the_toys_call) {
    begin("1 1");
    press("012 OK");
    cut_key("OK");
}

/* The fourth move fills the first page, so its end mark goes into the second. */
TEST(a_defence_that_changes_two_pages) {
    begin("3 1");
    press("567 OK 012 OK 012 OK 019 OK HINT 6 380");
    cut_key("OK");
}

TEST(a_win_and_its_statistics) {
    begin("3 1");
    press("567 OK 012 OK 384");
    cut_key("OK");
}

int main(void) {
    return run_all_tests();
}
