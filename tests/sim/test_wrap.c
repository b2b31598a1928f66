/* Measuring and breaking the help for a terminal. */
#include <string.h>

#include "sim/terminal/wrap.h"
#include "tests/support/check.h"
#include "tools/help_lines.h"

static void assert_first_line(const char *text, int width, const char *line) {
    assert_int_equal(wrap_line_bytes(text, width), strlen(line));
}

TEST(japanese_takes_two_columns_a_character) {
    assert_int_equal(wrap_width("OK で 3 けた。"), 14);
    assert_int_equal(wrap_width("ﾒﾆｭｰ é"), 6);
}

TEST(english_breaks_at_spaces) {
    assert_first_line("one two three", 13, "one two three");
    assert_first_line("one two three", 12, "one two");
    assert_first_line("one two three", 7, "one two");
    assert_first_line("three", 3, "thr");
    assert_int_equal(wrap_line_count("one two three", 6), 3);
}

TEST(japanese_breaks_anywhere_but_in_a_key_or_at_its_punctuation) {
    assert_first_line("あいうえお", 7, "あいう");
    assert_first_line("あいう。え", 6, "あい");
    assert_first_line("あい「う」", 6, "あい");
    assert_first_line("あいMENUで", 7, "あい");
    assert_first_line("あい", 1, "あ");
}

TEST(every_help_line_fits_the_three_rows_under_the_toy) {
    for (const HelpLine *line = help_lines; line < help_lines + help_line_count; line++) {
        assert_in_range(wrap_line_count(line->en, 80), 1, 3);
        assert_in_range(wrap_line_count(line->ja, 80), 1, 3);
    }
}

int main(void) {
    return run_all_tests();
}
