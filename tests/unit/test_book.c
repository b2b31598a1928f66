/* The committed trees against every secret, and the book after calls that it never made. */
#include "lib/numbers/book.h"
#include "tests/support/check.h"
#include "tests/support/thinking.h"

static Thinker thinker;

static Number book_call(const Clues *clues) {
    thinker_ask_book(&thinker, clues);
    return think_through(&thinker);
}

static void check_tree(uint8_t length, const char *opening, int total, int longest) {
    Number secrets[MAX_SECRETS];
    int calls = 0;
    int most = 0;
    for (int i = all_numbers(length, false, secrets) - 1; i >= 0; i--) {
        Clues clues = {.length = length};
        while (!clues_solved(&clues)) {
            assert_true(clues.count < longest);
            Number call = book_call(&clues);
            assert_true(number_is_legal(call, length));
            clues_add(&clues, call, reference_marks(secrets[i], call));
        }
        assert_int_equal(clues.calls[0], number_of(opening));
        calls += clues.count;
        most = clues.count > most ? clues.count : most;
    }
    assert_int_equal(calls, total);
    assert_int_equal(most, longest);
}

TEST(three_digits_take_3576_calls_and_at_most_6) {
    check_tree(3, "123", 3576, 6);
}

TEST(four_digits_take_26274_calls_and_at_most_7) {
    check_tree(4, "1234", 26274, 7);
}

/* A sound call is legal, and either is the only secret or tells some of the secrets apart. */
static void assert_sound(const Clues *clues, Number call) {
    assert_true(number_is_legal(call, clues->length));
    Number fits[MAX_SECRETS];
    int count = reference_fits(clues, fits);
    int alike = 0;
    for (int i = 0; i < count; i++) {
        alike += reference_marks(fits[i], call) == reference_marks(fits[0], call);
    }
    assert_true(count == 1 ? call == fits[0] : alike < count);
}

TEST(any_clues_at_all_get_a_sound_call) {
    Random random = {1};
    for (int round = 0; round < 8 * MAX_CALLS; round++) {
        uint8_t length = round / MAX_CALLS % 2 ? 4 : 3;
        Clues own = careless_clues(&random, length, false, (uint8_t)(round % MAX_CALLS));
        Clues rival = careless_clues(&random, length, false, own.count);
        assert_sound(&own, book_call(&own));
        thinker_ask_best(&thinker, &own, &rival, random_next(&random));
        assert_sound(&own, think_through(&thinker));
    }
}

/* As in a game saved by a version with another tree. */
TEST(a_game_that_leaves_the_tree_still_ends_soon) {
    Random random = {2};
    for (int round = 0; round < 200; round++) {
        uint8_t length = round % 2 ? 4 : 3;
        Number secret = random_number(&random, length, false);
        Clues clues = {.length = length};
        int stray_turn = 1 + random_below(&random, 3);
        while (!clues_solved(&clues)) {
            Number call = random_number(&random, length, false);
            if (clues.count != stray_turn) {
                call = book_call(&clues);
                assert_sound(&clues, call);
            }
            clues_add(&clues, call, reference_marks(secret, call));
            assert_true(clues.count <= length + 5);
        }
    }
}

TEST(marks_that_no_secret_fits_get_no_call) {
    for (uint8_t length = 3; length <= MAX_LENGTH; length++) {
        Clues clues = {.length = length};
        for (Number call; (call = book_call(&clues)) != NO_NUMBER;) {
            assert_true(clues.count < 4 && number_is_legal(call, length));
            clues_add(&clues, call, MARKS(0, 0));
        }
        assert_true(clues.count >= 2);
    }
}

TEST(a_relabelled_look_up_needs_the_relabelled_opening) {
    Labels plain;
    Labels shuffled;
    labels_from_shuffle(&plain, 0, 4);
    labels_from_shuffle(&shuffled, 7654321, 4);
    Clues clues = {.length = 4};
    clues_add(&clues, number_of("1234"), MARKS(0, 1));
    Number second = book_look_up(&clues, &plain, STAGE_NO_RACE);
    assert_int_equal(second, book_call(&clues));
    assert_int_equal(book_look_up(&clues, &shuffled, STAGE_NO_RACE), NO_NUMBER);
    clues.calls[0] = labels_apply(&shuffled, clues.calls[0]);
    assert_int_equal(book_look_up(&clues, &shuffled, STAGE_NO_RACE),
                     labels_apply(&shuffled, second));
}

TEST(stages_end_where_the_format_says) {
    const uint16_t ends[] = {1, 2, 3, 5, 8, 12, 18, 27, 41, 62, 93, 140, 210, MAX_SECRETS};
    uint8_t stage = STAGE_LAST;
    for (uint16_t secrets = 1; secrets <= MAX_SECRETS; secrets++) {
        if (secrets > ends[stage - STAGE_LAST]) {
            stage++;
        }
        assert_int_equal(book_stage(secrets), stage);
    }
    assert_int_equal(stage, STAGE_FIRST);
}

int main(void) {
    return run_all_tests();
}
