/* The toy as a library: a HEX running on a modelled board, played through its keys and seen
 * through its LEDs. Once it is installed, build with `pkg-config --cflags --libs kazusim`. The
 * same configuration and the same calls always give the same results.
 *
 * Time is counted in cycles of the board's oscillator (8 or 16 MHz) from sim_create. It also
 * passes while the chip is asleep, in reset or unpowered, and CLKPR does not slow it. */
#ifndef KAZU_SIM_KAZUSIM_H
#define KAZU_SIM_KAZUSIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/board_names.h"
#include "sim/hex.h"
#include "sim/keys.h"
#include "sim/text.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SIM_COIN_ROWS = 5,
    SIM_COINS = 15,
    SIM_LAMP = 1 << SIM_COINS, /* in sim_leds */
    SIM_CATHODES = 10,         /* the eight digits from the left, then the two banks of coins */
    SIM_PRESS_MS = 40,
    SIM_EXPECT_MS = 3000,
    SIM_MAX_MV = 6000
};

typedef struct Sim Sim;

/* ---- Making one ---- */

/* A display that plugs in, which is a TM1638 module or an LCD, is as usual but for these. */
typedef struct {
    bool swapped;                    /* the kind of TM1638 module that shows 56781234 */
    bool missing;                    /* until sim_plug_module */
    bool no_leds;                    /* a TM1638 module without the sixteen WS2812 LEDs */
    bool slow;                       /* an LCD that takes 0.7 s to start */
    uint8_t address;                 /* of an LCD's backpack: 0x27 by default */
    bool sda_grounded, scl_grounded; /* by a fault in the backpack */
} SimModule;

/* Zero is the default for every field but `image`. */
typedef struct {
    const SimImage *image; /* copied */
    const uint8_t *eeprom; /* copied; NULL for an erased one */
    uint32_t seed;         /* for RAM at power-on, bounce, floating pins and torn bytes */
    SimBoard board;        /* SIM_BOARD_ and a name that --board takes, in capitals */
    bool factory_fuses;    /* CKDIV8 set, no brown-out detection, 65 ms of start-up */
    uint16_t reset_vector; /* in bytes: 0x7800 or 0x7E00 starts a bootloader in `image` */
    uint16_t bandgap_mv;   /* 1,100 by default; a real chip has 1,000 to 1,200 */
    uint16_t vcc_mv;       /* in place of the board's own */
    SimModule module;
} SimConfig;

/* A toy whose batteries have just gone in. Aborts if memory runs out, or there is no such board. */
Sim *sim_create(const SimConfig *config);
void sim_destroy(Sim *sim);

/* As if this had been the seed of its configuration. Only before any time has passed. */
void sim_set_seed(Sim *sim, uint32_t seed);
SimBoard sim_board(const Sim *sim);

/* ---- Time ---- */

uint32_t sim_hz(const Sim *sim);
uint64_t sim_now(const Sim *sim);
uint64_t sim_cycles(const Sim *sim, double ms);
double sim_ms(const Sim *sim, uint64_t cycles);

/* Lets time pass, or less of it after sim_pause. False if there is a fault. */
bool sim_run(Sim *sim, uint64_t cycles);
bool sim_run_ms(Sim *sim, double ms);

/* For an observer: ends the sim_run under way after this instruction. */
void sim_pause(Sim *sim);

/* ---- Faults: after one, time stands still for good ---- */

typedef enum {
    SIM_FAULT_NONE,
    SIM_FAULT_CRASH,      /* a bad opcode, address or jump; an interrupt without a handler */
    SIM_FAULT_STACK,      /* the stack reached the static data */
    SIM_FAULT_SHORT,      /* a high and a low output joined through keys, or on a bus */
    SIM_FAULT_LEFT_ON,    /* a digit lit for over 500 ms on end, or anything in power-down */
    SIM_FAULT_UNMODELLED, /* the firmware needs something that the model leaves out */
    SIM_FAULT_PROTOCOL    /* a rule of a part's data sheet was broken */
} SimFault;

SimFault sim_fault(const Sim *sim);
const char *sim_fault_message(const Sim *sim); /* "" without a fault */

/* ---- Keys ---- */

/* Closes or opens a contact; no time passes. */
void sim_contact(Sim *sim, SimKey key, bool closed);

/* From now on a contact that changes chatters at random for this long. 0 is a clean contact. */
void sim_set_bounce_ms(Sim *sim, double ms);

/* 40 ms down, 40 ms up. False if there is a fault. */
bool sim_press(Sim *sim, SimKey key);

/* Presses keys written as in a script, such as "123 OK". Aborts if one is unknown. */
bool sim_type(Sim *sim, const char *keys);

/* Plugs the TM1638 module or the LCD in, or pulls it off. On other boards it does nothing. */
void sim_plug_module(Sim *sim, bool plugged);

/* ---- What an eye sees and an ear hears ---- */

typedef struct {
    uint8_t segments[SIM_DIGITS]; /* as lit during the last full refresh */
    bool steady; /* the refresh before had the same digits, so these are not half old, half new */
    char text[SIM_TEXT_SIZE];
} SimView;

SimView sim_view(const Sim *sim);

/* The lit LEDs: bit 0 is the top coin, the rest follow row by row from the left, then SIM_LAMP. */
uint16_t sim_leds(const Sim *sim);

/* How many coins of `leds` are in this row. The top one is row 0. */
unsigned sim_coins_in_row(uint16_t leds, unsigned row);

/* Whether this display shows the lamp as its rightmost dot too. */
bool sim_dot_is_lamp(const Sim *sim);

enum { SIM_LCD_LINES = 2, SIM_LCD_COLUMNS = 16, SIM_LCD_TEXT_SIZE = 3 * SIM_LCD_COLUMNS + 1 };

/* The firmware's own glyphs, known by how many dots they have. The last is the cursor, or a
 * character that differs between the ROMs A00 and A02. */
enum { SIM_LCD_GAP = 1, SIM_LCD_COIN, SIM_LCD_NO_COIN, SIM_LCD_UNKNOWN };

typedef struct {
    char cells[SIM_LCD_LINES][SIM_LCD_COLUMNS]; /* ASCII, or one of those four */
    bool backlight;
    uint64_t text_since; /* when a cell of the eight places last changed */
} SimLcd;

/* What the LCD shows at this instant, or NULL if the board has none. sim_view and sim_leds read
 * the toy's places, coins and lamp from it. */
const SimLcd *sim_lcd(const Sim *sim);

/* One of its lines in UTF-8. */
void sim_lcd_text(const SimLcd *lcd, unsigned line, char text[SIM_LCD_TEXT_SIZE]);

/* Whether the digits match now. On an LCD, a letter matches in either case. */
bool sim_is_showing(const Sim *sim, const SimPattern *pattern);

/* Runs until the digits steadily match, for at most `cycles`. False if they do not, or on a
 * fault. No time passes if they match already. */
bool sim_await(Sim *sim, const SimPattern *pattern, uint64_t cycles);

/* A script's `expect`: sim_await for 3 s. Aborts if the text cannot be drawn. */
bool sim_expect(Sim *sim, const char *text);

/* A script's `expect-coin` and `expect-lamp`: as sim_await, until those of the LEDs that are in
 * `mask` are as in `lit`. */
bool sim_await_leds(Sim *sim, uint16_t mask, uint16_t lit, uint64_t cycles);

/* A script's `expect-note`: as sim_await, until a note within 2% of `hz` has begun. It must have
 * come after the last key went down, and after the note that this function last found. */
bool sim_await_note(Sim *sim, uint32_t hz, uint64_t cycles);

/* The notes begun since the last call, in Hz. The array is good until time next passes. */
size_t sim_take_tones(Sim *sim, const uint32_t **hz);

/* ---- What the firmware says of its screen, through GPIOR0 and GPIOR1 ---- */

typedef struct {
    bool given; /* false after power-on until the firmware speaks, which some never does */
    uint8_t stamp, item, topic, figure;
} SimTopic;

SimTopic sim_topic(const Sim *sim);

/* The view's `text` in the characters that the firmware wrote: "SLASH" where the light reads
 * "5LA5H". It is that `text` itself if the firmware has not told what is lit. */
void sim_words(const Sim *sim, char text[SIM_TEXT_SIZE]);

typedef enum {
    SIM_COMMENTARY_NOT_YET, /* the toy has no power, or has yet to show anything */
    SIM_COMMENTARY_GIVEN,
    SIM_COMMENTARY_FOREIGN, /* from a build with other topics: there is a sheet, but no names */
    SIM_COMMENTARY_NONE     /* the image has none, like an Arduino's */
} SimCommentary;

SimCommentary sim_commentary(const Sim *sim);

enum { SIM_TOPIC_SIZE = 256 };

/* The screen's name, such as "hit.marks", "duel.thinking" or "asleep". False, and "", unless the
 * commentary is SIM_COMMENTARY_GIVEN. */
bool sim_topic_name(const Sim *sim, char name[SIM_TOPIC_SIZE]);

/* The names that kazu-sim --topics prints, from index 0; false after the last. One without an item,
 * such as "thinking", may follow any item's name. */
bool sim_topic_listed(size_t index, char name[SIM_TOPIC_SIZE]);

enum {
    SIM_TOPIC_UNMET = -1,  /* the time ran out, or there is a fault */
    SIM_TOPIC_REFUSED = -2 /* a name is unknown, or the image names no screens */
};

/* A script's `expect-topic`. Runs, for at most `cycles`, until the screen is one of `names`, such
 * as "duel.won duel.lost", and its digits and sheet have caught up. A name without an item matches
 * any item. Returns the name's place, from 0, or one of the two above with the cause in `error`. */
int sim_await_topic(Sim *sim, const char *names, uint64_t cycles, SimError *error);

typedef enum {
    SIM_SIDE_YOU,
    SIM_SIDE_TOY,
    SIM_SIDE_P1,
    SIM_SIDE_P2,
    SIM_SIDE_CLUE,
    SIM_SIDES
} SimSide;

typedef struct {
    unsigned number; /* from 1 for each side, or 0 for a report, which has no call */
    SimSide side;
    char call[SIM_TEXT_SIZE], marks[SIM_TEXT_SIZE];
    bool stale; /* not to be relied on: its marks were wrong, or the secret has changed since */
} SimRow;

/* The score sheet's rows, in order. The array is good until time next passes. */
size_t sim_sheet(const Sim *sim, const SimRow **rows);

/* "you", "toy", "P1", "P2" or "clue". */
const char *sim_side_name(SimSide side);

typedef enum { SIM_ENGLISH, SIM_JAPANESE } SimLanguage;
enum { SIM_HELP_SIZE = 512 };

/* What the screen means and what to press now, in UTF-8. */
void sim_help(const Sim *sim, SimLanguage language, char help[SIM_HELP_SIZE]);

/* The title of a side's column. */
const char *sim_side_title(SimSide side, SimLanguage language);

/* ---- Supply ---- */

/* What a cut leaves of the EEPROM byte being written. ANY draws one of the others. */
typedef enum {
    SIM_TEAR_ANY,
    SIM_TEAR_OLD,
    SIM_TEAR_NEW,
    SIM_TEAR_ERASED,
    SIM_TEAR_GARBAGE /* none of the three above */
} SimTear;

/* Each does nothing if the power is like that already. */
void sim_power_off(Sim *sim, SimTear tear);
void sim_power_on(Sim *sim);
bool sim_powered(const Sim *sim);

/* Below 2.7 V the brown-out detector, if on, holds the chip in reset; below 1.8 V it is off. */
void sim_set_vcc(Sim *sim, unsigned mv);

/* Arranges sim_power_off halfway through the `nth` EEPROM write from now: 1 is the next to
 * start, and 0 calls it off. Time runs on after the cut; ask sim_powered whether it came. */
void sim_cut_at_write(Sim *sim, unsigned nth, SimTear tear);

/* The whole board's mean supply current since the last call, or its present current if no time
 * has passed. */
double sim_take_current_ua(Sim *sim);

/* ---- EEPROM ---- */

/* The 1,024 bytes. One that is being written still has its old value. */
const uint8_t *sim_eeprom(const Sim *sim);
void sim_set_eeprom(Sim *sim, const uint8_t *bytes);
bool sim_eeprom_busy(const Sim *sim);

/* ---- The chip ---- */

typedef struct {
    bool asleep;           /* in power-down */
    uint64_t awake_cycles; /* in no sleep mode, with wake-up and interrupt entry */
    unsigned static_bytes; /* .data and .bss */
    unsigned stack_bytes;  /* the deepest so far */
    unsigned free_bytes;   /* between the two */
    unsigned power_ons;    /* the first one included */
    unsigned watchdog_resets;
    unsigned brown_out_resets;
    unsigned eeprom_writes; /* begun */
    uint32_t floating_pins; /* inputs that nothing pulls, as bits numbered by board/ports.h */
} SimStatus;

SimStatus sim_status(const Sim *sim);

/* Traps the main program in an endless loop until the next reset, from the next moment at which
 * it runs with interrupts enabled. They stay so, or are disabled. */
void sim_hang(Sim *sim, bool interrupts_on);

/* Pulses the reset pin, as an Uno's serial port does before an upload. */
void sim_reset(Sim *sim);

/* For the UART, the flash and gdb. It stays the same object through resets and power cuts. */
struct avr_t *sim_avr(Sim *sim);

/* ---- Observers ---- */

/* From `cycle` on, these segment lines are lit in each of these cathodes. Both are 0 in the dark.
 */
typedef struct {
    uint64_t cycle;
    uint8_t segments;
    uint16_t cathodes;
} SimLight;

typedef enum { SIM_WRITE_STARTED, SIM_WRITE_FINISHED, SIM_WRITE_TORN } SimWritePhase;

typedef struct {
    uint64_t cycle;
    SimWritePhase phase;
    uint16_t address;
    uint8_t old_value;
    uint8_t new_value; /* if torn, what was left */
} SimWrite;

/* Bits are numbered as in board/ports.h. */
typedef struct {
    uint64_t cycle;
    uint32_t high;
    uint32_t floating;
} SimPins;

/* Any of these may be NULL. They are called in the middle of an instruction, so of this library
 * they may use only sim_pause and the functions that take a const Sim. */
typedef struct {
    void *context;
    void (*light)(void *context, const SimLight *light);
    void (*write)(void *context, const SimWrite *write);
    void (*pins)(void *context, const SimPins *pins); /* slow: it sees each SPI clock edge */
} SimObserver;

/* Replaces the observer; NULL removes it. `light` and `pins` are told the present state at once. */
void sim_observe(Sim *sim, const SimObserver *observer);

#ifdef __cplusplus
}
#endif

#endif
