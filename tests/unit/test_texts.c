/* Every letter in the games' texts can be drawn. */
#include "tests/support/check.h"
#include "tests/support/host/items.h"
#include "tools/undrawable.h"

#include <glob.h>
#include <stdlib.h>

TEST(a_letter_that_cannot_be_drawn_is_found_with_its_line) {
    char *said;
    size_t size;
    FILE *report = open_memstream(&said, &size);
    const char *source = "/* \"W\" */ f(TEXT(\"SCORE\"),\n\n'K', \"1 to.9|\", \"1°\"); // 'M'";
    assert_int_equal(warn_of_undrawable("a.c", source, report), 3);
    fclose(report);
    assert_string_equal(said, "a.c:1: warning: in \"SCORE\", seven segments cannot draw R\n"
                              "a.c:3: warning: in 'K', seven segments cannot draw K\n"
                              "a.c:3: warning: in \"1°\", seven segments cannot draw °\n");
    free(said);
}

TEST(no_game_has_one) {
    char pattern[256] = "firmware/{games/*.c,games/*/*.[ch],core/items.h,core/screens/*.c}";
    if (only_game()) {
        snprintf(pattern, sizeof pattern, "firmware/{games/%s/*.[ch],core/items.h}", only_game());
    }
    glob_t sources;
    assert_int_equal(glob(pattern, GLOB_BRACE, NULL, &sources), 0);
    int found = 0;
    for (char **path = sources.gl_pathv; *path; path++) {
        found += warn_of_undrawable_in_file(*path, stdout);
    }
    globfree(&sources);
    assert_int_equal(found, 0);
}

int main(void) {
    return run_all_tests();
}
