/* Every segment and LED in turn, a tune, and then the supply, the version and the keys. */
#include "core/screens/self_test.h"

#define SEGMENTS (HAS_SEGMENTS ? SCREEN_DIGITS * 8 : 0)
#define LIGHTS (SEGMENTS + SCREEN_COINS + 1)
#define LIGHT_MS (HAS_SEGMENTS ? 120 : 400) /* liquid crystal is slow */
#define SCREEN_MS 1500
#define SCREENS_UNTIL_TIMEOUT 20

enum { SHOWS_SUPPLY, SHOWS_VERSION, SHOWS_PROMPT, SCREENS };

static void start(void *state, Shared *shared) {
    *(SelfTest *)state = (SelfTest){0};
    set_timer(shared, LIGHT_MS);
}

static Contacts contact_of(Key key) {
    Contacts contact = 1;
    for (uint8_t place = 0; keypad_key(place) != key; place++) {
        contact = (Contacts)(contact << 1);
    }
    return contact;
}

static Reaction handle(void *state, Shared *shared, Event event) {
    SelfTest *test = state;
    set_timer(shared, SCREEN_MS);
    if (event != EVENT_TIMER) {
        test->light = LIGHTS;
        test->screens = 0;
        test->last_key = contact_of(event);
        test->pressed |= test->last_key;
        return REACT_CLICK;
    }
    if (test->light < LIGHTS) {
        if (++test->light == LIGHTS) {
            return REACT_WIN;
        }
        set_timer(shared, LIGHT_MS);
    } else if (test->last_key != 0) {
        test->last_key = 0;
    } else if (++test->screens == SCREENS_UNTIL_TIMEOUT) {
        return REACT_BACK;
    }
    return REACT_QUIET;
}

/* By row and column, which is what one needs to find a bad joint. */
static void draw_key(Screen *screen, Contacts contacts) {
    uint8_t place = 0;
    for (; !(contacts & 1); contacts >>= 1) {
        place++;
    }
    screen_char(screen, 'r');
    screen_digit(screen, (uint8_t)(place / 4 + 1));
    screen_text(screen, TEXT(" c"));
    screen_digit(screen, (uint8_t)(place % 4 + 1));
}

static void draw(const void *state, const Shared *shared, Screen *screen) {
    (void)shared;
    const SelfTest *test = state;
    Contacts key = (Contacts)(test->keys_down != 0 ? test->keys_down : test->last_key);
    screen_set_topic(screen, test->light < LIGHTS ? TOPIC_TEST_LIGHTS : TOPIC_TEST_KEYS);
    if (HAS_SEGMENTS && test->light / 8 < SCREEN_DIGITS) {
        uint8_t segment = test->light % 8;
        screen->digits[test->light / 8] =
            (uint8_t)(segment < LONE_SEGMENTS ? FIRST_LONE_SEGMENT + segment : SEGMENT_DOT);
        return;
    }
    if (test->light < LIGHTS) {
        screen->leds = (uint16_t)(1U << (test->light - SEGMENTS));
        if (!HAS_SEGMENTS) {
            screen_text(screen, TEXT("CoinS"));
        }
        return;
    }
    screen->leds = test->pressed | test->keys_down; /* sixteen LEDs for sixteen keys */
    if (key != 0) {
        draw_key(screen, key);
    } else if (test->screens % SCREENS == SHOWS_SUPPLY) {
        screen_figure(screen, TEXT("bAtt"), test->supply_mv / 10);
        screen->digits[SCREEN_DIGITS - 3] |= SEGMENT_DOT;
    } else if (test->screens % SCREENS == SHOWS_VERSION) {
        screen_text(screen, TEXT("rEL " KAZU_VERSION));
    } else {
        screen_text(screen, TEXT("PrESS"));
    }
}

const FLASH Game self_test_game = {.start = start, .handle = handle, .draw = draw};
