/* HINT in every kind of position. How strong it is, tests/players/hints measures. */
#include "tests/support/check.h"
#include "tests/support/thinking.h"

#include <string.h>

static Thinker thinker;
static Number fits[MAX_SECRETS];

static Number hint_for(const Clues *clues) {
    thinker_ask_hint(&thinker, clues);
    Number call = think_through(&thinker);
    assert_true(number_is_legal(call, clues->length));
    return call;
}

static Clues any_clues(Random *random, int round, uint16_t most_calls) {
    return careless_clues(random, (uint8_t)(3 + round % 2), round / 2 % 2,
                          (uint8_t)(1 + random_below(random, most_calls)));
}

/* How many different marks a call can earn from the first `count` of `fits`. */
static int outcomes_of(Number call, int count) {
    bool seen[256] = {false};
    int outcomes = 0;
    for (int i = 0; i < count; i++) {
        Marks marks = reference_marks(fits[i], call);
        outcomes += !seen[marks];
        seen[marks] = true;
    }
    return outcomes;
}

static bool is_among_fits(Number call, int count) {
    for (int i = 0; i < count; i++) {
        if (fits[i] == call) {
            return true;
        }
    }
    return false;
}

TEST(before_any_call_it_is_the_usual_opener) {
    assert_int_equal(hint_for(&(Clues){.length = 3, .no_leading_zero = true}), number_of("123"));
    assert_int_equal(hint_for(&(Clues){.length = 4}), number_of("1234"));
}

TEST(hints_find_the_secret_within_seven_calls_after_any_careless_play) {
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        Clues clues = any_clues(&random, round, MAX_CALLS - 8);
        int count = reference_fits(&clues, fits);
        Number secret = fits[random_below(&random, (uint16_t)count)];
        for (int calls = 1; !clues_solved(&clues); calls++) {
            assert_in_range(calls, 1, 7);
            Number call = hint_for(&clues);
            clues_add(&clues, call, reference_marks(secret, call));
        }
    }
}

TEST(a_hint_always_tells_something_or_is_the_secret) {
    Random random = {2};
    for (int round = 0; round < 300; round++) {
        Clues clues = any_clues(&random, round, MAX_CALLS - 2);
        int count = reference_fits(&clues, fits);
        Number call = hint_for(&clues);
        assert_true(count <= 2 ? is_among_fits(call, count) : outcomes_of(call, count) > 1);
    }
}

/* This fails if leaving out symmetric calls, or stopping early, ever loses a call that matters. */
TEST(a_call_that_tells_every_secret_apart_is_never_missed) {
    static Number calls[MAX_SECRETS];
    int call_count = all_numbers(3, false, calls);
    Random random = {3};
    int seen[2] = {0};
    for (int round = 0; round < 24000; round += 2) {
        Clues clues = any_clues(&random, round, 6);
        int count = reference_fits(&clues, fits);
        bool by_any = false;
        bool by_a_secret = false;
        for (int i = 0; i < call_count && count > 2 && count < 10; i++) {
            if (outcomes_of(calls[i], count) == count) {
                by_any = true;
                by_a_secret |= is_among_fits(calls[i], count);
            }
        }
        if (by_any) {
            Number call = hint_for(&clues);
            int outcomes = outcomes_of(call, count);
            bool may_win = is_among_fits(call, count);
            /* A possible secret that leaves one pair needs as few calls in all. */
            assert_int_equal(outcomes + may_win, count + by_a_secret);
            seen[by_a_secret]++;
        }
    }
    assert_true(seen[0] > 50 && seen[1] > 50);
}

TEST(on_the_last_turn_it_is_a_possible_secret) {
    Random random = {4};
    for (int round = 0; round < 200; round++) {
        Clues clues =
            careless_clues(&random, (uint8_t)(3 + round % 2), round / 2 % 2, MAX_CALLS - 1);
        assert_true(is_among_fits(hint_for(&clues), reference_fits(&clues, fits)));
    }
}

TEST(the_same_clues_give_the_same_hint_whatever_went_before) {
    Random random = {5};
    for (int round = 0; round < 40; round++) {
        Clues clues = any_clues(&random, round, 5);
        Number first = hint_for(&clues);
        memset(&thinker, round * 7, sizeof thinker);
        assert_int_equal(hint_for(&clues), first);
    }
}

TEST(even_a_contradiction_gets_a_legal_call) {
    Clues clues = {.length = 3};
    clues_add(&clues, number_of("123"), MARKS(0, 0));
    while (clues.count < MAX_CALLS) {
        clues_add(&clues, number_of("123"), MARKS(2, 0));
        memset(&thinker, 0, sizeof thinker);
        hint_for(&clues);
        assert_int_equal(thinker.candidates.count, 0);
    }
}

int main(void) {
    return run_all_tests();
}
