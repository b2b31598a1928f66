/* The registers behind the pin numbers of the board's own pins.h. */
#ifndef KAZU_AVR_GPIO_H
#define KAZU_AVR_GPIO_H

#include "pins.h"

#include <avr/io.h>

/* Ports B, C and D lie one after another, each as PINx, DDRx and PORTx. */
#define INPUT_OF(pin) (*(&PINB + 3 * PIN_PORT(pin)))
#define DIRECTION_OF(pin) (*(&DDRB + 3 * PIN_PORT(pin)))
#define OUTPUT_OF(pin) (*(&PORTB + 3 * PIN_PORT(pin)))

/* For a pin that the code cannot move, such as a timer's output. */
#define ASSERT_PIN(pin, expected)                                                                  \
    _Static_assert((pin) - (expected) == 0, #pin " must be " #expected)

/* Each of these is one instruction, so no interrupt can come between its read and its write. */
#define SET_HIGH(pin) (OUTPUT_OF(pin) = (uint8_t)(OUTPUT_OF(pin) | PIN_MASK(pin)))
#define SET_LOW(pin) (OUTPUT_OF(pin) &= (uint8_t)~PIN_MASK(pin))
#define MAKE_OUTPUT(pin) (DIRECTION_OF(pin) = (uint8_t)(DIRECTION_OF(pin) | PIN_MASK(pin)))
#define MAKE_INPUT(pin) (DIRECTION_OF(pin) &= (uint8_t)~PIN_MASK(pin))

/* For code whose cycles count, or whose pins must be known when it is compiled. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

#endif
