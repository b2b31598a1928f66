/* A year of heavy play. Every game is chosen from the menu, which writes more than a rematch. */
#include "tests/support/host/rig.h"
#include "tests/support/reference.h"

#include "sim/text.h"

#include <stdio.h>

#define DAYS 365
#define GAMES_A_DAY 50
#define MOVES 8
#define MOST_WRITES_A_YEAR 5000

static Random choices;

/* A person takes a while over a move, so that no two share a save. */
static void call(Number number) {
    enter(number);
    settle();
}

static void call_wrongly(Number secret) {
    Number number;
    do {
        number = random_number(&choices, 3, false);
    } while (number == secret);
    call(number);
}

static void play_hit(void) {
    press("1");
    for (int move = 1; move < MOVES; move++) {
        call_wrongly(hit_secret());
    }
    call(hit_secret());
}

/* EASy opens with three calls that miss this secret. */
static void play_duel(void) {
    press("2 1 2 147 OK");
    for (int move = 2; move < MOVES && !is_showing("147 3E0b"); move += 2) {
        call_wrongly(duel_secret());
        press("OK");
    }
    if (!is_showing("147 3E0b")) {
        call(duel_secret());
    }
}

static void play_coins(void) {
    press("3 1 4");
    while (!is_showing("??? LOSt")) {
        uint8_t row = (uint8_t)random_below(&choices, 5);
        if (sim_character(shown_segments()[row]) != '0') {
            tap((Key)(row + 1));
            press("OK");
            wait_ms(1700);
        }
    }
}

/* A game has about five calls, so marks are given and taken back to make up the moves. */
static void play_read(void) {
    Number secret = random_number(&choices, 3, false);
    press("4 OK 00 OK DEL 01 OK DEL");
    while (!is_showing("In ?")) {
        Marks marks = reference_marks(secret, shown_number(0, 3));
        tap(HITS(marks));
        tap(BLOWS(marks));
        press("OK");
        settle();
    }
}

/* Between two people, since the toy's cards would make the moves more. */
static void play_cards(void) {
    press("8 3 1 OK 147 OK 258 OK");
    for (int move = 1; move < MOVES; move++) {
        call_wrongly(move % 2 ? 0x258F : 0x147F);
    }
    call(0x147F);
}

static void train(void) {
    press("MENU 3 4 3 UP UP UP");
    rig.slice_ms = 200; /* fewer games, for the host's sake, but as many saves */
    wait_ms(11 * 60000);
    rig.slice_ms = 2;
    assert_true(rig.asleep);
    press("OK");
}

TEST(no_byte_is_written_more_than_5000_times_a_year) {
    static void (*const games[])(void) = {play_hit, play_duel, play_coins, play_read, play_cards};
    rig_new(1);
    for (int game = 0; game < DAYS * GAMES_A_DAY; game++) {
        press("MENU");
        settle();
        games[(size_t)game % COUNT_OF(games)]();
        if ((game + 1) % GAMES_A_DAY == 0) {
            train();
        }
    }
    unsigned most = 0;
    unsigned played = 0;
    for (int address = 0; address < EEPROM_BYTES; address++) {
        most = rig.wear[address] > most ? rig.wear[address] : most;
    }
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        played += score_of(item).played;
    }
    printf("| most writes to one byte in %d days | %u | ≤%d |\n", DAYS, most, MOST_WRITES_A_YEAR);
    assert_int_equal(played, DAYS * GAMES_A_DAY);
    assert_true(most <= MOST_WRITES_A_YEAR);
}

int main(void) {
    return run_all_tests();
}
