/* CArdS through its keys: whole duels against the referee, and each key that may go wrong. */
#include "games/cards/cards.h"
#include "tests/support/cards_referee.h"
#include "tests/support/host/remembered.h"

#include <stdio.h>
#include <string.h>

enum { FAIR = 1, BEST, PAL };

static const char *const names[] = {"",        "1 dOUbLE", "2 HI LO", "3 tArGEt",
                                    "4 SLASH", "5 SHUFFL", "6 CHAnGE"};

static Referee referee;
static bool has_pal;
static Play history[LOG_ENTRIES];
static unsigned plays;

#define PRESS(...)                                                                                 \
    do {                                                                                           \
        char keys[64];                                                                             \
        (void)snprintf(keys, sizeof keys, __VA_ARGS__);                                            \
        press(keys);                                                                               \
    } while (0)

/* The referee has to be told the toy's secret, which no screen shows. */
static Digits toys_secret(void) {
    Digits secret;
    Number number = ((const Cards *)&rig.toy.open.state)->table.secrets[1];
    (void)snprintf(secret.digits, sizeof secret.digits, "%03x", number >> 4);
    return secret;
}

static bool lamp_is_lit(void) {
    return rig.out.screen.leds & LED_LAMP;
}

static unsigned read_hand(void) {
    unsigned hand = 0;
    for (int shown = 0; shown < HAND_SIZE; shown++) {
        for (int card = DOUBLE; card <= CHANGE; card++) {
            hand |= (unsigned)is_showing(names[card]) << (card - 1);
        }
        press("DOWN");
    }
    assert_true(referee_allows_hand(hand));
    return hand;
}

/* From the hand to the first turn. */
static void set_secrets(uint32_t seed, int first_side) {
    referee_begin(&referee, seed, read_hand(), first_side);
    plays = 0;
    PRESS("OK %s OK", referee.secrets[0].digits);
    if (has_pal) {
        PRESS("%s OK", referee.secrets[1].digits);
    } else {
        referee.secrets[1] = toys_secret();
    }
}

static void begin(uint32_t seed, int opponent, int first_side) {
    has_pal = opponent == PAL;
    rig_new(seed);
    PRESS("8 %d %d", opponent, first_side + 1);
    set_secrets(seed, first_side);
}

static void note(Play *play) {
    int round = referee.turns / 2 + 1 - (play->kind >= SHUFFLE && referee.turns % 2 == 0);
    referee_play(&referee, play);
    history[plays++] = *play;
    assert_shows(play->report);
    settle();
    assert_int_equal(rig.heard.rows, plays); /* the sheet gives no step of the toy's away */
    assert_int_equal(rig.out.screen.leds,
                     first_coins((uint8_t)round) | (play->side ? LED_LAMP : 0));
}

static void make_play(Play play) {
    bool toy_picks = play.kind == DOUBLE && !has_pal;
    if (play.kind != CALL) {
        PRESS("HINT %d", play.kind);
    }
    if (toy_picks) {
        play.typed.digits[0] = (char)('1' + strspn(shown_text() + 5, "-"));
    } else if (play.typed.digits[0] != '\0') {
        PRESS("%s OK", play.typed.digits);
    }
    note(&play);
}

/* Reads the toy's step off the display, and picks the place of its DOUBLE. */
static void note_toys_step(void) {
    Play play = {.side = 1};
    if (is_showing("dOUbLE")) {
        assert_soon_shows("PLACE _");
    }
    const char *text = shown_text();
    if (is_showing("PLACE _")) {
        play = referee_invent_kind(&referee, 1, DOUBLE, 0);
        PRESS("%s OK", play.typed.digits);
    } else if (is_showing("??? ?E?b")) {
        memcpy(play.typed.digits, text, 3);
    } else if (is_showing("tAr ????")) {
        play.kind = TARGET;
        play.typed.digits[0] = text[5 + strspn(text + 5, "-oO ")];
    } else if (is_showing("SHUFFLEd") || is_showing("CHG  ???")) {
        play.kind = is_showing("SHUFFLEd") ? SHUFFLE : CHANGE;
        play.typed = toys_secret();
        assert_true(referee_allows_secret(play.kind, referee.secrets[1], play.typed));
    } else {
        play.kind = is_showing("SLASH  ?") ? SLASH : HI_LO;
    }
    assert_true(play.kind == CALL || referee_allows_card(&referee, 1, play.kind));
    note(&play);
}

static void follow_toys_turn(void) {
    note_toys_step();
    while (rig.heard.topic == TOPIC_TOY_GOES_ON ||
           (referee_caller(&referee) == 1 && !referee_is_over(&referee))) {
        press("OK");
        note_toys_step();
    }
}

/* Leaves and comes back, in one way or the other. */
static void interrupt(void) {
    settle();
    if (referee_draw(&referee, 2)) {
        rig_power_on(plays);
    } else {
        press("MENU 8");
        assert_shows("1 GO On");
        press("OK");
    }
    assert_soon_shows(history[plays - 1].report);
}

static void play_out(unsigned wasted_percent) {
    int holder = referee_caller(&referee);
    while (!referee_is_over(&referee)) {
        if (holder == 1 && !has_pal) {
            follow_toys_turn();
            referee.may_defend = false;
            holder = 0;
            continue;
        }
        Play play = referee_invent(&referee, wasted_percent);
        if (play.side != holder) {
            press("OK");
            referee.may_defend = false;
            holder = play.side;
            continue;
        }
        make_play(play);
        if (!referee_is_over(&referee) && referee_draw(&referee, 4) == 0) {
            interrupt();
        }
    }
}

static void check_result(void) {
    static const char *const losers[2][2] = {{"toy LOSt", "yoU LOSt"}, {"P2 LOSt", "P1 LOSt"}};
    int winner = referee.winner;
    assert_soon_shows(winner < 0 ? "tIE" : losers[has_pal][winner]);
    char answer[9];
    (void)snprintf(answer, sizeof answer, "AnS %s",
                   referee.secrets[has_pal ? winner == 1 : 1].digits);
    assert_int_equal(comes_to_show(answer), has_pal ? winner >= 0 : winner != 0);
    assert_int_equal(score_of(ITEM_cards_game).played, 1);
    assert_int_equal(score_of(ITEM_cards_game).won, !has_pal && winner == 0);
}

static void check_history_and_sheet(void) {
    assert_int_equal(rig.heard.rows, plays);
    for (unsigned index = plays; index-- > 0;) {
        const Play *play = &history[index];
        press("UP");
        assert_shows(play->report);
        assert_int_equal(lamp_is_lit(), play->side);
        bool is_stale = referee_may_be_outdated(play, plays - index - 1);
        assert_true(is_stale || referee_is_true_now(&referee, play));
        const uint8_t *row = rig.heard.sheet[index].bytes;
        assert_int_equal(row[0], ((has_pal ? SIDE_P1 : SIDE_YOU) + play->side) |
                                     (is_stale ? ROW_STALE : 0));
        assert_int_equal(row[1], play->kind == CALL ? 4 : 0);
        assert_memory_equal(row + 2, rig.out.screen.digits, SCREEN_DIGITS);
    }
    assert_true(refuses("UP"));
}

TEST(whole_duels_show_what_the_referee_says_through_any_interruption) {
    int ends[3] = {0};
    unsigned most_plays = 0;
    for (uint32_t seed = 0; seed < 120; seed++) {
        begin(seed, (int)(FAIR + seed % 3), (int)(seed & 1));
        play_out(seed % 5 == 0 ? 100 : 0);
        check_result();
        if (seed & 2) {
            rig_power_on(seed);
            wait_ms(1500);
        }
        check_history_and_sheet();
        ends[referee.winner + 1]++;
        most_plays = plays > most_plays ? plays : most_plays;
        press("OK");
        read_hand();
    }
    assert_true(ends[0] != 0 && ends[1] != 0 && ends[2] != 0);
    assert_int_equal(most_plays, LOG_ENTRIES - FIRST_MOVE);
}

/* Stops at the hand, which then has these cards. */
static void deal_until(int opponent, int first_side, const char *cards) {
    has_pal = opponent == PAL;
    unsigned wanted = 0;
    for (; *cards != '\0'; cards++) {
        wanted |= 1U << (*cards - '1');
    }
    rig_new(1);
    PRESS("8 %d %d", opponent, first_side + 1);
    while (read_hand() != wanted) {
        press("DEL OK");
    }
}

/* P1 has 012, and P2 384. */
static void begin_with_pal(const char *cards) {
    deal_until(PAL, 0, cards);
    press("OK 012 OK 384 OK");
}

static void assert_refuses(const char *keys) {
    char key[8];
    for (int used = 0; sscanf(keys, "%7s%n", key, &used) == 1; keys += used) {
        settle();
        rig.logged = 0;
        if (!refuses(key)) {
            fail_msg("%s is taken at \"%s\"", key, shown_text());
        }
        settle();
        assert_int_equal(rig.logged, 0);
    }
}

TEST(the_hand_is_a_list_and_del_goes_back_step_by_step) {
    deal_until(PAL, 0, "235");
    assert_shows("2 HI LO");
    assert_refuses("0 1 4 6 7 HINT");
    press("UP");
    assert_shows("5 SHUFFL");
    press("3");
    assert_shows("3 tArGEt");
    press("OK 01");
    assert_shows("P1  --_");
    press("2 OK");
    assert_shows("P2  ___");
    press("DEL");
    assert_shows("3 tArGEt");
    press("OK");
    assert_shows("P1  ___");
    press("DEL DEL");
    assert_shows("1 P1");
    press("DEL");
    assert_shows("3 PAL");
}

TEST(it_has_three_digits_whatever_the_setting) {
    rig_new(1);
    press("6 OK MENU 8 1 1 OK");
    assert_shows("SEt ___");
}

TEST(hint_lists_attacks_before_the_call_and_defences_after_it) {
    begin_with_pal("235");
    press("5 HINT");
    assert_shows("2 HI LO");
    assert_refuses("1 4 5 6 HINT");
    press("DOWN DOWN");
    assert_shows("2 HI LO");
    press("DEL");
    assert_shows("5__   P1");
    press("HINT 3");
    assert_shows("dIGIt _");
    assert_refuses("OK UP HINT");
    press("DEL 3 5 OK");
    assert_shows("tAr no 5");
    assert_refuses("HINT DEL");
    press("OK");
    assert_shows("___   P1");
    press("567 OK");
    assert_refuses("DOWN DEL");
    press("HINT");
    assert_shows("5 SHUFFL");
    assert_refuses("2");
    press("DEL OK HINT");
    assert_shows("2 HI LO");
    assert_true(lamp_is_lit());
    assert_refuses("5");
}

TEST(a_double_takes_a_place_from_one_to_three_and_allows_no_card_between) {
    begin_with_pal("135");
    press("HINT OK");
    assert_shows("PLACE _");
    assert_refuses("0 4 9 OK");
    press("2");
    assert_refuses("1");
    press("OK");
    assert_shows("dbL  -1-");
    press("567 OK");
    assert_refuses("HINT");
    press("5");
    assert_shows("5__   P1");
}

TEST(a_new_secret_that_breaks_the_rule_is_refused) {
    begin_with_pal("456");
    press("567 OK HINT 5 013");
    assert_refuses("OK");
    press("DEL DEL DEL DEL 6");
    static const char *const wrong[] = {"012", "015", "034", "103"};
    for (size_t index = 0; index < COUNT_OF(wrong); index++) {
        press(wrong[index]);
        assert_shows("P1  ---");
        assert_refuses("OK");
        press("DEL DEL DEL");
    }
    press("014 OK");
    assert_shows("CHG  --L");
    assert_refuses("HINT");
    press("012 OK");
    assert_shows("012 2E0b");
}

TEST(the_toys_steps_go_on_by_themselves_and_a_key_only_hurries_them) {
    deal_until(FAIR, 1, "256");
    press("OK 384 OK");
    assert_shows("HL   LHL");
    wait_ms(1500);
    assert_shows("HL   LHL");
    assert_soon_shows("??? ?E?b");
    assert_false(comes_to_show("___   n1"));
    deal_until(FAIR, 1, "256");
    press("OK 384 OK 7");
    assert_shows("??? ?E?b");
    press("7");
    assert_shows("7__   n1");
}

TEST(giving_up_tells_the_toys_secret_and_counts_once_either_side_has_moved) {
    deal_until(BEST, 1, "256");
    press("OK 384 OK OK MENU 8");
    assert_shows("1 GO On");
    deal_until(BEST, 0, "256");
    press("OK 384 OK MENU 8");
    assert_shows("1 FAIr");
    deal_until(BEST, 0, "256");
    press("OK 384 OK HINT 2");
    char answer[9];
    (void)snprintf(answer, sizeof answer, "AnS %s", toys_secret().digits);
    press("MENU 8 2 DOWN OK");
    assert_soon_shows(answer);
    assert_soon_shows("1 FAIr");
    press("MENU 5 8");
    assert_shows("CArdS");
    press("DOWN");
    assert_shows("PLAy   1");
}

/* Stops also at the end of the duel. */
static void waste_calls_until(const char *pattern) {
    for (int key = 0; key < 40 && !is_showing(pattern) && !is_showing("??? 3E0b"); key++) {
        bool persons_turn = is_showing("___   n?") || rig.heard.topic == TOPIC_CALL_DUE ||
                            rig.heard.topic == TOPIC_CALL_OR_ATTACK_DUE;
        press(persons_turn ? "987 OK" : "OK");
    }
}

TEST(the_toys_double_cannot_be_dodged) {
    for (uint32_t seed = 0; !is_showing("dOUbLE"); seed++) {
        rig_new(seed);
        press("8 2 1 OK 384 OK");
        waste_calls_until("dOUbLE");
    }
    settle();
    rig_power_on(2);
    assert_soon_shows("PLACE _");
    press("MENU 8");
    tap(KEY_OK);
    press("MENU 8 OK");
    assert_soon_shows("PLACE _");
    assert_refuses("DEL UP");
    press("3 OK");
    char report[] = "dbL  --?";
    report[7] = toys_secret().digits[2];
    assert_shows(report);
    assert_true(lamp_is_lit());
}

TEST(against_the_toy_del_tells_your_secret_as_it_is_now) {
    deal_until(FAIR, 0, "256");
    press("OK 384 OK 1 DEL");
    assert_shows("___   n1");
    press("DEL");
    assert_shows("yoU 384");
    press("012 OK HINT 5 HINT");
    assert_shows("yoU 384");
    press("843 OK DEL");
    assert_shows("yoU 843");
    assert_soon_shows("SHUFFLEd");
}

TEST(with_a_pal_nothing_tells_a_secret) {
    begin_with_pal("256");
    assert_refuses("DEL");
    press("567 OK HINT 5");
    assert_refuses("HINT");
}

TEST(neither_the_menu_nor_a_restart_takes_a_hand_over_back) {
    for (int restarts = 0; restarts < 2; restarts++) {
        begin_with_pal("256");
        press("567 OK OK");
        settle();
        if (restarts) {
            rig_power_on(2);
        } else {
            press("MENU 8 OK");
        }
        assert_soon_shows("___   P2");
        press("HINT");
        assert_refuses("5 6");
    }
}

TEST(a_move_changes_two_pages_at_most_with_the_statistics) {
    static Rig playing;
    for (uint32_t seed = 0; seed < 12; seed++) {
        begin(seed, PAL, 0);
        while (!referee_is_over(&referee)) {
            Play play = referee_invent(&referee, seed % 2 ? 100 : 30);
            if (plays != 0 && play.side != history[plays - 1].side) {
                press("OK");
            }
            settle();
            Eeprom before = rig.eeprom;
            make_play(play);
            settle();
            playing = rig;
            Remembered old = remembered_by(&before);
            Remembered new = remembered_by(&playing.eeprom);
            assert_in_range(pages_that_differ(&old, &new), 1, 2);
            rig = playing;
        }
    }
}

static Shared shared;

static bool loads(const uint8_t bytes[PAGE_BYTES]) {
    extern const Game cards_game;
    Cards cards = {0};
    Page page;
    memcpy(page.bytes, bytes, PAGE_BYTES);
    return cards_game.load(&cards, &shared, &(Cursor){.page = &page, .pages_left = 1});
}

TEST(saved_moves_are_checked) {
    /* DOUBLE, HI LO and SHUFFL with PAL; the secrets 012 and 384; HI LO, and the call 567. */
    static const uint8_t legal[PAGE_BYTES] = {0x08, 0x01, 0x38, 0x24, 0xB0, 0x56, 0x07};
    static const uint8_t faults[][2] = {
        {0, 0xE8}, /* no such hand */
        {0, 0x0C}, /* no such opponent */
        {1, 0x11}, /* a digit twice in a secret */
        {2, 0xB0}, /* a card for a secret */
        {4, 0xD0}, /* a card that was not dealt */
        {4, 0xE0}, /* a defence before any call */
        {4, 0xA3}, /* a fourth place */
        {5, 0xA0}, /* a second attack in the turn */
        {5, 0x55}, /* a digit twice in a call */
    };
    assert_true(loads(legal));
    for (size_t fault = 0; fault < COUNT_OF(faults); fault++) {
        uint8_t bytes[PAGE_BYTES];
        memcpy(bytes, legal, sizeof bytes);
        bytes[faults[fault][0]] = faults[fault][1];
        assert_false(loads(bytes));
    }
}

/* The first hand, against FAIr, with the person first. */
TEST(a_duel_whose_choices_are_all_zero_is_a_duel) {
    assert_true(loads((const uint8_t[PAGE_BYTES]){0x00, 0x01, 0x38, 0x24, 0x56, 0x00, 0x70}));
}

TEST(a_duel_saved_before_the_toys_first_move_thinks_and_sets_no_timer) {
    shared = (Shared){0};
    assert_true(loads((const uint8_t[PAGE_BYTES]){0x01, 0x01, 0x38, 0x24}));
    assert_true(shared.thinking);
    assert_int_equal(shared.timer_ms, 0);
}

int main(void) {
    return run_all_tests();
}
