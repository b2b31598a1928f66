/* The list in core/items.h as data, for the programs that the build runs on the host. */
#ifndef KAZU_TOOLS_LISTED_ITEMS_H
#define KAZU_TOOLS_LISTED_ITEMS_H

#include <stdbool.h>

typedef struct {
    const char *text;
    const char *game; /* the name of its Game */
    int pages;
    int id;
    int first_page;
    int lasting_page;
    int lasting_pages;
} ListedItem;

/* Begins a complaint about the list. */
#define ITEMS_FILE "firmware/core/items.h: "

/* Users' games have the ids and the pages from FIRST up to END, and all from the end of ours. */
enum { USERS_FIRST_ID = 7, USERS_END_ID = 16, OWN_END_ID = 64 };
enum { USERS_FIRST_PAGE = 34, USERS_END_PAGE = 38, OWN_END_PAGE = 48 };

static inline bool id_is_for_users(int id) {
    return (id >= USERS_FIRST_ID && id < USERS_END_ID) || id >= OWN_END_ID;
}

/* Every item, with its id and pages. Returns their number. */
int list_items(ListedItem **items);

/* Whether the item's Game is called FOLDER_game. */
bool item_is_of_folder(const ListedItem *item, const char *folder);

#endif
