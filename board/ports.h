/* How the ATmega328P's pins are numbered, in each board's pins.h and in the simulators. */
#ifndef KAZU_BOARD_PORTS_H
#define KAZU_BOARD_PORTS_H

/* A pin is a number: eight for each of the ports B, C and D. */
#define PORT_B(bit) (0 + (bit))
#define PORT_C(bit) (8 + (bit))
#define PORT_D(bit) (16 + (bit))
#define PIN_PORT(pin) ((pin) / 8)
#define PIN_BIT(pin) ((pin) % 8)
#define PIN_MASK(pin) (1U << PIN_BIT(pin))

#endif
