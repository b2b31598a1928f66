/* Holds the help to its word, over seeded play: every screen has a line, every line is reached,
 * every key that a line names is accepted there, and every figure in it is true. */
#include "games/cards/cards.h"
#include "sim/keys.h"
#include "sim/words.h"
#include "tests/support/host/items.h"
#include "tests/support/host/stroll.h"
#include "tests/unit/help_truths.h"
#include "tools/help_lines.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 1024, SEEDS = 12, VISITS_AN_ITEM = 12, TEXT_SIZE = 512 };

/* The first visits to a line in each circumstance are all checked, and later ones now and then. */
enum { ALWAYS_TRIED = 20, LATER_ONE_IN = 16 };

/* As flags. */
enum { FOUR_DIGITS = 1, LAST_COIN_WINS = 2, UNDER_A_NOTICE = 4, CIRCUMSTANCES = 8 };

static unsigned visits[MOST_LINES][CIRCUMSTANCES];
static Stroll stroll;

static const HelpLine *find_line(uint8_t id, uint8_t topic) {
    for (const HelpLine *line = help_lines; line != help_lines + help_line_count; line++) {
        if (line->item == id && line->topic == topic) {
            return line;
        }
    }
    return NULL;
}

static void fail_at(const HelpLine *line, const char *fault, const char *detail) {
    print_message("# at \"%s\", in the line %s of item %d: %s %s\n", shown_text(), line->name,
                  line->item, fault, detail);
    fail();
}

static bool accepts(Key key) {
    static Rig before;
    before = rig;
    rig.toy.timers_ms[TIMER_DOTS] = 0;
    rig_set_contacts(contact_of(key));
    wait_ms(1);
    while (rig.toy.presses.waiting != 0) {
        wait_ms(1);
    }
    bool accepted = rig.toy.timers_ms[TIMER_DOTS] == 0;
    rig = before;
    return accepted;
}

/* Only the line's own words can excuse a key of a range. */
static bool rules_out(const char *text, Key digit) {
    if (strstr(text, "a row that has coins") || strstr(text, "コインのある段")) {
        return row_is_empty(digit);
    }
    return (strstr(text, "different") || strstr(text, "ちがう")) &&
           number_has_digit(typed_so_far(), digit);
}

static bool rules_out_ok(const char *text) {
    return (strstr(text, "if it is a new one") || strstr(text, "同じ答えは不可")) &&
           answer_is_repeated();
}

/* In a user's game, where nobody knows what a line rules out, one key of a range will do. */
static bool accepts_range(const char *text, Key first, Key last) {
    bool any = false;
    bool all = true;
    for (Key digit = first; digit <= last; digit++) {
        bool accepted = accepts(digit);
        any = any || accepted;
        all = all && (accepted || is_users_id(rig.heard.item) || rules_out(text, digit));
    }
    return any && all;
}

/* `name` is what stands between brackets. */
static bool accepts_named(const char *text, const char *name) {
    if (strlen(name) == 3 && name[1] == '-') {
        return accepts_range(text, (Key)(name[0] - '0'), (Key)(name[2] - '0'));
    }
    SimKey key;
    size_t count;
    SimError error;
    return sim_keys_parse(name, &key, &count, &error) &&
           (accepts((Key)key) || (key == SIM_KEY_OK && rules_out_ok(text)));
}

/* `field` is what stands between braces. */
static void read_field(const char *field, char value[SIM_TEXT_SIZE]) {
    if (strcmp(field, "figure") == 0) {
        (void)snprintf(value, SIM_TEXT_SIZE, "%d", rig.heard.figure);
    } else {
        unsigned last = (unsigned)(field[strlen(field) - 1] - '0');
        words_of_places(rig.heard.digits, (unsigned)(field[0] - '1'), last, false, value);
    }
}

static void check_field(const HelpLine *line, const char *field, const char *value) {
    const char *truth = truth_of_field(line->name, field);
    if (!truth) {
        fail_at(line, "help_truths.c does not say what is meant by", field);
    } else if (*truth != '\0' && strcmp(truth, value) != 0) {
        print_message("# {%s} gives %s\n", field, value);
        fail_at(line, "the truth is", truth);
    }
}

static void fill_in_and_check(const HelpLine *line, const char *text, char filled[TEXT_SIZE]) {
    for (char field[8]; *text != '\0'; text++) {
        if (sscanf(text, "{%7[^}]", field) != 1) {
            *filled++ = *text;
            continue;
        }
        read_field(field, filled);
        if (!is_users_id(rig.heard.item)) {
            check_field(line, field, filled);
        }
        filled += strlen(filled);
        text = strchr(text, '}');
    }
    *filled = '\0';
}

static void check_text(const HelpLine *line, const char *text) {
    char filled[TEXT_SIZE];
    char name[8];
    fill_in_and_check(line, text, filled);
    for (const char *open = strchr(filled, '['); open; open = strchr(open + 1, '[')) {
        if (sscanf(open, "[%7[^]]", name) != 1 || !accepts_named(filled, name)) {
            fail_at(line, "the toy refuses", name);
        }
    }
}

static unsigned circumstance(void) {
    const Shared *shared = &rig.toy.open.shared;
    return (shared->settings[SETTING_FOUR_DIGITS] ? FOUR_DIGITS : 0U) |
           (shared->settings[SETTING_NIM_RULE] ? LAST_COIN_WINS : 0U) |
           (shared->notice_ms != 0 ? UNDER_A_NOTICE : 0U);
}

static void check_screen(void) {
    if (rig.asleep || rig.toy.open.shared.screen_waits) {
        return;
    }
    const HelpLine *line = find_line(rig.heard.item, rig.heard.topic);
    line = line ? line : find_line(0, rig.heard.topic);
    if (!line || line->topic == TOPIC_GENERAL) {
        if (!is_users_id(rig.heard.item)) { /* a user's game may bring no help */
            print_message("# \"%s\", topic %d of item %d, has no line\n", shown_text(),
                          rig.heard.topic, rig.heard.item);
            fail();
        }
        return;
    }
    bool is_tried = visits[line - help_lines][circumstance()]++ < ALWAYS_TRIED ||
                    random_below(&stroll.random, LATER_ONE_IN) == 0;
    if (is_tried && rig.closed == 0 && rig.toy.presses.waiting == 0) {
        check_text(line, line->en);
        check_text(line, line->ja);
    }
}

static void meet_what_no_key_brings(void) {
    rig_set_contacts(contact_of(KEY_MENU));
    stroll_wait(&stroll, 1500);
    rig_set_contacts(0);
    rig_set_supply(3000);
    rig_power_on(1);
    stroll_wait(&stroll, 500);
    rig_set_supply(4500);
}

/* Random keys seldom open a safe, go far into a review, or leave Kenta to train. */
static void meet_what_takes_a_plan(void) {
    stroll_keys(&stroll, "MENU 2 4 1 123 OK 456 OK 012 OK 789 OK 013 OK 132 OK 456 OK OK");
    for (int step = 0; step < 16; step++) {
        stroll_keys(&stroll, "HINT");
    }
    stroll_keys(&stroll,
                "MENU 3 1 1 1 OK 55555 OK 4444 OK 333 OK 22 OK OK DOWN DOWN HINT DOWN HINT");
    stroll_keys(
        &stroll,
        "MENU 6 DOWN DOWN DOWN OK MENU 3 1 1 1 OK HINT MENU 3 2 DOWN OK MENU 6 DOWN DOWN DOWN OK");
    stroll_keys(&stroll, "MENU 3 4 3 UP UP UP");
    stroll_wait(&stroll, 1000);
    stroll_keys(&stroll, "MENU 8 1 1 OK 012 OK");
    enter(((const Cards *)&rig.toy.open.state)->table.secrets[1]);
    stroll_keys(&stroll, "OK MENU 1 012 OK MENU 1 DOWN MENU 6 UP UP OK 2");
    stroll_into(&stroll, ITEM_safe_game);
    stroll_keys(&stroll, "OK 012 OK MENU");
    tap(key_of_item(ITEM_safe_game));
    stroll_keys(&stroll, "2 DOWN OK");
    stroll_wait(&stroll, 500);
    stroll_keys(&stroll, "OK 491 OK OK DOWN");
}

/* Nor do they often make a legal defence. These are, from the secrets 012 and 345. */
static void play_each_card_that_is_dealt(int opponent) {
    static const char *const turns[] = {
        "HINT OK 1 OK 678 OK",
        "HINT 5 210 OK DEL DEL DEL DEL DEL HINT 6 013 OK DEL DEL DEL DEL DEL OK",
        "HINT OK 2 OK 687 OK",
        "HINT 6 346 OK DEL DEL DEL DEL DEL HINT 5 543 OK DEL DEL DEL DEL DEL OK",
        "UP UP DOWN DOWN DOWN 9 DEL",
    };
    stroll_keys(&stroll, "MENU");
    tap(key_of_item(ITEM_cards_game));
    stroll_keys(&stroll, is_showing("1 GO On") ? "2 DOWN OK" : "");
    tap((Key)opponent);
    stroll_keys(&stroll, opponent == 3 ? "1 OK 012 OK 345 OK" : "1 OK 012 OK");
    for (size_t turn = 0; turn < 3 * COUNT_OF(turns); turn++) {
        stroll_keys(&stroll, turns[turn % COUNT_OF(turns)]);
        stroll_wait(&stroll, opponent == 3 ? 0 : 6000);
    }
}

TEST(every_screen_has_a_line_whose_keys_work_and_whose_figures_are_true) {
    assert_true(help_line_count <= MOST_LINES);
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        stroll = (Stroll){{seed}, check_screen};
        rig_new(seed);
        meet_what_no_key_brings();
        if (!only_game()) {
            meet_what_takes_a_plan();
            for (int duel = 0; duel < 6; duel++) {
                play_each_card_that_is_dealt(1 + duel % 3);
            }
        }
        for (int visit = VISITS_AN_ITEM * (only_game() ? 1 : ITEM_COUNT); visit != 0; visit--) {
            stroll_change_settings(&stroll);
            stroll_keys(&stroll, "MENU MENU");
            for (int steps = random_below(&stroll.random, ITEM_COUNT); steps != 0; steps--) {
                stroll_keys(&stroll, "DOWN");
            }
            stroll_into(&stroll, random_item(&stroll.random));
            for (int turns = random_below(&stroll.random, 60); turns != 0; turns--) {
                stroll_on(&stroll);
            }
        }
    }
}

static unsigned visits_to(const HelpLine *line, unsigned flags, unsigned wanted) {
    unsigned count = 0;
    for (unsigned circumstance = 0; circumstance < CIRCUMSTANCES; circumstance++) {
        count += (circumstance & flags) == wanted ? visits[line - help_lines][circumstance] : 0;
    }
    return count;
}

/* The front ends show the first few by themselves, and test_choosing.sh has an empty StAtS. */
static bool can_be_reached(const HelpLine *line) {
    return line->topic > TOPIC_SIDE_CLUE && line->topic != TOPIC_STATS_NOTHING;
}

TEST(every_line_of_ours_was_reached_and_is_in_both_languages) {
    int faults = 0;
    for (const HelpLine *line = help_lines; line != help_lines + help_line_count; line++) {
        if (can_be_reached(line) && !is_users_id(line->item) &&
            (visits_to(line, 0, 0) == 0 || strcmp(line->en, line->ja) == 0)) {
            print_message("# %s of item %d: not reached, or no Japanese\n", line->name, line->item);
            faults++;
        }
    }
    assert_int_equal(faults, 0);
}

TEST(that_was_with_each_length_and_rule_and_under_titles) {
    static const struct {
        uint8_t item, topic, flag;
    } wanted[] = {
        {ITEM_read_game, TOPIC_GIVE_BLOWS, FOUR_DIGITS},
        {ITEM_read_game, TOPIC_NO_BLOWS, FOUR_DIGITS},
        {ITEM_duel_game, TOPIC_MARKS, FOUR_DIGITS},
        {ITEM_coins_game, TOPIC_MENU, LAST_COIN_WINS},
        {ITEM_coins_game, TOPIC_LOSING, LAST_COIN_WINS},
        {ITEM_coins_game, TOPIC_LOSING, UNDER_A_NOTICE},
        {ITEM_coins_game, TOPIC_TRAINING_SKILL, UNDER_A_NOTICE},
        {ITEM_cards_game, TOPIC_WHICH_PLACE, UNDER_A_NOTICE},
    };
    for (size_t index = 0; index < COUNT_OF(wanted); index++) {
        const HelpLine *line = find_line(items[wanted[index].item].id, wanted[index].topic);
        uint8_t flag = wanted[index].flag;
        if (visits_to(line, flag, flag) == 0 || visits_to(line, flag, 0) == 0) {
            fail_at(line, "it was not met both ways,", "with and without its flag");
        }
    }
}

/* A key outside brackets would escape the checks above, and two that touch read as one. */
TEST(our_lines_name_keys_only_in_brackets_that_stand_apart) {
    regex_t stray;
    assert_int_equal(regcomp(&stray, "(^|[^[A-Za-z])(OK|DEL|HINT|MENU|UP|DOWN)|]\\[", REG_EXTENDED),
                     0);
    for (const HelpLine *line = help_lines; line != help_lines + help_line_count; line++) {
        if (line->topic != TOPIC_GENERAL && !is_users_id(line->item) &&
            (regexec(&stray, line->en, 0, NULL, 0) == 0 ||
             regexec(&stray, line->ja, 0, NULL, 0) == 0)) {
            fail_at(line, "see its", "keys");
        }
    }
    regfree(&stray);
}

TEST(the_line_of_a_short_notice_stays_until_the_next_key) {
    rig_new(1);
    press("6 UP UP OK 2");
    wait_ms(20000);
    assert_shows("CLr StAt");
    assert_int_equal(rig.heard.topic, TOPIC_DONE);
    press("MENU 3 1 1 1 OK HINT");
    wait_ms(20000);
    assert_shows("02345 P2");
    assert_int_equal(rig.heard.topic, TOPIC_LOSING);
    press("2");
    assert_int_equal(rig.heard.topic, TOPIC_COINS_MARKED);
}

/* Only the first test is of any game. */
int main(void) {
    return only_game() ? run_first_tests(1) : run_all_tests();
}
