/* How the supply reaches an LCD, bare or not. */
#include "sim/parts/hd44780/hd44780.h"

void lcd_attach(Sim *sim, void (*switch_on)(Sim *sim, bool by_plug)) {
    Lcd *lcd = sim->board->lcd = sim->board->display;
    lcd->switch_on = switch_on;
    sim->board->view.has_only_capitals = true;
}

void lcd_power(Sim *sim, PowerNews news) {
    Lcd *lcd = lcd_of(sim);
    if (news == POWER_CAME) {
        if (sim->power.power_ons == 0) {
            lcd->unplugged = sim->config.module.missing;
        }
        lcd->switch_on(sim, false);
    } else if (news == POWER_HALTED) {
        /* The reset that comes with the supply finds the display still busy with its own. */
        lcd->bus.disturbed |= lcd->bus.e_rose_at != 0;
        lcd->bus.eight_bit_sets = 0;
        glass_update(sim, true);
    } else if (news == POWER_LOADS) {
        lcd_loads(sim);
    }
}

void lcd_plug(Sim *sim, bool plugged) {
    Lcd *lcd = lcd_of(sim);
    if (plugged == lcd->unplugged) {
        lcd->unplugged = !plugged;
        lcd->switch_on(sim, true);
        glass_update(sim, true);
        wires_refresh(sim);
    }
}
