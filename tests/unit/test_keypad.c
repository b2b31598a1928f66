/* Debouncing and MENU, as timelines of contacts and the keys that must come of them. */
#include "tests/support/host/rig.h"

/* One character a millisecond for each contact: '#' is closed. Returns the keys, as hex digits. */
static const char *keys_from(const Key *keys, const char *const *timelines, int count) {
    static char typed[32];
    size_t length = 0;
    Keypad keypad = {0};
    for (size_t ms = 0; timelines[0][ms] != '\0'; ms++) {
        Contacts closed = 0;
        for (int i = 0; i < count; i++) {
            closed |= timelines[i][ms] == '#' ? contact_of(keys[i]) : 0;
        }
        Contacts pressed = keypad_update(&keypad, closed, 1);
        for (uint8_t place = 0; place < (uint8_t)KEY_COUNT; place++) {
            if (pressed >> place & 1) {
                typed[length++] = "0123456789ABCDEF"[keypad_key(place)];
            }
        }
    }
    typed[length] = '\0';
    return typed;
}

#define KEYS(...) ((const Key[]){__VA_ARGS__})
#define TIMELINES(...) ((const char *const[]){__VA_ARGS__})

TEST(a_key_counts_at_its_first_contact) {
    assert_string_equal(keys_from(KEYS(5), TIMELINES("..#"), 1), "5");
}

TEST(bounce_either_way_is_one_key) {
    const char *line = "#.........#.##########..........#.#.................";
    assert_string_equal(keys_from(KEYS(5), TIMELINES(line), 1), "5");
}

TEST(a_quick_second_press_is_a_second_key) {
    assert_string_equal(keys_from(KEYS(5), TIMELINES("####....................####"), 1), "55");
}

TEST(overlapping_keys_come_in_order) {
    const char *const *lines = TIMELINES("##########..........", //
                                         "......##########....", //
                                         "...........#########");
    assert_string_equal(keys_from(KEYS(9, 1, 5), lines, 3), "915");
}

TEST(the_fourth_corner_is_never_typed) {
    for (Key first = 1; first <= 2; first++) {
        const char *const *lines = TIMELINES("####################",  // 1 or 2
                                             "...#################",  // the other
                                             "......##############",  // 4
                                             "......##############"); // 5, as a ghost
        const char *typed = keys_from(KEYS(first, (Key)(3 - first), 4, 5), lines, 4);
        assert_string_equal(typed, first == 1 ? "12" : "21");
    }
}

TEST(a_key_beside_a_rectangle_still_works) {
    const char *const *lines = TIMELINES("######", "######", "######", "######", "...###");
    assert_string_equal(keys_from(KEYS(1, 2, 7, 8, 6), lines, 5), "6");
}

TEST(menu_acts_when_it_comes_up) {
    rig_new(1);
    press("6");
    rig_set_contacts(CONTACT_MENU);
    wait_ms(900);
    assert_shows("LEn 3");
    rig_set_contacts(0);
    wait_ms(25);
    assert_shows("1 HIt");
}

TEST(menu_acts_before_a_key_that_overlaps_it) {
    rig_new(1);
    press("6");
    rig_set_contacts(CONTACT_MENU);
    wait_ms(50);
    press("4");
    rig_set_contacts(0);
    wait_ms(1500);
    assert_shows("CHOOSE");
}

static void hold_menu(void) {
    rig_set_contacts(CONTACT_MENU);
    wait_ms(1010);
    rig_set_contacts(0);
    wait_ms(25);
}

TEST(holding_menu_only_mutes_and_unmutes) {
    rig_new(1);
    press("1 12");
    hold_menu();
    assert_soon_shows("12_   n1");
    settle();
    rig_power_on(1);
    press("123 3 OK");
    wait_ms(1000);
    assert_int_equal(rig.tones, 0);
    hold_menu();
    assert_int_equal(rig.tones, 1);
}

TEST(keys_wait_while_the_toy_thinks_but_menu_does_not) {
    rig_new(1);
    press("6 OK MENU 1");
    rig.slice_ms = 1000;
    tap(KEY_HINT);
    tap(1);
    tap(2);
    assert_shows("----");
    rig.slice_ms = 2;
    wait_ms(1000);
    assert_shows("12__  n1");

    rig.slice_ms = 1000;
    tap(KEY_HINT);
    tap(4);
    tap(KEY_MENU);
    assert_shows("1 HIt");
    wait_ms(2000);
    assert_shows("1 HIt");
}

TEST(a_key_that_finds_no_room_is_refused) {
    Presses presses = {0};
    for (int key = 0; key <= KEY_QUEUE; key++) {
        assert_int_equal(presses_update(&presses, CONTACT_1, CONTACT_1, 0),
                         key < KEY_QUEUE ? 0 : PRESS_OVERFLOW);
    }
}

int main(void) {
    return run_all_tests();
}
