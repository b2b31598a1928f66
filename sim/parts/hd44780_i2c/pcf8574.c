/* An LCD behind the usual backpack: a PCF8574 after NXP's data sheet, revision 5, and two pull-ups.
 * Its outputs are the display's wires. It is only ever written to. */
#include "sim/parts/hd44780/hd44780.h"

enum {
    PERIOD_NS = 10000,
    LOW_NS = 4700,
    HIGH_NS = 4000,
    BUS_FREE_NS = 4700,
    START_SET_UP_NS = 4700,
    START_HOLD_NS = 4000,
    STOP_SET_UP_NS = 4000,
    DATA_SET_UP_NS = 250
};
enum { USUAL_ADDRESS = 0x27, ALL_HIGH = 0xFF, BYTE_BITS = 8 };

typedef enum { AWAITS_START, TAKES_ADDRESS, TAKES_DATA } Listening;

typedef struct {
    Listening listening;
    unsigned bits; /* the clock's rises in this byte, of which the ninth is the acknowledgement's */
    uint8_t byte;
    bool acknowledges;
    uint64_t rose_at, fell_at, data_at, started_at, stopped_at;
} Expander;

typedef struct {
    Lcd lcd;
    uint32_t sda, scl;
    Expander expander;
} Backpack;

static Backpack *backpack_of(const Sim *sim) {
    return sim->board->display;
}

/* A chip that is reset lets go of the bus at any moment, and breaks no rule by that. */
static void require(Sim *sim, uint64_t since, int least_ns, const char *what) {
    if (sim->cpu.mode != MODE_RESET) {
        require_ns(sim, since, least_ns, "PCF8574", what);
    }
}

static void acknowledge(Sim *sim, bool low) {
    backpack_of(sim)->expander.acknowledges = low;
    wires_refresh(sim);
}

static void clock_rises(Sim *sim, bool data_is_high) {
    Expander *expander = &backpack_of(sim)->expander;
    require(sim, expander->fell_at, LOW_NS, "SCL's low time");
    require(sim, expander->rose_at, PERIOD_NS, "SCL's period");
    require(sim, expander->data_at, DATA_SET_UP_NS, "SDA's set-up time");
    if (++expander->bits <= BYTE_BITS) {
        expander->byte = (uint8_t)(expander->byte << 1 | data_is_high);
    } else if (expander->listening == TAKES_DATA) {
        lcd_set_wires(sim, expander->byte);
    }
}

static void clock_falls(Sim *sim) {
    Expander *expander = &backpack_of(sim)->expander;
    unsigned address = sim->config.module.address ? sim->config.module.address : USUAL_ADDRESS;
    require(sim, expander->rose_at, HIGH_NS, "SCL's high time");
    require(sim, expander->started_at, START_HOLD_NS, "START's hold time");
    if (expander->bits > BYTE_BITS) {
        expander->bits = 0;
        expander->listening = TAKES_DATA;
        acknowledge(sim, false);
    } else if (expander->bits < BYTE_BITS) {
        return;
    } else if (expander->listening == TAKES_DATA || expander->byte == address << 1) {
        acknowledge(sim, true);
    } else if (expander->byte >> 1 == address) {
        fail(sim, SIM_FAULT_UNMODELLED, "PCF8574: reading it is not modelled");
    } else {
        expander->listening = AWAITS_START;
    }
}

static void start_or_stop(Sim *sim, bool is_stop) {
    Expander *expander = &backpack_of(sim)->expander;
    if (is_stop) {
        if (expander->listening != AWAITS_START) {
            require(sim, expander->rose_at, STOP_SET_UP_NS, "STOP's set-up time");
        }
        expander->stopped_at = now(sim);
    } else {
        require(sim, expander->rose_at, START_SET_UP_NS, "START's set-up time");
        require(sim, expander->stopped_at, BUS_FREE_NS, "the bus's free time");
        expander->started_at = now(sim);
    }
    expander->listening = is_stop ? AWAITS_START : TAKES_ADDRESS;
    expander->bits = 0;
}

static void pins_changed(Sim *sim, const Wires *before) {
    Backpack *backpack = backpack_of(sim);
    Expander *expander = &backpack->expander;
    uint32_t high = sim->wires.high;
    uint32_t changed = lcd_is_live(sim) ? before->high ^ high : 0;
    if ((changed & backpack->sda) && (before->high & high & backpack->scl)) {
        start_or_stop(sim, high & backpack->sda);
    } else if (changed & backpack->sda) {
        expander->data_at = now(sim);
    }
    if (changed & high & backpack->scl) {
        if (expander->listening != AWAITS_START) {
            clock_rises(sim, high & backpack->sda);
        }
        expander->rose_at = now(sim);
    } else if (changed & backpack->scl) {
        expander->fell_at = now(sim);
        if (expander->listening != AWAITS_START) {
            clock_falls(sim);
        }
    }
    if (expander->acknowledges && (sim->wires.drive.high & backpack->sda)) {
        fail(sim, SIM_FAULT_SHORT,
             "outputs fight on SDA: the chip drives it high and the PCF8574 low");
    }
}

static Drive drive(Sim *sim, Drive chip) {
    const Backpack *backpack = backpack_of(sim);
    const SimModule *module = &sim->config.module;
    if (lcd_is_live(sim)) {
        chip.pulled_up |= backpack->sda | backpack->scl;
        chip.low |= backpack->expander.acknowledges || module->sda_grounded ? backpack->sda : 0;
        chip.low |= module->scl_grounded ? backpack->scl : 0;
    }
    return chip;
}

static void switch_on(Sim *sim, bool by_plug) {
    backpack_of(sim)->expander = (Expander){0};
    lcd_switch_on(sim, ALL_HIGH, by_plug);
}

static void attach(Sim *sim) {
    lcd_attach(sim, switch_on);
    backpack_of(sim)->sda = board_pin(sim, "PIN_SDA");
    backpack_of(sim)->scl = board_pin(sim, "PIN_SCL");
}

const Part HD44780_I2C_PART = {
    .name = "hd44780_i2c",
    .state_bytes = sizeof(Backpack),
    .attach = attach,
    .drive = drive,
    .pins_changed = pins_changed,
    .power = lcd_power,
    .plug = lcd_plug,
    .due = glass_look,
};
