/* kazu-sim's command line, and where its files are by default. */
#include "sim/cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "sim/boards.h"
#include "sim/cli/paths.h"
#include "sim/script/script.h"

enum { SCRIPT_SEED = 1 };

static const char HELP[] =
    "Usage: kazu-sim [OPTION]...\n"
    "Runs Kazu's firmware on a model of its board: in the terminal, or from a script.\n"
    "\n"
    "  --firmware FILE      a HEX or an ELF (default: the HEX built or installed)\n"
    "  --eeprom FILE        the toy's memory, raw or Intel HEX, read and kept up to\n"
    "                       date (default: ~/.local/state/kazu/eeprom.bin in play,\n"
    "                       erased in a script)\n"
    "  --seed N             seeds the board's noise (default: 1 in a script)\n"
    "  --script FILE|-      no screen: run these commands as fast as possible\n"
    "  --record FILE        write what is played as a script\n"
    "  --board NAME         one of the boards at the end of this text (default: the first)\n"
    "  --module HOW         a TM1638 that is swapped, missing or has no-leds, or an\n"
    "                       LCD that is missing or slow; may be repeated\n"
    "  --factory-fuses      a new chip: clock divided by 8, no brown-out detection\n"
    "  --reset-vector ADDR  start at a bootloader in the image: 0x7800 or 0x7E00\n"
    "  --vcd FILE           trace the pins, for a waveform viewer\n"
    "  --gdb PORT           wait for avr-gdb on 127.0.0.1:PORT\n"
    "  --ascii              draw the toy in ASCII, if blocks and lines come out wrong\n"
    "  --topics             list the screens' names, for expect-topic\n"
    "  --help, --version\n"
    "\n"
    "Keys in the terminal: 0-9, arrows, Enter OK, Backspace DEL, h HINT, m MENU,\n"
    "s hold MENU (mute), b batteries out or in, q quit. PgUp and PgDn scroll the\n"
    "score sheet. The mouse works too.\n"
    "\n"
    "Script commands, one a line; # starts a comment:\n"
    "  seed N         at the top: the seed, unless --seed is given\n"
    "  memory AT HEX  at the top: EEPROM bytes, unless the --eeprom file exists\n"
    "  press K...     40 ms down, 40 ms up; keys: 0-9 UP DOWN HINT DEL OK MENU\n"
    "  down K, up K   hold a key, let it go\n"
    "  wait MS        let the toy's time pass\n"
    "  show           print what the toy shows as a line of JSON\n"
    "  expect TEXT    wait up to 3 s for the display to show TEXT (? matches any)\n"
    "  expect-topic NAME...      the same, for one of these screens: hit.marks\n"
    "  expect-coin N... on|off   for these coins, from 0 at the top to 14\n"
    "  expect-lamp on|off        for the lamp\n"
    "  expect-note HZ            for a note since the last key\n"
    "                 after these four, `within MS` takes the place of the 3 s\n"
    "  power off|on   remove or insert the batteries\n"
    "  vcc MV         set the supply in millivolts\n"
    "  bounce MS      let contacts chatter for this long from now on\n"
    "  module out|in  pull the TM1638 module or the LCD off, or plug it in\n"
    "  hang [cli]     trap the program in a loop, with interrupts on or off\n"
    "\n"
    "Exit status: 0 for success, 1 for an unmet expect, 2 for a bad option or file,\n"
    "3 for a firmware fault: a crash, a stack overflow or harm to the board.\n"
    "\n"
    "Boards:\n";

static const struct option LONG_OPTIONS[] = {{"firmware", required_argument, NULL, 'f'},
                                             {"eeprom", required_argument, NULL, 'e'},
                                             {"seed", required_argument, NULL, 'n'},
                                             {"script", required_argument, NULL, 's'},
                                             {"record", required_argument, NULL, 'r'},
                                             {"board", required_argument, NULL, 'b'},
                                             {"module", required_argument, NULL, 'M'},
                                             {"factory-fuses", no_argument, NULL, 'F'},
                                             {"reset-vector", required_argument, NULL, 'R'},
                                             {"vcd", required_argument, NULL, 'v'},
                                             {"gdb", required_argument, NULL, 'g'},
                                             {"ascii", no_argument, NULL, 'A'},
                                             {"topics", no_argument, NULL, 'T'},
                                             {"help", no_argument, NULL, 'h'},
                                             {"version", no_argument, NULL, 'V'},
                                             {NULL, 0, NULL, 0}};

static _Noreturn __attribute__((format(printf, 1, 2))) void bad_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("kazu-sim: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputs("\nTry kazu-sim --help.\n", stderr);
    va_end(arguments);
    exit(SCRIPT_BAD);
}

static uint32_t number(const char *option, const char *text, uint32_t least, uint32_t most) {
    bool hexadecimal = strncasecmp(text, "0x", 2) == 0;
    const char *digits = hexadecimal ? text + 2 : text;
    unsigned long long value = strtoull(digits, NULL, hexadecimal ? 16 : 10);
    if (!*digits || digits[strspn(digits, hexadecimal ? "0123456789abcdefABCDEF" : "0123456789")] ||
        value < least || value > most) {
        bad_usage("%s takes a whole number from %u to %u, not \"%s\"", option, least, most, text);
    }
    return (uint32_t)value;
}

static const char *path(const char *option, const char *text) {
    if (!*text) {
        bad_usage("%s needs a file name", option);
    }
    return text;
}

static bool is_any_board(SimBoard board) {
    (void)board;
    return true;
}

static bool has_bare_chip(SimBoard board) {
    return !BOARDS[board].is_arduino;
}

static bool has_module(SimBoard board) {
    return board_has_display(board, "tm1638") || board_has_keys(board, "tm1638");
}

static bool has_plug(SimBoard board) {
    return has_module(board) || board_has_lcd(board);
}

/* Of the boards that suit, with commas between them. */
static const char *names_of(bool (*suits)(SimBoard)) {
    static char names[LINE_MAX];
    for (unsigned board = 0; board < SIM_BOARDS; board++) {
        size_t used = strlen(names);
        if (suits(board)) {
            (void)snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "",
                           BOARDS[board].name);
        }
    }
    return names;
}

static void vary_module(SimModule *module, const char *how) {
    if (strcasecmp(how, "swapped") == 0) {
        module->swapped = true;
    } else if (strcasecmp(how, "missing") == 0) {
        module->missing = true;
    } else if (strcasecmp(how, "no-leds") == 0) {
        module->no_leds = true;
    } else if (strcasecmp(how, "slow") == 0) {
        module->slow = true;
    } else {
        bad_usage("--module takes swapped, missing, no-leds or slow, not \"%s\"", how);
    }
}

/* Beside the program, as in the build folder, or where `make install` puts it. */
static void find_firmware(Options *options, const char *invoked_as) {
    static const char *const folders[] = {"", "../share/kazu/", ""};
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program) && !realpath(invoked_as, program)) {
        bad_usage("cannot tell where this program is installed: give --firmware");
    }
    const char *home = dirname(program);
    options->firmware = options->default_firmware;
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        (void)snprintf(options->default_firmware, PATH_MAX, "%s/%s%s.hex", home, folders[i],
                       BOARDS[options->config.board].image);
        if (access(options->firmware, F_OK) == 0) {
            return;
        }
    }
}

static void find_eeprom(Options *options) {
    char *file = options->default_eeprom;
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && *state == '/') {
        (void)snprintf(file, PATH_MAX, "%s/kazu/eeprom.bin", state);
    } else if (home && *home) {
        (void)snprintf(file, PATH_MAX, "%s/.local/state/kazu/eeprom.bin", home);
    } else {
        bad_usage("HOME is not set, so there is nowhere to keep the toy's memory: give --eeprom");
    }
    for (char *slash = strchr(file + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(file, S_IRWXU); /* a failure shows when the file is written */
        *slash = '/';
    }
    options->eeprom = file;
}

static void print_help(void) {
    (void)fputs(HELP, stdout);
    for (const BoardFacts *board = BOARDS; board < &BOARDS[SIM_BOARDS]; board++) {
        (void)printf("  %-8s %s (%g MHz, %g V)\n", board->name, board->title, board->hz / 1e6,
                     board->supply_mv / 1e3);
    }
}

static void list_topics(void) {
    char name[SIM_TOPIC_SIZE];
    for (size_t index = 0; sim_topic_listed(index, name); index++) {
        (void)puts(name);
    }
}

static void take(Options *options, int letter, const char *word) {
    SimConfig *config = &options->config;
    switch (letter) {
    case 'f':
        options->firmware = path("--firmware", optarg);
        break;
    case 'e':
        options->eeprom = path("--eeprom", optarg);
        break;
    case 's':
        options->script = path("--script", optarg);
        break;
    case 'r':
        options->record = path("--record", optarg);
        break;
    case 'v':
        options->vcd = path("--vcd", optarg);
        break;
    case 'n':
        config->seed = number("--seed", optarg, 0, UINT32_MAX);
        options->seeded = true;
        break;
    case 'b':
        if (!board_named(optarg, &config->board)) {
            bad_usage("--board takes one of %s; not \"%s\"", names_of(is_any_board), optarg);
        }
        break;
    case 'M':
        vary_module(&config->module, optarg);
        break;
    case 'F':
        config->factory_fuses = true;
        break;
    case 'R':
        config->reset_vector = (uint16_t)number("--reset-vector", optarg, 0, SIM_FLASH_BYTES - 2);
        break;
    case 'g':
        options->gdb_port = number("--gdb", optarg, 1, UINT16_MAX);
        break;
    case 'A':
        options->ascii = true;
        break;
    case 'T':
        list_topics();
        exit(SCRIPT_DONE);
    case 'h':
        print_help();
        exit(SCRIPT_DONE);
    case 'V':
        (void)puts("kazu-sim " KAZU_VERSION);
        exit(SCRIPT_DONE);
    case ':':
        bad_usage("%s needs a value", word);
    default:
        bad_usage("unknown option %s", word);
    }
}

static void check_together(const Options *options) {
    if (options->script && options->record) {
        bad_usage("--record writes down play in the terminal, so it does not go with --script");
    }
    if (options->config.factory_fuses && !has_bare_chip(options->config.board)) {
        bad_usage("--factory-fuses is for --board %s: an Arduino comes with its fuses set",
                  names_of(has_bare_chip));
    }
    const SimModule *module = &options->config.module;
    SimBoard board = options->config.board;
    if ((module->swapped || module->no_leds) && !has_module(board)) {
        bad_usage("--module swapped and no-leds are for --board %s", names_of(has_module));
    }
    if (module->slow && !board_has_lcd(board)) {
        bad_usage("--module slow is for --board %s", names_of(board_has_lcd));
    }
    if (module->missing && !has_plug(board)) {
        bad_usage("--module missing is for --board %s", names_of(has_plug));
    }
    if (options->config.reset_vector % 2) {
        bad_usage("--reset-vector takes an even address, in bytes");
    }
    if (!options->script && (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))) {
        bad_usage("play needs a terminal; to read commands from a pipe, give --script -");
    }
}

/* A slip of the hand must not cost the player a script or the toy its memory. */
static void check_output(const Options *options, const char *output) {
    const char *inputs[] = {options->firmware, options->eeprom, options->script};
    for (size_t i = 0; output && i < sizeof inputs / sizeof *inputs; i++) {
        if (inputs[i] && paths_same(output, inputs[i])) {
            bad_usage("%s is to be read, and would be overwritten: choose another name", output);
        }
    }
}

void options_parse(Options *options, int count, char **arguments) {
    *options = (Options){.config.seed = SCRIPT_SEED};
    for (int at = optind, letter;
         (letter = getopt_long(count, arguments, "+:h", LONG_OPTIONS, NULL)) != -1; at = optind) {
        take(options, letter, arguments[at]);
    }
    if (optind < count) {
        bad_usage("unexpected argument \"%s\": name a file with --firmware or --script",
                  arguments[optind]);
    }
    check_together(options);
    if (!options->firmware) {
        find_firmware(options, arguments[0]);
    }
    if (!options->script && !options->eeprom) {
        find_eeprom(options);
    }
    check_output(options, options->vcd);
    check_output(options, options->record);
    if (options->vcd && options->record && paths_same(options->vcd, options->record)) {
        bad_usage("--vcd and --record need a file each");
    }
    if (!options->script && !options->seeded) {
        options->config.seed = (uint32_t)time(NULL) ^ (uint32_t)getpid() << 16;
    }
}
