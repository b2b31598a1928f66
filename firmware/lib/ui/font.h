/* The font of the seven-segment displays. */
#ifndef KAZU_LIB_UI_FONT_H
#define KAZU_LIB_UI_FONT_H

#include <stdint.h>

/* What lights for one of a Screen's digits: bit 0 is segment a, bit 6 is g, and SEGMENT_DOT is the
 * dot. A character that the font lacks is blank. */
uint8_t font_segments(uint8_t digit);

#endif
