/* Coins are gold and the lamp is green. At the brightest, no colour has more than an eighth of its
 * full current, so that a USB port can feed them all. */
#include "avr/display/tm1638/ws2812.h"

#include "avr/gpio.h"
#include "lib/ui/screen.h"

#include <avr/interrupt.h>

#define LEDS (SCREEN_COINS + 1)
#define DIMMEST 2 /* of 255; each step of brightness doubles it */

/* In the order in which they are sent. */
typedef struct {
    uint8_t green, red, blue;
} Colour;

_Static_assert(F_CPU == 16000000UL, "the LEDs' bits are timed for 16 MHz");

/* The highest bit goes first. A 0 is high for 5 cycles and low for 15; a 1 is high for
 * 12 and low for 7. Both ways from `breq` to the next `sbi` take the same time. */
static void send(const Colour colours[LEDS]) {
    uint8_t bytes_left = LEDS * sizeof(Colour);
    uint8_t bits_left;
    cli();
    __asm__ volatile(
        "1:  ld   __tmp_reg__, %a[next]+\n"
        "    ldi  %[bits_left], 8\n"
        "2:  sbi  %[port], %[pin]\n"
        "    rjmp .+0\n"
        "    sbrs __tmp_reg__, 7\n"
        "    cbi  %[port], %[pin]\n"
        "    lsl  __tmp_reg__\n"
        "    dec  %[bits_left]\n"
        "    breq 3f\n"
        "    rjmp .+0\n"
        "    nop\n"
        "    cbi  %[port], %[pin]\n"
        "    rjmp .+0\n"
        "    nop\n"
        "    rjmp 2b\n"
        "3:  dec  %[bytes_left]\n"
        "    nop\n"
        "    cbi  %[port], %[pin]\n"
        "    brne 1b\n"
        : [next] "+e"(colours), [bytes_left] "+r"(bytes_left), [bits_left] "=&d"(bits_left)
        : [port] "I"(_SFR_IO_ADDR(OUTPUT_OF(PIN_WS2812))), [pin] "I"(PIN_BIT(PIN_WS2812))
        : "memory");
    sei();
}

/* Inlined, its colours would lie on the stack all the while that the toy thinks. */
__attribute__((noinline)) void ws2812_show(uint16_t leds, uint8_t brightness) {
    Colour colours[LEDS];
    uint8_t level = 0;
    for (Colour *colour = colours; colour < &colours[LEDS]; colour++, leds >>= 1) {
        level = (uint8_t)(leds & 1 ? DIMMEST << brightness : 0);
        *colour = (Colour){.green = level / 2, .red = level};
    }
    colours[LEDS - 1].green = level;
    colours[LEDS - 1].red = 0;
    send(colours);
}
