/* HIt, through its keys and screens. */
#include "tests/support/host/rig.h"
#include "tests/support/reference.h"

#include <stdio.h>

static const char *marked(Number call) {
    static char text[16];
    Marks marks = reference_marks(hit_secret(), call);
    snprintf(text, sizeof text, "%03X H%db%d", call >> 4, HITS(marks), BLOWS(marks));
    return text;
}

static const char *answer(void) {
    static char text[16];
    snprintf(text, sizeof text, "AnS %03X", hit_secret() >> 4);
    return text;
}

TEST(a_game_from_the_menu_to_the_next) {
    rig_new(1);
    assert_shows("1 HIt");
    press("1");
    assert_shows("___   n1");
    press("01");
    assert_shows("01_   n1");
    press("2 OK");
    wait_ms(5000);
    assert_shows(marked(0x012F));
    press("1");
    assert_shows("1__   n2");
    press("DEL");
    Number secret = hit_secret();
    enter(secret);
    assert_shows(marked(secret));
    wait_ms(1000);
    assert_shows("In 2");
    wait_ms(1000);
    assert_shows(marked(secret));
    press("OK");
    assert_shows("___   n1");
    assert_int_not_equal(hit_secret(), secret);
}

TEST(wrong_keys_cost_nothing) {
    rig_new(1);
    press("1");
    assert_true(refuses("DEL") && refuses("OK") && refuses("UP") && refuses("DOWN"));
    press("56");
    assert_true(refuses("5") && refuses("OK"));
    press("7");
    assert_true(refuses("8"));
    assert_shows("567   n1");
}

TEST(a_key_in_the_results_first_second_only_ends_it) {
    rig_new(1);
    press("1");
    enter(hit_secret());
    press("OK");
    assert_shows("In 1");
    assert_true(refuses("5"));
    press("OK");
    assert_shows("___   n1");
}

TEST(each_hit_and_blow_sounds) {
    rig_new(1);
    press("1");
    Number call = wrong_call(hit_secret()); /* one hit and two blows */
    for (uint8_t place = 0; place < 3; place++) {
        tap(number_digit(call, place));
    }
    unsigned before = rig.tones;
    press("OK");
    wait_ms(1000);
    assert_int_equal(rig.tones - before, 3);
}

TEST(history_leads_back_to_the_digits_being_typed) {
    rig_new(1);
    press("1 012 OK 034 OK 567 UP");
    assert_shows(marked(0x034F));
    assert_int_equal(rig.out.screen.leds, 3);
    press("UP");
    assert_shows(marked(0x012F));
    assert_true(refuses("UP"));
    press("DOWN DOWN");
    assert_shows("567   n3");
    press("UP OK"); /* no call is played unseen */
    assert_shows("567   n3");
    press("DEL DEL DEL");
    enter(hit_secret());
    wait_ms(1100);
    press("UP UP");
    wait_ms(3000);
    assert_shows(marked(0x034F));
    press("DOWN DOWN");
    assert_soon_shows("In 3");
}

static bool coins_blink(void) {
    uint16_t before = rig.out.screen.leds;
    wait_ms(BEAT_MS);
    return rig.out.screen.leds != before;
}

TEST(a_game_ends_after_25_calls) {
    rig_new(1);
    press("1");
    for (int call = 1; call <= 25; call++) {
        char turn[32];
        snprintf(turn, sizeof turn, "012  %sn%d", call < 10 ? " " : "", call);
        press("012");
        assert_shows(turn);
        assert_int_equal(coins_blink(), call >= 16);
        press("OK");
    }
    assert_soon_shows(answer());
    press("MENU 5 DOWN");
    assert_shows("PLAy   1");
    press("DOWN");
    assert_shows("bEAt   0");
}

TEST(a_game_is_offered_again_once_someone_has_moved) {
    rig_new(1);
    press("1 12 MENU 1");
    assert_shows("___   n1");
    press("012 OK MENU 1");
    assert_shows("1 GO On");
    press("DEL");
    assert_shows("1 HIt");
    press("1 1");
    assert_shows(marked(0x012F));
    const char *given_up = answer();
    press("MENU 1 DOWN");
    assert_shows("2 FrESH");
    press("OK");
    assert_shows("SUrE");
    assert_soon_shows("no");
    assert_true(refuses("1") && refuses("2"));
    press("OK");
    assert_shows("1 GO On");
    press("2 UP DEL");
    assert_shows("1 GO On");
    press("2 DOWN");
    assert_shows("yES");
    press("OK");
    assert_shows(given_up);
    press("7");
    assert_shows("7__   n1");
    press("MENU 5 DOWN");
    assert_shows("PLAy   1");
}

TEST(a_game_keeps_its_length_and_the_next_takes_the_new_one) {
    rig_new(1);
    press("1 012 OK MENU 6 OK MENU 1 1 DOWN");
    assert_shows("___   n2");
    enter(hit_secret());
    press("OK OK");
    assert_shows("____  n1");
    press("0123 OK");
    assert_shows("0123.H?.b?");
}

TEST(hints_count_then_call_and_the_game_is_only_played) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        rig_new(seed);
        press("1 HINT");
        assert_shows("LEFt 648");
        press("4");
        assert_shows("4__   n1");
        for (int calls = 0; !is_showing("??? H3b0"); calls++) {
            assert_true(calls < 7);
            press("HINT HINT OK");
        }
        press("MENU 5 DOWN");
        assert_shows("PLAy   1");
        press("DOWN");
        assert_shows("bEAt   0");
    }
}

TEST(a_hint_is_not_forgotten_with_the_batteries) {
    rig_new(1);
    press("1 HINT");
    settle();
    rig_power_on(1);
    enter(hit_secret());
    press("MENU 5 DOWN DOWN");
    assert_shows("bEAt   0");
}

int main(void) {
    return run_all_tests();
}
