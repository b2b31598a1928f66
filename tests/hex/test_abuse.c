/* Damaged and foreign EEPROMs, and keys pressed at random. */
#include <string.h>

#include "tests/support/hex/ordeals.h"
#include "tests/support/hex/player.h"
#include "tests/support/hex/tour.h"

static void check_is_a_new_toy(const uint8_t *eeprom, const Tour *new) {
    Tour seen = tour_of(eeprom);
    assert_true(tours_agree(&seen, new));
    press("MENU 1 012 OK");
    wait_ms(150);
    rig_power_on();
    assert_soon_shows("012 H?b?");
}

TEST(another_programs_data_gives_a_new_toy) {
    uint8_t eeprom[SIM_EEPROM_BYTES];
    Tour new = tour_of(NULL);
    for (unsigned step = 0; step < 4; step++) {
        for (unsigned at = 0; at < sizeof eeprom; at++) {
            eeprom[at] = (uint8_t)(at * step);
        }
        check_is_a_new_toy(eeprom, &new);
    }
    check_is_a_new_toy(image_of(SIM_BOARD_KAZU)->flash, &new);
    for (int image = 0; image < 30; image++) {
        for (unsigned at = 0; at < sizeof eeprom; at++) {
            eeprom[at] = (uint8_t)draw_below(256);
        }
        check_is_a_new_toy(eeprom, &new);
    }
}

/* The step is odd, so that it comes to every place in a record. A toy that believed a damaged
 * byte would show something else when the byte is damaged otherwise. */
TEST(a_damaged_byte_costs_at_most_one_games_memory) {
    uint8_t sound[SIM_EEPROM_BYTES];
    uint8_t damaged[SIM_EEPROM_BYTES];
    unsigned costly = 0;
    rig_used();
    memcpy(sound, sim_eeprom(sim), sizeof sound);
    Tour whole = tour();
    for (unsigned at = 0; at < sizeof sound; at += 9) {
        memcpy(damaged, sound, sizeof sound);
        damaged[at] ^= (uint8_t)(1 + draw_below(255));
        Tour seen = tour_of(damaged);
        if (tours_differ(&seen, &whole) > 1) {
            print_tour("sound", &whole);
            print_tour("damaged", &seen);
            fail_msg("byte %u cost more than one part", at);
        }
        if (tours_differ(&seen, &whole) != 0) {
            costly++;
            damaged[at] = (uint8_t)(sound[at] ^ (damaged[at] == (sound[at] ^ 1) ? 2 : 1));
            Tour otherwise = tour_of(damaged);
            assert_true(tours_agree(&seen, &otherwise));
        }
        press_at_random(10);
    }
    assert_int_not_equal(costly, 0);
}

TEST(random_keys_with_power_cuts) {
    rig_used();
    assert_int_not_equal(press_at_random(8000), 0);
}

TEST(random_keys_with_power_cuts_on_the_other_boards) {
    for (unsigned board = 1; board < SIM_BOARDS; board++) {
        unpack((SimConfig){.board = board});
        await_start();
        assert_int_not_equal(press_at_random(1500), 0);
    }
}

int main(void) {
    return run_all_tests();
}
