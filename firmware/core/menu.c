/* Choosing an item, going on with its game, and leaving it. */
#include "core/menu.h"

#include "lib/ui/list.h"

/* In both of the offer's lists, the first choice keeps the game. */
enum { CHOICE_KEEP, CHOICE_GIVE_UP };
ASSERT_TOPICS(TOPIC_GO_ON, TOPIC_FRESH, 2);
ASSERT_TOPICS(TOPIC_FRESH_NO, TOPIC_FRESH_YES, 2);

/* The answers have no digits, so that nothing but an arrow leads to giving up. */
static const FLASH char *choices_of(const Offer *offer) {
    return offer->asking ? TEXT("no|yES") : TEXT("1 GO On|2 FrESH");
}

Progress menu_progress(const Menu *menu, const OpenGame *open) {
    return menu->offer.shown ? PROGRESS_BEGUN : open_game_progress(open);
}

OUT_OF_LINE void menu_resume(Menu *menu, OpenGame *open, uint8_t item) {
    if (item == NO_ITEM) {
        return;
    }
    menu->item = item;
    if (open_game_load(open, item)) {
        open->is_played = true;
    } else {
        open_game_start(open, item);
    }
}

static Reaction handle_list(Menu *menu, OpenGame *open, Key key) {
    Reaction reaction = list_handle(&menu->item, item_texts, key);
    if (reaction != REACT_DONE) {
        return reaction == REACT_BACK ? REACT_REFUSE : reaction;
    }
    if (open->unfinished[menu->item]) {
        menu->offer.shown = true;
        menu->offer.asking = false;
        menu->offer.choice = CHOICE_KEEP;
        start_thinking(&open->shared);
    } else {
        open_game_start(open, menu->item);
    }
    return reaction;
}

static void load_behind_offer(Menu *menu, OpenGame *open) {
    Shared *shared = &open->shared;
    open_game_load(open, menu->item);
    menu->offer.thinking = shared->thinking;
    menu->offer.timer_ms = shared->timer_ms;
    shared->timer_ms = 0;
}

static Reaction handle_question(Offer *offer, OpenGame *open, Reaction reaction) {
    if (reaction == REACT_DONE && offer->choice == CHOICE_GIVE_UP) {
        offer->shown = false;
        open_game_give_up(open);
    } else if (reaction == REACT_DONE || reaction == REACT_BACK) {
        offer->asking = false;
        offer->choice = CHOICE_KEEP;
        return REACT_CLICK;
    }
    return reaction;
}

static Reaction handle_offer(Offer *offer, OpenGame *open, Event event) {
    if (event == EVENT_THOUGHT) {
        return REACT_QUIET;
    }
    Reaction reaction = list_handle(&offer->choice, choices_of(offer), event);
    if (offer->asking) {
        return handle_question(offer, open, reaction);
    }
    if (reaction != REACT_DONE) {
        return reaction;
    }
    if (offer->choice == CHOICE_GIVE_UP) {
        offer->asking = true;
        offer->choice = CHOICE_KEEP;
        show_title(&open->shared, TEXT("SUrE"));
    } else {
        offer->shown = false;
        open->is_played = true;
        open->shared.thinking = offer->thinking;
        open->shared.timer_ms = offer->timer_ms;
    }
    return reaction;
}

Reaction menu_handle(Menu *menu, OpenGame *open, Event event) {
    Reaction reaction;
    if (event == KEY_MENU) {
        menu->item = 0;
        reaction = REACT_BACK;
    } else if (menu->offer.shown) {
        reaction = handle_offer(&menu->offer, open, event);
    } else if (open->game) {
        reaction = open->game->handle(&open->state, &open->shared, event);
    } else {
        reaction = handle_list(menu, open, event);
    }
    if (reaction == REACT_BACK) {
        menu->offer.shown = false;
        open_game_close(open);
    } else if (reaction == REACT_SELF_TEST) {
        open_game_start_self_test(open);
    }
    return reaction;
}

bool menu_think(Menu *menu, OpenGame *open) {
    bool done = true;
    if (menu->offer.shown) {
        load_behind_offer(menu, open);
    } else {
        done = open->game->think(&open->state, &open->shared);
    }
    open->shared.thinking = !done;
    return done;
}

void menu_draw(const Menu *menu, const OpenGame *open, Screen *screen) {
    if (menu->offer.shown) {
        screen_set_topic(screen,
                         (menu->offer.asking ? TOPIC_FRESH_NO : TOPIC_GO_ON) + menu->offer.choice);
        list_draw(screen, choices_of(&menu->offer), menu->offer.choice);
    } else if (open->game) {
        open->game->draw(&open->state, &open->shared, screen);
    } else {
        screen_set_topic(screen, TOPIC_MENU);
        list_draw(screen, item_texts, menu->item);
    }
}
