/* The current of the LEDs and their drivers. */
#include "sim/parts/scanned/scanned.h"

static const double DRIVER_INPUT_OHMS = 25000; /* the driver's 0.1 mA at 2.5 V */
static const double BASE_VOLTS = 0.7;          /* estimate */
static const double LED_VOLTS = 1.7;     /* the display's curve; a little low, which is safe */
static const double LED_OHMS = 15;       /* the same curve */
static const double SOURCE_OHMS = 35;    /* estimate, for the 74HC595 */
static const double DIGIT_SINK_OHMS = 2; /* the driver's typical figure */
static const double BANK_SINK_OHMS = 5;  /* estimate */

void loads_of_pins(Sim *sim) {
    const Loads *loads = &scanned(sim)->loads;
    const Pins *pins = &scanned(sim)->pins;
    const Drive *drive = &sim->wires.drive;
    current_set_load(sim, LOAD_PART_PINS,
                     __builtin_popcount(drive->high & (pins->bank0 | pins->bank1)) *
                             loads->base_ua +
                         (drive->low & pins->blank ? loads->blank_pull_up_ua : 0));
}

/* LEDs of several cathodes on one line share what its resistor lets through. */
void loads_of_leds(Sim *sim) {
    const Loads *loads = &scanned(sim)->loads;
    unsigned digits = scanned(sim)->leds.selected & 0xFFU;
    int lines = __builtin_popcount(sim->board->view.light.segments);
    current_set_load(sim, LOAD_LEDS,
                     loads->lit_ua[digits == 0][lines] +
                         __builtin_popcount(digits) * loads->driver_input_ua);
}

void loads_reconfigure(Sim *sim) {
    Loads *loads = &scanned(sim)->loads;
    const double line_ohms = board_value(sim, "SEGMENT_OHMS") + SOURCE_OHMS + LED_OHMS;
    for (unsigned lines = 1; lines <= 8; lines++) {
        double ohms = line_ohms / lines;
        loads->lit_ua[0][lines] = current_through(sim, LED_VOLTS, ohms + DIGIT_SINK_OHMS);
        loads->lit_ua[1][lines] = current_through(sim, LED_VOLTS, ohms + BANK_SINK_OHMS);
    }
    loads->blank_pull_up_ua = current_through(sim, 0, board_value(sim, "BLANK_PULL_UP_OHMS"));
    loads->base_ua = current_through(sim, BASE_VOLTS, board_value(sim, "BANK_BASE_OHMS"));
    loads->driver_input_ua = current_through(sim, 0, DRIVER_INPUT_OHMS);
    loads_of_pins(sim);
    loads_of_leds(sim);
}
