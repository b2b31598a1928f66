/* What the toy shows, it has kept: a cut or MENU straight after a screen takes nothing back. */
#include "tests/support/host/rig.h"

/* Holds a key until the screen appears, and cuts the power in that very millisecond. */
static void cut_as_it_shows(Key key, const char *pattern) {
    settle();
    rig_set_contacts(contact_of(key));
    assert_soon_shows(pattern);
    rig.closed = 0;
    rig_power_on(2);
    wait_ms(200);
}

TEST(a_secret_shows_only_once_the_loss_is_saved) {
    rig_new(1);
    press("1 012 OK MENU 1 2 DOWN");
    cut_as_it_shows(KEY_OK, "AnS ???");
    assert_shows("___   n1");
    assert_int_equal(score_of(ITEM_hit_game).played, 1);
}

TEST(so_does_the_new_game_after_giving_up_one_with_no_secret) {
    rig_new(1);
    press("3 1 1 5 OK MENU 4 OK 01 OK MENU 3 2 DOWN");
    cut_as_it_shows(KEY_OK, "P1");
    assert_int_equal(score_of(ITEM_coins_game).played, 1);
    press("MENU 4 2 DOWN");
    cut_as_it_shows(KEY_OK, "CHOOSE");
    assert_int_equal(score_of(ITEM_read_game).played, 1);
}

TEST(hurrying_the_last_call_on_does_not_outrun_its_save) {
    rig_new(1);
    press("1");
    for (int call = 1; call < MAX_CALLS; call++) {
        press("012 OK");
    }
    press("012");
    settle();
    rig_set_contacts(contact_of(KEY_OK));
    wait_ms(20);
    rig_set_contacts(contact_of(KEY_OK) | contact_of(1));
    assert_soon_shows("AnS ???");
    rig.closed = 0;
    rig_power_on(2);
    assert_int_equal(score_of(ITEM_hit_game).played, 1);
}

TEST(a_hint_shows_only_once_it_is_counted) {
    rig_new(1);
    press("1 012 OK");
    cut_as_it_shows(KEY_HINT, "LEFt ???");
    enter(hit_secret());
    assert_int_equal(score_of(ITEM_hit_game).played, 1);
    assert_int_equal(score_of(ITEM_hit_game).won, 0);
}

TEST(a_safes_digits_show_only_once_it_counts_as_told) {
    rig_new(1);
    press("7 OK");
    cut_as_it_shows(KEY_HINT, "4__   n1");
    press("MENU 7 OK 491 OK MENU 7 OK 012 OK 013 OK 014");
    cut_as_it_shows(KEY_OK, "AnS 386");
    press("MENU 7 OK 386 OK");
    assert_int_equal(score_of(ITEM_safe_game).played, 3);
    assert_int_equal(score_of(ITEM_safe_game).won, 0);
}

TEST(done_means_saved) {
    static const Kenta nothing;
    rig_new(1);
    press("4 OK 30 OK MENU 3 4 3 UP UP UP");
    wait_ms(5000);
    press("MENU 6 UP UP UP OK");
    cut_as_it_shows(2, "donE");
    assert_int_equal(score_of(ITEM_coins_game).lessons[0], 0);
    press("6 UP UP OK");
    cut_as_it_shows(2, "donE");
    assert_int_equal(score_of(ITEM_read_game).played, 0);
    press("3");
    Kenta kenta = kenta_now();
    assert_memory_equal(&kenta, &nothing, sizeof kenta);
}

TEST(the_toys_call_is_saved_before_it_shows) {
    for (uint32_t seed = 0; seed < 10; seed++) {
        rig_new(seed);
        press("2 2 1 987 OK 012 OK");
        settle();
        rig_set_contacts(contact_of(KEY_OK));
        while (!(rig.out.screen.leds & LED_LAMP) || !is_showing("??? ?E?b")) {
            wait_ms(1);
        }
        Number call = shown_number(0, 3);
        rig.closed = 0;
        rig_power_on(seed + 1);
        assert_true(rig.out.screen.leds & LED_LAMP);
        assert_int_equal(shown_number(0, 3), call);
    }
}

TEST(the_toy_does_not_choose_its_coins_again) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        rig_new(seed);
        press("3 1 2 5 OK");
        assert_soon_shows("r? -?");
        char after[] = "12344 P1";
        char *row = &after[number_digit(shown_number(1, 1), 0) - 1];
        *row = (char)(*row - number_digit(shown_number(4, 1), 0));
        if (seed % 2 == 0) {
            rig_power_on(seed + 1);
        } else {
            press("MENU 3 1");
        }
        assert_soon_shows(after);
    }
}

TEST(a_cut_costs_kenta_two_seconds_at_most) {
    enum { STEP_MS = 100, STEPS_LOST = 2000 / STEP_MS, STEPS = 150 };
    static Kenta knew[STEPS];
    static Rig training;
    rig_new(1);
    press("3 4 3 UP UP UP");
    for (int step = 0; step < STEPS; step++) {
        wait_ms(STEP_MS);
        knew[step] = kenta_now();
        if (step < STEPS_LOST) {
            continue;
        }
        training = rig;
        rig_power_on(1);
        Kenta kept = kenta_now();
        for (unsigned position = 0; position < KENTA_POSITIONS; position++) {
            unsigned bits = 3U << position % 4 * 2;
            assert_true(!(knew[step - STEPS_LOST].bytes[position / 4] & bits) ||
                        (kept.bytes[position / 4] & bits));
        }
        rig = training;
    }
    assert_memory_not_equal(&knew[STEPS_LOST], &knew[STEPS - STEPS_LOST], sizeof(Kenta));
}

TEST(one_endless_game_lets_no_sequence_number_grow_old) {
    rig_new(1);
    press("1");
    enter(hit_secret());
    press("MENU 4 OK");
    for (int marks = 0; marks < 16500; marks++) {
        press("01 OK DEL");
    }
    press("MENU 1");
    enter(hit_secret());
    settle();
    rig_power_on(1);
    assert_soon_shows("In 1");
    assert_int_equal(score_of(ITEM_hit_game).won, 2);
}

int main(void) {
    return run_all_tests();
}
