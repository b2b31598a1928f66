/* EEPROM images that released firmware wrote, on the simulated chip. They must open for ever:
 * never change an image, nor what is expected of it. */
#include "tests/support/host/rig.h"

#include <stdio.h>

static void power_on_with(const char *path) {
    rig_new(1);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fread(rig.eeprom.bytes, 1, EEPROM_BYTES, file), EEPROM_BYTES);
    fclose(file);
    rig_power_on(1);
}

static void assert_each(const char *key, const char *const *texts) {
    for (; *texts != NULL; texts++) {
        assert_shows(*texts);
        press(key);
    }
}

#define FORMAT_1 "tests/released/1.0.0/format-1.eeprom"
#define ASSERT_EACH(key, ...) assert_each(key, (const char *const[]){__VA_ARGS__, NULL})

TEST(format_1_comes_back_to_its_hinted_game_of_hit) {
    power_on_with(FORMAT_1);
    ASSERT_EACH("UP", "6789H1b2", "2345H1b0", "8901H1b1", "4567H0b2", "0123H0b0");
    press("7985 OK");
    assert_soon_shows("In 6");
    press("MENU 5 DOWN");
    ASSERT_EACH("DOWN", "PLAy  10", "bEAt   9");
}

TEST(format_1_keeps_its_duel) {
    power_on_with(FORMAT_1);
    press("MENU 2 1");
    ASSERT_EACH("UP", "901 1E0b", "485 0E1b", "678 0E1b", "640 0E1b", "345 0E0b", "732 0E0b");
    press("OK 721 OK");
    assert_soon_shows("toy LOSt");
}

TEST(format_1_keeps_its_games_of_coins_and_read) {
    power_on_with(FORMAT_1);
    press("MENU 3 1");
    assert_shows("12040 P1");
    press("MENU 4 1 UP");
    ASSERT_EACH("UP", "8046H0b1", "0718H0b2", "0156H1b1", "1234H0b1");
}

TEST(format_1_keeps_its_settings_statistics_and_both_kentas) {
    power_on_with(FORMAT_1);
    press("MENU 6");
    ASSERT_EACH("DOWN", "LEn 4", "Snd OFF", "LIGHt 4", "LAStGood", "PILE rnd");
    press("MENU 5");
    ASSERT_EACH("DOWN", "HIt", "PLAy   9", "bEAt   9", "bESt   5", "AUG   6.3", "dUEL", "PLAy   1",
                "bEAt   0");
    press("3");
    ASSERT_EACH("DOWN", "CoinS", "PLAy   1", "bEAt   0", "SEEn   8", "LEArn 45", "PEEr   1", "rEAd",
                "PLAy   1", "bEAt   1");
    press("MENU 6 DOWN DOWN DOWN OK MENU 5 4 UP UP");
    ASSERT_EACH("UP", "LEArn 77", "SEEn   9");
}

TEST(format_1_starts_with_no_records_and_at_the_first_safe) {
    power_on_with(FORMAT_1);
    press("MENU 5 2 DOWN DOWN DOWN");
    ASSERT_EACH("DOWN", "EASy   0", "FAIr   0", "bESt   0", "run    0");
    press("MENU 7");
    assert_shows("SAFE   1");
}

int main(void) {
    return run_all_tests();
}
