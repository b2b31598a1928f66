/* Between text and seven-segment shapes: bit 0 is segment a, bit 6 is g, bit 7 the dot. */
#ifndef KAZU_SIM_TEXT_H
#define KAZU_SIM_TEXT_H

#include <stdint.h>

#include "sim/error.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SIM_DIGITS = 8, SIM_DOT = 0x80, SIM_TEXT_SIZE = 2 * SIM_DIGITS + 1 };

typedef struct {
    uint8_t segments[SIM_DIGITS];
    uint8_t compared[SIM_DIGITS]; /* the segments that count */
} SimPattern;

/* The segments of a character, or none if it cannot be drawn. */
uint8_t sim_shape(char character);

/* For a display that has only capitals: one shape for both cases of a letter. */
uint8_t sim_capital_shape(char character);

/* The character that a shape reads as, whatever its dot: a digit before a letter, else '?'. */
char sim_character(uint8_t segments);

/* All eight places, each followed by '.' if its dot is lit. */
void sim_text(const uint8_t segments[SIM_DIGITS], char text[SIM_TEXT_SIZE]);

/* Text is padded with blanks; '?' matches any place; dots count only if the text has one.
 * False if the text is too long or cannot be drawn. */
bool sim_pattern(SimPattern *pattern, const char *text, SimError *error);
bool sim_matches(const SimPattern *pattern, const uint8_t segments[SIM_DIGITS]);

/* The two in one. Aborts if the text cannot be drawn. */
bool sim_shows(const uint8_t segments[SIM_DIGITS], const char *text);

/* sim_pattern for a text in the program's own source: aborts if it is bad. */
SimPattern sim_literal_pattern(const char *text);

#ifdef __cplusplus
}
#endif

#endif
