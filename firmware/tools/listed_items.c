/* The list in core/items.h as data. */
#include "tools/listed_items.h"

#include "placed_items.h" /* made by tools/place_items.c */

#include <string.h>

int list_items(ListedItem **items) {
    static ListedItem listed[] = {PLACED_ITEMS};
    *items = listed;
    return sizeof listed / sizeof *listed;
}

bool item_is_of_folder(const ListedItem *item, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(item->game, folder, length) == 0 && strcmp(item->game + length, "_game") == 0;
}
