/* The LCD images on their models: what they show, and what they put up with. */
#include <string.h>

#include <sim_avr.h>

#include <parts/hd44780.h>

#include "board/lcd/pins.h"
#include "tests/support/hex/player.h"

enum { HEALING_MS = 1000, BLINK_MS = 250 };

#define NO_COINS "                "

static void assert_lcd(const char *top, const char *bottom) {
    char text[SIM_LCD_TEXT_SIZE];
    sim_lcd_text(sim_lcd(sim), 0, text);
    assert_string_equal(text, top);
    sim_lcd_text(sim_lcd(sim), 1, text);
    assert_string_equal(text, bottom);
}

static void assert_new_game_of_coins(void) {
    assert_lcd("12345 P1    ● ●●", "  ●●● ●●●● ●●●●●");
}

static void start_with(SimModule module) {
    unpack((SimConfig){.board = usual_board, .module = module});
    wait_ms(200);
}

TEST(letters_are_capitals_with_fields_apart_and_points_kept) {
    rig_new(1);
    assert_lcd("1 HIT           ", NO_COINS);
    press("6 OK MENU 2 4 1 1234 OK 5678 OK 5690 OK");
    assert_lcd("5690 2E 0B  ● ··", "  ··· ···· ·····");
    press("MENU 6 UP OK DEL");
    assert_soon_shows("bAtt ?.??");
    assert_memory_equal(sim_lcd(sim)->cells[0], "BATT ", 5);
    assert_int_equal(sim_lcd(sim)->cells[0][6], '.');
}

TEST(a_refusal_flashes_and_moves_nothing) {
    rig_new(1);
    press("6 OK MENU 2 4 1 1234 OK 5678 OK 5690 OK UP");
    assert_lcd("5690 2E 0B!!● ··", "  ··· ···· ·····");
    wait_ms(200);
    assert_lcd("5690 2E 0B  ● ··", "  ··· ···· ·····");
}

TEST(the_coins_are_five_rows_and_the_marked_ones_blink) {
    rig_new(1);
    press("3 1 1");
    assert_new_game_of_coins();
    press("44");
    assert_int_equal(blinking_coins(), 0x0300);
    press("OK 1 OK 333 OK");
    assert_lcd("02025 P2    · ●●", "* ··· ●●·· ●●●●●");
}

TEST(the_empty_places_stay_while_the_last_coins_blink) {
    rig_new(1);
    press("3 1 1 1 OK 55555 OK 4444 OK 333 OK 22");
    assert_true(sim_await_leds(sim, SIM_LAMP - 1, 0, sim_cycles(sim, 2 * BLINK_MS)));
    assert_lcd("R2 -2       · ··", "  ··· ···· ·····");
}

/* The driver starts the display again twice a second. */
TEST(a_still_screen_stays_still) {
    rig_new(1);
    press("3 1 1");
    unsigned disturbed_looks = 0;
    const SimLcd before = *sim_lcd(sim);
    for (unsigned look = 0; look < 10 * HEALING_MS; look++) {
        wait_ms(0.1);
        assert_memory_equal(sim_lcd(sim)->cells[0], before.cells[0], SIM_LCD_COLUMNS);
        disturbed_looks += memcmp(sim_lcd(sim)->cells, before.cells, sizeof before.cells) != 0;
    }
    assert_in_range(disturbed_looks, 1, 10); /* the start passes through the mode of one line */
}

TEST(the_self_test_begins_with_the_coins_and_setup_has_no_brightness) {
    rig_new(1);
    press("6 DOWN DOWN");
    assert_shows("LASt bAd");
    press("UP");
    assert_shows("Snd On");
    press("UP UP OK");
    assert_lcd("COINS       ● ··", "  ··· ···· ·····");
    assert_true(sim_await_leds(sim, UINT16_MAX, SIM_LAMP, sim_cycles(sim, 7000)));
}

TEST(a_save_keeps_the_brightness_of_another_board) {
    unpack((SimConfig){.board = SIM_BOARD_KAZU});
    await_start();
    press("6 DOWN DOWN OK");
    rig_from(sim_eeprom(sim));
    press("6 OK");
    unpack((SimConfig){.board = SIM_BOARD_KAZU, .eeprom = sim_eeprom(sim)});
    await_start();
    press("6");
    assert_shows("LEn 4");
    press("DOWN DOWN");
    assert_shows("LIGHt 4");
}

TEST(asleep_it_says_how_to_wake_it) {
    rig_new(1);
    wait_ms(MINUTE_MS + 2000);
    assert_true(sim_status(sim).asleep);
    assert_int_equal(sim_status(sim).floating_pins, 0);
    assert_lcd(NO_COINS, "PRESS A KEY     ");
    assert_int_equal(sim_lcd(sim)->backlight, usual_board == SIM_BOARD_LCD);
    sim_plug_module(sim, false);
    sim_plug_module(sim, true);
    wait_ms(100);
    press("DOWN");
    assert_soon_shows("1 HIt");
    assert_true(sim_lcd(sim)->backlight);
}

TEST(a_slow_display_comes_right) {
    start_with((SimModule){.slow = true});
    press("3 1 1");
    assert_true(is_dark());
    wait_ms(HEALING_MS);
    assert_new_game_of_coins();
}

TEST(one_plugged_in_at_any_moment_comes_right) {
    start_with((SimModule){.missing = true});
    press("3 1 1");
    for (unsigned trial = 0; trial < 100; trial++) {
        wait_ms(draw_below(512000) / 1000.0);
        sim_plug_module(sim, false);
        wait_ms(trial % 2 ? 0 : draw_below(300));
        sim_plug_module(sim, true);
        wait_ms(HEALING_MS);
        rest();
        assert_new_game_of_coins();
        press("9"); /* so as to stay awake */
    }
}

/* Half a byte may have gone out, and a backpack may be holding SDA low. */
TEST(a_reset_in_the_middle_of_a_screen_is_harmless) {
    rig_new(1);
    press("3 1 1 1 OK 22 OK");
    for (unsigned trial = 0; trial < 100; trial++) {
        sim_contact(sim, (SimKey)9, true);
        wait_ms(3 + 0.0113 * trial);
        sim_reset(sim);
        sim_contact(sim, (SimKey)9, false);
        wait_ms(65 + 2 * BLINK_MS);
        rest();
        assert_lcd("00345 P1    · ··", "  ●●● ●●●● ●●●●●");
    }
}

TEST(so_is_a_restart_by_the_watchdog) {
    rig_new(1);
    press("3 1 1 1 OK");
    sim_hang(sim, true);
    wait_ms(HEALING_MS);
    press("22 OK");
    assert_lcd("00345 P1    · ··", "  ●●● ●●●● ●●●●●");
}

TEST(no_brief_key_is_lost_while_the_display_is_written) {
    static const char *const items[] = {"LEn 3", "Snd On"};
    rig_new(1);
    press("6");
    for (unsigned trial = 0; trial < 200; trial++) {
        for (unsigned taps = 0; taps < 3; taps++) {
            SimKey key = (trial + taps) % 2 ? SIM_KEY_UP : SIM_KEY_DOWN;
            sim_contact(sim, key, true);
            wait_ms(5);
            sim_contact(sim, key, false);
            wait_ms(22 + draw_below(1000) / 100.0);
        }
        rest();
        assert_shows("%s", items[(trial + 1) % 2]);
    }
}

static void plays_saves_and_sleeps_blind(SimModule module) {
    start_with(module);
    press("3 1 1 55 OK");
    wait_ms(3 * MINUTE_MS + 2000);
    assert_true(sim_status(sim).asleep);
    press("DOWN");
    press("4 OK");
    settle();
    rig_from(sim_eeprom(sim));
    assert_shows("12333 P1");
}

TEST(the_toy_needs_no_display) {
    plays_saves_and_sleeps_blind((SimModule){.missing = true});
}

TEST(nor_a_bus_that_works) {
    plays_saves_and_sleeps_blind((SimModule){.sda_grounded = true});
    plays_saves_and_sleeps_blind((SimModule){.scl_grounded = true});
}

TEST(the_backpack_is_found_at_its_sixteen_addresses_and_no_other) {
    for (uint8_t address = 0x1F; address <= 0x40; address++) {
        start_with((SimModule){.address = address});
        bool is_a_backpacks = address >> 3 == 0x20 >> 3 || address >> 3 == 0x38 >> 3;
        assert_int_equal(is_showing("1 HIt"), is_a_backpacks);
    }
}

static hd44780_t theirs;

static void tell_simavr(void *context, const SimPins *pins) {
    static const struct {
        unsigned pin, irq;
    } wires[] = {{PIN_LCD_RS, IRQ_HD44780_RS},  {PIN_LCD_DB4, IRQ_HD44780_D4},
                 {PIN_LCD_DB5, IRQ_HD44780_D5}, {PIN_LCD_DB6, IRQ_HD44780_D6},
                 {PIN_LCD_DB7, IRQ_HD44780_D7}, {PIN_LCD_E, IRQ_HD44780_E}};
    avr_t *clock = context;
    clock->cycle = pins->cycle;
    avr_cycle_timer_process(clock);
    for (unsigned i = 0; i < COUNT_OF(wires); i++) {
        avr_raise_irq(theirs.irq + wires[i].irq, pins->high >> wires[i].pin & 1);
    }
}

/* Its glyphs lie on top of its bottom line, so only the codes of ours can be compared. */
TEST(simavrs_own_part_shows_the_same) {
    static const char glyphs[] = {SIM_LCD_GAP, SIM_LCD_COIN, SIM_LCD_NO_COIN};
    static const char *const keys[] = {"DOWN", "3 1 1", "55 OK", "MENU 6 OK", "MENU 1 1234 OK"};
    avr_t *clock = avr_make_mcu_by_name("atmega328p");
    avr_init(clock);
    clock->frequency = BOARDS[SIM_BOARD_LCD].hz;
    hd44780_init(clock, &theirs, SIM_LCD_COLUMNS, SIM_LCD_LINES);
    unpack((SimConfig){.board = SIM_BOARD_LCD});
    sim_observe(sim, &(SimObserver){.context = clock, .pins = tell_simavr});
    await_start();
    for (unsigned step = 0; step < COUNT_OF(keys); step++) {
        press("%s", keys[step]);
        for (unsigned line = 0; line < SIM_LCD_LINES; line++) {
            for (unsigned column = 0; column < SIM_LCD_COLUMNS; column++) {
                uint8_t code = theirs.vram[0x40 * line + column];
                assert_int_equal(sim_lcd(sim)->cells[line][column],
                                 code < sizeof glyphs ? glyphs[code] : (char)code);
            }
        }
    }
    assert_shows("1234H?b?");
}

int main(void) {
    enum { NOT_FOR_EACH_BOARD = 3 }; /* the last tests: two of the backpack, and simavr's */
    usual_board = SIM_BOARD_LCD;
    int failed = run_first_tests(tests_of_this_file()->count - NOT_FOR_EACH_BOARD);
    usual_board = SIM_BOARD_LCD_I2C;
    return failed + run_all_tests();
}
