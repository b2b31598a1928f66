/* Prints chosen_items.h: the menu of one image. Usage: choose_items [FOLDER-TO-LEAVE-OUT...] */
#include "tools/listed_items.h"

#include <err.h>
#include <stdio.h>
#include <string.h>

#define NUMBERS "1234567890" /* the keys that choose items, in the order of the menu */

enum { MENU_PLACES = sizeof NUMBERS - 1 };

static const ListedItem *menu[MENU_PLACES];

static bool is_left_out(const ListedItem *item, char **folders) {
    while (*folders && !item_is_of_folder(item, *folders)) {
        folders++;
    }
    return *folders != NULL;
}

static void arrange_menu(char **left_out) {
    ListedItem *item;
    for (int left = list_items(&item); left > 0; left--, item++) {
        if (is_left_out(item, left_out)) {
            continue;
        }
        const ListedItem **place = &menu[strchr(NUMBERS, item->text[0]) - &NUMBERS[0]];
        if (*place) {
            errx(1,
                 ITEMS_FILE "%s and %s are both number %c in the menu; begin the text of one with "
                            "a digit that no other line has",
                 (*place)->game, item->game, item->text[0]);
        }
        *place = item;
    }
}

static void print_menu(void) {
    printf("\n/* The text, the Game, and the fields of an Item. */\n#define CHOSEN_ITEMS(ITEM)");
    for (int place = 0; place < MENU_PLACES; place++) {
        const ListedItem *item = menu[place];
        if (item) {
            printf(" \\\n    ITEM(\"%s\", %s, %d, %d, %d, %d, %d)", item->text, item->game,
                   item->id, item->first_page, item->pages, item->lasting_page,
                   item->lasting_pages);
        }
    }
    printf("\n\n/* The Game of each item that has pages, or else 0. */\n#define SAVED_GAMES");
    bool any_is_saved = false;
    for (int place = 0; place < MENU_PLACES; place++) {
        if (menu[place]) {
            printf(menu[place]->pages != 0 ? " &%s," : " 0,", menu[place]->game);
            any_is_saved |= menu[place]->pages != 0;
        }
    }
    printf("\n#define ANY_GAME_IS_SAVED %d\n", any_is_saved);
}

int main(int argc, char **argv) {
    (void)argc;
    printf("/* Made by firmware/tools/choose_items.c from firmware/core/items.h. */\n");
    printf("#include \"placed_items.h\"\n");
    arrange_menu(argv + 1);
    print_menu();
    return 0;
}
