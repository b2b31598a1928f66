/* EASy and FAIr, through whole games. */
#include "tests/support/check.h"
#include "tests/support/thinking.h"

#include <math.h>
#include <string.h>

typedef void (*Ask)(Thinker *thinker, const Clues *clues, Random *random);
typedef void (*Check)(const Clues *clues, Number call, Number secret);

static Thinker thinker;
static Random chance = {7};
static Number numbers[MAX_SECRETS];

static Number next_call(Ask ask, const Clues *clues) {
    ask(&thinker, clues, &chance);
    return think_through(&thinker);
}

/* Plays every `stride`th secret, `rounds` times over. Returns the mean number of calls. */
static double play_all(Ask ask, Check check, uint8_t length, int stride, int rounds) {
    int count = all_numbers(length, false, numbers);
    int calls = 0;
    int games = 0;
    for (int i = 0; i < count * rounds; i += stride, games++) {
        Number secret = numbers[i % count];
        Clues clues = {.length = length};
        while (!clues_solved(&clues) && clues.count < MAX_CALLS) {
            Number call = next_call(ask, &clues);
            assert_true(number_is_legal(call, length));
            check(&clues, call, secret);
            clues_add(&clues, call, reference_marks(secret, call));
        }
        assert_true(clues_solved(&clues) || ask == thinker_ask_easy);
        calls += clues.count;
    }
    print_message("| %s, %d digits | %.2f calls a game | |\n",
                  ask == thinker_ask_easy ? "EASy" : "FAIr", length, (double)calls / games);
    return (double)calls / games;
}

/* Asks often enough to see each of `choices` calls 100 times, and applies the chi-squared test. */
static void assert_uniform(Ask ask, const Clues *clues, int choices) {
    static int seen[UINT16_MAX + 1];
    memset(seen, 0, sizeof seen);
    for (int i = 0; i < choices * 100; i++) {
        seen[next_call(ask, clues)]++;
    }
    double chi_squared = 0;
    int different = 0;
    for (int call = 0; call <= UINT16_MAX; call++) {
        different += seen[call] != 0;
        chi_squared += seen[call] ? pow(seen[call] - 100, 2) / 100 : 0;
    }
    assert_int_equal(different, choices);
    assert_true(chi_squared < choices + 4 * sqrt(2.0 * choices));
}

static void check_fair(const Clues *clues, Number call, Number secret) {
    (void)secret;
    for (int i = 0; i < clues->count; i++) {
        assert_int_equal(reference_marks(call, clues->calls[i]), clues->marks[i]);
    }
}

TEST(fair_never_calls_a_number_that_is_ruled_out_and_averages_5_24) {
    assert_float_equal(play_all(thinker_ask_fair, check_fair, 3, 1, 30), 5.24, 0.02);
    play_all(thinker_ask_fair, check_fair, 4, 1, 1);
}

TEST(fair_favours_no_candidate) {
    Clues clues = {.length = 3};
    assert_uniform(thinker_ask_fair, &clues, 720);
    clues.length = 4;
    clues_add(&clues, number_of("1234"), MARKS(2, 1));
    assert_uniform(thinker_ask_fair, &clues, 72);
}

/* EASy's rules for one digit, as the manual words them. */
static bool easy_allows(const Clues *clues, uint8_t digit) {
    for (int i = 0; i < clues->count; i++) {
        int score = HITS(clues->marks[i]) + BLOWS(clues->marks[i]);
        if (score == (number_has_digit(clues->calls[i], digit) ? 0 : clues->length)) {
            return false;
        }
    }
    return !(digit == 0 && clues->length == 3 && !memchr(clues->marks, 0, 3));
}

static void check_easy(const Clues *clues, Number call, Number secret) {
    static const char *const openers[2][3] = {{"123", "456", "789"}, {"1234", "5678"}};
    if (clues->count < 3 && openers[clues->length - 3][clues->count]) {
        assert_int_equal(call, number_of(openers[clues->length - 3][clues->count]));
        return;
    }
    for (uint8_t place = 0; place < clues->length; place++) {
        assert_true(easy_allows(clues, number_digit(call, place)));
        assert_true(easy_allows(clues, number_digit(secret, place)));
    }
    for (int i = 0; i < clues->count; i++) {
        assert_int_not_equal(call, clues->calls[i]);
    }
}

TEST(easy_keeps_to_its_rules_and_takes_about_15_calls) {
    assert_float_equal(play_all(thinker_ask_easy, check_easy, 3, 1, 20), 15, 1);
    play_all(thinker_ask_easy, check_easy, 4, 1, 1);
}

static Clues clues_against(const char *secret, const char *const *calls) {
    Clues clues = {.length = (uint8_t)strlen(secret)};
    for (; *calls; calls++) {
        clues_add(&clues, number_of(*calls), reference_marks(number_of(secret), number_of(*calls)));
    }
    return clues;
}

/* Every allowed number is called, so the secret is never ruled out either. */
TEST(easy_favours_no_number_that_its_rules_allow) {
    const char *const openers[] = {"123", "456", "789", NULL};
    Clues clues = clues_against("147", openers);
    assert_uniform(thinker_ask_easy, &clues, 9 * 8 * 7 - 3);
    clues = clues_against("014", openers);
    assert_uniform(thinker_ask_easy, &clues, 7 * 6 * 5 - 2);
    clues = clues_against("012", openers);
    assert_uniform(thinker_ask_easy, &clues, 4 * 3 * 2 - 1);
    clues = clues_against("321", openers);
    assert_uniform(thinker_ask_easy, &clues, 3 * 2 * 1 - 1);
    clues = clues_against("0915", (const char *const[]){"1234", "5678", NULL});
    for (int digit = 0; digit < 10; digit++) {
        int asked = 0;
        while (number_digit(next_call(thinker_ask_easy, &clues), 0) != digit) {
            assert_true(++asked < 200);
        }
    }
}

TEST(easy_finds_the_last_order_left_and_ends_even_with_none) {
    Clues clues = {.length = 4};
    Number secret = number_of("3210");
    int count = all_numbers(4, false, numbers);
    for (int i = 0; i < count; i++) {
        Marks marks = reference_marks(secret, numbers[i]);
        if (HITS(marks) + BLOWS(marks) == 4 && numbers[i] != secret) {
            clues_add(&clues, numbers[i], marks);
        }
    }
    assert_int_equal(clues.count, 23);
    for (int round = 0; round < 1000; round++) {
        assert_int_equal(next_call(thinker_ask_easy, &clues), secret);
    }
    clues_add(&clues, secret, MARKS(0, 4));
    assert_true(number_is_legal(next_call(thinker_ask_easy, &clues), 4));
    assert_true(number_is_legal(next_call(thinker_ask_fair, &clues), 4));
}

int main(void) {
    return run_all_tests();
}
