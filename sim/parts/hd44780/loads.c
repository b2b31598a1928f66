/* The current of an LCD. */
#include "sim/parts/hd44780/hd44780.h"

/* Estimates: the controller with its contrast knob, and a white backlight behind 220 ohms. */
static const double LCD_UA = 1500;
static const double BACKLIGHT_VOLTS = 3.0;
static const double BACKLIGHT_OHMS = 220;

void lcd_loads(Sim *sim) {
    const Lcd *lcd = lcd_of(sim);
    double ua = lcd_is_live(sim) ? LCD_UA : 0;
    ua += lcd->glass.backlight ? current_through(sim, BACKLIGHT_VOLTS, BACKLIGHT_OHMS) : 0;
    current_set_load(sim, LOAD_LEDS, ua);
}
