/* The whole toy behind one function. The chip's side, or a test, gathers the inputs, calls it and
 * carries out what comes back. */
#ifndef KAZU_CORE_TOY_H
#define KAZU_CORE_TOY_H

#include "core/commentary.h"
#include "core/keys/presses.h"
#include "core/menu.h"
#include "core/save/schedule.h"
#include "core/tune.h"

typedef struct {
    uint16_t now_ms; /* from 0 at power-on; it wraps round */
    Contacts contacts;
    bool woke;    /* this is the first step after a sleep */
    bool writing; /* the last SlotWrite is not finished */
    uint16_t supply_mv;
} ToyInput;

typedef struct {
    Screen screen;        /* `leds` has the blinking done */
    bool redrawn;         /* false if `screen` and the next two were left as they were */
    uint8_t brightness;   /* below BRIGHTNESS_LEVELS */
    bool display_setting; /* for a display that has one; its driver says what it means */
    uint16_t tone_hz;     /* 0 is silence */
    uint8_t wait_ms;      /* the next step is due then, or as soon as an input changes */
    bool has_write;       /* `write` is new; it stays as it is while `writing` */
    bool sleep;           /* go dark, and stop the clock, until a further contact closes */
    SlotWrite write;
    Frame frame; /* of the commentary, which a real toy has no use for */
} ToyOutput;

enum { TIMER_BEAT, TIMER_NOTE, TIMER_DOTS, TIMER_WAKING, TIMER_DOUBLE_TAP, TIMER_COUNT };

typedef enum { AWAKE, WAKING_BY_POWER, WAKING_BY_KEY } Waking;

/* Why the screen needs drawing, as flags. With news, the commentary begins anew. A key wants an
 * answer even while the news must wait. */
typedef uint8_t Staleness;
enum { STALE_BY_TIME = 1, STALE_BY_NEWS = 2, STALE_BY_KEY = 4 };

typedef struct Toy {
    OpenGame open;
    uint16_t now_ms;
    uint16_t timers_ms[TIMER_COUNT];
    Waking waking;
    Staleness stale;
    bool unsaved; /* there were writes left at the last step */
    bool blinked_off;
    uint8_t resumed_item; /* the game to go back to after the self-test, or NO_ITEM */
    Commentary commentary;
    Schedule schedule;
    Tune tune;
    Presses presses;
    Keypad keypad;
    Menu menu;
    Memory memory;
} Toy;

_Static_assert(offsetof(Toy, open.shared) == 0, "games/direct.h counts on this");

/* Powers on a toy that is all zeros. `noise` is anything that differs from one toy, or one
 * power-on, to the next. */
void toy_init(Toy *toy, EepromReader read, uint32_t noise);

/* Catches up with the clock and the keys, and does one short piece of work.
 * Give it the same `out` each time. */
void toy_step(Toy *toy, const ToyInput *in, ToyOutput *out);

#endif
