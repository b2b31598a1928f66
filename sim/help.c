/* The help line of the present screen, filled in from its characters. */
#include <stdlib.h>
#include <string.h>

#include "sim/chip/state.h"
#include "sim/topics.h"
#include "sim/words.h"

static const HelpLine BATTERIES_OUT = {.en = "The batteries are out.",
                                       .ja = "電池が入っていません。"};
static const HelpLine BETWEEN_KEYS = {.en = "/", .ja = "・"};

static const char *words(const HelpLine *line, SimLanguage language) {
    return language == SIM_JAPANESE ? line->ja : line->en;
}

/* `field` follows a '{'. It is "figure", a place such as "5", or places such as "1-3". */
static void fill_field(const Sim *sim, const char *field, char text[SIM_TEXT_SIZE]) {
    char *rest;
    unsigned long first = strtoul(field, &rest, 10);
    unsigned long last = *rest == '-' ? strtoul(rest + 1, NULL, 10) : first;
    if (first >= 1 && first <= last && last <= SIM_DIGITS) {
        words_of_places(sim->frames.screen, (unsigned)first - 1, (unsigned)last, false, text);
    } else {
        (void)snprintf(text, SIM_TEXT_SIZE, "%u", sim_topic(sim).figure);
    }
}

void sim_help(const Sim *sim, SimLanguage language, char help[SIM_HELP_SIZE]) {
    const HelpLine *line = sim_powered(sim) ? topics_present_line(sim) : &BATTERIES_OUT;
    const char *last_start = help + SIM_HELP_SIZE - SIM_TEXT_SIZE;
    for (const char *c = words(line, language); *c && help <= last_start; c++) {
        if (*c == '{' && strchr(c, '}')) {
            fill_field(sim, c + 1, help);
            help += strlen(help);
            c = strchr(c, '}');
        } else if (c[0] == ']' && c[1] == '[') { /* two keys, which would read as one */
            help = stpcpy(help, words(&BETWEEN_KEYS, language));
        } else if (*c != '[' && *c != ']') { /* which mark the keys */
            *help++ = *c;
        }
    }
    *help = '\0';
}

const char *sim_side_title(SimSide side, SimLanguage language) {
    static const char *const names[SIM_SIDES] = {"side_you", "side_toy", "side_p1", "side_p2",
                                                 "side_clue"};
    return words(topics_shared_line(names[side]), language);
}
