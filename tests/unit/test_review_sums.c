/* The arithmetic of the reviews, against plain references. */
#include "lib/nim/turning_point.h"
#include "tests/support/check.h"
#include "tests/support/review_reference.h"
#include "tests/support/thinking.h"

static Thinker thinker;
static Number fits[MAX_SECRETS];

static Number hint_for(const Clues *clues) {
    thinker_ask_hint(&thinker, clues);
    return think_through(&thinker);
}

/* Also checks that the verdict is that of a count of every secret. */
static bool is_good(const Clues *clues, Number hint, Number call) {
    thinker.answer = hint;
    thinker_ask_verdict(&thinker, clues, call);
    Number better = think_through(&thinker);
    bool good = is_within_a_tenth(call, hint, fits, reference_fits(clues, fits));
    assert_int_equal(better, good ? NO_NUMBER : hint);
    return good;
}

TEST(verdicts_are_exact_after_any_clues) {
    Random random = {1};
    int verdicts[2] = {0};
    for (int round = 0; round < 300; round++) {
        uint8_t length = round % 5 ? 3 : 4;
        uint8_t calls = (uint8_t)(1 + random_below(&random, round % 3 ? 4 : MAX_CALLS - 1));
        Clues clues = careless_clues(&random, length, round % 2, calls);
        int count = reference_fits(&clues, fits);
        Number hint = hint_for(&clues);
        assert_true(is_good(&clues, hint, hint));
        for (int tried = 0; tried < 10; tried++) {
            Number call = tried % 2 ? fits[random_below(&random, (uint16_t)count)]
                                    : random_number(&random, length, false);
            verdicts[is_good(&clues, hint, call)]++;
        }
    }
    assert_true(verdicts[false] > 500 && verdicts[true] > 500);
}

/* 1,440 secrets are the most that a call can leave, and calling it again keeps them in one part. */
TEST(the_largest_part_does_not_overflow) {
    Clues clues = {.length = 4};
    clues_add(&clues, 0x1234, MARKS(0, 1));
    assert_int_equal(reference_fits(&clues, fits), 1440);
    assert_false(is_good(&clues, hint_for(&clues), 0x1234));
    assert_true(is_good(&clues, 0x1234, 0x1234));
}

TEST(the_turning_point_is_that_of_the_game_tree) {
    Random random = {3};
    int never = 0;
    for (int game = 0; game < 40 * ALL_POSITIONS; game++) {
        NimRecord record = {.rule = (NimRule)(game / ALL_POSITIONS % 2),
                            .start = position_at(game % ALL_POSITIONS)};
        for (NimPosition position = record.start; coins_in(position) > 1; record.count++) {
            NimChoice all = all_moves(position);
            record.moves[record.count] = all.moves[random_below(&random, all.count)];
            position = after(position, record.moves[record.count]);
        }
        int expected = search_turning_point(&record);
        never += expected < 0;
        assert_int_equal(nim_turning_point(&record), expected < 0 ? nim_loser(&record) : expected);
    }
    assert_true(never > 1000);
}

int main(void) {
    return run_all_tests();
}
