/* Every item of the menu: its text, the Game behind it, and how many saved pages it has, of which
 * the first holds its statistics. The build makes an image's tables from this list.
 *
 * Stored toys depend on each `id` and page, so those of a released item never change. An item
 * that names none is a user's game, whose id and pages the build notes in games/saves.lock. */
#ifndef KAZU_CORE_ITEMS_H
#define KAZU_CORE_ITEMS_H

/* A new line need not align its backslash. */
/* clang-format off */
#define MENU_ITEMS(ITEM)                                                                           \
    ITEM("1 HIt", hit_game, 7, .id = 1, .first_page = 8)                                           \
    ITEM("2 dUEL", duel_game, 12, .id = 2, .first_page = 15)                                       \
    ITEM("3 CoinS", coins_game, 3, .id = 3, .first_page = 27, .lasting_page = 1,                   \
         .lasting_pages = 7)                                                                       \
    ITEM("4 rEAd", read_game, 4, .id = 4, .first_page = 30)                                        \
    ITEM("5 StAtS", stats_game, 0, .id = 5)                                                        \
    ITEM("6 SEtUP", setup_game, 0, .id = 6)                                                        \
    ITEM("7 SAFE", safe_game, 2, .id = 16, .first_page = 46)                                       \
    ITEM("8 CArdS", cards_game, 8, .id = 17, .first_page = 38)                                     \
    /* A new game goes above this line. */
/* clang-format on */

#endif
