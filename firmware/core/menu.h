/* The menu and its offer to go on. Events and drawing pass through it to the game that is open. */
#ifndef KAZU_CORE_MENU_H
#define KAZU_CORE_MENU_H

#include "core/open_game.h"

/* GO On or FrESH. A long game takes some ms to unpack, so that is done behind the offer, and what
 * the game then asks of the toy is held back here. */
typedef struct {
    bool shown;
    bool asking; /* whether the player is sure of FrESH */
    uint8_t choice;
    bool thinking;
    uint16_t timer_ms;
} Offer;

typedef struct {
    uint8_t item;
    Offer offer;
} Menu;

/* Goes back into an item's saved game, or starts one. With NO_ITEM it stays in the menu. */
void menu_resume(Menu *menu, OpenGame *open, uint8_t item);

/* Takes any event, KEY_MENU too. While the toy thinks, only that key may be given. */
Reaction menu_handle(Menu *menu, OpenGame *open, Event event);

/* One slice of thinking; true when EVENT_THOUGHT is due. */
bool menu_think(Menu *menu, OpenGame *open);

void menu_draw(const Menu *menu, const OpenGame *open, Screen *screen);

Progress menu_progress(const Menu *menu, const OpenGame *open);

#endif
