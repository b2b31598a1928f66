/* Sets the chip up, then for ever: gather the inputs, step the toy, carry out its output, doze. */
#include "avr/display.h"
#include "avr/gpio.h"
#include "avr/keys.h"
#include "avr/power_down.h"
#include "avr/start.h"
#include "avr/supply.h"
#include "avr/tone.h"
#include "avr/watchdog.h"
#include "avr/writer.h"
#include "core/toy.h"

#include <avr/eeprom.h>
#include <avr/interrupt.h>
#include <avr/sleep.h>

#define ARDUINO_LED PORT_B(5)

Toy chips_toy;
static ToyInput in;
static ToyOutput out;

static uint8_t read_eeprom(uint16_t address) {
    return eeprom_read_byte((const uint8_t *)address);
}

/* Does what is due once a tick. False if none has passed. */
static bool keep_time(void) {
    static uint8_t ticks_seen;
    uint8_t ticks = (uint8_t)(display_ticks - ticks_seen);
    if (ticks == 0) {
        return false;
    }
    ticks_seen = (uint8_t)(ticks_seen + ticks);
    in.now_ms += (uint16_t)ticks * TICK_MS;
    watchdog_feed(); /* here, so that the clock and the main loop must both be alive */
    supply_measure();
    return true;
}

/* Idles from one interrupt to the next, until a step is due. */
static void doze(void) {
    uint16_t since_ms = in.now_ms;
    Contacts known = in.contacts;
    for (bool ticked = keep_time(); out.wait_ms != 0; ticked = keep_time()) {
        if (ticked && in.now_ms - since_ms >= out.wait_ms) {
            break;
        }
        if (in.writing && !writer_is_busy()) {
            break;
        }
        if (keys_have_changed(known, ticked)) {
            break;
        }
        sleep_cpu();
    }
}

/* These registers lead nowhere on the chip, but an emulator can watch them. */
static void tell_emulator(const Frame *frame) {
    for (uint8_t at = 0; at < frame->length; at++) {
        GPIOR0 = frame->bytes[at];
    }
    GPIOR1 = frame->kind;
}

static void wake_up(void) {
    watchdog_guard();
    SMCR = SLEEP_MODE_IDLE | _BV(SE);
    supply_start();
    display_start();
}

static void sleep_until_a_key(void) {
    tone_play(0);
    display_stop();
    supply_stop();
    power_down(in.contacts);
    wake_up();
}

/* Every pin that is not an output is pulled up, so that none floats. */
static void set_up_pins(void) {
#ifdef HAS_BOOTLOADER
    MAKE_OUTPUT(ARDUINO_LED); /* which would glow through a pull-up */
#endif
    MAKE_OUTPUT(PIN_PIEZO);
    display_set_up();
    keys_set_up();
    PORTB |= (uint8_t)~DDRB;
    PORTC |= (uint8_t)~DDRC;
    PORTD |= (uint8_t)~DDRD;
}

int main(void) {
    UCSR0B = 0; /* a bootloader may have left the serial port on */
    PRR = _BV(PRTWI) | _BV(PRTIM0) | _BV(PRUSART0);
    ACSR = _BV(ACD);
    set_up_pins();
    toy_init(&chips_toy, read_eeprom, start_noise);
    wake_up();
    sei();
    for (;;) {
        in.contacts = keys_read();
        in.woke = out.sleep;
        in.writing = writer_is_busy();
        in.supply_mv = supply_mv();
        toy_step(&chips_toy, &in, &out);
        if (out.redrawn) {
            display_show(&out);
        }
        tone_play(out.tone_hz);
        if (HAS_COMMENTARY && out.frame.kind != FRAME_NONE) {
            tell_emulator(&out.frame);
        }
        if (out.has_write) {
            writer_start(&out.write);
            in.writing = true;
        }
        if (out.sleep) {
            sleep_until_a_key();
        } else {
            doze();
        }
    }
}
