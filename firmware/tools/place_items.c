/* Prints placed_items.h: every item of core/items.h with its id and its pages, which are the same
 * in all images. Usage: place_items LOCK-FILE
 *
 * A page has an index, which is its place in RAM, and a number, by which the EEPROM knows it. For
 * our items the two are the same. A user's game gets numbers that no game has ever had, and the
 * lock file keeps them for it. So its pages can move in RAM and still be found, and it can take the
 * room of a removed game without ever reading what that one saved. */
#include "core/items.h"
#include "tools/grants.h"
#include "tools/listed_items.h"

#include <ctype.h>
#include <err.h>
#include <stdio.h>
#include <string.h>

enum { SLOTS = 64, NO_NUMBER = 255 };

#define AS_LISTED(label, name, ...) {.text = (label), .game = #name, .pages = __VA_ARGS__},
static ListedItem items[] = {MENU_ITEMS(AS_LISTED)};
static ListedItem *const items_end = items + sizeof items / sizeof *items;

static Grants grants;

/* By index. */
static struct {
    const char *game;
    int number;
} pages[SLOTS];

static ListedItem *item_of(const char *game) {
    for (ListedItem *item = items; item != items_end; item++) {
        if (strcmp(item->game, game) == 0) {
            return item;
        }
    }
    return NULL;
}

static int most_pages_of_an_item(void) {
    int most = 1;
    for (const ListedItem *item = items; item != items_end; item++) {
        int count = item->pages + item->lasting_pages;
        most = count > most ? count : most;
    }
    return most;
}

/* A save puts new copies beside the old, so the largest item's must fit in the spare slots. */
static int count_spare_pages(void) {
    int spare = SLOTS - 2 - most_pages_of_an_item(); /* one is the toy's own, and one stays free */
    for (const ListedItem *item = items; item != items_end; item++) {
        if (item->pages < 0 || item->lasting_pages < 0) {
            errx(1, ITEMS_FILE "%s asks for fewer than no pages", item->game);
        }
        spare -= item->pages + item->lasting_pages;
    }
    if (spare < 0) {
        const ListedItem *last = items_end - 1;
        errx(1, ITEMS_FILE "the EEPROM is %d pages too small; give %s or another game fewer",
             -spare, last->game);
    }
    return spare;
}

/* A removed game's saves are kept for its return while there is room, the newest game's first. */
static void make_room(int spare_pages) {
    for (int at = grants.count - 1; at >= 0; at--) {
        const char *game = grants.list[at].game;
        if (grants.list[at].kind != GRANT_ID || item_of(game)) {
            continue;
        }
        int count = grants_count(&grants, game, GRANT_PAGE) +
                    grants_count(&grants, game, GRANT_LASTING_PAGE);
        if (count <= spare_pages) {
            spare_pages -= count;
        } else {
            warnx("%s has left the menu, and its room is needed: toys will forget its saves", game);
            grants_withdraw_pages(&grants, game);
        }
    }
}

static void claim_page(const char *game, int index, int number) {
    if (index < 1 || index >= SLOTS) {
        errx(1, ITEMS_FILE "%s asks for page %d, which the EEPROM cannot give", game, index);
    }
    for (int other = 0; other < SLOTS; other++) {
        if (pages[other].game && (other == index || pages[other].number == number)) {
            errx(1, ITEMS_FILE "%s and %s both have page %d", pages[other].game, game,
                 other == index ? index : number);
        }
    }
    pages[index].game = game;
    pages[index].number = number;
}

static void claim_named_pages(const char *game, int first, int count) {
    for (int index = first; index < first + count; index++) {
        claim_page(game, index, index);
    }
}

/* Returns the index of the first. */
static int claim_granted_pages(const char *game, GrantKind kind, int count) {
    static int next = USERS_FIRST_PAGE;
    int first = start_of_users_run(next, count);
    for (int place = 0; place < count; place++) {
        claim_page(game, first + place, grants_number(&grants, game, kind, place));
    }
    next = first + count;
    return first;
}

static void place_users_game(const char *game) {
    ListedItem removed = {.pages = grants_count(&grants, game, GRANT_PAGE),
                          .lasting_pages = grants_count(&grants, game, GRANT_LASTING_PAGE)};
    ListedItem *item = item_of(game) ? item_of(game) : &removed;
    if (item->id == 0) {
        item->id = grants_number(&grants, game, GRANT_ID, 0);
        item->first_page = claim_granted_pages(game, GRANT_PAGE, item->pages);
        item->lasting_page = claim_granted_pages(game, GRANT_LASTING_PAGE, item->lasting_pages);
    }
}

static void place_items(void) {
    make_room(count_spare_pages());
    for (const ListedItem *item = items; item != items_end; item++) {
        if (item->id == 0) {
            grants_provide(&grants, item->game, GRANT_ID, 1);
            grants_provide(&grants, item->game, GRANT_PAGE, item->pages);
            grants_provide(&grants, item->game, GRANT_LASTING_PAGE, item->lasting_pages);
        } else { /* a line that names its id names its pages too */
            claim_named_pages(item->game, item->first_page, item->pages);
            claim_named_pages(item->game, item->lasting_page, item->lasting_pages);
        }
    }
    for (const Grant *grant = grants.list; grant != grants.list + grants.count; grant++) {
        if (grant->kind == GRANT_ID) {
            place_users_game(grant->game);
        }
    }
}

static void check_item(const ListedItem *item) {
    if (!isdigit((unsigned char)item->text[0]) || item->text[1] != ' ') {
        errx(1, ITEMS_FILE "the text of %s must begin with a digit and a space", item->game);
    }
    if (item_of(item->game) != item) {
        errx(1, ITEMS_FILE "%s has two lines", item->game);
    }
    if (item->id < 1 || item->id > HIGHEST_NUMBER) {
        errx(1, ITEMS_FILE "the id of %s must be from 1 to %d", item->game, HIGHEST_NUMBER);
    }
    for (const ListedItem *earlier = items; earlier != item; earlier++) {
        if (earlier->id == item->id) {
            errx(1, ITEMS_FILE "%s and %s both have id %d", earlier->game, item->game, item->id);
        }
    }
}

/* An index that no game has must not pick up a page that has moved away or been withdrawn. */
static int number_at(int index) {
    if (pages[index].game) {
        return pages[index].number;
    }
    for (const Grant *grant = grants.list; grant != grants.list + grants.count; grant++) {
        if (grant->kind != GRANT_ID && grant->number == index) {
            return NO_NUMBER;
        }
    }
    return index;
}

static void print_pages(void) {
    int page_count = SLOTS;
    while (page_count > OWN_END_PAGE && !pages[page_count - 1].game) {
        page_count--;
    }
    printf("#define PAGE_COUNT %d\n#define MOST_PAGES_OF_AN_ITEM %d\n", page_count,
           most_pages_of_an_item());
    printf("\n/* The number of the page at each index, or %d for none. */\n#define PAGE_NUMBERS",
           NO_NUMBER);
    bool any_is_renumbered = false;
    for (int index = 0; index < page_count; index++) {
        printf(" %d,", number_at(index));
        any_is_renumbered |= number_at(index) != index;
    }
    printf("\n#define ANY_PAGE_IS_RENUMBERED %d\n", any_is_renumbered);
}

static void print_items(void) {
    printf("\n/* Each is a ListedItem. */\n#define PLACED_ITEMS");
    for (const ListedItem *item = items; item != items_end; item++) {
        printf(" \\\n    {\"%s\", \"%s\", %d, %d, %d, %d, %d},", item->text, item->game,
               item->pages, item->id, item->first_page, item->lasting_page, item->lasting_pages);
    }
    printf("\n");
}

int main(int argc, char **argv) {
    if (argc != 2) {
        errx(2, "usage: place_items LOCK-FILE");
    }
    grants_read(&grants, argv[1]);
    place_items();
    for (const ListedItem *item = items; item != items_end; item++) {
        check_item(item);
    }
    grants_write(&grants);
    printf("/* Made by firmware/tools/place_items.c from firmware/core/items.h. */\n");
    printf("#pragma once\n");
    print_pages();
    print_items();
    return 0;
}
