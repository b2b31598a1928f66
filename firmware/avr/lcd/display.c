/* An LCD of two lines as the toy's display. Timer 2 is the clock, and timer 0 paces the link. */
#include "avr/display.h"

#include "avr/lcd/link.h"
#include "avr/ticks.h"

#include <avr/interrupt.h>

volatile uint8_t display_ticks;

ISR(TIMER2_COMPA_vect) {
    if (++display_ticks == 0) {
        lcd_set_chore(DUE_START);
    }
}

ISR(TIMER0_COMPA_vect) {
    link_step();
}

static void send_cells(void) {
    lcd_send_cells();
    TIMSK0 = _BV(OCIE0A);
}

_Static_assert(F_CPU == 16000000UL, "timer 0 must count every 4 us");

void display_set_up(void) {
    PRR &= (uint8_t)~_BV(PRTIM0);
    lcd_rest(); /* a restart by the watchdog leaves the registers as they were */
    TCCR0A = _BV(WGM01);
    OCR0A = (uint8_t)(link_step_us / 4 - 1);
    TCCR0B = _BV(CS01) | _BV(CS00);
    link_set_up();
}

void display_start(void) {
    lcd_start_again();
    ticks_start();
}

void display_show(const ToyOutput *out) {
    lay_out_screen(&out->screen, lcd_cells);
    send_cells();
}

void display_stop(void) {
    TIMSK2 = 0;
    lcd_set_chore(DUE_NOTHING);
    lay_out_sleep(lcd_cells);
    send_cells();
    while (TIMSK0 != 0) {
    }
}
