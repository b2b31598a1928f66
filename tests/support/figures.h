/* Figures beside their targets. A program prints them as TAP, from small samples, or when it is
 * given `full` as the rows that `make figures` puts into docs/figures.md:
 *
 *     | key to new segments | 8.91 ms | ≤12 |
 */
#ifndef KAZU_TESTS_FIGURES_H
#define KAZU_TESTS_FIGURES_H

#include <stdbool.h>

/* Reads the command line, "[full]", or exits with its usage. Returns whether `full` was given. */
bool figures_begin(int count, char **arguments);

/* The exit status: 1 if a target was missed. */
int figures_end(void);

/* How often to try something: `usual` as a test, and ten times that in full. */
unsigned trials(unsigned usual);

/* `unit` may be "", and may go on with a remark, as in "ms, mean 5.6". */
void report(const char *what, double value, const char *unit);
void report_at_most(const char *what, double value, const char *unit, double limit);
void report_at_least(const char *what, double value, const char *unit, double limit);
void report_between(const char *what, double value, const char *unit, double least, double most);
void report_exactly(const char *what, double value, const char *unit, double wanted);

/* Formats a text for those. It is good until the fourth call from now. */
const char *formatted(const char *format, ...) __attribute__((format(printf, 1, 2)));

typedef struct {
    unsigned count;
    double sum;
    double worst;
} Sample;

void sample_add(Sample *sample, double value);

/* The worst against the limit, and the mean in brackets. An empty sample misses. */
void report_worst(const char *what, const Sample *sample, const char *unit, double limit);

#endif
