/* The frames of the commentary. */
#include "core/commentary.h"

#include <string.h>

_Static_assert(offsetof(Screen, cursor) == TOLD_SCREEN_BYTES, "a Screen begins with what is told");

void commentary_begin(Commentary *commentary, const OpenGame *open, uint8_t item,
                      const Screen *screen, Frame *frame) {
    *commentary = (Commentary){.under_way = true};
    frame->kind = FRAME_TOPIC;
    frame->length = sizeof frame->bytes;
    frame->bytes[0] = HELP_STAMP;
    frame->bytes[1] = items[open->game == &stats_game ? open->state.stats.item : item].id;
    memcpy(&frame->bytes[2], screen, TOLD_SCREEN_BYTES);
    memcpy(&frame->bytes[2 + TOLD_SCREEN_BYTES], open->shared.notice.digits, SCREEN_DIGITS);
}

void commentary_go_on(Commentary *commentary, const OpenGame *open, Frame *frame) {
    screen_wipe(&frame->row);
    if (open->is_played && open->game->draw_row &&
        open->game->draw_row(&open->state, commentary->next_row++, &frame->row)) {
        frame->kind = FRAME_ROW;
        frame->length = TOLD_SCREEN_BYTES;
    } else {
        frame->kind = FRAME_END;
        frame->length = 0;
        commentary->under_way = false;
    }
}
