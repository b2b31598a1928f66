/* The supply current of a typical chip at room temperature, and its sum with the parts'.
 *
 * datasheet: Atmel's 8271D table 29-9 and 8271H table 31-15.
 * measured:  differences between the power-down currents in table 21-4 of the book Arduino Applied,
 *            taken to be at 5 V.
 * estimate:  not checked against any source. */
#include "sim/chip/state.h"

/* Microamperes at 3 V and at 5 V. */
typedef struct {
    double at_3v, at_5v;
} Draw;

/* The datasheet's for 8 MHz, doubled from 4 MHz at 3 V. They go with the clock. The idle figure
 * serves for reset and waking too. */
static const Draw ACTIVE = {3400, 5200};
static const Draw IDLE = {600, 1200};
static const struct {
    uint8_t gate;
    Draw draw;
} UNITS[] = {{PRUSART, {44, 100}}, {PRTWI, {93, 199}}, {PRTIM2, {102, 224}}, {PRTIM1, {83, 176}},
             {PRTIM0, {29, 61}},   {PRSPI, {88, 187}}, {PRADC, {124, 295}}};

static const Draw POWER_DOWN = {0.1, 0.25};      /* datasheet (2 at most); estimate */
static const Draw WATCHDOG = {4.1, 6.5};         /* datasheet; estimate */
static const Draw DETECTOR = {17, 25};           /* estimate; measured */
static const Draw REFERENCE = {10, 10};          /* a copy of the datasheet, at 2.7 V */
static const Draw CONVERTER = {150, 335};        /* estimate; measured */
static const Draw COMPARATOR = {50, 70};         /* estimate */
static const Draw EEPROM_WRITE = {2000, 3000};   /* estimate */
static const Draw FLOATING_INPUT = {20, 100};    /* estimate */
static const Draw OTHER_PARTS_LEAK = {0.2, 0.3}; /* estimate, mostly D17's */

static const double PULL_UP_OHMS = 35000; /* the middle of the datasheet's range */
static const double ARDUINO_LED_OHMS = 1000;
static const double ARDUINO_LED_VOLTS = 1.7;

static double volts(const Sim *sim) {
    return sim->cpu.mode == MODE_OFF ? 0 : sim->power.vcc_mv / 1000.0;
}

static double drawn(const Sim *sim, Draw draw) {
    double supply = volts(sim);
    return supply < 3 ? draw.at_3v * supply / 3
                      : draw.at_3v + (draw.at_5v - draw.at_3v) * (supply - 3) / 2;
}

double current_through(const Sim *sim, double drop_volts, double ohms) {
    return volts(sim) > drop_volts ? (volts(sim) - drop_volts) / ohms * 1e6 : 0;
}

static double total_ua(const Current *current) {
    return current->load_ua[LOAD_CHIP] + current->load_ua[LOAD_PINS] +
           current->load_ua[LOAD_PART_PINS] + current->load_ua[LOAD_LEDS] +
           current->load_ua[LOAD_KEYS];
}

static void count_charge(Sim *sim) {
    Current *current = &sim->current;
    current->charge += total_ua(current) * (double)(int64_t)(now(sim) - current->counted_to);
    current->counted_to = now(sim);
}

void current_set_load(Sim *sim, Load load, double ua) {
    count_charge(sim);
    sim->current.load_ua[load] = ua;
}

/* What draws current with or without a clock. */
static double unclocked_ua(const Sim *sim) {
    const uint8_t *data = sim->data;
    double ua = drawn(sim, POWER_DOWN) + drawn(sim, OTHER_PARTS_LEAK);
    ua += data[WDTCSR] & (WDE | WDIE) ? drawn(sim, WATCHDOG) : 0;
    ua += data[ADCSRA] & ADEN ? drawn(sim, CONVERTER) : 0;
    ua += data[ACSR] & ACBG ? drawn(sim, REFERENCE) : 0;
    return ua + (power_detector_on(sim) ? drawn(sim, DETECTOR) : 0);
}

static double clocked_ua(const Sim *sim, Draw processor) {
    double ua = drawn(sim, processor);
    for (size_t i = 0; i < sizeof UNITS / sizeof *UNITS; i++) {
        ua += sim->data[PRR] & UNITS[i].gate ? 0 : drawn(sim, UNITS[i].draw);
    }
    ua *= (sim->hz >> sim->clock.shift) / 8e6;
    return ua + (sim->data[ACSR] & ACD ? 0 : drawn(sim, COMPARATOR)) + unclocked_ua(sim);
}

void current_of_chip(Sim *sim) {
    Mode mode = sim->cpu.mode;
    /* An EEPROM write keeps the oscillator going, even in power-down. */
    bool stopped = mode == MODE_OFF || (mode == MODE_POWER_DOWN && !sim->eeprom.busy);
    double ua = stopped ? unclocked_ua(sim) : sim->current.clocked_ua[mode == MODE_ACTIVE];
    current_set_load(sim, LOAD_CHIP, ua + (sim->eeprom.busy ? drawn(sim, EEPROM_WRITE) : 0));
}

void current_of_pins(Sim *sim) {
    const Wires *wires = &sim->wires;
    const Current *current = &sim->current;
    double ua = __builtin_popcount(wires->floating) * current->floating_ua +
                __builtin_popcount(wires->loaded_pull_ups) * current->pull_up_ua;
    if (on_arduino(sim) && !sim->spi.busy && (wires->drive.high & PIN(SCK))) {
        ua += current_through(sim, ARDUINO_LED_VOLTS, ARDUINO_LED_OHMS);
    }
    current_set_load(sim, LOAD_PINS, ua);
}

void current_charge(Sim *sim, double microfarads) {
    sim->current.charge += microfarads * volts(sim) * sim->hz;
}

void current_reconfigure(Sim *sim) {
    Current *current = &sim->current;
    current->clocked_ua[0] = clocked_ua(sim, IDLE);
    current->clocked_ua[1] = clocked_ua(sim, ACTIVE);
    current->pull_up_ua = current_through(sim, 0, PULL_UP_OHMS);
    current->floating_ua = drawn(sim, FLOATING_INPUT);
    current_of_chip(sim);
    current_of_pins(sim);
    tell_parts(sim, power, POWER_LOADS);
}

double sim_take_current_ua(Sim *sim) {
    Current *current = &sim->current;
    count_charge(sim);
    uint64_t cycles = now(sim) - current->began;
    double ua = cycles ? current->charge / (double)cycles : total_ua(current);
    current->charge = 0;
    current->began = now(sim);
    return ua;
}
