/* What the duels have in common. */
#include "games/versus.h"

#include "games/entry.h"
#include "games/match_screen.h"
#include "games/result.h"
#include "lib/ui/list.h"

ASSERT_TOPICS(TOPIC_SECRET, TOPIC_SECRET_TYPED, ENTRY_STAGES);
ASSERT_TOPICS(TOPIC_P1_SECRET, TOPIC_P2_SECRET, 2);

static const FLASH char first_callers[] = "1 yoU|2 toy|3 toSS";

Reaction versus_handle(Versus *versus, Shared *shared, const FLASH char *opponents, Key key) {
    bool of_first = versus->stage == VERSUS_CHOOSING_FIRST;
    Reaction reaction = of_first ? list_handle(&versus->first, first_callers, key)
                                 : list_handle(&versus->opponent, opponents, key);
    if (of_first && reaction == REACT_BACK) {
        versus->stage = VERSUS_CHOOSING_OPPONENT;
    } else if (!of_first && reaction == REACT_DONE) {
        versus->stage = VERSUS_CHOOSING_FIRST;
        versus->first = FIRST_SIDE_0;
        show_title(shared, TEXT("FIrSt"));
    } else {
        return reaction;
    }
    return REACT_CLICK;
}

void versus_draw(const Versus *versus, const FLASH char *opponents, uint8_t pal,
                 uint8_t first_topic, Screen *screen) {
    if (versus->stage == VERSUS_CHOOSING_OPPONENT) {
        screen_set_topic(screen, first_topic + versus->opponent);
        list_draw(screen, opponents, versus->opponent);
    } else {
        screen_set_topic(screen, TOPIC_FIRST_CALLER);
        list_draw(screen, versus->opponent == pal ? TEXT("1 P1|2 P2|3 toSS") : first_callers,
                  versus->first);
    }
}

uint8_t versus_first_side(const Versus *versus, Shared *shared) {
    return (uint8_t)(versus->first == FIRST_BY_TOSS ? random_below(&shared->random, 2)
                                                    : versus->first);
}

Reaction type_secret(Number *typed, uint8_t length, bool is_hidden, Key key) {
    Reaction reaction = entry_handle(typed, length, key);
    if (reaction == REACT_REFUSE && is_hidden && KEY_IS_DIGIT(key)) {
        *typed = NO_NUMBER;
    }
    return reaction;
}

void draw_setting(Screen *screen, Number typed, uint8_t length, bool pal, uint8_t side) {
    screen_set_help_figure(screen, length);
    screen_set_topic(screen, TOPIC_SECRET + entry_stage(typed, length));
    if (!pal) {
        screen_text(screen, TEXT("SEt "));
        entry_draw(screen, typed, length);
        return;
    }
    if (typed == NO_NUMBER) {
        screen_set_topic(screen, TOPIC_P1_SECRET + side);
    }
    draw_name(screen, (Name)(NAME_P1 + side));
    screen->cursor = SCREEN_DIGITS - MAX_LENGTH;
    entry_draw_hidden(screen, typed, length);
    screen->leds = side != 0 ? LED_LAMP : 0;
}

void draw_outcome(Screen *screen, uint8_t seconds, bool pal, uint8_t loser, Number secret) {
    bool tells_secret = pal ? loser != NO_LOSER : loser != 1;
    uint8_t result_screen = (uint8_t)(tells_secret ? seconds % 3 : seconds % 2);
    if (result_screen == 2) {
        draw_answer(screen, secret);
    } else if (result_screen == 1 && loser != NO_LOSER) {
        draw_loser(screen, name_of_side(loser, pal));
    } else if (result_screen == 1) {
        screen_wipe(screen);
        screen_text(screen, TEXT("tIE"));
    }
}
