/* SEtUP: the settings, and what can be wiped. */
#include "core/save/memory.h"
#include "core/settings.h"
#include "games/direct.h"
#include "lib/ui/list.h"

/* After the settings come these. */
enum { ACTION_FORGET = SETTING_COUNT, ACTION_CLEAR, ACTION_SELF_TEST, SETUP_ITEMS };
ASSERT_TOPICS(TOPIC_SETUP_LENGTH, TOPIC_SETUP_TEST, SETUP_ITEMS);
static const FLASH char actions[] = "FOrGEt|CLr StAt|tESt";

enum { ANSWER_NO, ANSWER_YES };
static const FLASH char answers[] = "1 no|2 yES";

typedef struct {
    uint8_t item;
    bool asking;
    uint8_t answer;
    bool trying_display;
} Setup;

static Reaction handle_question(Setup *setup, Shared *shared, Key key) {
    Reaction reaction = list_handle(&setup->answer, answers, key);
    if (reaction != REACT_DONE && reaction != REACT_BACK) {
        return reaction;
    }
    if (reaction == REACT_DONE && setup->answer == ANSWER_YES) {
        memory_wipe(shared, setup->item == ACTION_FORGET ? WIPE_LASTING : WIPE_STATISTICS);
        show_notice_about(shared, TOPIC_DONE, TEXT("donE"), TITLE_MS);
    }
    setup->asking = false;
    return REACT_CLICK;
}

/* The wrong setting makes the display unreadable, so the other one is only tried until OK keeps it.
 */
static Reaction end_trial(Setup *setup, Shared *shared, Key key) {
    setup->trying_display = false;
    if (key == KEY_OK) {
        shared->memory->display_setting ^= true;
        show_notice(shared, TEXT("donE"), TITLE_MS);
    }
    return REACT_CLICK;
}

static Reaction handle(void *state, Shared *shared, Event event) {
    Setup *setup = state;
    if (setup->asking) {
        return handle_question(setup, shared, event);
    }
    if (DISPLAY_HAS_SETTING && setup->trying_display) {
        return end_trial(setup, shared, event);
    }
    if (DISPLAY_HAS_SETTING && event == 0) {
        setup->trying_display = true;
        return REACT_CLICK;
    }
    Reaction reaction = list_move(&setup->item, SETUP_ITEMS, event);
    if (!HAS_BRIGHTNESS && setup->item == SETTING_BRIGHTNESS) {
        list_move(&setup->item, SETUP_ITEMS, event);
    }
    if (reaction != REACT_DONE) {
        return reaction;
    }
    if (setup->item < SETTING_COUNT) {
        return list_handle(&shared->settings[setup->item], setting_choices(setup->item), KEY_DOWN);
    }
    if (setup->item == ACTION_SELF_TEST) {
        return REACT_SELF_TEST;
    }
    setup->asking = true;
    setup->answer = ANSWER_NO;
    show_title(shared, TEXT("SUrE"));
    return reaction;
}

static void draw(const void *state, const Shared *shared, Screen *screen) {
    const Setup *setup = state;
    screen_set_topic(screen, TOPIC_SETUP_LENGTH + setup->item);
    if (DISPLAY_HAS_SETTING && setup->trying_display) {
        screen->tries_other_setting = true;
        screen_text(screen, TEXT("12345678"));
    } else if (setup->asking) {
        screen_set_topic(screen, TOPIC_SURE);
        list_draw(screen, answers, setup->answer);
    } else if (setup->item < SETTING_COUNT) {
        list_draw(screen, setting_choices(setup->item), shared->settings[setup->item]);
    } else {
        list_draw(screen, actions, (uint8_t)(setup->item - SETTING_COUNT));
    }
}

DIRECT_HANDLE(handle)
DIRECT_DRAW(draw)

const FLASH Game setup_game = {.handle = direct_handle, .draw = direct_draw};
