/* The ADC reads the bandgap as a share of the supply, so a higher reading is a lower voltage. */
#include "avr/supply.h"

#include <avr/io.h>

#define BANDGAP_MV 1100UL
#define READING_TIMES_MV (BANDGAP_MV * 1024)
#define FULL_SCALE 1023
#define STEP_MV 20

#define BANDGAP_CHANNEL (_BV(MUX3) | _BV(MUX2) | _BV(MUX1))
#define CLOCK_AT_125_KHZ (_BV(ADPS2) | _BV(ADPS1) | (F_CPU == 8000000UL ? 0 : _BV(ADPS0)))
#define CONVERT (_BV(ADEN) | _BV(ADSC) | CLOCK_AT_125_KHZ)

static uint16_t reading;

void supply_start(void) {
    reading = FULL_SCALE;
    ADMUX = _BV(REFS0) | BANDGAP_CHANNEL;
    ADCSRA = CONVERT;
}

void supply_stop(void) {
    ADCSRA = 0;
}

void supply_measure(void) {
    if (bit_is_set(ADCSRA, ADSC)) {
        return;
    }
    reading = ADC;
    ADCSRA = CONVERT;
}

uint16_t supply_mv(void) {
    return (uint16_t)(READING_TIMES_MV / STEP_MV) / reading * STEP_MV;
}
