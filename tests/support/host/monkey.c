/* Random keys on the rig. */
#include "tests/support/host/monkey.h"

#include "lib/ui/list.h"
#include "sim/text.h"
#include "tests/support/host/items.h"

#include <string.h>

/* Digits and OK come more often than the rest, so that games get far. */
static Key random_key(Random *random) {
    uint16_t draw = random_below(random, 200);
    if (draw < 2) {
        return KEY_MENU;
    }
    if (draw < 50) {
        return KEY_OK;
    }
    return (Key)(draw < 110 ? draw % 4 : draw % KEY_MENU);
}

static bool is_shown_but_for_dots(const uint8_t *digits) {
    bool same = true;
    for (int place = 0; place < SCREEN_DIGITS; place++) {
        same = same && ((rig.out.screen.digits[place] ^ digits[place]) & ~SEGMENT_DOT) == 0;
    }
    return same;
}

static void check_screen(void) {
    /* An emulator spells the display from the last topic. */
    assert_true(!HAS_COMMENTARY || rig.asleep || is_shown_but_for_dots(rig.heard.digits) ||
                is_shown_but_for_dots(rig.heard.notice));
    for (int place = 0; place < SCREEN_DIGITS && !open_game_is_self_test(&rig.toy.open); place++) {
        assert_int_not_equal(sim_character(shown_segments()[place]), '?');
    }
    assert_true(rig.out.brightness < 5);
}

/* What a game saves must fit its pages. If it is unfinished, it must load from that as unfinished,
 * and save the same again. */
static void check_open_game(void) {
    static OpenGame copy;
    const OpenGame *open = &rig.toy.open;
    if (!open->is_played || !open->game->save) {
        return;
    }
    const Item *item = &items[open->item];
    Page saved[PAGE_COUNT] = {0};
    Page again[PAGE_COUNT] = {0};
    const Cursor start = {.page = saved, .pages_left = (uint8_t)(item->pages - (item->pages != 0))};
    Cursor cursor = start;
    open->game->save(&open->state, &cursor);
    if (cursor.dropped != 0 || open->game->lasting.bytes > item->lasting_pages * PAGE_BYTES) {
        const char *text = list_item(item_texts, open->item);
        print_message(
            "# \"%.*s\" saves more than fits the pages that firmware/core/items.h gives it\n",
            (int)strcspn(text, "|"), text);
        fail();
    }
    if (open_game_progress(open) != PROGRESS_UNFINISHED) {
        return;
    }
    memset(&copy.state, 0, sizeof copy.state);
    cursor = start;
    assert_true(open->game->load(&copy.state, &copy.shared, &cursor));
    assert_int_equal(open->game->progress(&copy.state), PROGRESS_UNFINISHED);
    open->game->save(&copy.state, &(Cursor){.page = again, .pages_left = start.pages_left});
    assert_true(memcmp(saved, again, sizeof saved) == 0);
}

static void check_menu_key(void) {
    if (rig.asleep) {
        tap(KEY_MENU);
    }
    tap(KEY_MENU);
    assert_shows("1 HIt");
}

void monkey_play(Random *random, long keys) {
    for (; keys != 0; keys--) {
        Key key = random_key(random);
        if (key == KEY_MENU) {
            check_menu_key();
            tap(key_of_item(random_item(random)));
        } else {
            tap(key);
        }
        uint16_t mishap = random_below(random, 4000);
        if (mishap == 0) {
            rig.slice_ms = 200; /* or the toy, playing itself, would take all the time */
            wait_ms(11 * 60000);
            assert_true(rig.asleep);
            rig.slice_ms = 2;
        } else if (mishap < 8) {
            rig_power_on(random_next(random));
        } else if (mishap < 100) {
            wait_ms(random_below(random, 1500));
        }
        check_screen();
        check_open_game();
    }
}

void visit_everything(void) {
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        check_menu_key();
        tap(key_of_item(item));
        press("1");
        check_open_game();
        press("UP DOWN HINT 1 2 3 OK OK");
        check_screen();
        check_open_game();
    }
    check_menu_key();
}
