/* PEEr: its level, and how it plays at each. tests/players/peer shows that it keeps level. */
#include "tests/support/host/rig.h"
#include "tests/support/nim_reference.h"
#include "tests/support/reference.h"

enum { DUEL = 2, COINS = 3, DUEL_LEVELS = 4, COINS_LEVELS = 9 };

/* As StAtS shows it, last among the game's figures. */
static int level_in(Key game) {
    press("MENU 5");
    tap((Key)(game + 1));
    press("UP");
    assert_shows("PEEr   ?");
    int level = number_digit(shown_number(7, 1), 0);
    press("MENU");
    return level;
}

static void assert_level(Key game, int level) {
    settle();
    rig_power_on(3);
    assert_int_equal(level_in(game), level);
}

static bool is_over(void) {
    return open_game_progress(&rig.toy.open) == PROGRESS_OVER;
}

static void win_duel(const char *before_the_call) {
    press("MENU 2 5 1 012 OK");
    press(before_the_call);
    enter(duel_secret());
}

static void lose_or_tie_duel(void) {
    press("MENU 2 5 1 012 OK");
    while (!is_over()) {
        enter(wrong_call(duel_secret()));
        press(is_over() ? "" : "OK");
    }
}

TEST(in_duels_it_rises_with_a_win_and_falls_with_a_loss_or_giving_up) {
    rig_new(1);
    lose_or_tie_duel();
    assert_level(DUEL, 1);
    for (int wins = 1; wins <= DUEL_LEVELS; wins++) {
        win_duel("");
        assert_level(DUEL, wins < DUEL_LEVELS ? 1 + wins : DUEL_LEVELS);
    }
    lose_or_tie_duel();
    assert_level(DUEL, 3);
    win_duel("HINT");
    assert_level(DUEL, 3);
    press("2 5 2 012 OK MENU 2 2 DOWN OK");
    assert_level(DUEL, 2);
    press("2 2 2 012 OK MENU 2 2 DOWN OK MENU 2 2 1 012 OK");
    enter(duel_secret());
    assert_level(DUEL, 2);
    assert_int_equal(level_in(COINS), 1);
    press("5 2 DOWN DOWN");
    assert_shows("bEAt   5");
    press("DOWN");
    assert_shows("EASy   0");
    press("MENU 6 UP UP OK 2");
    assert_level(DUEL, 1);
}

/* The newest of a call's clues that it does not fit is so many back; 0 if it fits them all. */
static int nearest_misfit(const Clues *clues, Number call) {
    for (int back = 1; back <= clues->count; back++) {
        int index = clues->count - back;
        if (reference_marks(call, clues->calls[index]) != clues->marks[index]) {
            return back;
        }
    }
    return 0;
}

/* Returns the nearest misfit of any of its calls, or MAX_CALLS. A restart comes before each. */
static int watch_duel(uint8_t length, Number secret) {
    Clues clues = {.length = length};
    int nearest = MAX_CALLS;
    press("2 5 2");
    enter(secret);
    for (;;) {
        Number call = shown_number(0, length);
        int misfit = nearest_misfit(&clues, call);
        nearest = misfit != 0 && misfit < nearest ? misfit : nearest;
        for (int earlier = 0; earlier < clues.count; earlier++) {
            assert_int_not_equal(call, clues.calls[earlier]);
        }
        clues_add(&clues, call, reference_marks(secret, call));
        if (!is_over()) {
            enter(wrong_call(duel_secret()));
        }
        if (is_over()) {
            return nearest;
        }
        settle();
        rig_power_on(clues.count);
        press("OK");
    }
}

TEST(in_duels_it_heeds_just_its_last_few_clues_and_never_repeats_a_call) {
    static const int nearest_at_level[DUEL_LEVELS] = {2, 5, MAX_CALLS, MAX_CALLS};
    Random random = {1};
    for (uint32_t level = 0; level < DUEL_LEVELS; level++) {
        int nearest = MAX_CALLS;
        for (uint32_t seed = 0; seed < 60; seed++) {
            uint8_t length = (uint8_t)(3 + seed % 2);
            rig_new(seed);
            set_score(ITEM_duel_game, (Score){.own_long = level << 30});
            press(length == 4 ? "6 OK MENU" : "");
            int misfit = watch_duel(length, random_number(&random, length, false));
            nearest = misfit < nearest ? misfit : nearest;
        }
        assert_int_equal(nearest, nearest_at_level[level]);
    }
}

static NimPosition shown_position(void) {
    NimPosition position;
    for (uint8_t row = 0; row < NIM_ROWS; row++) {
        position.rows[row] = number_digit(shown_number(row, 1), 0);
    }
    return position;
}

/* Takes a move that wins if one is wanted and there is one, and else the first that does not.
 * Returns the position that it leaves. */
static NimPosition take_coins(bool to_win) {
    NimPosition position = shown_position();
    NimChoice all = all_moves(position);
    NimMove move = all.moves[0];
    for (int index = all.count - 1; index >= 0; index--) {
        if (search_wins(after(position, all.moves[index]), NIM_LAST_LOSES) != to_win) {
            move = all.moves[index];
        }
    }
    for (int coin = 0; coin < move.count; coin++) {
        tap((Key)(move.row + 1));
    }
    press("OK");
    return after(position, move);
}

/* Against any opponent, from the person's turn. */
static void play_coins(bool to_win) {
    while (!is_showing("??? LOSt")) {
        take_coins(to_win);
        wait_ms(2000);
    }
}

TEST(in_coins_ok_twice_meets_it_and_its_level_follows_the_results) {
    rig_new(1);
    press("3 OK");
    assert_soon_shows("5 PEEr");
    press("DEL 4");
    assert_soon_shows("1 yoU");
    for (int wins = 1; wins <= COINS_LEVELS; wins++) {
        press("MENU 3 OK OK");
        play_coins(true);
        assert_level(COINS, wins < COINS_LEVELS ? 1 + wins : COINS_LEVELS);
    }
    press("3 OK OK");
    play_coins(false);
    assert_level(COINS, 8);
    press("3 OK OK HINT DEL DEL DEL DEL DEL");
    play_coins(true);
    assert_shows("toy LOSt");
    assert_level(COINS, 8);
    press("3 5 1 MENU 3 2 DOWN OK");
    assert_level(COINS, 7);
    press("3 1 3");
    play_coins(false);
    press("MENU 3 5 3 UP UP UP");
    wait_ms(3000);
    press("MENU 6 UP UP UP OK 2");
    assert_level(COINS, 7);
    assert_int_equal(level_in(DUEL), 1);
    press("6 UP UP OK 2");
    assert_level(COINS, 1);
}

TEST(in_coins_it_is_perfect_with_few_coins_and_errs_with_more) {
    for (uint8_t level = 0; level < (uint8_t)COINS_LEVELS; level++) {
        int fewest_at_a_blunder = NIM_COINS + 1;
        for (uint32_t seed = 0; seed < 150; seed++) {
            rig_new(seed);
            set_score(ITEM_coins_game, (Score){.own_bytes = {level}});
            press(seed % 3 ? "6 UP UP UP UP OK MENU 3 OK OK" : "3 OK OK");
            settle();
            rig_power_on(seed);
            while (!is_over()) {
                NimPosition left = take_coins(false);
                wait_ms(2000);
                bool has_won = is_showing("yoU LOSt") ||
                               (!is_over() && !search_wins(shown_position(), NIM_LAST_LOSES));
                if (coins_in(left) > 1 && search_wins(left, NIM_LAST_LOSES) && !has_won &&
                    coins_in(left) < fewest_at_a_blunder) {
                    fewest_at_a_blunder = coins_in(left);
                }
            }
        }
        assert_in_range(fewest_at_a_blunder,
                        2 * level + 1 < NIM_COINS ? 2 * level + 1 : NIM_COINS + 1,
                        2 * level + 2 < NIM_COINS ? 2 * level + 2 : NIM_COINS + 1);
    }
}

int main(void) {
    return run_all_tests();
}
