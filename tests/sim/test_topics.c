/* Waiting for topics on the toy's image: what shows at that moment is the topic's own screen. */
#include <stdlib.h>
#include <string.h>

#include "sim/kazusim.h"
#include "tests/support/check.h"

static Sim *start(SimConfig config) {
    static SimImage image;
    char path[FILENAME_MAX];
    SimError error;
    (void)snprintf(path, sizeof path, "%s/kazu.hex", getenv("BUILD") ? getenv("BUILD") : "build");
    assert_true(sim_image_load(&image, path, &error));
    config.image = &image;
    return sim_create(&config);
}

static int await(Sim *sim, const char *names) {
    SimError error;
    return sim_await_topic(sim, names, sim_cycles(sim, SIM_EXPECT_MS), &error);
}

/* The wait begins as the key goes down, and at another moment of the scan each time. */
static void assert_key_brings(Sim *sim, SimKey key, const char *topic, const char *text) {
    sim_contact(sim, key, true);
    assert_int_equal(await(sim, topic), 0);
    assert_true(sim_shows(sim_view(sim).segments, text));
    sim_contact(sim, key, false);
    sim_run_ms(sim, SIM_PRESS_MS + 0.37);
}

static void play_a_long_game(SimConfig config) {
    Sim *sim = start(config);
    assert_int_equal(await(sim, "hit.call duel.menu hit.menu"), 2);
    assert_string_equal(sim_view(sim).text, "1 HIt   ");
    sim_press(sim, SIM_KEY_OK);
    for (size_t call = 1; call <= 20; call++) {
        const SimRow *rows;
        assert_key_brings(sim, SIM_KEY_0, "hit.call_typing", "0__  ???");
        sim_type(sim, "12");
        sim_contact(sim, SIM_KEY_OK, true);
        assert_int_equal(await(sim, "marks"), 0);
        assert_true(sim_shows(sim_view(sim).segments, "012 H?b?"));
        assert_int_equal(sim_sheet(sim, &rows), call);
        sim_contact(sim, SIM_KEY_OK, false);
    }
    sim_destroy(sim);
}

TEST(the_digits_and_the_sheet_have_caught_up_at_either_speed) {
    play_a_long_game((SimConfig){0});
    play_a_long_game((SimConfig){.factory_fuses = true});
}

TEST(a_wait_takes_no_time_if_it_is_met_and_just_its_limit_if_not) {
    Sim *sim = start((SimConfig){0});
    SimError error;
    assert_int_equal(sim_commentary(sim), SIM_COMMENTARY_NOT_YET);
    assert_int_equal(await(sim, "menu"), 0);
    uint64_t began = sim_now(sim);
    assert_true(await(sim, "menu") == 0 && sim_await_leds(sim, UINT16_MAX, 0, 1000));
    assert_int_equal(await(sim, "menu hit.mark"), SIM_TOPIC_REFUSED);
    assert_int_equal(sim_now(sim), began);
    assert_int_equal(sim_await_topic(sim, "duel.menu", 12345, &error), SIM_TOPIC_UNMET);
    assert_false(sim_await_leds(sim, SIM_LAMP, SIM_LAMP, 20000) || sim_await_note(sim, 440, 300));
    assert_int_equal(sim_now(sim), began + 12345 + 20000 + 300);
    sim_destroy(sim);
}

int main(void) {
    return run_all_tests();
}
