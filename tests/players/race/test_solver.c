/* The solver against known totals, and against a search that takes no short cuts. */
#include "lib/random.h"
#include "solver/search.h"
#include "tests/support/check.h"
#include "tests/support/reference.h"

#define NO_LIMIT 25

static void choose(int length) {
    rules_choose(length);
    search_start();
}

static int least(Set set, int calls_allowed) {
    return search_best(set, calls_allowed, IMPOSSIBLE).total;
}

TEST(three_digits_give_the_known_totals) {
    choose(3);
    assert_int_equal(least(set_of_all(false), NO_LIMIT), 3575);
    assert_int_equal(least(set_of_all(false), 7), 3575);
    assert_int_equal(least(set_of_all(false), 6), 3576);
    assert_int_equal(least(set_of_all(false), 5), IMPOSSIBLE);
    assert_int_equal(least(set_of_all(true), NO_LIMIT), 3151);
    assert_int_equal(least(set_of_all(true), 6), 3151);
}

/* The three largest parts take too long here; `make tables` solves them. */
TEST(four_digits_give_the_known_totals_in_the_smaller_parts) {
    const int sizes[] = {480, 360, 264, 216, 180, 72, 24, 9, 8, 6};
    const int totals[] = {1913, 1446, 1004, 804, 659, 240, 73, 23, 22, 15};
    choose(4);
    Split split;
    set_split(set_of_all(false), rules_opening(), &split);
    assert_int_equal(split.count, 13);
    for (int i = 0; i < 10; i++) {
        assert_int_equal(split.parts[3 + i].secrets.count, sizes[i]);
        assert_int_equal(least(split.parts[3 + i].secrets, 6), totals[i]);
    }
}

#define FEW 9

/* The total for a subset after one call, given those of all smaller subsets. */
static int brute_total_after(unsigned subset, const Marks *marks, const int *totals) {
    int total = __builtin_popcount(subset);
    for (unsigned rest = subset; rest != 0;) {
        Marks earned = marks[__builtin_ctz(rest)];
        unsigned part = 0;
        for (int i = 0; i < FEW; i++) {
            part |= marks[i] == earned ? rest & 1U << i : 0;
        }
        total += HITS(earned) == rules.length ? 0 : totals[part];
        rest &= ~part;
    }
    return total;
}

/* Every call on every subset, with no bound, symmetry or hash. */
static int brute_total(Set set) {
    static Marks marks[MAX_SECRETS][FEW];
    for (int call = 0; call < rules.count; call++) {
        for (int i = 0; i < set.count; i++) {
            marks[call][i] = reference_marks(rules.numbers[set.secrets[i]], rules.numbers[call]);
        }
    }
    int totals[1 << FEW] = {0};
    for (unsigned subset = 1; subset < 1U << set.count; subset++) {
        totals[subset] = IMPOSSIBLE;
        for (int call = 0; call < rules.count; call++) {
            int total = brute_total_after(subset, marks[call], totals);
            totals[subset] = total < totals[subset] ? total : totals[subset];
        }
    }
    return totals[(1 << set.count) - 1];
}

static void check_random_position(Random *random) {
    Split splits[2];
    Set set = set_of_all(false);
    for (int turn = 0; set.count > FEW; turn ^= 1) {
        set_split(set, random_below(random, (uint16_t)rules.count), &splits[turn]);
        set = splits[turn].parts[random_below(random, (uint16_t)splits[turn].count) / 2].secrets;
    }
    assert_int_equal(least(set, NO_LIMIT), brute_total(set));
}

TEST(small_positions_match_a_search_without_short_cuts) {
    Random random = {1};
    for (int length = 3; length <= MAX_LENGTH; length++) {
        choose(length);
        for (int round = 0; round < (length == 3 ? 100 : 20); round++) {
            check_random_position(&random);
        }
    }
}

int main(void) {
    return run_all_tests();
}
