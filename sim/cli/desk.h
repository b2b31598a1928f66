/* One run of kazu-sim: the toy, and the files and signals around it. */
#ifndef KAZU_SIM_CLI_DESK_H
#define KAZU_SIM_CLI_DESK_H

#include "sim/cli/memory_file.h"
#include "sim/cli/options.h"
#include "sim/cli/vcd.h"
#include "sim/script/script.h"

typedef struct {
    const Options *options;
    Sim *sim;
    FILE *out; /* standard output, out of the reach of simavr's printing */
    MemoryFile memory;
    double saved_at_ms;
    bool save_failed;
    FILE *trace;
    Vcd vcd;
} Desk;

/* Prints "kazu-sim: FILE: line N: cause" and returns `status`. */
ScriptStatus desk_complain(ScriptStatus status, const char *file, const SimError *error);

/* The same for the cause in errno. */
ScriptStatus desk_complain_errno(const char *file);

/* Makes the toy, and starts to catch the signals that would end the program. Says why if not. */
bool desk_begin(Desk *desk, const Options *options);

/* Keeps the EEPROM file up to date: at once if `prompt`, else several times a second. False once
 * a signal has come. */
bool desk_go_on(Desk *desk, bool prompt);

/* Lets the toy finish saving and writes the file, or after a script's SCRIPT_BAD puts it back as it
 * was. Returns the exit status; after a signal, dies of it instead. */
ScriptStatus desk_end(Desk *desk, ScriptStatus status);

/* Closes a file that has been written. False if any of that failed. */
bool desk_close_file(FILE *file);

/* The host's steady clock. */
double desk_clock_ms(void);

#endif
