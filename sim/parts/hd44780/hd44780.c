/* A bare LCD on six of the chip's pins, with RW grounded and its backlight always on. */
#include "sim/parts/hd44780/hd44780.h"

static const struct {
    const char *pin;
    uint8_t wire;
} WIRING[] = {{"PIN_LCD_RS", LCD_RS}, {"PIN_LCD_E", LCD_E},  {"PIN_LCD_DB4", 0x10},
              {"PIN_LCD_DB5", 0x20},  {"PIN_LCD_DB6", 0x40}, {"PIN_LCD_DB7", 0x80}};
enum { WIRES = sizeof WIRING / sizeof *WIRING };

typedef struct {
    Lcd lcd;
    uint32_t pins[WIRES];
} BareLcd;

static uint8_t levels(const Sim *sim) {
    const BareLcd *bare = sim->board->display;
    uint8_t wires = LCD_BACKLIGHT;
    for (unsigned i = 0; i < WIRES; i++) {
        wires |= sim->wires.high & bare->pins[i] ? WIRING[i].wire : 0;
    }
    return wires;
}

static void switch_on(Sim *sim, bool by_plug) {
    lcd_switch_on(sim, levels(sim), by_plug);
}

static void attach(Sim *sim) {
    BareLcd *bare = sim->board->display;
    lcd_attach(sim, switch_on);
    for (unsigned i = 0; i < WIRES; i++) {
        bare->pins[i] = board_pin(sim, WIRING[i].pin);
    }
}

static void pins_changed(Sim *sim, const Wires *before) {
    if (before->high != sim->wires.high && lcd_is_live(sim)) {
        lcd_set_wires(sim, levels(sim));
    }
}

const Part HD44780_PART = {
    .name = "hd44780",
    .state_bytes = sizeof(BareLcd),
    .attach = attach,
    .pins_changed = pins_changed,
    .power = lcd_power,
    .plug = lcd_plug,
    .due = glass_look,
};
