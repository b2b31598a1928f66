/* Why something was refused, in words for the user. */
#ifndef KAZU_SIM_ERROR_H
#define KAZU_SIM_ERROR_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    unsigned long line; /* 0 if the cause lies in no one line */
    char cause[240];
} SimError;

/* Sets the cause, with unprintable bytes replaced, and returns false. */
bool sim_refuse(SimError *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

#ifdef __cplusplus
}
#endif

#endif
