/* Sixteen WS2812 LEDs in a chain: the coins, and then the lamp. They need not be there. */
#ifndef KAZU_AVR_DISPLAY_TM1638_WS2812_H
#define KAZU_AVR_DISPLAY_TM1638_WS2812_H

#include <stdint.h>

/* `leds` is as in a Screen. Holds interrupts off for 0.5 ms, and leaves them on. The LEDs change
 * once their wire has rested for 0.3 ms, so let that long pass between two calls. */
void ws2812_show(uint16_t leds, uint8_t brightness);

#endif
