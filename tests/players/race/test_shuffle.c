/* Proves that bESt's shuffle is uniform, by going through every relabelling. */
#include "lib/numbers/book.h"
#include "tests/support/check.h"

#define DIGIT_ORDERS 3628800U /* 10! */

/* The rank of a permutation among all of its size. */
static uint32_t rank_of(const uint8_t *items, int count) {
    static uint8_t set_bits[1 << 10];
    for (unsigned bits = 1; !set_bits[1023]; bits++) {
        set_bits[bits] = (uint8_t)(set_bits[bits / 2] + bits % 2);
    }
    unsigned unused = (1U << count) - 1;
    uint32_t rank = 0;
    for (int i = 0; i < count; i++) {
        unsigned bit = 1U << items[i];
        rank = rank * (uint32_t)(count - i) + set_bits[unused & (bit - 1)];
        unused &= ~bit;
    }
    if (unused != 0) {
        fail_msg("not a permutation");
    }
    return rank;
}

static uint32_t relabelling_of(uint32_t shuffle, uint8_t length) {
    Labels labels;
    labels_from_shuffle(&labels, shuffle, length);
    return rank_of(labels.places, length) * DIGIT_ORDERS + rank_of(labels.digits, 10);
}

static void check_period(uint8_t length, uint32_t relabellings) {
    uint8_t *seen = test_calloc(relabellings / 8, 1);
    uint32_t different = 0;
    for (uint32_t shuffle = 0; shuffle < relabellings; shuffle++) {
        uint32_t rank = relabelling_of(shuffle, length);
        different += !(seen[rank / 8] >> rank % 8 & 1);
        seen[rank / 8] |= (uint8_t)(1U << rank % 8);
    }
    test_free(seen);
    assert_int_equal(different, relabellings);
    assert_int_equal(SHUFFLE_PERIOD % relabellings, 0);
    for (uint64_t shuffle = relabellings; shuffle <= UINT32_MAX; shuffle += 9973) {
        assert_int_equal(relabelling_of((uint32_t)shuffle, length),
                         relabelling_of((uint32_t)(shuffle % relabellings), length));
    }
}

TEST(a_period_has_every_relabelling_once_with_three_digits) {
    check_period(3, DIGIT_ORDERS * 6);
}

TEST(a_period_has_every_relabelling_once_with_four_digits) {
    check_period(4, DIGIT_ORDERS * 24);
}

TEST(a_draw_is_the_next_random_value_within_whole_periods) {
    const uint32_t whole_periods = 49U * DIGIT_ORDERS * 24;
    Random drawing = {5};
    Random plain = drawing;
    int dropped = 0;
    for (int draw = 0; draw < 1000000; draw++) {
        uint32_t value = random_next(&plain);
        for (; value >= whole_periods; value = random_next(&plain)) {
            dropped++;
        }
        assert_int_equal(book_draw_shuffle(&drawing, draw % 2 ? 4 : 3), value);
    }
    assert_true(dropped > 0);
}

int main(void) {
    return run_all_tests();
}
