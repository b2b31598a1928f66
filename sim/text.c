/* Between text and seven-segment shapes. The font is drawn here anew, by segment names, so that
 * a slip in the firmware's font shows. */
#include "sim/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/utf8.h"

/* Of two characters with one shape, the earlier is how it reads. */
static const struct {
    char character;
    const char *segments;
} FONT[] = {
    {' ', ""},       {'0', "abcdef"},  {'1', "bc"},     {'2', "abdeg"},  {'3', "abcdg"},
    {'4', "bcfg"},   {'5', "acdfg"},   {'6', "acdefg"}, {'7', "abc"},    {'8', "abcdefg"},
    {'9', "abcdfg"}, {'-', "g"},       {'_', "d"},      {'=', "dg"},     {'A', "abcefg"},
    {'a', "abcdeg"}, {'B', "abcdefg"}, {'b', "cdefg"},  {'C', "adef"},   {'c', "deg"},
    {'D', "abcdef"}, {'d', "bcdeg"},   {'E', "adefg"},  {'e', "abdefg"}, {'F', "aefg"},
    {'G', "acdef"},  {'g', "abcdfg"},  {'H', "bcefg"},  {'h', "cefg"},   {'I', "ef"},
    {'i', "e"},      {'J', "bcde"},    {'j', "cd"},     {'L', "def"},    {'l', "ef"},
    {'N', "abcef"},  {'n', "ceg"},     {'O', "abcdef"}, {'o', "cdeg"},   {'P', "abefg"},
    {'q', "abcfg"},  {'R', "abef"},    {'r', "eg"},     {'S', "acdfg"},  {'s', "acdfg"},
    {'T', "aef"},    {'t', "defg"},    {'U', "bcdef"},  {'u', "cde"},    {'V', "bcdef"},
    {'v', "cde"},    {'Y', "bcfg"},    {'y', "bcdfg"},  {'Z', "abdeg"},  {'z', "abdeg"},
};
enum { FONT_SIZE = sizeof FONT / sizeof *FONT, SHAPE = 0x7F };

static uint8_t shape_of(const char *segments) {
    uint8_t shape = 0;
    for (; *segments; segments++) {
        shape |= (uint8_t)(1U << (*segments - 'a'));
    }
    return shape;
}

static bool draw(char character, uint8_t *shape) {
    for (size_t i = 0; i < FONT_SIZE; i++) {
        if (FONT[i].character == character) {
            *shape = shape_of(FONT[i].segments);
            return true;
        }
    }
    return false;
}

uint8_t sim_shape(char character) {
    uint8_t shape = 0;
    draw(character, &shape);
    return shape;
}

/* Seven segments draw these better in lower case, or could not tell them from a digit. */
uint8_t sim_capital_shape(char character) {
    int small = tolower((unsigned char)character);
    return sim_shape((char)(strchr("bdnqrty", small) ? small : toupper(small)));
}

char sim_character(uint8_t segments) {
    for (size_t i = 0; i < FONT_SIZE; i++) {
        if (shape_of(FONT[i].segments) == (segments & SHAPE)) {
            return FONT[i].character;
        }
    }
    return '?';
}

void sim_text(const uint8_t segments[SIM_DIGITS], char text[SIM_TEXT_SIZE]) {
    for (unsigned place = 0; place < SIM_DIGITS; place++) {
        *text++ = sim_character(segments[place]);
        if (segments[place] & SIM_DOT) {
            *text++ = '.';
        }
    }
    *text = '\0';
}

static bool refuse_character(const char *text, SimError *error) {
    int bytes = (int)utf8_first_printable(text);
    return bytes ? sim_refuse(error, "'%.*s' cannot be drawn: use plain ASCII and spaces", bytes,
                              text)
                 : sim_refuse(error, "byte 0x%02X cannot be drawn: use plain ASCII and spaces",
                              (unsigned char)*text);
}

bool sim_pattern(SimPattern *pattern, const char *text, SimError *error) {
    memset(pattern->segments, 0, SIM_DIGITS);
    memset(pattern->compared, strchr(text, '.') ? SHAPE | SIM_DOT : SHAPE, SIM_DIGITS);
    for (unsigned place = 0; *text; place++) {
        if (place == SIM_DIGITS) {
            return sim_refuse(error, "the text needs more than the display's 8 places");
        }
        if (*text == '?') {
            pattern->compared[place] = 0;
        } else if (*text < ' ' || *text > '~') {
            return refuse_character(text, error);
        } else if (*text != '.' && !draw(*text, &pattern->segments[place])) {
            return sim_refuse(error, "'%c' cannot be drawn with seven segments", *text);
        }
        text += *text != '.'; /* a dot that follows no character takes a blank place */
        if (*text == '.') {
            pattern->segments[place] |= SIM_DOT;
            pattern->compared[place] |= SIM_DOT;
            text++;
        }
    }
    return true;
}

bool sim_matches(const SimPattern *pattern, const uint8_t segments[SIM_DIGITS]) {
    for (unsigned place = 0; place < SIM_DIGITS; place++) {
        if ((segments[place] ^ pattern->segments[place]) & pattern->compared[place]) {
            return false;
        }
    }
    return true;
}

SimPattern sim_literal_pattern(const char *text) {
    SimPattern pattern;
    SimError error;
    if (!sim_pattern(&pattern, text, &error)) {
        (void)fprintf(stderr, "\"%s\": %s\n", text, error.cause);
        abort();
    }
    return pattern;
}

bool sim_shows(const uint8_t segments[SIM_DIGITS], const char *text) {
    SimPattern pattern = sim_literal_pattern(text);
    return sim_matches(&pattern, segments);
}
