/* Whole games of CoinS, judged by a search of the game tree. */
#include "tests/support/hex/player.h"

enum { YOU = 1, RAND, LOGIC, LEARN, MOST_POSITIONS = 16 };

typedef struct {
    int players[2];
    NimRule rule;
    unsigned moves;
    NimPosition positions[MOST_POSITIONS];
} Table;

static NimMove move_shown(void) {
    assert_soon_shows("r? -?");
    return (NimMove){.row = (uint8_t)(shown_digit(1) - 1), .count = (uint8_t)shown_digit(4)};
}

static void play_move(Table *table) {
    NimPosition position = table->positions[table->moves];
    int player = table->players[table->moves % 2];
    assert_int_equal(index_of(shown_position()), index_of(position));
    assert_shows("????? P%u", 1 + table->moves % 2);
    assert_int_equal(lamp_is_lit(), table->moves % 2);
    if (player == YOU) {
        mark_coins(any_move(position));
    }
    NimMove move = move_shown();
    assert_in_range(move.count, 1, position.rows[move.row]);
    table->positions[++table->moves] = after(position, move);
    if (player == LOGIC && search_wins(position, table->rule)) {
        assert_false(search_wins(after(position, move), table->rule));
    }
    press("OK"); /* takes a person's coins, and hurries the toy */
}

static void play_game(Table *table) {
    table->moves = 0;
    table->positions[0] = shown_position();
    while (coins_in(table->positions[table->moves]) > 1) {
        play_move(table);
    }
    unsigned loser = (table->moves + search_wins(table->positions[table->moves], table->rule)) % 2;
    if ((table->players[0] == YOU) != (table->players[1] == YOU)) {
        assert_soon_shows("%s LOSt", table->players[loser] == YOU ? "yoU" : "toy");
    } else {
        assert_soon_shows("P%u LOSt", 1 + loser);
    }
}

TEST(every_pairing_under_both_rules) {
    for (int kind = 0; kind < 32; kind++) {
        Table table = {.players = {1 + kind % 4, 1 + kind / 4 % 4}, .rule = (NimRule)(kind / 16)};
        rig_new((uint32_t)kind);
        press("6 DOWN DOWN DOWN %s MENU", kind / 16 ? "OK" : "");
        press("3 %d %d", table.players[0], table.players[1]);
        play_game(&table);
    }
}

TEST(a_random_start_has_at_least_three_rows_and_varies) {
    bool seen[ALL_POSITIONS] = {0};
    int different = 0;
    rig_new(1);
    press("6 DOWN DOWN DOWN DOWN OK");
    for (int game = 0; game < 40; game++) {
        press("MENU 3 1 1");
        NimPosition start = shown_position();
        assert_int_not_equal(sorted_rows(start).rows[2], 0);
        different += !seen[index_of(start)];
        seen[index_of(start)] = true;
    }
    assert_in_range(different, 30, 40);
}

TEST(marked_coins_blink) {
    rig_new(1);
    press("3 1 1 33");
    unsigned blinking = blinking_coins();
    assert_int_equal(__builtin_popcount(blinking), 2);
    assert_int_equal(blinking & ~0x38U, 0); /* the third row */
}

TEST(down_replays_a_finished_game) {
    Table table = {.players = {YOU, YOU}};
    rig_new(1);
    press("3 1 1");
    play_game(&table);
    wait_ms(1100);
    for (unsigned move = 0; move < table.moves; move++) {
        press("DOWN");
        const uint8_t *rows = table.positions[move].rows;
        assert_shows("%u%u%u%u%u P?", rows[0], rows[1], rows[2], rows[3], rows[4]);
    }
}

TEST(hints_beat_kazuko_but_the_game_counts_only_as_played) {
    rig_new(1);
    press("3 1 3");
    while (!is_showing("??? LOSt")) {
        NimPosition position = shown_position();
        press("HINT");
        assert_false(search_wins(after(position, move_shown()), 0));
        press("OK");
        press("%s", is_showing("????? P2") ? "OK" : "");
    }
    assert_soon_shows("toy LOSt");
    assert_int_equal(statistic(COINS, STAT_PLAYED), 1);
    assert_int_equal(statistic(COINS, STAT_WON), 0);
}

TEST(kenta_learns_in_training_and_forgets_when_told) {
    rig_new(1);
    int skill_before = statistic(COINS, STAT_SKILL);
    press("MENU 3 4 3 UP UP");
    tap(SIM_KEY_UP);
    wait_ms(4000);
    assert_in_range(statistic(COINS, STAT_SEEN), 40, 9999);
    assert_in_range(statistic(COINS, STAT_SKILL), skill_before + 20, 100);
    press("MENU 6 UP UP UP OK 2");
    assert_int_equal(statistic(COINS, STAT_SEEN), 0);
    assert_int_equal(statistic(COINS, STAT_SKILL), skill_before);
}

int main(void) {
    return run_all_tests();
}
