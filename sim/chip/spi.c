/* The SPI as a master. Bits go to the parts in bulk; the pins show each clock edge only
 * while they are observed, which changes nothing else. */
#include "sim/chip/state.h"

enum { EDGES = 16 };
#define SPI_PINS (PIN(MOSI) | PIN(SCK))

static bool enabled(const Sim *sim) {
    return (sim->data[SPCR] & (SPE | MSTR)) == (SPE | MSTR);
}

/* Half a period of SCK is 1 << this many cycles. */
static unsigned edge_shift(const Sim *sim) {
    static const uint8_t shifts[] = {1, 3, 5, 6};
    return shifts[sim->data[SPCR] & SPR] - (sim->data[SPSR] & (unsigned)SPI2X);
}

static void show_on_pins(Sim *sim) {
    const Spi *spi = &sim->spi;
    bool clock_high = ((sim->data[SPCR] & CPOL) != 0) != (spi->edges_done & 1);
    ports_take_over(sim, SCK, enabled(sim), clock_high);
    ports_take_over(sim, MOSI, enabled(sim), spi->data_high);
    ports_drive(sim);
}

/* A 74HC595 takes a bit as the clock rises. In modes 1 and 2 the data changes at that moment. */
static void deliver(Sim *sim, unsigned edges) {
    const Spi *spi = &sim->spi;
    unsigned first_edge_rises = !(sim->data[SPCR] & CPOL);
    unsigned from = (spi->edges_done + first_edge_rises) / 2;
    unsigned to = (edges + first_edge_rises) / 2;
    bool sound = first_edge_rises == !(sim->data[SPCR] & CPHA) &&
                 (sim->ports.outputs & SPI_PINS) == SPI_PINS;
    if (to > from && (sim->ports.outputs & PIN(SCK))) {
        tell_parts(sim, shift, sound ? (unsigned)spi->byte >> (8 - to) : noise_chance(&sim->noise),
                   to - from);
    }
}

static void put_data_out(Sim *sim) {
    Spi *spi = &sim->spi;
    unsigned late = sim->data[SPCR] & CPHA ? 1 : 0;
    if (spi->edges_done >= late) {
        unsigned bit = (spi->edges_done - late) / 2;
        spi->data_high = spi->byte >> (bit < 8 ? 7 - bit : 0) & 1;
    }
    if (sim->observer.pins) {
        show_on_pins(sim);
    }
}

/* The first bit goes out one cycle after the write. */
static void plan(Sim *sim) {
    unsigned edge = sim->observer.pins ? sim->spi.edges_done + 1U : EDGES;
    schedule(sim, EVENT_SPI, sim->spi.started + 1 + (edge << edge_shift(sim)));
}

void spi_catch_up(Sim *sim) {
    Spi *spi = &sim->spi;
    if (!spi->busy || sim->avr->cycle == spi->started) {
        return;
    }
    uint64_t passed = (sim->avr->cycle - spi->started - 1) >> edge_shift(sim);
    uint8_t edges = passed < EDGES ? (uint8_t)passed : EDGES;
    if (edges > spi->edges_done) {
        deliver(sim, edges);
        spi->edges_done = edges;
        put_data_out(sim);
    }
    if (edges < EDGES) {
        plan(sim);
    } else {
        spi->busy = false;
        sim->data[SPSR] |= SPIF;
    }
}

static uint8_t reversed(uint8_t byte) {
    uint8_t result = 0;
    for (unsigned bit = 0; bit < 8; bit++) {
        result = (uint8_t)(result << 1 | (byte >> bit & 1));
    }
    return result;
}

/* Reading the status and then touching the data clears the flags. */
static uint8_t read_status(Sim *sim, uint8_t address) {
    sim->spi.flag_seen = sim->data[address] & (SPIF | WCOL);
    return sim->data[address];
}

static uint8_t read_data(Sim *sim, uint8_t address) {
    (void)address;
    if (sim->spi.flag_seen) {
        sim->data[SPSR] &= SPI2X;
        sim->spi.flag_seen = false;
    }
    return sim->wires.high & PIN(MISO) ? 0xFF : 0; /* nothing answers on MISO */
}

static void write_data(Sim *sim, Write write) {
    Spi *spi = &sim->spi;
    read_data(sim, write.address);
    if (spi->busy) {
        sim->data[SPSR] |= WCOL;
    } else if (enabled(sim)) {
        spi->busy = true;
        spi->byte = sim->data[SPCR] & DORD ? reversed(write.value) : write.value;
        spi->edges_done = 0;
        spi->started = sim->avr->cycle;
        put_data_out(sim);
        plan(sim);
    }
}

static void write_control(Sim *sim, Write write) {
    (void)write;
    if (!enabled(sim)) {
        sim->spi.busy = false;
        sim->spi.edges_done = 0;
        schedule(sim, EVENT_SPI, NEVER);
    }
    show_on_pins(sim);
}

static void write_status(Sim *sim, Write write) {
    sim->data[SPSR] = (uint8_t)((write.old & ~SPI2X) | (write.value & SPI2X));
}

void spi_attach(Sim *sim) {
    core_on_write(sim, SPCR, write_control, PRSPI);
    core_on_write(sim, SPSR, write_status, PRSPI);
    core_on_write(sim, SPDR, write_data, PRSPI);
    core_on_read(sim, SPSR, read_status);
    core_on_read(sim, SPDR, read_data);
}
