/* Marks and random numbers. */
#include "lib/random.h"
#include "tests/support/check.h"
#include "tests/support/reference.h"

#include <math.h>
#include <string.h>

static Number numbers[MAX_SECRETS];

TEST(known_marks) {
    static const struct {
        const char *secret, *call;
        int hits, blows;
    } cases[] = {{"987", "907", 2, 0}, {"987", "670", 0, 1}, {"987", "123", 0, 0},
                 {"765", "746", 1, 1}, {"102", "012", 1, 2}, {"943", "123", 1, 0},
                 {"943", "145", 1, 0}, {"943", "167", 0, 0}, {"943", "126", 0, 0},
                 {"943", "146", 1, 0}, {"943", "843", 2, 0}, {"943", "943", 3, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_int_equal(number_marks(number_of(cases[i].secret), number_of(cases[i].call)),
                         MARKS(cases[i].hits, cases[i].blows));
    }
}

TEST(every_pair_is_marked_as_the_reference_marks_it) {
    for (uint8_t length = 3; length <= 4; length++) {
        int count = all_numbers(length, false, numbers);
        assert_int_equal(count, length == 3 ? 720 : 5040);
        bool occurs[256] = {false};
        for (int secret = 0; secret < count; secret++) {
            for (int call = 0; call < count; call++) {
                Marks marks = number_marks(numbers[secret], numbers[call]);
                if (marks != reference_marks(numbers[secret], numbers[call])) {
                    fail_msg("secret %04X, call %04X", numbers[secret], numbers[call]);
                }
                occurs[marks] = true;
            }
        }
        for (int marks = 0; marks < 256; marks++) {
            assert_int_equal(marks_can_occur((Marks)marks, length), occurs[marks]);
        }
    }
}

TEST(any_first_call_splits_the_secrets_alike) {
    static const int expected[256] = {
        [0x00] = 210, [0x01] = 252, [0x02] = 63, [0x03] = 2, [0x10] = 126,
        [0x11] = 42,  [0x12] = 3,   [0x20] = 21, [0x30] = 1};
    int count = all_numbers(3, false, numbers);
    for (int call = 0; call < count; call++) {
        int parts[256] = {0};
        for (int secret = 0; secret < count; secret++) {
            parts[number_marks(numbers[secret], numbers[call])]++;
        }
        assert_memory_equal(parts, expected, sizeof parts);
    }
}

TEST(exactly_the_listed_numbers_are_legal) {
    for (uint8_t length = 3; length <= 4; length++) {
        int count = all_numbers(length, false, numbers);
        int next = 0;
        for (unsigned bits = 0; bits <= 0xFFFF; bits++) {
            bool listed = next < count && numbers[next] == bits;
            assert_int_equal(number_is_legal((Number)bits, length), listed);
            next += listed;
        }
    }
}

TEST(secrets_are_uniform_over_their_whole_range) {
    enum { DRAWS_EACH = 100 };
    static int drawn[0x10000];
    for (int kind = 0; kind < 4; kind++) {
        uint8_t length = kind & 1 ? 4 : 3;
        bool no_leading_zero = kind & 2;
        int count = all_numbers(length, no_leading_zero, numbers);
        Random random = {(uint32_t)kind};
        memset(drawn, 0, sizeof drawn);
        for (int draw = 0; draw < count * DRAWS_EACH; draw++) {
            drawn[random_number(&random, length, no_leading_zero)]++;
        }
        double chi_square = 0;
        int in_range = 0;
        for (int i = 0; i < count; i++) {
            in_range += drawn[numbers[i]];
            chi_square += pow(drawn[numbers[i]] - DRAWS_EACH, 2) / DRAWS_EACH;
        }
        assert_int_equal(in_range, count * DRAWS_EACH);
        assert_true(fabs(chi_square - count) < 4 * sqrt(2.0 * count));
    }
}

int main(void) {
    return run_all_tests();
}
