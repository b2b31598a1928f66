/* The scan: ten slots of 400 us, eight for the digits and two for the coins and the lamp.
 * Timer 2 keeps the segments dark at the start of each slot, while the interrupt changes them. */
#include "avr/display.h"

#include "avr/gpio.h"
#include "core/settings.h"
#include "lib/ui/font.h"

#include <avr/interrupt.h>

ASSERT_PIN(PIN_SHIFT_DATA, PORT_B(3));  /* MOSI */
ASSERT_PIN(PIN_SHIFT_CLOCK, PORT_B(5)); /* SCK */
ASSERT_PIN(PIN_SHIFT_LATCH, PORT_B(2)); /* SS, which must be an output for the SPI to stay master */
ASSERT_PIN(PIN_BLANK, PORT_D(3));       /* OC2B */

#define SLOTS (SCREEN_DIGITS + 2)
#define SLOT_COUNTS 100 /* of 4 us */
#define CLOCK_AT_250_KHZ (F_CPU == 8000000UL ? _BV(CS21) | _BV(CS20) : _BV(CS22))

/* The dark part of a slot. Even the shortest outlasts the interrupt and any wait for it. */
static const FLASH uint8_t dark_counts[BRIGHTNESS_LEVELS] = {90, 70, 40, 26, 12};

volatile uint8_t display_ticks;

/* Two frames: one is scanned while the other is filled. */
static volatile uint8_t frames[2 * SLOTS];
static volatile uint8_t scanned_frame;
static volatile uint8_t next_frame;

ALWAYS_INLINE void finish_byte(void) {
    loop_until_bit_is_set(SPSR, SPIF);
}

ALWAYS_INLINE void latch(void) {
    SET_HIGH(PIN_SHIFT_LATCH);
    SET_LOW(PIN_SHIFT_LATCH);
}

/* The sums are done while the bytes go out. */
ISR(TIMER2_OVF_vect) {
    static uint8_t slot;
    static uint8_t digit_mask; /* none in the first refresh, which is dark anyway */
    uint8_t now = slot;
    SPDR = digit_mask;
    SET_LOW(PIN_BANK0);
    SET_LOW(PIN_BANK1);
    uint8_t segments = frames[(uint8_t)(scanned_frame + now)];
    finish_byte();
    SPDR = segments;
    digit_mask = (uint8_t)(digit_mask << 1);
    if (now == SCREEN_DIGITS) {
        SET_HIGH(PIN_BANK0);
    }
    if (++now == SLOTS) {
        SET_HIGH(PIN_BANK1);
        now = 0;
        digit_mask = 1;
        scanned_frame = next_frame;
    }
    if (now == 0 || now == SLOTS / 2) {
        display_ticks++;
    }
    slot = now;
    finish_byte();
    latch();
}

void display_set_up(void) {
    SET_HIGH(PIN_BLANK);
    MAKE_OUTPUT(PIN_BLANK);
    MAKE_OUTPUT(PIN_SHIFT_DATA);
    MAKE_OUTPUT(PIN_SHIFT_CLOCK);
    MAKE_OUTPUT(PIN_SHIFT_LATCH);
    MAKE_OUTPUT(PIN_BANK0);
    MAKE_OUTPUT(PIN_BANK1);
}

void display_stop(void) {
    TIMSK2 = 0;
    TCCR2A = 0; /* the pin goes back to its port, where it is high */
    TCCR2B = 0;
    SET_LOW(PIN_BANK0);
    SET_LOW(PIN_BANK1);
    for (uint8_t shift_register = 0; shift_register < 2; shift_register++) {
        SPDR = 0;
        finish_byte();
    }
    latch();
}

void display_start(void) {
    SPCR = _BV(SPE) | _BV(MSTR);
    SPSR = _BV(SPI2X);
    display_stop(); /* the shift registers power up holding anything */
    TCCR2A = _BV(COM2B1) | _BV(WGM21) | _BV(WGM20); /* high, so dark, from BOTTOM to OCR2B */
    TCCR2B = _BV(WGM22);
    OCR2A = SLOT_COUNTS - 1;
    OCR2B = SLOT_COUNTS - 1;
    TCCR2B = _BV(WGM22) | CLOCK_AT_250_KHZ;
    TIMSK2 = _BV(TOIE2);
}

void display_show(const ToyOutput *out) {
    const Screen *screen = &out->screen;
    cli();
    uint8_t scanned = next_frame = scanned_frame; /* holds back a frame that is still waiting */
    sei();
    uint8_t filled = scanned == 0 ? SLOTS : 0;
    volatile uint8_t *slot = &frames[filled];
    for (uint8_t place = 0; place < SCREEN_DIGITS; place++) {
        *slot++ = font_segments(screen->digits[place]);
    }
    *slot++ = (uint8_t)screen->leds;
    *slot = (uint8_t)(screen->leds >> 8);
    next_frame = filled;
    OCR2B = dark_counts[out->brightness];
}
