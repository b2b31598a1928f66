/* cmocka, with the headers that it needs first. */
#ifndef KAZU_TESTS_CHECK_H
#define KAZU_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

enum { MOST_TESTS_IN_A_FILE = 64 };

typedef struct {
    struct CMUnitTest tests[MOST_TESTS_IN_A_FILE];
    size_t count;
} TestList;

static inline TestList *tests_of_this_file(void) {
    static TestList list;
    return &list;
}

/* Defines a test, and lists it before main begins. Its line's number keeps the tests in order. */
#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor(100 + __LINE__))) static void list_##name(void) {                   \
        TestList *list = tests_of_this_file();                                                     \
        assert_true(list->count < MOST_TESTS_IN_A_FILE);                                           \
        list->tests[list->count++] = (struct CMUnitTest)cmocka_unit_test(name);                    \
    }                                                                                              \
    static void name(void **state __attribute__((unused)))

/* Runs the first `count` tests of this file, and returns how many have failed. */
static inline int run_first_tests(size_t count) {
    return _cmocka_run_group_tests("tests", tests_of_this_file()->tests, count, NULL, NULL);
}

static inline int run_all_tests(void) {
    return run_first_tests(tests_of_this_file()->count);
}

#endif
