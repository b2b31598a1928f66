/* The module scans its digits by itself, so timer 2 is only a clock here. Every screen is sent
 * whole, with the commands around it: a module that is plugged in late is right from the next. */
#include "avr/display.h"

#include "avr/bus/tm1638.h"
#include "avr/display/tm1638/ws2812.h"
#include "avr/ticks.h"
#include "core/settings.h"
#include "lib/ui/font.h"

#include <avr/interrupt.h>

#define RIGHTMOST_DIGIT 0x01

/* The module's steps 0 to 3 are 1, 2, 4 and 10 sixteenths of the time, and step 7 is 14. */
#define BRIGHTEST_STEP 7

volatile uint8_t display_ticks;

ISR(TIMER2_COMPA_vect) {
    display_ticks++;
}

void display_set_up(void) {
    bus_set_up();
    MAKE_OUTPUT(PIN_WS2812);
}

void display_start(void) {
    ticks_start();
}

/* The digits have a common anode, so each even address holds one segment of all eight, with the
 * leftmost in bit 7. The rightmost dot, which no screen uses, stands in for the lamp. */
static uint8_t digits_with(const Screen *screen, uint8_t segment) {
    uint8_t digits = 0;
    for (uint8_t place = 0; place < SCREEN_DIGITS; place++) {
        digits = (uint8_t)(digits << 1);
        if (font_segments(screen->digits[place]) & segment) {
            digits |= RIGHTMOST_DIGIT;
        }
    }
    if (segment == SEGMENT_DOT && (screen->leds & LED_LAMP)) {
        digits |= RIGHTMOST_DIGIT;
    }
    return digits;
}

static void send(const Screen *screen, uint8_t brightness, bool swap_halves) {
    bus_begin(COMMAND_WRITE);
    bus_begin(COMMAND_FIRST_ADDRESS);
    for (uint8_t segment = 1; segment != 0; segment = (uint8_t)(segment << 1)) {
        uint8_t digits = digits_with(screen, segment);
        bus_exchange(swap_halves ? (uint8_t)(digits << 4 | digits >> 4) : digits);
        bus_exchange(0);
    }
    bus_begin(COMMAND_LIGHT | (brightness == BRIGHTNESS_LEVELS - 1 ? BRIGHTEST_STEP : brightness));
    bus_end();
    ws2812_show(screen->leds, brightness);
}

/* Some modules are wired with their halves swapped, which is what the setting puts right. */
void display_show(const ToyOutput *out) {
    send(&out->screen, out->brightness, out->display_setting);
}

/* The module stays on: its data sheet does not promise to scan the keys otherwise. */
void display_stop(void) {
    Screen dark = {0};
    TIMSK2 = 0;
    send(&dark, 0, false);
}
