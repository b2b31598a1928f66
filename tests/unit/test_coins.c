/* CoinS, through its keys and screens. */
#include "tests/support/host/rig.h"

#include "sim/text.h"

#define FULL_ROWS 0x7FFF
#define TO_THE_LAST_TWO "55555 OK 4444 OK 333 OK 2 OK"

TEST(marking_and_taking) {
    rig_new(1);
    press("3");
    assert_shows("P1");
    press("1");
    assert_shows("P2");
    press("DEL");
    assert_soon_shows("1 yoU");
    press("1 1");
    assert_shows("12345 P1");
    assert_int_equal(rig.out.screen.leds, FULL_ROWS);
    assert_true(refuses("OK") && refuses("DEL") && refuses("0") && refuses("6") && refuses("UP"));
    press("22");
    assert_true(refuses("2"));
    press("333 DEL");
    assert_shows("r3 -2");
    assert_int_equal(rig.out.screen.blinking, 0x30);
    press("OK");
    assert_shows("12145 P2");
    assert_int_equal(rig.out.screen.leds, (FULL_ROWS ^ 0x30) | LED_LAMP);
    press("1 OK");
    assert_true(refuses("1"));
}

TEST(the_last_coin_loses_whether_left_or_taken) {
    rig_new(1);
    press("3 1 1 " TO_THE_LAST_TWO " 1 OK");
    assert_shows("P2 LOSt");
    press("OK OK 55555 OK 4444 OK 333 OK 1 OK 22 OK");
    assert_shows("P1 LOSt");
}

TEST(a_game_keeps_its_rule_and_a_rematch_takes_the_new_one) {
    rig_new(1);
    press("3 1 1 " TO_THE_LAST_TWO " MENU 6 DOWN DOWN DOWN OK MENU 3 1 1 OK");
    assert_shows("P2 LOSt");
    press("OK OK " TO_THE_LAST_TWO " 1 OK");
    assert_shows("P1 LOSt");
}

TEST(a_replay_goes_both_ways) {
    rig_new(1);
    press("3 1 1 " TO_THE_LAST_TWO " 1 OK");
    wait_ms(1000);
    assert_true(refuses("DEL") && refuses("1"));
    press("UP");
    assert_shows("01000 P2");
    press("UP");
    assert_shows("11000 P1");
    press("DOWN DOWN DOWN");
    assert_shows("12345 P1");
    press("DOWN");
    assert_shows("12340 P2");
}

TEST(the_toy_shows_its_move_and_a_key_only_hurries_it) {
    rig_new(1);
    press("3 3 1");
    assert_shows("12345 P1");
    assert_soon_shows("r? -1");
    assert_soon_shows("????? P2");
    press("22 OK 4");
    assert_shows("????? P2");
    press("MENU 3");
    assert_shows("1 GO On");
}

TEST(hints_beat_kazuko_but_count_only_as_played) {
    rig_new(1);
    press("3 1 3");
    for (int moves = 0; !is_showing("toy LOSt"); moves++) {
        assert_true(moves < 8);
        press("HINT");
        assert_shows("r? -?");
        press("OK");
        wait_ms(2000);
    }
    press("MENU 5 3 DOWN");
    assert_shows("PLAy   1");
    press("DOWN");
    assert_shows("bEAt   0");
    press("MENU 3 3 1 OK HINT");
    assert_shows("LOSInG");
}

static void take_any_coin(void) {
    uint8_t row = 0;
    while (sim_character(shown_segments()[row]) == '0') {
        row++;
    }
    tap((Key)(row + 1));
    press("OK");
    wait_ms(2000);
}

TEST(kazuko_beats_a_careless_person_and_kazuo_does_not_always) {
    rig_new(1);
    press("3 3 1 OK");
    while (!is_showing("??? LOSt")) {
        take_any_coin();
    }
    assert_shows("yoU LOSt");
    press("MENU 3 1 2");
    for (int moves = 0; !is_showing("toy LOSt"); moves++) {
        assert_true(moves < 100);
        is_showing("yoU LOSt") ? press("OK OK") : take_any_coin();
        wait_ms(2000);
    }
    press("MENU 5 3 DOWN DOWN");
    assert_shows("bEAt   1");
}

TEST(the_toy_does_not_play_on_behind_the_offer) {
    rig_new(1);
    press("3 1 3 55555 OK MENU 3");
    wait_ms(5000);
    assert_shows("1 GO On");
    press("1");
    assert_shows("12300 P1"); /* she had chosen her move, which is the only one that wins */
}

TEST(a_random_start_varies) {
    rig_new(1);
    press("6 DOWN DOWN DOWN DOWN OK");
    assert_shows("PILE rnd");
    uint16_t sometimes = 0;
    uint16_t always = FULL_ROWS;
    for (int game = 0; game < 50; game++) {
        press("MENU 3 1 1");
        sometimes |= rig.out.screen.leds;
        always &= rig.out.screen.leds;
    }
    assert_int_equal(sometimes, FULL_ROWS);
    assert_int_equal(always, 0);
}

static void watch_until(const char *text) {
    for (int tries = 0; tries < 20 && !comes_to_show(text); tries++) {
    }
    assert_shows(text);
}

TEST(the_toy_plays_itself_with_the_score_between_games) {
    rig_new(1);
    press("3 3 2");
    assert_true(refuses("DOWN"));
    watch_until("P2 LOSt");
    assert_soon_shows("1-0");
    assert_soon_shows("12345 P1");
    press("UP");
    assert_shows("SPEEd 2");
    watch_until("2-0");
    assert_false(rig.out.screen.leds & LED_LAMP);
    press("UP UP");
    wait_ms(60000);
    assert_shows("999-0");
    press("MENU 5 3 DOWN");
    assert_shows("PLAy   0");
}

TEST(kenta_trains_for_one_rule_at_a_time_and_can_forget) {
    rig_new(1);
    press("3 4 3");
    watch_until("LEArn ??");
    press("UP UP UP");
    watch_until("LEArn100");
    press("MENU");
    settle();
    rig_power_on(1);
    press("5 4 UP UP");
    assert_shows("LEArn100");
    press("MENU 6 DOWN DOWN DOWN OK MENU 5 4 UP UP");
    assert_shows("LEArn  ?");
    press("UP");
    assert_shows("SEEn   0");
    press("MENU 6 DOWN DOWN DOWN OK DOWN DOWN OK 2 MENU 3 MENU 5 4 UP UP");
    assert_shows("LEArn  1");
    press("UP");
    assert_shows("SEEn   0");
}

TEST(the_toys_opening_move_keeps_the_game) {
    rig_new(1);
    press("3 3 1 MENU 3");
    assert_shows("1 GO On");
}

int main(void) {
    return run_all_tests();
}
