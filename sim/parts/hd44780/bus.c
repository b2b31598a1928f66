/* The HD44780's wires: their timing, its busy times, and its start.
 *
 * A broken rule is a fault, unless the display was plugged in late, is slow to start, or saw the
 * chip reset. No firmware can know its state then, so until it has been started by instruction it
 * only loses what comes while it is busy. */
#include "sim/parts/hd44780/hd44780.h"

enum {
    E_CYCLE_NS = 1000,
    E_PULSE_NS = 450,
    ADDRESS_SET_UP_NS = 60,
    ADDRESS_HOLD_NS = 20,
    DATA_SET_UP_NS = 195,
    DATA_HOLD_NS = 10
};
enum { RESET_MS = 40, SLOW_RESET_MS = 700, AFTER_FIRST_SET_US = 4100, AFTER_SECOND_SET_US = 100 };
enum { SETS_TO_START = 3, SET_EIGHT_BITS = 0x30, OPEN_WIRES = 0x0F, CLEAR = 0x01 };

static void require(Sim *sim, uint64_t since, int least_ns, const char *what) {
    if (!lcd_of(sim)->bus.disturbed) {
        require_ns(sim, since, least_ns, "HD44780", what);
    }
}

static void keep_busy(Sim *sim, unsigned us, const char *with) {
    Bus *bus = &lcd_of(sim)->bus;
    bus->busy_until = now(sim) + sim_cycles(sim, us / 1000.0);
    bus->busy_with = with;
}

/* Figure 24: three function sets for eight bits, of which the first two need longer. */
static void follow_start(Sim *sim, bool is_eight_bit_set) {
    Bus *bus = &lcd_of(sim)->bus;
    bus->eight_bit_sets = is_eight_bit_set ? bus->eight_bit_sets + 1 : 0;
    if (bus->eight_bit_sets == 1 && !bus->started && !bus->disturbed) {
        keep_busy(sim, AFTER_FIRST_SET_US, "the first function set of its start");
    } else if (bus->eight_bit_sets == 2 && !bus->started && !bus->disturbed) {
        keep_busy(sim, AFTER_SECOND_SET_US, "the second function set of its start");
    } else if (bus->eight_bit_sets == SETS_TO_START) {
        bus->started = true;
        bus->disturbed = false;
    }
}

static void take_byte(Sim *sim, uint8_t byte, bool is_data) {
    Controller *controller = &lcd_of(sim)->controller;
    bool ends_screen =
        is_data && !controller->writes_glyphs &&
        controller->address == controller_address_at(controller, 1, SIM_LCD_COLUMNS - 1);
    if (is_data) {
        keep_busy(sim, controller_write(controller, byte), "data");
    } else {
        keep_busy(sim, controller_instruct(controller, byte), "an instruction");
    }
    glass_update(sim, ends_screen);
}

static void take_nibble(Sim *sim, uint8_t wires) {
    Bus *bus = &lcd_of(sim)->bus;
    uint8_t nibble = wires & LCD_DATA;
    bool is_data = wires & LCD_RS;
    if (now(sim) < bus->busy_until) {
        if (!bus->disturbed) {
            fail(sim, SIM_FAULT_PROTOCOL, "HD44780: a write came %.1f us too soon after %s",
                 -ns_since(sim, bus->busy_until) / 1000, bus->busy_with);
        }
        return;
    }
    if (!lcd_of(sim)->controller.four_bits) {
        take_byte(sim, nibble | OPEN_WIRES, is_data);
    } else if (bus->has_first_nibble) {
        bus->has_first_nibble = false;
        take_byte(sim, (uint8_t)(bus->first_nibble | nibble >> 4), is_data);
    } else {
        bus->has_first_nibble = true;
        bus->first_nibble = nibble;
    }
    follow_start(sim, !is_data && nibble == SET_EIGHT_BITS);
}

/* A backpack starts with E and RW high, which the display takes for a read. The first thing that
 * any firmware can do to it breaks the hold time. */
static void e_falls(Sim *sim, uint8_t before) {
    Bus *bus = &lcd_of(sim)->bus;
    if (!(before & LCD_RW)) {
        require(sim, bus->e_rose_at, E_PULSE_NS, "E's pulse");
        require(sim, bus->data_at, DATA_SET_UP_NS, "the data's set-up time");
        bus->e_fell_at = now(sim);
        take_nibble(sim, before);
    } else if (bus->started) {
        fail(sim, SIM_FAULT_UNMODELLED, "HD44780: reading it is not modelled");
    }
}

void lcd_set_wires(Sim *sim, uint8_t wires) {
    Bus *bus = &lcd_of(sim)->bus;
    uint8_t before = bus->wires;
    unsigned changed = before ^ wires;
    bus->wires = wires;
    if (changed & before & LCD_E) {
        e_falls(sim, before);
    }
    if (changed & (LCD_RS | LCD_RW)) {
        bool in_write = (before & wires & LCD_E) && !(before & LCD_RW);
        require(sim, in_write ? now(sim) : bus->e_fell_at, ADDRESS_HOLD_NS, "RS's hold time");
        bus->selected_at = now(sim);
    }
    if (changed & LCD_DATA) {
        require(sim, bus->e_fell_at, DATA_HOLD_NS, "the data's hold time");
        bus->data_at = now(sim);
    }
    if (changed & wires & LCD_E) {
        require(sim, bus->selected_at, ADDRESS_SET_UP_NS, "RS's set-up time");
        require(sim, bus->e_rose_at, E_CYCLE_NS, "E's cycle");
        bus->e_rose_at = now(sim);
    }
    if (changed & LCD_BACKLIGHT) {
        glass_update(sim, false);
    }
}

/* Its own reset clears it and turns it off, with eight bits and one line. The glyphs are junk. */
void lcd_switch_on(Sim *sim, uint8_t wires, bool by_plug) {
    Lcd *lcd = lcd_of(sim);
    bool slow = sim->config.module.slow;
    Noise noise = {.junk = sim->power.parts_junk};
    lcd->controller = (Controller){0};
    controller_instruct(&lcd->controller, CLEAR);
    for (unsigned at = 0; at < GLYPH_BYTES; at++) {
        lcd->controller.glyphs[at] = noise_junk(&noise);
    }
    lcd->bus = (Bus){.wires = wires, .disturbed = by_plug || slow};
    keep_busy(sim, 1000 * (slow ? SLOW_RESET_MS : RESET_MS), "its supply came");
}
