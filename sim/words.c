#include "sim/words.h"

#include <string.h>

static char printable(uint8_t code) {
    char character = (char)(code & ~SIM_DOT);
    if (character == 0) {
        return ' ';
    }
    return (char)(character >= ' ' && character <= '~' ? character : '?');
}

void words_of_places(const uint8_t characters[SIM_DIGITS], unsigned first, unsigned end,
                     bool with_dots, char text[SIM_TEXT_SIZE]) {
    size_t length = 0;
    for (unsigned place = first; place < end; place++) {
        char character = printable(characters[place]);
        if (character != ' ' || length > 0) {
            text[length++] = character;
        }
        if (with_dots && characters[place] & SIM_DOT) {
            text[length++] = '.';
        }
    }
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    text[length] = '\0';
}

bool words_spell(char text[SIM_TEXT_SIZE], const uint8_t characters[SIM_DIGITS]) {
    char spelt[SIM_TEXT_SIZE];
    memcpy(spelt, text, SIM_TEXT_SIZE);
    for (char *place = spelt; *place; place++) {
        if (*place != '.') {
            char character = printable(*characters++);
            if (sim_character(sim_shape(character)) != *place) {
                return false;
            }
            if (*place != ' ') { /* a character that cannot be drawn stays blank */
                *place = character;
            }
        }
    }
    memcpy(text, spelt, SIM_TEXT_SIZE);
    return true;
}
