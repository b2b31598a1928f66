/* Tries every string and every quoted letter of a source in the toy's own font. */
#include "tools/undrawable.h"

#include "lib/ui/font.h"

#include <ctype.h>
#include <err.h>
#include <regex.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* A token is something to pass over, a word whose brackets hold strings for the compiler, a
 * bracket, a string, or a letter between single quotes. */
#define NO_TEXT "/\\*([^*]|\\*+[^*/])*\\*+/|//[^\n]*|#[ \t]*(include|error|warning|pragma)[^\n]*"
#define FOR_THE_COMPILER                                                                           \
    "\\b(asm|__asm|__asm__|__attribute__|_Pragma|_Static_assert|static_assert)\\b"
#define TOKEN NO_TEXT "|" FOR_THE_COMPILER "|[()]|\"([^\"\\\\]|\\\\.)*\"|'([^'\\\\]|\\\\.)'"

static bool can_be_drawn(char character) {
    return (isgraph((unsigned char)character) && font_segments((uint8_t)character) != 0) ||
           strchr(" .|", character);
}

static int line_number(const char *source, const char *place) {
    int number = 1;
    for (; source != place; source++) {
        number += *source == '\n';
    }
    return number;
}

/* A letter beyond ASCII takes several bytes. */
static int bytes_of_letter(const char *letter) {
    int bytes = 1;
    while ((letter[bytes] & 0xC0) == 0x80) {
        bytes++;
    }
    return bytes;
}

/* `text` has its quotes. Returns the number of warnings. */
static int warn_of_text(const char *path, const char *source, const char *text, int length,
                        FILE *report) {
    int found = 0;
    for (int at = 1; at < length - 1; at += bytes_of_letter(text + at)) {
        if (text[at] == '\\') {
            at++;
        } else if (!can_be_drawn(text[at])) {
            (void)fprintf(report, "%s:%d: warning: in %.*s, seven segments cannot draw %.*s\n",
                          path, line_number(source, text), length, text, bytes_of_letter(text + at),
                          text + at);
            found++;
        }
    }
    return found;
}

int warn_of_undrawable(const char *path, const char *source, FILE *report) {
    regex_t token;
    regmatch_t match;
    int found = 0;
    bool is_for_compiler = false;
    int open_brackets = 0; /* since the word that set is_for_compiler */
    if (regcomp(&token, TOKEN, REG_EXTENDED) != 0) {
        errx(1, "cannot compile %s", TOKEN);
    }
    for (const char *rest = source; regexec(&token, rest, 1, &match, 0) == 0; rest += match.rm_eo) {
        const char *text = rest + match.rm_so;
        if (is_for_compiler) {
            open_brackets += (*text == '(') - (*text == ')');
            is_for_compiler = *text != ')' || open_brackets > 0;
        } else if (*text == '"' || *text == '\'') {
            found += warn_of_text(path, source, text, match.rm_eo - match.rm_so, report);
        } else {
            is_for_compiler = *text == '_' || isalpha((unsigned char)*text);
        }
    }
    regfree(&token);
    return found;
}

int warn_of_undrawable_in_file(const char *path, FILE *report) {
    FILE *file = fopen(path, "r");
    if (!file) {
        err(1, "%s", path);
    }
    char *source = NULL;
    size_t size = 0;
    bool is_empty = getdelim(&source, &size, '\0', file) <= 0;
    int found = is_empty ? 0 : warn_of_undrawable(path, source, report);
    free(source);
    (void)fclose(file);
    return found;
}
