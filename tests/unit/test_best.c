/* bESt's shuffle carries over to every call, and its last turn is never wasted. */
#include "lib/numbers/book.h"
#include "tests/support/check.h"
#include "tests/support/thinking.h"

static Thinker thinker;

static Number best_call(const Clues *own, const Clues *rival, uint32_t shuffle) {
    thinker_ask_best(&thinker, own, rival, shuffle);
    return think_through(&thinker);
}

static bool is_possible(const Clues *clues, Number number) {
    Number fits[MAX_SECRETS];
    int count = reference_fits(clues, fits);
    while (count > 0 && fits[count - 1] != number) {
        count--;
    }
    return count > 0;
}

/* A rival who has called at random until at most so many secrets are left. */
static Clues rival_down_to(Random *random, uint8_t length, int most) {
    Clues clues = {.length = length};
    Number secret = random_number(random, length, false);
    Number fits[MAX_SECRETS];
    while (reference_fits(&clues, fits) > most) {
        Number call = random_number(random, length, false);
        if (call != secret) {
            clues_add(&clues, call, reference_marks(secret, call));
        }
    }
    return clues;
}

TEST(labels_keep_marks_and_can_be_undone) {
    Random random = {1};
    for (int round = 0; round < 20000; round++) {
        uint8_t length = round % 2 ? 4 : 3;
        Number secret = random_number(&random, length, false);
        Number call = random_number(&random, length, false);
        Labels labels;
        labels_from_shuffle(&labels, round < 2 ? UINT32_MAX : random_next(&random), length);
        Number image = labels_apply(&labels, call);
        assert_true(number_is_legal(image, length));
        assert_int_equal(labels_undo(&labels, image), call);
        assert_int_equal(reference_marks(labels_apply(&labels, secret), image),
                         reference_marks(secret, call));
        labels_from_shuffle(&labels, 0, length);
        assert_int_equal(labels_apply(&labels, call), call);
    }
}

/* With a uniform shuffle, this is what makes every secret as safe as any other. */
TEST(a_shuffled_game_is_the_plain_game_relabelled) {
    Random random = {2};
    for (int round = 0; round < 400; round++) {
        uint8_t length = round % 2 ? 4 : 3;
        uint32_t shuffle = book_draw_shuffle(&random, length);
        Labels labels;
        labels_from_shuffle(&labels, shuffle, length);
        Clues rival = rival_down_to(&random, length, 1 << random_below(&random, 9));
        Number secret = random_number(&random, length, false);
        Clues plain = {.length = length};
        Clues shuffled = plain;
        while (!clues_solved(&plain)) {
            Number call = best_call(&plain, &rival, 0);
            Number image = labels_apply(&labels, call);
            assert_int_equal(best_call(&shuffled, &rival, shuffle), image);
            clues_add(&plain, call, reference_marks(secret, call));
            clues_add(&shuffled, image, reference_marks(labels_apply(&labels, secret), image));
        }
    }
}

/* Walks the tree, and asks bESt in each position with the rival near the goal and far from it. */
TEST(four_digits_are_the_tree_but_for_a_last_turn) {
    Random random = {3};
    int changed = 0;
    for (int round = 0; round < 150; round++) {
        Clues near = rival_down_to(&random, 4, 2);
        Clues far = rival_down_to(&random, 4, 8 << random_below(&random, 9));
        Number fits[MAX_SECRETS];
        bool is_far = reference_fits(&far, fits) > 2;
        Number secret = random_number(&random, 4, false);
        for (Clues own = {.length = 4}; !clues_solved(&own);) {
            thinker_ask_book(&thinker, &own);
            Number call = think_through(&thinker);
            Number last = best_call(&own, &near, 0);
            assert_true(is_possible(&own, call) ? last == call : is_possible(&own, last));
            assert_true(!is_far || best_call(&own, &far, 0) == call);
            changed += last != call;
            clues_add(&own, call, reference_marks(secret, call));
        }
    }
    assert_true(changed > 20);
}

TEST(the_last_call_allowed_is_a_possible_secret) {
    Random random = {4};
    for (int round = 0; round < 40; round++) {
        uint8_t length = round % 2 ? 4 : 3;
        Clues own = careless_clues(&random, length, false, MAX_CALLS - 1);
        Clues idle = {.length = length};
        assert_true(is_possible(&own, best_call(&own, &idle, random_next(&random))));
    }
}

int main(void) {
    return run_all_tests();
}
