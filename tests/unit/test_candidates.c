/* The sieve, the count and the tally, against the plain way. */
#include "tests/support/check.h"
#include "tests/support/thinking.h"

#include <string.h>

static Thinker thinker;
static Number fits[MAX_SECRETS];

static int count_of(const Clues *clues) {
    thinker_ask_count(&thinker, clues);
    return think_through(&thinker);
}

static Clues one_clue(const char *call, int hits, int blows) {
    Clues clues = {.length = (uint8_t)strlen(call)};
    clues_add(&clues, number_of(call), MARKS(hits, blows));
    return clues;
}

static bool is_listed(const char *secret) {
    for (int i = 0; i < thinker.candidates.listed; i++) {
        if (thinker.candidates.list[i] == number_of(secret)) {
            return true;
        }
    }
    return false;
}

TEST(before_any_call_every_secret_is_possible) {
    assert_int_equal(count_of(&(Clues){.length = 3}), 720);
    assert_int_equal(count_of(&(Clues){.length = 4}), 5040);
    assert_int_equal(count_of(&(Clues){.length = 3, .no_leading_zero = true}), 648);
    assert_int_equal(count_of(&(Clues){.length = 4, .no_leading_zero = true}), 4536);
}

TEST(any_first_call_splits_the_720_alike) {
    static const int sizes[4][4] = {{210, 252, 63, 2}, {126, 42, 3}, {21}, {1}};
    int count = all_numbers(3, false, fits);
    for (int call = 0; call < count; call++) {
        for (int marks = 0; marks < 16; marks++) {
            Clues clues = {.length = 3};
            clues_add(&clues, fits[call], MARKS(marks / 4, marks % 4));
            assert_int_equal(count_of(&clues), sizes[marks / 4][marks % 4]);
            assert_int_equal(thinker.candidates.listed, thinker.answer);
        }
    }
}

TEST(one_hit_keeps_some_and_rules_out_others) {
    Clues clues = one_clue("145", 1, 0);
    count_of(&clues);
    assert_true(is_listed("167"));
    assert_false(is_listed("678"));
}

TEST(no_score_rules_out_every_number_with_one_of_the_digits) {
    Clues clues = one_clue("4089", 0, 0);
    assert_int_equal(count_of(&clues), 6 * 5 * 4 * 3);
    assert_true(is_listed("1325"));
    assert_false(is_listed("1425"));
    clues_add(&clues, number_of("1425"), MARKS(4, 0));
    assert_int_equal(count_of(&clues), 0);
}

TEST(a_contradiction_leaves_nothing) {
    Clues clues = one_clue("123", 0, 0);
    clues_add(&clues, number_of("124"), MARKS(2, 0));
    assert_int_equal(count_of(&clues), 0);
}

TEST(the_sieve_finds_what_the_plain_way_finds) {
    Random random = {1};
    for (int round = 0; round < 2600; round++) {
        Clues clues = careless_clues(&random, (uint8_t)(3 + round % 2), round / 2 % 2,
                                     (uint8_t)(round / 4 % (MAX_CALLS + 1)));
        if (clues.count && round % 5 == 0) {
            clues.marks[clues.count - 1] ^= 1; /* a lie */
        }
        int count = reference_fits(&clues, fits);
        assert_int_equal(count_of(&clues), count);
        size_t listed = thinker.candidates.listed;
        assert_int_equal(listed, count < MAX_LISTED ? count : MAX_LISTED);
        assert_memory_equal(thinker.candidates.list, fits, listed * sizeof(Number));
    }
}

TEST(skipping_lists_an_even_sample) {
    Clues clues = one_clue("1234", 0, 1);
    assert_int_equal(reference_fits(&clues, fits), 1440);
    thinker_ask_count(&thinker, &clues);
    thinker.candidates.skip = 256 - 32;
    assert_int_equal(think_through(&thinker), 1440);
    assert_int_equal(thinker.candidates.listed, 1440 / 8);
    for (int i = 0; i < 1440 / 8; i++) {
        assert_int_equal(thinker.candidates.list[i], fits[i * 8]);
    }
}

TEST(a_new_question_drops_the_one_under_way) {
    Clues clues = one_clue("123", 1, 0);
    thinker_ask_count(&thinker, &(Clues){.length = 4});
    assert_false(thinker_work(&thinker));
    assert_int_equal(count_of(&clues), 126);
    assert_true(thinker_work(&thinker));
    assert_int_equal(thinker.answer, 126);
}

TEST(a_tally_counts_what_the_reference_marks) {
    for (int length = 3; length <= 4; length++) {
        int count = all_numbers(length, false, fits);
        for (int call = 0; call < count; call++) {
            uint8_t listed = (uint8_t)(call % (MAX_LISTED + 1));
            const Number *secrets = fits + call * 37 % (count - MAX_LISTED + 1);
            uint8_t parts[PART_COUNT] = {0};
            for (int i = 0; i < listed; i++) {
                parts[PART_OF(reference_marks(secrets[i], fits[call]))]++;
            }
            Tally *tally = &thinker.candidates.tally;
            tally_call(tally, fits[call], secrets, listed);
            assert_memory_equal(tally->parts, parts, sizeof parts);
        }
    }
}

int main(void) {
    return run_all_tests();
}
