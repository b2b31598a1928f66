/* The services that the toy gives to the open game. */
#include "games/shared.h"

uint8_t chosen_length(const Shared *shared) {
    return (uint8_t)(3 + shared->settings[SETTING_FOUR_DIGITS]);
}

Screen *show_title(Shared *shared, const FLASH char *text) {
    shared->notice_ms = TITLE_MS;
    screen_set_topic(&shared->notice, TOPIC_GENERAL);
    screen_wipe(&shared->notice);
    screen_text(&shared->notice, text);
    return &shared->notice;
}

OUT_OF_LINE Screen *show_notice(Shared *shared, const FLASH char *text, uint16_t duration_ms) {
    Screen *notice = show_title(shared, text);
    shared->notice_ms = duration_ms;
    show_once_saved(shared);
    outlast_double_tap(shared);
    return notice;
}

OUT_OF_LINE void count_up(uint16_t *counter) {
    if (*counter < COUNTER_MAX) {
        ++*counter;
    }
}

OUT_OF_LINE Reaction score_game(Shared *shared, bool won, bool played_only) {
    count_up(&shared->score->played);
    if (!won) {
        return REACT_LOSS;
    }
    if (!played_only) {
        count_up(&shared->score->won);
    }
    return REACT_WIN;
}
