/* StAtS: each game's name, followed by its figures, as one list. */
#include "core/screens/stats.h"

#include "core/save/memory.h"
#include "games/direct.h"
#include "lib/ui/list.h"

enum { ROW_NAME, ROW_PLAYED, ROW_WON, COMMON_ROWS };
ASSERT_TOPICS(TOPIC_STATS_NAME, TOPIC_STATS_WON, COMMON_ROWS);

static const FLASH Game *const FLASH saved_games[ITEM_COUNT] = {SAVED_GAMES};

static uint8_t last_row(const Stats *stats) {
    return (uint8_t)(COMMON_ROWS - 1 + stats->game->figures);
}

/* False for an item that has no statistics. */
OUT_OF_LINE static bool turn_to(Stats *stats, Shared *shared, uint8_t item) {
    const FLASH Game *game = saved_games[item];
    if (!game) {
        return false;
    }
    stats->item = item;
    stats->row = ROW_NAME;
    stats->game = game;
    memory_unpack_item(shared, item, game->lasting, stats->its_state);
    if (game->examine) {
        start_thinking(shared);
    }
    return true;
}

static void turn_to_next(Stats *stats, Shared *shared, Key key) {
    uint8_t item = stats->item;
    do {
        list_move(&item, ITEM_COUNT, key);
    } while (!turn_to(stats, shared, item));
}

static void start(void *state, Shared *shared) {
    Stats *stats = state;
    stats->item = ITEM_COUNT - 1;
    turn_to_next(stats, shared, KEY_DOWN);
}

static bool think(void *state, Shared *shared) {
    Stats *stats = state;
    return stats->game->examine(stats->its_state, shared);
}

static Reaction handle(void *state, Shared *shared, Event event) {
    Stats *stats = state;
    uint8_t item = 0;
    if (event == EVENT_THOUGHT) {
        return REACT_QUIET;
    }
    if (event == KEY_UP) {
        if (stats->row-- == ROW_NAME) {
            turn_to_next(stats, shared, KEY_UP);
            stats->row = last_row(stats);
        }
    } else if (event == KEY_DOWN || event == KEY_OK) {
        if (stats->row++ == last_row(stats)) {
            turn_to_next(stats, shared, KEY_DOWN);
        }
    } else {
        Reaction reaction = list_handle(&item, item_texts, event);
        return reaction != REACT_DONE || turn_to(stats, shared, item) ? reaction : REACT_REFUSE;
    }
    return REACT_CLICK;
}

static void draw(const void *state, const Shared *shared, Screen *screen) {
    const Stats *stats = state;
    const FLASH char *text = list_item(item_texts, stats->item);
    screen->leds = first_coins((uint8_t)(text[0] - '0'));
    screen_set_topic(screen,
                     stats->row < COMMON_ROWS ? TOPIC_STATS_NAME + stats->row : TOPIC_GENERAL);
    if (stats->row == ROW_NAME) {
        screen_text(screen, text + LIST_NUMBER_WIDTH);
    } else if (stats->row == ROW_PLAYED) {
        screen_figure(screen, TEXT("PLAy"), shared->score->played);
    } else if (stats->row == ROW_WON) {
        screen_figure(screen, TEXT("bEAt"), shared->score->won);
    } else {
        stats->game->draw_figure(stats->its_state, shared, (uint8_t)(stats->row - COMMON_ROWS),
                                 screen);
    }
}

/* In an image whose games have no pages, there is no list to go through. */
static Reaction handle_nothing(void *state, Shared *shared, Event event) {
    (void)state;
    (void)shared;
    return event == KEY_DEL ? REACT_BACK : REACT_REFUSE;
}

static void draw_nothing(const void *state, const Shared *shared, Screen *screen) {
    (void)state;
    (void)shared;
    screen_set_topic(screen, TOPIC_STATS_NOTHING);
    screen_text(screen, TEXT("nonE"));
}

DIRECT_START(start)
DIRECT_HANDLE(handle)
DIRECT_DRAW(draw)
DIRECT_THINK(think)

const FLASH Game stats_game = {
    .start = ANY_GAME_IS_SAVED ? direct_start : 0,
    .handle = ANY_GAME_IS_SAVED ? direct_handle : handle_nothing,
    .draw = ANY_GAME_IS_SAVED ? direct_draw : draw_nothing,
    .think = direct_think,
};
