/* The TWI as a master that transmits, edge by edge on PC4 and PC5. It waits for a line that
 * something else holds low, as the chip does: for ever. */
#include "sim/chip/state.h"

enum { LEAST_PERIOD_CYCLES = 16, ACKNOWLEDGE_BIT = 8 };
enum {
    STATUS_START = 0x08,
    STATUS_REPEATED_START = 0x10,
    STATUS_ADDRESS_ACKNOWLEDGED = 0x18,
    STATUS_ADDRESS_REFUSED = 0x20,
    STATUS_DATA_ACKNOWLEDGED = 0x28,
    STATUS_DATA_REFUSED = 0x30,
    STATUS_BUS_LOST = 0x38,
    STATUS_NONE = 0xF8
};

static void pull(Sim *sim, unsigned pin, bool low) {
    uint32_t pulled = low ? sim->twi.low | PIN(pin) : sim->twi.low & ~PIN(pin);
    if (pulled != sim->twi.low) {
        sim->twi.low = pulled;
        ports_drive(sim);
    }
}

static bool is_high(const Sim *sim, unsigned pin) {
    return sim->wires.high & PIN(pin);
}

static void after_half_period(Sim *sim, TwiStep step) {
    unsigned prescaled = (unsigned)sim->data[TWBR] << 2 * (sim->data[TWSR] & TWPS);
    sim->twi.step = step;
    schedule(sim, EVENT_TWI, sim->avr->cycle + LEAST_PERIOD_CYCLES / 2 + prescaled);
}

static void finish(Sim *sim, uint8_t status) {
    sim->twi.step = TWI_IDLE;
    sim->twi.status = status;
    sim->data[TWCR] |= TWINT;
}

static void begin_bit(Sim *sim) {
    unsigned bit = sim->twi.bit;
    pull(sim, SDA, bit != ACKNOWLEDGE_BIT && !(sim->data[TWDR] << bit & 0x80));
    after_half_period(sim, TWI_BIT_RISE);
}

static void end_bit(Sim *sim) {
    Twi *twi = &sim->twi;
    bool pulled_by_another = !is_high(sim, SDA) && !(twi->low & PIN(SDA));
    if (twi->bit != ACKNOWLEDGE_BIT && pulled_by_another) {
        twi->has_bus = false;
        finish(sim, STATUS_BUS_LOST);
        return;
    }
    pull(sim, SCL, true);
    if (twi->bit++ != ACKNOWLEDGE_BIT) {
        begin_bit(sim);
    } else if (twi->status <= STATUS_REPEATED_START) {
        finish(sim, pulled_by_another ? STATUS_ADDRESS_ACKNOWLEDGED : STATUS_ADDRESS_REFUSED);
    } else {
        finish(sim, pulled_by_another ? STATUS_DATA_ACKNOWLEDGED : STATUS_DATA_REFUSED);
    }
}

static void let_clock_rise(Sim *sim, TwiStep next) {
    pull(sim, SCL, false);
    after_half_period(sim, is_high(sim, SCL) ? next : sim->twi.step);
}

static void begin_start(Sim *sim) {
    pull(sim, SDA, false);
    after_half_period(sim, sim->twi.has_bus ? TWI_START_RISE : TWI_START);
}

void twi_due(Sim *sim) {
    Twi *twi = &sim->twi;
    switch (twi->step) {
    case TWI_IDLE:
        break;
    case TWI_START_RISE:
        let_clock_rise(sim, TWI_START);
        break;
    case TWI_START:
        pull(sim, SDA, is_high(sim, SDA) && is_high(sim, SCL));
        after_half_period(sim, twi->low ? TWI_START_FALL : TWI_START);
        break;
    case TWI_START_FALL:
        pull(sim, SCL, true);
        finish(sim, twi->has_bus ? STATUS_REPEATED_START : STATUS_START);
        twi->has_bus = true;
        break;
    case TWI_BIT_RISE:
        let_clock_rise(sim, TWI_BIT_FALL);
        break;
    case TWI_BIT_FALL:
        end_bit(sim);
        break;
    case TWI_STOP_RISE:
        let_clock_rise(sim, TWI_STOP);
        break;
    case TWI_STOP:
        pull(sim, SDA, false);
        twi->has_bus = false;
        twi->step = TWI_IDLE;
        sim->data[TWCR] &= (uint8_t)~TWSTO;
        if (sim->data[TWCR] & TWSTA) {
            begin_start(sim);
        }
        break;
    }
}

static void begin(Sim *sim, uint8_t control) {
    Twi *twi = &sim->twi;
    if ((control & TWSTO) && twi->has_bus) {
        pull(sim, SDA, true);
        after_half_period(sim, TWI_STOP_RISE);
    } else if (control & TWSTA) {
        begin_start(sim);
    } else if (!twi->has_bus) {
        sim->data[TWCR] &= (uint8_t)~TWSTO;
    } else if (twi->status <= STATUS_REPEATED_START && (sim->data[TWDR] & 1)) {
        fail(sim, SIM_FAULT_UNMODELLED, "reading through the TWI is not modelled");
    } else {
        twi->bit = 0;
        begin_bit(sim);
    }
}

static void write_control(Sim *sim, Write write) {
    sim->data[TWCR] = (uint8_t)((write.value & ~TWINT) | (write.old & TWINT & ~write.ones));
    if (write.value & (TWIE | TWEA)) {
        fail(sim, SIM_FAULT_UNMODELLED, "the TWI's interrupt and slave modes are not modelled");
    } else if (!(write.value & TWEN)) {
        sim->twi = (Twi){0};
    } else if ((write.ones & TWINT) && sim->twi.step == TWI_IDLE) {
        begin(sim, write.value);
    }
    if ((write.value ^ write.old) & TWEN) {
        ports_drive(sim);
    }
}

static void write_data(Sim *sim, Write write) {
    if (!(sim->data[TWCR] & TWINT)) {
        sim->data[TWDR] = write.old;
    }
}

static uint8_t read_status(Sim *sim, uint8_t address) {
    uint8_t status = sim->data[TWCR] & TWINT ? sim->twi.status : STATUS_NONE;
    return status | (sim->data[address] & TWPS);
}

void twi_attach(Sim *sim) {
    core_on_write(sim, TWCR, write_control, PRTWI);
    core_on_write(sim, TWDR, write_data, PRTWI);
    core_on_write(sim, TWBR, NULL, PRTWI);
    core_on_read(sim, TWSR, read_status);
}
