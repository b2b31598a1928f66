/* The toy on the host: this does for toy_step what firmware/avr does on the chip. */
#ifndef KAZU_TESTS_RIG_H
#define KAZU_TESTS_RIG_H

#include "core/toy.h"
#include "lib/nim/kenta.h"
#include "tests/support/check.h"

#define EEPROM_BYTES 1024
#define MAX_SHEET_ROWS 64
#define MAX_LOGGED_WRITES 1024

typedef struct {
    uint8_t bytes[EEPROM_BYTES];
} Eeprom;

typedef struct {
    uint16_t address;
    uint8_t value;
} ByteWrite;

/* The commentary, as an emulator gathers it. */
typedef struct {
    uint8_t item, topic, figure;
    uint8_t digits[SCREEN_DIGITS]; /* which the help may quote */
    uint8_t notice[SCREEN_DIGITS];
    unsigned rows;
    bool is_whole;
    Frame sheet[MAX_SHEET_ROWS];
} Heard;

typedef struct {
    Toy toy;
    ToyInput in;
    ToyOutput out;
    uint64_t now_ms;
    unsigned slice_ms; /* what a slice of thinking takes */
    Contacts closed;
    bool asleep;
    uint16_t last_tone_hz;
    unsigned tones; /* begun since power-on */
    Heard heard;

    Eeprom eeprom;
    unsigned bytes_left; /* of the slot being written */
    unsigned byte_us;    /* spent on the byte under way */
    unsigned wear[EEPROM_BYTES];
    unsigned logged; /* set it to 0 to start a log */
    ByteWrite log[MAX_LOGGED_WRITES];
} Rig;

extern Rig rig;

/* A toy with an erased EEPROM, powered on. */
void rig_new(uint32_t noise);

/* Takes the batteries out and puts them in. */
void rig_power_on(uint32_t noise);

void rig_set_supply(uint16_t mv);
void rig_set_contacts(Contacts closed);
Contacts contact_of(Key key);

void wait_ms(unsigned ms);

/* Waits until the toy has stopped thinking and writing. */
void settle(void);

/* 40 ms down and 40 ms up, and no more. */
void tap(Key key);

/* Taps keys written as in a script, such as "123 OK", and waits for the answer to each. */
void press(const char *keys);

/* The digits of a number, and OK. */
void enter(Number number);

/* What eight digits light, and what the display's do. Good until the next call of either. */
const uint8_t *segments_of(const uint8_t *digits);
const uint8_t *shown_segments(void);

/* Patterns are those of a script's `expect`. */
bool is_showing(const char *pattern);
bool comes_to_show(const char *pattern);
const char *shown_text(void);

/* The number that the display shows from `place` on. */
Number shown_number(uint8_t place, uint8_t length);

/* What the toy shows now, and what it shows within three seconds. */
#define assert_shows(pattern) CHECK_SCREEN(is_showing, pattern)
#define assert_soon_shows(pattern) CHECK_SCREEN(comes_to_show, pattern)
#define CHECK_SCREEN(check, pattern)                                                               \
    do {                                                                                           \
        if (!check(pattern)) {                                                                     \
            _assert_string_equal(shown_text(), pattern, __FILE__, __LINE__);                       \
            fail();                                                                                \
        }                                                                                          \
    } while (0)

/* True if the key buzzes, flashes the dots and leaves the digits as they were. */
bool refuses(const char *key);

/* An item's game and its statistics, as they were last packed. */
Cursor saved_game(uint8_t item);
Score score_of(uint8_t item);

/* For an item that is not open. */
void set_score(uint8_t item, Score score);

/* What he knows of the usual rule, while CoinS is open. */
Kenta kenta_now(void);

/* The digit that chooses an item in the menu. */
Key key_of_item(uint8_t item);

/* The toy's secret in HIt or dUEL, read from the pages where it is saved. */
Number hit_secret(void);
Number duel_secret(void);

/* A legal number other than `secret`. */
Number wrong_call(Number secret);

#endif
