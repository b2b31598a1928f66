/* Starting, loading, packing and closing games. */
#include "core/open_game.h"

#define SECRET_MS 2000

#define AS_GAME(text, game, ...) &(game),
static const FLASH Game *const FLASH games[ITEM_COUNT] = {CHOSEN_ITEMS(AS_GAME)};

OUT_OF_LINE static void drop(OpenGame *open) {
    open->game = 0; /* NULL would point into RAM */
    open->is_played = false;
    open->shared.thinking = false;
    open->shared.timer_ms = 0;
}

OUT_OF_LINE static void open_blank(OpenGame *open, uint8_t item) {
    drop(open);
    open->item = item;
    open->game = games[item];
    memory_unpack_item(&open->shared, item, open->game->lasting, open->state.bytes);
}

void open_game_start(OpenGame *open, uint8_t item) {
    open_blank(open, item);
    open->is_played = true;
    if (open->game->start) {
        open->game->start(&open->state, &open->shared);
    }
}

bool open_game_load(OpenGame *open, uint8_t item) {
    open_blank(open, item);
    if (!open->game->load || !open->game->load(&open->state, &open->shared, &open->shared.cursor)) {
        return false;
    }
    open_game_pack_lasting(open); /* `load` may have made up for a cut */
    return true;
}

void open_game_init(OpenGame *open) {
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        open->unfinished[item] =
            open_game_load(open, item) && open_game_progress(open) == PROGRESS_UNFINISHED;
    }
    drop(open);
}

void open_game_give_up(OpenGame *open) {
    Shared *shared = &open->shared;
    count_up(&shared->score->played);
    if (open->game->give_up) {
        open->game->give_up(&open->state, shared->score);
    }
    if (open->game->draw_secret) {
        Screen *notice = show_notice(shared, TEXT(""), SECRET_MS);
        open->game->draw_secret(&open->state, notice);
        screen_set_topic(notice, TOPIC_GAVE_UP);
    } else { /* giving up changes three pages, too many to show first and save after */
        show_once_saved(shared);
    }
    memory_pack_score(shared, open->item);
    open_game_start(open, open->item);
}

void open_game_start_self_test(OpenGame *open) {
    drop(open);
    open->game = &self_test_game;
    self_test_game.start(&open->state, &open->shared);
}

void open_game_close(OpenGame *open) {
    open_game_pack(open);
    open_game_pack_lasting(open);
    drop(open);
}

Progress open_game_progress(const OpenGame *open) {
    return open->game && open->game->progress ? open->game->progress(&open->state) : PROGRESS_OVER;
}

uint8_t open_game_pack(OpenGame *open) {
    if (!open->is_played || items[open->item].pages == 0) {
        return NO_ITEM;
    }
    memory_pack_score(&open->shared, open->item);
    if (!open->game->save) {
        return NO_ITEM;
    }
    open->game->save(&open->state, &open->shared.cursor);
    open->unfinished[open->item] = open_game_progress(open) == PROGRESS_UNFINISHED;
    return open->item;
}

void open_game_pack_lasting(OpenGame *open) {
    if (open->game) {
        memory_pack_lasting(&open->shared, open->item, open->game->lasting, open->state.bytes);
    }
}
