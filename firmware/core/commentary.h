/* What the toy says about its screen, for an emulator's help and score sheet. It leaves toy_step
 * as frames, one in a step at most: the topic of each new screen, the sheet's rows, and an end. */
#ifndef KAZU_CORE_COMMENTARY_H
#define KAZU_CORE_COMMENTARY_H

#include "core/open_game.h"

typedef enum {
    FRAME_NONE,
    /* HELP_STAMP, the id of the item that it is about, the topic, its figure, the digits that its
     * help may quote, and those of the last notice, which may be covering them. */
    FRAME_TOPIC = 'T',
    FRAME_ROW = 'R', /* the side with ROW_STALE, the width of the call, and the digits */
    FRAME_END = 'E'  /* the rows since the topic are the whole sheet */
} FrameKind;

/* A frame has this much of a Screen: two bytes about the digits, and those. */
#define TOLD_SCREEN_BYTES (2 + SCREEN_DIGITS)

typedef struct {
    uint8_t kind;
    uint8_t length;
    union {
        uint8_t bytes[2 + TOLD_SCREEN_BYTES + SCREEN_DIGITS];
        Screen row;
    };
} Frame;

typedef struct {
    bool under_way; /* the end is still to come */
    uint8_t next_row;
} Commentary;

/* `item` is the one that the menu is at. */
void commentary_begin(Commentary *commentary, const OpenGame *open, uint8_t item,
                      const Screen *screen, Frame *frame);

/* Call it while one is under way. */
void commentary_go_on(Commentary *commentary, const OpenGame *open, Frame *frame);

#endif
