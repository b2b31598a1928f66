/* What the duels have in common. */
#include "games/versus.h"

#include "games/entry.h"
#include "games/match_screen.h"
#include "games/result.h"
#include "lib/ui/list.h"

ASSERT_TOPICS(TOPIC_SECRET, TOPIC_SECRET_TYPED, ENTRY_STAGES);
ASSERT_TOPICS(TOPIC_P1_SECRET, TOPIC_P2_SECRET, 2);

/* The list of the stage. */
static const FLASH char *choices(const Versus *versus, const FLASH char *opponents) {
    if (versus->stage == VERSUS_CHOOSING_OPPONENT) {
        return opponents;
    }
    bool pal = versus->opponent + 1 == list_count(opponents);
    return pal ? TEXT("1 P1|2 P2|3 toSS") : TEXT("1 yoU|2 toy|3 toSS");
}

Reaction versus_handle(Versus *versus, Shared *shared, const FLASH char *opponents, Key key) {
    bool of_first = versus->stage == VERSUS_CHOOSING_FIRST;
    Reaction reaction =
        list_handle(of_first ? &versus->first : &versus->opponent, choices(versus, opponents), key);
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

void versus_draw(const Versus *versus, const FLASH char *opponents, uint8_t first_topic,
                 Screen *screen) {
    uint8_t choice = versus->opponent;
    screen_set_topic(screen, first_topic + choice);
    if (versus->stage == VERSUS_CHOOSING_FIRST) {
        choice = versus->first;
        screen_set_topic(screen, TOPIC_FIRST_CALLER);
    }
    list_draw(screen, choices(versus, opponents), choice);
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
