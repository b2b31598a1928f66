/* kazu-sim's command line. */
#ifndef KAZU_SIM_CLI_OPTIONS_H
#define KAZU_SIM_CLI_OPTIONS_H

#include <limits.h>

#include "sim/boards.h"

/* A path that is NULL is not wanted. */
typedef struct {
    SimConfig config; /* without its image and its EEPROM */
    const char *firmware, *eeprom, *script, *vcd, *record;
    bool seeded; /* by --seed */
    bool ascii;
    unsigned gdb_port; /* 0 for none */
    char default_firmware[PATH_MAX], default_eeprom[PATH_MAX];
} Options;

/* Fills in the defaults too. Exits after --help, --version and --topics, and on bad usage. */
void options_parse(Options *options, int count, char **arguments);

#endif
