/* The self-test, as someone who has just soldered the board would use it. */
#include "tests/support/hex/player.h"
#include "tests/support/hex/tour.h"
#include "tests/support/hex/watch.h"

enum { LIGHTS = SIM_DIGITS * SEGMENT_LINES + 16 };

static void power_on_holding_1_and_menu(void) {
    sim_power_off(sim, SIM_TEAR_ANY);
    sim_contact(sim, (SimKey)1, true);
    sim_contact(sim, SIM_KEY_MENU, true);
    wait_ms(30);
    sim_power_on(sim);
}

static void let_go(void) {
    sim_contact(sim, (SimKey)1, false);
    sim_contact(sim, SIM_KEY_MENU, false);
}

static bool is_lit_alone(unsigned light) {
    SimView view = sim_view(sim);
    unsigned leds = sim_leds(sim);
    for (unsigned place = 0; place < SIM_DIGITS; place++) {
        if (view.segments[place] != (light / 8 == place ? 1 << light % 8 : 0)) {
            return false;
        }
    }
    return leds == (light / 8 < SIM_DIGITS ? 0 : 1U << (light - 8 * SIM_DIGITS));
}

TEST(every_segment_and_led_lights_alone_in_turn_and_a_tune_follows) {
    const uint32_t *hz;
    rig_new(1);
    press("6 DOWN OK"); /* the sound is off */
    settle();
    power_on_holding_1_and_menu();
    for (unsigned light = 0; light < LIGHTS; light++) {
        for (int ms = 0; !is_lit_alone(light); ms += 10) {
            assert_in_range(ms, 0, 500);
            wait_ms(10);
        }
        if (light == 20) {
            let_go();
            sim_take_tones(sim, &hz);
        }
    }
    assert_soon_shows("bAtt ???");
    assert_int_not_equal(sim_take_tones(sim, &hz), 0);
    assert_in_range(shown_figure(), 440, 460);
    assert_soon_shows("rEL " KAZU_VERSION);
    sim_set_vcc(sim, 3300);
    assert_soon_shows("PrESS");
    assert_soon_shows("bAtt ???");
    assert_in_range(shown_figure(), 320, 340);
}

TEST(each_key_shows_its_row_and_column) {
    rig_new(1);
    press("6 UP OK");
    for (unsigned place = 0; place < SIM_KEYS; place++) {
        SimKey key = sim_key_at(place / 4, place % 4);
        sim_contact(sim, key, true);
        assert_soon_shows("r%u c%u", 1 + place / 4, 1 + place % 4);
        sim_contact(sim, key, false);
        wait_ms(40);
    }
    assert_soon_shows("1 HIt");
}

TEST(it_times_out_to_the_game_and_writes_nothing) {
    rig_used();
    press("1 1");
    settle();
    unsigned writes = sim_status(sim).eeprom_writes;
    power_on_holding_1_and_menu();
    wait_ms(1500); /* long enough to mute, anywhere else */
    let_go();
    press("123 OK HINT DEL");
    sim_contact(sim, SIM_KEY_MENU, true);
    wait_ms(1500);
    sim_contact(sim, SIM_KEY_MENU, false);
    wait_ms(45000);
    assert_int_equal(sim_status(sim).eeprom_writes, writes);
    assert_soon_shows("034 H?b?");
}

int main(void) {
    return run_all_tests();
}
