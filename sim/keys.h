/* The sixteen keys and their names. */
#ifndef KAZU_SIM_KEYS_H
#define KAZU_SIM_KEYS_H

#include <stddef.h>

#include "sim/error.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A digit's key is that number. */
typedef enum {
    SIM_KEY_0,
    SIM_KEY_UP = 10,
    SIM_KEY_DOWN,
    SIM_KEY_HINT,
    SIM_KEY_DEL,
    SIM_KEY_OK,
    SIM_KEY_MENU,
    SIM_KEYS
} SimKey;

enum { SIM_KEY_ROWS = 4, SIM_KEY_COLUMNS = 4 };

const char *sim_key_name(SimKey key);

/* Rows count from the top and columns from the left. */
SimKey sim_key_at(unsigned row, unsigned column);

/* Reads names such as "123 ok" into `keys`, which has room for one for each character. */
bool sim_keys_parse(const char *text, SimKey *keys, size_t *count, SimError *error);

#ifdef __cplusplus
}
#endif

#endif
