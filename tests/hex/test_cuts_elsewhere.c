/* Power cuts during the saves that no move causes. */
#include "tests/support/hex/cuts.h"
#include "tests/support/hex/player.h"
#include "tests/support/hex/tour.h"
#include "tests/support/hex/watch.h"

TEST(giving_a_game_up) {
    cut_after("1 2 DOWN", "OK");
}

TEST(a_setting) {
    cut_after("6", "OK");
}

TEST(forgetting) {
    cut_after("6 UP UP UP OK", "2");
}

TEST(clearing_the_statistics) {
    cut_after("6 UP UP OK", "2");
}

TEST(leaving_toy_against_toy) {
    rig_used();
    press("3 2 DOWN OK 4 3");
    sim_type(sim, "UP UP UP");
    wait_ms(8000); /* by now he has nothing more to learn, and only the games are counted */
    cut_key("MENU");
}

TEST(a_lesson_while_the_toy_plays_itself) {
    rig_used();
    press("3 2 DOWN OK 4 3");
    settle();
    watch();
    while (watched.log.count == 0) {
        wait_ms(100);
    }
    cut_everywhere();
}

/* MENU saves all that he knows. */
static double skill_after(unsigned cut) {
    if (cut) {
        wait_ms(2000);
        rig_power_on();
    }
    return statistic(COINS, STAT_SKILL);
}

TEST(a_cut_costs_kenta_at_most_two_seconds_at_any_pace) {
    static const char *const paces[] = {"UP", "UP UP", "UP UP UP"};
    for (unsigned pace = 0; pace < COUNT_OF(paces); pace++) {
        double skill = 0;
        rig_new(pace);
        press("3 4 3");
        sim_type(sim, paces[pace]);
        for (unsigned cuts = 0; cuts < 8; cuts++) {
            wait_ms(pace == 2 ? 170 : 2300);
            skill = try_on_copy(skill_after, false);
            assert_in_range(try_on_copy(skill_after, true), skill, 100);
        }
        assert_in_range(skill, 10, 100);
    }
}

/* The cuts above are made from a log of writes. This one takes the power away. */
TEST(a_real_cut_leaves_what_the_log_says) {
    static WriteLog log;
    uint8_t eeprom[SIM_EEPROM_BYTES];
    rig_used();
    watch();
    press("1 2 DOWN OK");
    settle();
    log = watched.log;
    for (unsigned index = 0; index < log.count; index++) {
        rig_used();
        sim_cut_at_write(sim, index + 1, SIM_TEAR_ERASED);
        press("1 2 DOWN OK");
        settle();
        cut_log(&log, index, SIM_TEAR_ERASED, eeprom);
        assert_false(sim_powered(sim));
        assert_memory_equal(sim_eeprom(sim), eeprom, sizeof eeprom);
    }
}

int main(void) {
    return run_all_tests();
}
