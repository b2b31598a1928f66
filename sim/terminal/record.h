/* Writes play down as a script that repeats it, and tests the display on the way. */
#ifndef KAZU_SIM_TERMINAL_RECORD_H
#define KAZU_SIM_TERMINAL_RECORD_H

#include "sim/cli/desk.h"

/* Without a file, every call does nothing. */
typedef struct {
    FILE *file;
    uint64_t written_ms;       /* the time that the script has reached */
    char shown[SIM_TEXT_SIZE]; /* "" while the display changes, or the toy sleeps */
    uint64_t shown_since_ms;
} Record;

/* Opens the file of --record, and writes the seed and the memory. Says why if it cannot. */
bool record_begin(Record *record, const Desk *desk);

/* Call whenever the toy has run, and at each moment at which a command begins or ends. */
void record_look(Record *record, const Sim *sim, uint64_t now_ms);

/* Writes an `expect` for what shows, and the time that has passed. */
void record_catch_up(Record *record, uint64_t now_ms);

/* A command that begins where the script has caught up to. */
void record_command(Record *record, const char *verb, const char *object, unsigned takes_ms);
void record_wait(Record *record, uint64_t until_ms);

#endif
