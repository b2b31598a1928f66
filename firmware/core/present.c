/* From the toy's state to its screen and its commentary. */
#include "core/present.h"

#include "core/settings.h"
#include "games/entry.h"

#include <string.h>

static void cover_with_notice(const Shared *shared, Screen *screen) {
    if (shared->notice_ms != 0) {
        memcpy(screen->digits, shared->notice.digits, SCREEN_DIGITS);
    }
}

/* The screen that the help is about: a notice that has a topic, or else the one behind it. */
static void draw_subject(const Toy *toy, Screen *screen) {
    const Shared *shared = &toy->open.shared;
    memset(screen, 0, sizeof *screen);
    if (HELD_KEY_SAYS_WHERE) {
        screen->held_key = presses_held_key(&toy->presses);
    }
    menu_draw(&toy->menu, &toy->open, screen);
    if (!HAS_COMMENTARY) {
        return;
    }
    if (shared->lingering_topic != TOPIC_GENERAL) {
        screen->topic = shared->lingering_topic;
    } else if (shared->notice_ms != 0 && shared->notice.topic != TOPIC_GENERAL) {
        screen->topic = shared->notice.topic;
        cover_with_notice(shared, screen);
    }
}

static void add_what_passes(const Toy *toy, Screen *screen) {
    cover_with_notice(&toy->open.shared, screen);
    for (uint8_t place = 0; toy->timers_ms[TIMER_DOTS] != 0 && place < SCREEN_DIGITS; place++) {
        screen->digits[place] |= SEGMENT_DOT;
    }
    if (toy->blinked_off) {
        screen->leds &= (uint16_t)~screen->blinking;
    }
}

static void tell_topic(Toy *toy, ToyOutput *out) {
    if (HAS_COMMENTARY) {
        commentary_begin(&toy->commentary, &toy->open, toy->menu.item, &out->screen, &out->frame);
    }
}

void present(Toy *toy, ToyOutput *out, bool worked) {
    Staleness stale = toy->stale;
    out->frame.kind = FRAME_NONE;
    out->redrawn = false;
    if (toy->open.shared.screen_waits) { /* and so does the sheet */
        if (stale & STALE_BY_KEY) {
            toy->stale = STALE_BY_NEWS;
            out->redrawn = true;
            entry_draw_thinking(&out->screen, SCREEN_DIGITS / 2);
            tell_topic(toy, out);
        }
        return;
    }
    toy->stale = 0;
    if (stale != 0) {
        draw_subject(toy, &out->screen);
        if (stale & STALE_BY_NEWS) {
            tell_topic(toy, out);
        }
        add_what_passes(toy, &out->screen);
        out->redrawn = true;
        out->brightness = chosen_brightness(&toy->open.shared);
        if (DISPLAY_HAS_SETTING) {
            out->display_setting = toy->memory.display_setting != out->screen.tries_other_setting;
        }
    }
    if (HAS_COMMENTARY && !(stale & STALE_BY_NEWS) && toy->commentary.under_way && !worked) {
        commentary_go_on(&toy->commentary, &toy->open, &out->frame);
    }
}
