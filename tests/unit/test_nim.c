/* The rules of Nim, Kazuo and Kazuko. */
#include "lib/nim/kazuko.h"
#include "lib/nim/kazuo.h"
#include "tests/support/check.h"
#include "tests/support/nim_match.h"
#include "tests/support/nim_reference.h"

#include <math.h>

#define DRAWS 300 /* the chance of missing a given one of 15 moves is 1 in 10^9 */

/* Sets of moves are bit masks. */
static unsigned bit_of(NimMove move) {
    return 1U << (move.row * NIM_ROWS + move.count - 1);
}

static unsigned kazukos_moves(NimPosition position, NimRule rule) {
    Random random = {(uint32_t)index_of(position)};
    unsigned moves = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        moves |= bit_of(kazuko_move(&position, rule, &random));
    }
    return moves;
}

/* 1 where every move loses; -1 where no coin is left to go wrong with. */
static double share_of_losing_moves(NimPosition position, NimRule rule) {
    NimChoice all = all_moves(position);
    if (all.count == 0) {
        return search_wins(position, rule) ? -1 : 1;
    }
    int losing = 0;
    for (int i = 0; i < all.count; i++) {
        losing += search_wins(after(position, all.moves[i]), rule);
    }
    return (double)losing / all.count;
}

static void assert_uniform(const int drawn[], int kinds, int draws_each) {
    double chi_square = 0;
    for (int i = 0; i < kinds; i++) {
        chi_square += pow(drawn[i] - draws_each, 2) / draws_each;
    }
    assert_true(chi_square < kinds + 4 * sqrt(2.0 * kinds));
}

TEST(exactly_the_moves_of_an_unfinished_game_are_legal) {
    static const uint8_t bytes[] = {0, 1, 2, 3, 4, 5, 6, 128, 255};
    for (int index = 0; index < ALL_POSITIONS; index++) {
        NimPosition position = position_at(index);
        NimChoice all = all_moves(position);
        assert_int_equal(nim_is_over(&position), all.count <= 1);
        int legal = 0;
        for (size_t row = 0; row < sizeof bytes; row++) {
            for (size_t count = 0; count < sizeof bytes; count++) {
                legal += nim_is_legal(&position, (NimMove){bytes[row], bytes[count]});
            }
        }
        assert_int_equal(legal, all.count > 1 ? all.count : 0);
        for (int i = 0; i < legal; i++) {
            assert_true(nim_is_legal(&position, all.moves[i]));
        }
    }
}

TEST(a_start_is_full_or_uniform_over_three_rows_and_more) {
    enum { STARTS = 720 - 1 - 15 - 85, DRAWS_EACH = 100 }; /* less those of 0, 1 and 2 rows */
    NimPosition position;
    nim_start(&position, false, NULL);
    assert_memory_equal(position.rows, position_of("12345").rows, NIM_ROWS);

    Random random = {1};
    int drawn[ALL_POSITIONS] = {0};
    for (int draw = 0; draw < STARTS * DRAWS_EACH; draw++) {
        nim_start(&position, true, &random);
        int rows = 0;
        for (int row = 0; row < NIM_ROWS; row++) {
            assert_in_range(position.rows[row], 0, row + 1);
            rows += position.rows[row] > 0;
        }
        assert_true(rows >= 3);
        drawn[index_of(position)]++;
    }
    int starts = 0;
    for (int index = 0; index < ALL_POSITIONS; index++) {
        if (drawn[index] > 0) {
            drawn[starts++] = drawn[index];
        }
    }
    assert_int_equal(starts, STARTS);
    assert_uniform(drawn, STARTS, DRAWS_EACH);
}

TEST(the_last_coin_decides_whether_taken_or_left) {
    NimRecord leaves_one = {NIM_LAST_LOSES, position_of("00003"), 1, {{4, 2}}};
    NimRecord takes_all = {NIM_LAST_LOSES, position_of("00003"), 1, {{4, 3}}};
    assert_int_equal(nim_loser(&leaves_one), 1);
    assert_int_equal(nim_loser(&takes_all), 0);
    leaves_one.rule = takes_all.rule = NIM_LAST_WINS;
    assert_int_equal(nim_loser(&leaves_one), 0);
    assert_int_equal(nim_loser(&takes_all), 1);
}

TEST(random_games_replay_and_have_the_right_loser) {
    Match match = {.players = {KAZUO, KAZUO}, .random_start = true};
    for (int game = 0; game < 2000; game++) {
        match.rule = (NimRule)(game % NIM_RULES);
        NimRecord record = play_game(&match);
        NimPosition position = record.start;
        for (uint8_t moves = 0; moves <= record.count; moves++) {
            NimPosition replayed;
            nim_replay(&record, moves, &replayed);
            assert_memory_equal(&replayed, &position, sizeof position);
            if (moves < record.count) {
                assert_true(nim_is_legal(&position, record.moves[moves]));
                position = after(position, record.moves[moves]);
            }
        }
        assert_int_equal(nim_loser(&record),
                         (record.count + search_wins(position, match.rule)) % 2);
    }
}

TEST(kazuo_draws_every_move_alike) {
    enum { DRAWS_EACH = 1000 };
    NimPosition full = position_of("12345");
    Random random = {2};
    int drawn[NIM_COINS] = {0};
    for (int draw = 0; draw < NIM_COINS * DRAWS_EACH; draw++) {
        NimMove move = kazuo_move(&full, &random);
        assert_true(nim_is_legal(&full, move));
        drawn[move.row * (move.row + 1) / 2 + move.count - 1]++;
    }
    assert_uniform(drawn, NIM_COINS, DRAWS_EACH);
}

TEST(kazuko_judges_every_position_as_the_search_does) {
    for (NimRule rule = 0; rule < NIM_RULES; rule++) {
        for (int index = 0; index < ALL_POSITIONS; index++) {
            NimPosition position = position_at(index);
            assert_int_equal(kazuko_can_win(&position, rule), search_wins(position, rule));
        }
    }
}

/* The winning moves are those after which every reply loses, so one measure covers both. */
static unsigned moves_with_most_room_for_error(NimPosition position, NimRule rule) {
    NimChoice all = all_moves(position);
    unsigned moves = 0;
    double most = -1;
    for (int i = 0; i < all.count; i++) {
        double room = share_of_losing_moves(after(position, all.moves[i]), rule);
        if (room >= most) {
            moves = (room > most ? 0 : moves) | bit_of(all.moves[i]);
            most = room;
        }
    }
    assert_int_equal(most == 1, search_wins(position, rule));
    return moves;
}

TEST(kazuko_plays_every_winning_move_or_else_leaves_most_room_for_error) {
    for (NimRule rule = 0; rule < NIM_RULES; rule++) {
        for (int index = 0; index < ALL_POSITIONS; index++) {
            NimPosition position = position_at(index);
            if (coins_in(position) > 1) {
                assert_int_equal(kazukos_moves(position, rule),
                                 moves_with_most_room_for_error(position, rule));
            }
        }
    }
}

TEST(known_counts_when_the_last_coin_loses) {
    int lost = 0, sorted = 0, sorted_lost = 0, xor_errs = 0;
    for (int index = 0; index < ALL_POSITIONS; index++) {
        NimPosition position = position_at(index);
        bool loses = !kazuko_can_win(&position, NIM_LAST_LOSES);
        lost += loses;
        sorted += is_sorted(position);
        sorted_lost += is_sorted(position) && loses;
        if (!loses && coins_in(position) > 1) { /* plain XOR is her play under the other rule */
            unsigned by_xor = kazukos_moves(position, NIM_LAST_WINS);
            xor_errs += kazuko_can_win(&position, NIM_LAST_WINS) &&
                        (by_xor & ~kazukos_moves(position, NIM_LAST_LOSES)) != 0;
        }
    }
    assert_int_equal(lost, 108);
    assert_int_equal(sorted, 132);
    assert_int_equal(sorted_lost, 21);
    assert_int_equal(xor_errs, 160);
}

TEST(known_positions_when_the_last_coin_loses) {
    assert_int_equal(kazukos_moves(position_of("12345"), NIM_LAST_LOSES),
                     bit_of((NimMove){0, 1}) | bit_of((NimMove){2, 1}) | bit_of((NimMove){4, 1}));
    assert_int_equal(kazukos_moves(position_of("11300"), NIM_LAST_LOSES), bit_of((NimMove){2, 2}));
    assert_int_equal(kazukos_moves(position_of("11300"), NIM_LAST_WINS), bit_of((NimMove){2, 3}));
    NimPosition two_two = position_of("02200"), one_one = position_of("11000");
    assert_false(kazuko_can_win(&two_two, NIM_LAST_LOSES));
    assert_true(kazuko_can_win(&one_one, NIM_LAST_LOSES));
}

int main(void) {
    return run_all_tests();
}
