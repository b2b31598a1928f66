/* Text from the characters of a frame. Each is ASCII, or 0 for a blank, with SIM_DOT for a dot. */
#ifndef KAZU_SIM_WORDS_H
#define KAZU_SIM_WORDS_H

#include "sim/text.h"

/* The places from `first` up to before `end`, with no blanks at either end. A code that cannot be
 * printed, such as a lone segment of the self-test, is '?'. */
void words_of_places(const uint8_t characters[SIM_DIGITS], unsigned first, unsigned end,
                     bool with_dots, char text[SIM_TEXT_SIZE]);

/* `text` is what sim_text read from the light. If these characters look the same, they take its
 * places, and its dots stay. Otherwise it returns false, and changes nothing. */
bool words_spell(char text[SIM_TEXT_SIZE], const uint8_t characters[SIM_DIGITS]);

#endif
