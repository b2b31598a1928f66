/* What lies around the games: SEtUP, StAtS, sleep, the supply and the self-test. */
#include "tests/support/host/rig.h"

#define MINUTE_MS 60000

static void win_hit_in(int calls) {
    press("MENU 1");
    while (--calls != 0) {
        enter(wrong_call(hit_secret()));
    }
    enter(hit_secret());
}

static void assert_list(const char *const *texts, size_t count) {
    for (size_t i = 0; i <= count; i++) {
        assert_shows(texts[i % count]);
        press("DOWN");
    }
    press("UP");
    for (size_t i = count; i-- != 0;) {
        press("UP");
        assert_shows(texts[i]);
    }
}

#define ASSERT_LIST(...)                                                                           \
    assert_list((const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

/* Goes down some rows of a longer list, back up, and down to the last again. */
static void assert_rows(const char *const *texts) {
    assert_shows(*texts);
    for (; texts[1] != NULL; texts++) {
        press("DOWN UP");
        assert_shows(texts[0]);
        press("DOWN");
        assert_shows(texts[1]);
    }
}

#define ASSERT_ROWS(...) assert_rows((const char *const[]){__VA_ARGS__, NULL})

TEST(setup_lists_and_steps_its_items) {
    rig_new(1);
    press("6");
    ASSERT_LIST("LEn 3", "Snd On", "LIGHt 3", "LASt bAd", "PILE ALL", "FOrGEt", "CLr StAt", "tESt");
    assert_true(refuses("1"));
    press("DOWN DOWN");
    for (int level = 2; level < 8; level++) {
        char text[] = "LIGHt ?";
        text[6] = (char)('1' + level % 5);
        assert_shows(text);
        assert_int_equal(rig.out.brightness, level % 5);
        press("OK");
    }
    press("DEL");
    assert_shows("6 SEtUP");
}

TEST(statistics_add_up_and_are_cleared_only_after_a_yes) {
    rig_new(1);
    win_hit_in(5);
    win_hit_in(2);
    win_hit_in(4);
    press("MENU 1 012 OK MENU 1 2 DOWN OK MENU 5");
    ASSERT_ROWS("HIt", "PLAy   4", "bEAt   3", "bESt   2", "AUG   3.7", "dUEL");
    ASSERT_ROWS("dUEL", "PLAy   0", "bEAt   0");
    press("3");
    ASSERT_ROWS("CoinS", "PLAy   0", "bEAt   0", "SEEn   0", "LEArn  1", "PEEr   1", "rEAd",
                "PLAy   0", "bEAt   0");
    assert_true(refuses("5") && refuses("6"));
    press("DEL 6 UP UP OK");
    assert_shows("SUrE");
    press("OK OK DEL OK DOWN DEL MENU 5 DOWN");
    assert_shows("PLAy   4");
    press("MENU 6 UP UP OK 2 MENU 5 DOWN");
    assert_shows("PLAy   0");
    press("DOWN DOWN");
    assert_shows("bESt   -");
}

TEST(clearing_the_statistics_leaves_kentas) {
    rig_new(1);
    set_score(ITEM_coins_game, (Score){.played = 5, .lessons = {7, 8}});
    press("6 UP UP OK 2 MENU 5 3 DOWN");
    assert_shows("PLAy   0");
    press("DOWN DOWN");
    assert_shows("SEEn   7");
}

TEST(counters_stop_at_their_maximum) {
    rig_new(1);
    set_score(ITEM_hit_game, (Score){9998, 9998, {1}, {9998UL * 25}});
    win_hit_in(1);
    win_hit_in(1);
    press("MENU 5 DOWN");
    assert_shows("PLAy9999");
    press("DOWN");
    assert_shows("bEAt9999");
    press("DOWN DOWN");
    assert_shows("AUG  25.0");
}

static void assert_sleeps_after(const char *keys, unsigned minutes) {
    rig_new(1);
    rig.slice_ms = 20;
    press(keys);
    wait_ms(minutes * MINUTE_MS - 1000);
    assert_false(rig.asleep);
    wait_ms(3000);
    assert_true(rig.asleep);
    assert_int_equal(rig.bytes_left, 0);
}

TEST(it_sleeps_after_one_three_or_ten_minutes) {
    assert_sleeps_after("DOWN", 1);
    assert_sleeps_after("6", 1);
    assert_sleeps_after("4 OK 30 OK", 1);
    assert_sleeps_after("2", 3);
    assert_sleeps_after("1 012 OK", 3);
    assert_sleeps_after("3 2 4", 10);
    assert_sleeps_after("3 2 4 UP UP UP", 10);
}

TEST(any_key_wakes_it_and_does_nothing_else) {
    rig_new(1);
    press("1 12");
    for (Key key = 0; key < (Key)KEY_COUNT; key++) {
        wait_ms(4 * MINUTE_MS);
        assert_true(rig.asleep);
        unsigned tones = rig.tones;
        tap(key);
        assert_shows("12_   n1");
        assert_int_equal(rig.tones, tones);
    }
}

TEST(with_nothing_to_learn_the_toy_against_itself_saves_every_five_minutes_and_on_sleep) {
    rig_new(1);
    press("3 2 3");
    settle();
    unsigned saves_at[4];
    unsigned saves = 0;
    for (unsigned second = 0; second < 660; second += 10) {
        rig.logged = 0;
        wait_ms(10000);
        if (rig.logged != 0 && (saves == 0 || second > saves_at[saves - 1] + 10)) {
            assert_true(saves < COUNT_OF(saves_at));
            saves_at[saves++] = second;
        }
    }
    assert_int_equal(saves, 2);
    assert_in_range(saves_at[0], 290, 300);
    assert_in_range(saves_at[1], 590, 600);
}

TEST(a_weak_battery_is_told_and_the_toy_saves_all_the_same) {
    rig_new(1);
    rig_set_supply(2800);
    assert_soon_shows("LO bAtt");
    press("1 012 OK");
    settle();
    rig_set_supply(4500);
    rig_power_on(1);
    assert_shows("012 H?b?");
}

TEST(the_same_keys_after_each_power_on_give_other_secrets) {
    rig_new(1);
    Number secrets[12];
    int repeats = 0;
    press("6 OK");
    for (size_t game = 0; game < COUNT_OF(secrets); game++) {
        settle();
        rig_power_on(1);
        press("MENU 1");
        secrets[game] = hit_secret();
        for (size_t earlier = 0; earlier < game; earlier++) {
            repeats += secrets[earlier] == secrets[game];
        }
    }
    assert_int_equal(repeats, 0);
}

TEST(the_self_test_lights_all_and_writes_nothing) {
    rig_new(1);
    press("6 DOWN OK MENU 1 012 OK");
    settle();
    rig.logged = 0;
    rig.closed = CONTACT_1 | CONTACT_MENU;
    rig_power_on(1);
    wait_ms(60);
    for (int light = 0; light < 80; light++) {
        for (int place = 0; place < SCREEN_DIGITS; place++) {
            assert_int_equal(shown_segments()[place], light / 8 == place ? 1 << light % 8 : 0);
        }
        assert_int_equal(rig.out.screen.leds, light < 64 ? 0 : 1 << (light - 64));
        rig_set_contacts(light < 20 ? rig.closed : 0);
        wait_ms(120);
    }
    assert_shows("bAtt 4.50");
    assert_soon_shows("rEL " KAZU_VERSION);
    assert_true(rig.tones != 0);
    assert_soon_shows("PrESS");
    press("6 DEL");
    assert_shows("r4 c1");
    assert_int_equal(rig.out.screen.leds, contact_of(6) | contact_of(KEY_DEL));
    rig_set_contacts(CONTACT_MENU);
    wait_ms(1500);
    assert_shows("r4 c4");
    rig_set_contacts(0);
    wait_ms(32000);
    assert_shows("012 H?b?");
    assert_int_equal(rig.logged, 0);
}

TEST(the_self_test_opens_from_setup_and_menu_ends_it) {
    rig_new(1);
    press("6 UP OK 5");
    assert_shows("r2 c2");
    press("MENU");
    assert_shows("1 HIt");
}

int main(void) {
    return run_all_tests();
}
