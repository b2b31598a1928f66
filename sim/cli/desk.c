/* One run of kazu-sim: the toy, and the files and signals around it. */
#include "sim/cli/desk.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "sim/cli/file_kind.h"
#include "sim/cli/gdb.h"

enum { SAVE_EVERY_MS = 100, QUIET_MS = 200, MOST_QUIET_WAITS = 20 };
enum { SELF_SAVING_MS = 2500 }; /* a toy that learns saves at least every 2 s */
static const double TRAINING_LOAD = 0.5;

static volatile sig_atomic_t ending_signal;

ScriptStatus desk_complain(ScriptStatus status, const char *file, const SimError *error) {
    if (error->line) {
        (void)fprintf(stderr, "kazu-sim: %s: line %lu: %s\n", file, error->line, error->cause);
    } else {
        (void)fprintf(stderr, "kazu-sim: %s: %s\n", file, error->cause);
    }
    return status;
}

ScriptStatus desk_complain_errno(const char *file) {
    SimError error = {0};
    sim_refuse(&error, "%s", strerror(errno));
    return desk_complain(SCRIPT_BAD, file, &error);
}

double desk_clock_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* The alarm breaks a read that began just after the signal. */
static void note_signal(int number) {
    if (!ending_signal) {
        ending_signal = number;
    }
    alarm(1);
}

static void catch_signals(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGALRM};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 &&
            (before.sa_handler != SIG_IGN || numbers[i] != SIGHUP)) { /* nohup is obeyed */
            sigaction(numbers[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
        }
    }
}

static bool load_firmware(const Options *options, SimImage *image, SimError *error) {
    const char *path = options->firmware;
    if (path == options->default_firmware && access(path, F_OK) != 0) {
        return sim_refuse(error, "%s: build this board's image with: make BOARD=%s",
                          strerror(errno), BOARDS[options->config.board].name);
    }
    /* A program that is written by hand may lack vectors, but it does not fill just 1 KB. */
    if (sim_image_load(image, path, error) &&
        !(image->used_bytes == SIM_EEPROM_BYTES && file_kind_is_dump(path))) {
        return true;
    }
    file_kind_explain(path, FILE_PROGRAM, error);
    return false;
}

static bool make_toy(Desk *desk) {
    static SimImage image;
    const Options *options = desk->options;
    SimConfig config = options->config;
    SimError error = {0};
    if (!load_firmware(options, &image, &error)) {
        return !desk_complain(SCRIPT_BAD, options->firmware, &error);
    }
    if (options->eeprom &&
        !memory_file_open(&desk->memory, options->eeprom, image.eeprom, &error)) {
        file_kind_explain(options->eeprom, FILE_DUMP, &error);
        return !desk_complain(SCRIPT_BAD, options->eeprom, &error);
    }
    config.image = &image;
    config.eeprom = options->eeprom ? desk->memory.saved : image.eeprom;
    desk->sim = sim_create(&config);
    return true;
}

static bool attach_tools(Desk *desk) {
    const Options *options = desk->options;
    SimError error;
    if (options->gdb_port) {
        if (!gdb_listen(desk->sim, options->gdb_port, &error)) {
            return !desk_complain(SCRIPT_BAD, "--gdb", &error);
        }
        (void)fprintf(stderr, "kazu-sim: waiting for gdb on 127.0.0.1:%u\n", options->gdb_port);
    }
    if (options->vcd) {
        desk->trace = fopen(options->vcd, "w");
        if (!desk->trace) {
            return !desk_complain_errno(options->vcd);
        }
        vcd_begin(&desk->vcd, desk->sim, desk->trace);
    }
    return true;
}

bool desk_begin(Desk *desk, const Options *options) {
    *desk = (Desk){.options = options, .out = fdopen(dup(STDOUT_FILENO), "w")};
    if (!desk->out) {
        return !desk_complain_errno("standard output");
    }
    if (!make_toy(desk) || !attach_tools(desk)) {
        return false;
    }
    catch_signals();
    return true;
}

bool desk_go_on(Desk *desk, bool prompt) {
    const uint8_t *bytes = sim_eeprom(desk->sim);
    SimError error;
    if (desk->options->eeprom && memory_file_stale(&desk->memory, bytes) &&
        (prompt || desk_clock_ms() >= desk->saved_at_ms + SAVE_EVERY_MS)) {
        desk->save_failed = !memory_file_save(&desk->memory, bytes, &error);
        desk->saved_at_ms = desk_clock_ms();
    }
    if (desk->options->gdb_port) {
        gdb_serve(desk->sim);
    }
    return !ending_signal;
}

/* A key that is still down gets time to count, and is let go before it counts as held. */
static void let_go_of_keys(Sim *sim) {
    sim_run_ms(sim, SIM_PRESS_MS);
    for (SimKey key = 0; key < SIM_KEYS; key++) {
        sim_contact(sim, key, false);
    }
}

/* Runs the toy on until it has written all that it knows now: ending is not a power cut. */
static void let_toy_save(Sim *sim) {
    let_go_of_keys(sim);
    SimStatus before = sim_status(sim);
    sim_run_ms(sim, SELF_SAVING_MS);
    SimStatus after = sim_status(sim);
    /* Only a toy that trains thinks for so long. MENU would close any other game, and so change
     * what the next start shows. */
    bool training =
        after.awake_cycles - before.awake_cycles > sim_cycles(sim, SELF_SAVING_MS * TRAINING_LOAD);
    if (training && after.eeprom_writes == before.eeprom_writes) {
        sim_press(sim, SIM_KEY_MENU);
    }
    for (unsigned waits = 0; waits < MOST_QUIET_WAITS; waits++) {
        unsigned writes = sim_status(sim).eeprom_writes;
        if (!sim_run_ms(sim, QUIET_MS) || sim_status(sim).eeprom_writes == writes) {
            return;
        }
    }
}

bool desk_close_file(FILE *file) {
    bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}

ScriptStatus desk_end(Desk *desk, ScriptStatus status) {
    const Options *options = desk->options;
    SimError error;
    if (desk->trace) {
        vcd_end(&desk->vcd);
        status = desk_close_file(desk->trace) ? status : desk_complain_errno(options->vcd);
    }
    if (!desk_close_file(desk->out) && !ending_signal) {
        status = desk_complain_errno("standard output");
    }
    /* Play is never undone, whatever else has gone wrong. */
    bool undo = status == SCRIPT_BAD && options->script;
    if (options->eeprom && !undo) {
        let_toy_save(desk->sim);
    }
    if (options->eeprom &&
        !(undo ? memory_file_restore(&desk->memory, &error)
               : memory_file_save(&desk->memory, sim_eeprom(desk->sim), &error))) {
        status = desk_complain(SCRIPT_BAD, options->eeprom, &error);
    }
    if (*desk->memory.set_aside) {
        (void)fprintf(stderr,
                      "kazu-sim: %s: another run saved to it meanwhile; that toy is kept in %s\n",
                      options->eeprom, desk->memory.set_aside);
    }
    sim_destroy(desk->sim);
    if (ending_signal) {
        (void)signal(ending_signal, SIG_DFL);
        (void)raise(ending_signal);
    }
    return status;
}
