/* The toy on the simulated board: the real HEX, worked through its keys and read from its LEDs.
 * Whatever goes wrong here fails the test: a fault of the model, a screen that does not come, or a
 * stack deeper than its proven bound. */
#ifndef KAZU_TESTS_HEX_RIG_H
#define KAZU_TESTS_HEX_RIG_H

#include "lib/flash.h"
#include "sim/boards.h"
#include "tests/support/check.h"

#define FORMAT(text, first) __attribute__((format(printf, text, first)))

enum { MINUTE_MS = 60000 };
enum { LCD_LAG_MS = 28 }; /* from a new screen to its characters on an LCD, at most */

extern Sim *sim;

/* The board of rig_new and rig_from: Kazu's own, unless a program sets another. */
extern SimBoard usual_board;

/* The next with the default board's display and keys, or SIM_BOARDS. */
unsigned next_scanned_board(unsigned board);

/* The path of that board's image, or of a file that the build leaves beside it. */
const char *built_file(SimBoard board, const char *extension);
const SimImage *image_of(SimBoard board);

/* What the build has proven of that image. */
unsigned stack_bound_bytes(SimBoard board);

/* Puts the batteries into another toy; no time passes. `config.image` follows from the board. */
void unpack(SimConfig config);

/* The same, and then waits until the toy takes keys. */
void rig_new(uint32_t seed);
void rig_from(const uint8_t *eeprom);

/* Takes the batteries out, puts them back, and waits until the toy takes keys. */
void rig_power_on(void);
void await_start(void);

void wait_ms(double ms);

/* Waits until the chip has stopped working things out and writing, and the digits stand still. */
void rest(void);

/* The same, but a save may still be under way, and a screen may be waiting for it. */
void rest_briefly(void);

/* Waits until nothing has been written for a while. */
void settle(void);

/* Quick presses. `press` takes keys as a script writes them, and rests after the last. */
void tap(SimKey key);
void press(const char *format, ...) FORMAT(1, 2);

/* Patterns are those of a script's `expect`. The toy shows one now, or within three seconds. */
#define assert_shows(...) check_screen(__FILE__, __LINE__, false, __VA_ARGS__)
#define assert_soon_shows(...) check_screen(__FILE__, __LINE__, true, __VA_ARGS__)
void check_screen(const char *file, int line, bool soon, const char *format, ...) FORMAT(4, 5);
bool is_showing(const char *format, ...) FORMAT(1, 2);
bool is_dark(void);

/* The digit in a place, or -1. */
int shown_digit(unsigned place);

/* The number at the right end, whatever its dots. */
int shown_figure(void);

/* Runs a trial on a copy of the toy as it is now, in another process. The toy stays as it was. */
double try_on_copy(double (*trial)(unsigned), unsigned argument);

/* The deepest stack of any toy so far, copies included. */
unsigned deepest_stack_bytes(void);

/* The two parts of sim_leds. */
unsigned lit_coins(void);
bool lamp_is_lit(void);

#endif
