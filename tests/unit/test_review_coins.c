/* HINT after a game of CoinS, through its keys and screens. */
#include "sim/text.h"
#include "tests/support/host/rig.h"
#include "tests/support/review_reference.h"

#include <stdio.h>

/* P1 keeps the upper hand until the third move, from 02340, and loses. */
#define THROWN_AWAY "1 OK 55555 OK 4444 OK 3 OK 22 OK 3 OK"

static int digit_in(int place) {
    return sim_character(shown_segments()[place]) - '0';
}

static NimPosition shown_rows(void) {
    NimPosition position;
    assert_shows("????? P?");
    for (int row = 0; row < NIM_ROWS; row++) {
        position.rows[row] = (uint8_t)digit_in(row);
    }
    return position;
}

/* Two people play at random, from the position on show to the result. */
static NimRecord play_at_random(Random *random, NimRule rule) {
    NimRecord record = {.rule = rule, .start = shown_rows()};
    for (NimPosition position = record.start; coins_in(position) > 1;) {
        NimChoice all = all_moves(position);
        NimMove move = record.moves[record.count++] = all.moves[random_below(random, all.count)];
        for (int coin = 0; coin < move.count; coin++) {
            tap((Key)(move.row + 1));
        }
        press("OK");
        position = after(position, move);
    }
    wait_ms(1300);
    return record;
}

/* Returns the position that the marked move would leave. */
static NimPosition assert_marks_a_win(const NimRecord *record, int moves) {
    assert_soon_shows("r? -?");
    NimMove move = {(uint8_t)(digit_in(1) - 1), (uint8_t)digit_in(4)};
    NimPosition position = position_after(record, moves);
    assert_in_range(move.count, 1, position.rows[move.row]);
    assert_int_equal(__builtin_popcount(rig.out.screen.blinking), move.count);
    assert_int_equal(__builtin_popcount((rig.out.screen.leds | rig.out.screen.blinking) & 0x7FFF),
                     coins_in(position));
    assert_int_equal(!!(rig.out.screen.leds & LED_LAMP), moves % 2);
    assert_false(search_wins(after(position, move), record->rule));
    return after(position, move);
}

static void begin_with_rule(uint32_t game) {
    rig_new(game);
    press(game % 2 ? "6 DOWN DOWN DOWN OK DOWN OK MENU 3 1 1" : "6 UP UP UP UP OK MENU 3 1 1");
}

TEST(at_the_result_it_goes_to_the_turning_point_and_ok_plays_on) {
    Random random = {1};
    int never = 0;
    for (uint32_t game = 0; game < 200; game++) {
        begin_with_rule(game);
        NimRecord record = play_at_random(&random, (NimRule)(game % 2));
        int turning_point = search_turning_point(&record);
        press("HINT");
        if (turning_point < 0) {
            assert_soon_shows("LOSInG");
            assert_soon_shows("P? LOSt");
            never++;
            continue;
        }
        NimPosition left = assert_marks_a_win(&record, turning_point);
        press("OK");
        if (coins_in(left) > 1) {
            assert_int_equal(index_of(shown_rows()), index_of(left));
            assert_shows(turning_point % 2 ? "????? P1" : "????? P2");
        } else {
            assert_shows(turning_point % 2 ? "P1 LOSt" : "P2 LOSt");
        }
    }
    assert_true(never > 5);
}

TEST(in_the_replay_it_judges_the_position_on_show) {
    Random random = {2};
    for (uint32_t game = 0; game < 30; game++) {
        begin_with_rule(game);
        NimRecord record = play_at_random(&random, (NimRule)(game % 2));
        for (int moves = 0; moves < record.count; moves++) {
            press("DOWN");
            NimPosition position = position_after(&record, moves);
            assert_int_equal(index_of(shown_rows()), index_of(position));
            press("HINT");
            if (search_wins(position, record.rule)) {
                assert_marks_a_win(&record, moves);
            } else {
                assert_soon_shows("LOSInG");
            }
        }
    }
}

TEST(up_and_down_put_the_move_away_and_ok_is_then_a_rematch) {
    rig_new(1);
    press("3 1 1 " THROWN_AWAY);
    wait_ms(1300);
    assert_shows("P1 LOSt");
    press("HINT");
    assert_shows("r4 -3");
    assert_true(refuses("1"));
    press("UP");
    assert_shows("02345 P2");
    press("DOWN HINT DEL");
    assert_shows("02340 P1");
    press("HINT DOWN");
    assert_shows("02300 P2");
    press("OK");
    assert_shows("12345 P1");
    assert_int_equal(score_of(ITEM_coins_game).played, 1);
}

TEST(the_game_that_goes_on_is_saved) {
    rig_new(1);
    press("3 1 1 " THROWN_AWAY);
    wait_ms(1300);
    press("HINT OK MENU 3");
    assert_shows("1 GO On");
    press("OK");
    settle();
    rig_power_on(2);
    assert_shows("02310 P2");
}

static void take_one_coin(void) {
    uint8_t row = 0;
    while (digit_in(row) == 0) {
        row++;
    }
    tap((Key)(row + 1));
    press("OK");
}

TEST(a_win_from_the_turning_point_counts_as_played_only) {
    rig_new(1);
    press("3 1 3 55555 OK");
    for (wait_ms(2500); !is_showing("yoU LOSt"); wait_ms(2500)) {
        take_one_coin();
    }
    wait_ms(1300);
    press("HINT OK");
    for (wait_ms(2500); !is_showing("toy LOSt"); wait_ms(2500)) {
        NimPosition position = shown_rows();
        NimChoice all = all_moves(position);
        NimMove *move = all.moves;
        while (search_wins(after(position, *move), NIM_LAST_LOSES)) {
            assert_true(++move < all.moves + all.count);
        }
        for (int coin = 0; coin < move->count; coin++) {
            tap((Key)(move->row + 1));
        }
        press("OK");
    }
    assert_int_equal(score_of(ITEM_coins_game).played, 2);
    assert_int_equal(score_of(ITEM_coins_game).won, 0);
}

int main(void) {
    return run_all_tests();
}
