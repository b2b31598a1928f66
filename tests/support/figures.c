/* Figures beside their targets. */
#include "tests/support/figures.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_BYTES = 160, KEPT_TEXTS = 4, TRIALS_IN_FULL = 10 };

typedef struct {
    char text[32];
} Digits;

static bool full;
static bool any_missed;

bool figures_begin(int count, char **arguments) {
    full = count == 2 && strcmp(arguments[1], "full") == 0;
    if (count != 1 && !full) {
        fprintf(stderr, "usage: %s [full]\n", arguments[0]);
        exit(2);
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    setenv("CMOCKA_TEST_ABORT", "1", 1); /* or a failed assertion would exit without a word */
    return full;
}

int figures_end(void) {
    return any_missed;
}

unsigned trials(unsigned usual) {
    return full ? TRIALS_IN_FULL * usual : usual;
}

const char *formatted(const char *format, ...) {
    static char texts[KEPT_TEXTS][TEXT_BYTES];
    static unsigned turn;
    char *text = texts[turn++ % KEPT_TEXTS];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, TEXT_BYTES, format, arguments);
    va_end(arguments);
    return text;
}

/* Three significant digits, or all that stand before the point. */
static Digits digits(double value) {
    Digits shown;
    snprintf(shown.text, sizeof shown.text, value >= 100 || value <= -100 ? "%.0f" : "%.3g", value);
    return shown;
}

static void print_row(const char *verdict, const char *what, double value, const char *unit) {
    printf("%s| %s | %s%s%s |", full ? "" : verdict, what, digits(value).text,
           *unit == '\0' || *unit == '%' || *unit == ',' ? "" : " ", unit);
}

void report(const char *what, double value, const char *unit) {
    print_row("# ", what, value, unit);
    printf(" |\n");
}

static void judge(const char *what, double value, const char *unit, const char *bound, double limit,
                  bool met) {
    any_missed |= !met;
    print_row(met ? "ok - " : "not ok - ", what, value, unit);
    printf(" %s%.10g%s |\n", bound, limit, met ? "" : " MISSED");
}

void report_at_most(const char *what, double value, const char *unit, double limit) {
    judge(what, value, unit, "≤", limit, value <= limit);
}

void report_at_least(const char *what, double value, const char *unit, double limit) {
    judge(what, value, unit, "≥", limit, value >= limit);
}

void report_between(const char *what, double value, const char *unit, double least, double most) {
    judge(what, value, unit, formatted("%.10g to ", least), most, value >= least && value <= most);
}

void report_exactly(const char *what, double value, const char *unit, double wanted) {
    judge(what, value, unit, "", wanted, value == wanted);
}

void sample_add(Sample *sample, double value) {
    sample->count++;
    sample->sum += value;
    sample->worst = value > sample->worst ? value : sample->worst;
}

void report_worst(const char *what, const Sample *sample, const char *unit, double limit) {
    const char *remark =
        formatted("%s%s(%s)", unit, *unit ? " " : "", digits(sample->sum / sample->count).text);
    judge(what, sample->worst, remark, "≤", limit, sample->count != 0 && sample->worst <= limit);
}
