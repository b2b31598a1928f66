/* Ports B, C and D: what the chip drives onto its pins, and what it reads. */
#include "sim/chip/state.h"

enum { PORT_STRIDE = 3 };

static unsigned port_of(unsigned address) {
    return (address - PINB) / PORT_STRIDE;
}

static void set_byte(uint32_t *pins, unsigned port, uint8_t byte) {
    *pins = (*pins & ~(0xFFU << 8 * port)) | (uint32_t)byte << 8 * port;
}

void ports_drive(Sim *sim) {
    const Ports *ports = &sim->ports;
    uint32_t values = (ports->values & ~ports->taken_over) | ports->taken_over_high;
    Drive drive = {
        .high = ports->outputs & values,
        .low = ports->outputs & ~values,
        .pulled_up = sim->data[MCUCR] & PUD ? 0 : ~ports->outputs & ports->values,
    };
    if (sim->data[TWCR] & TWEN) { /* it makes them open drains, and leaves them their pull-ups */
        const uint32_t bus = PIN(SDA) | PIN(SCL);
        drive.pulled_up = (drive.pulled_up | (drive.high & bus)) & ~sim->twi.low;
        drive.high &= ~bus;
        drive.low = (drive.low & ~bus) | sim->twi.low;
    }
    wires_update(sim, drive);
}

void ports_take_over(Sim *sim, unsigned pin, bool taken, bool high) {
    Ports *ports = &sim->ports;
    ports->taken_over = (ports->taken_over & ~PIN(pin)) | (taken ? PIN(pin) : 0);
    ports->taken_over_high = (ports->taken_over_high & ~PIN(pin)) | (taken && high ? PIN(pin) : 0);
}

static void write_direction(Sim *sim, Write write) {
    set_byte(&sim->ports.outputs, port_of(write.address), write.value);
    ports_drive(sim);
}

static void write_values(Sim *sim, Write write) {
    if (write.value != write.old) {
        set_byte(&sim->ports.values, port_of(write.address), write.value);
        ports_drive(sim);
    }
}

static void write_toggles(Sim *sim, Write write) {
    uint8_t *values = &sim->data[write.address + PORTB - PINB];
    *values ^= write.ones;
    set_byte(&sim->ports.values, port_of(write.address), *values);
    ports_drive(sim);
}

static uint8_t read_pins(Sim *sim, uint8_t address) {
    return (uint8_t)(wires_read(sim) >> 8 * port_of(address));
}

static void write_watched(Sim *sim, Write write) {
    set_byte(&sim->ports.watched, write.address - (unsigned)PCMSK0, write.value);
    ports_drive(sim);
}

void ports_attach(Sim *sim) {
    for (unsigned port = 0; port < PORTS; port++) {
        core_on_read(sim, PINB + PORT_STRIDE * port, read_pins);
        core_on_write(sim, PINB + PORT_STRIDE * port, write_toggles, 0);
        core_on_write(sim, DDRB + PORT_STRIDE * port, write_direction, 0);
        core_on_write(sim, PORTB + PORT_STRIDE * port, write_values, 0);
        core_on_write(sim, PCMSK0 + port, write_watched, 0);
    }
    core_on_write(sim, PCIFR, core_clear_flags, 0);
}
