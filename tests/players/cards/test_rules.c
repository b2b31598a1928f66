/* The rules of CArdS against the referee, and the opponents against what is promised of them. */
#include "tests/players/cards/twin.h"
#include "tests/support/check.h"

#include <string.h>

static Twin twin;
static Table *const table = &twin.arena.table;
static Referee *const referee = &twin.referee;

TEST(the_hands_are_all_that_the_rules_allow) {
    for (unsigned hand = 0; hand <= UINT8_MAX; hand++) {
        int listed = 0;
        for (int index = 0; index < HAND_COUNT; index++) {
            listed += hands[index] == hand;
        }
        assert_int_equal(listed, referee_allows_hand(hand));
    }
}

/* Side 0 has every card, and side 1 the secret 384. */
static void begin_with_384(void) {
    twin_begin(&twin, 0);
    table->held[0] = table->held[1] = CARD_BIT(CARD_COUNT) - 1;
    table->secrets[1] = 0x384F;
    referee->secrets[1] = (Digits){"384"};
}

static void assert_leaves(Play play, const char *report, int left) {
    assert_true(twin_play(&twin, &play));
    assert_string_equal(play.report, report);
    assert_int_equal(referee->left[1], left);
    assert_true(twin_tracks_alike(&twin, 1));
}

TEST(attacks_leave_what_counting_says) {
    begin_with_384();
    assert_leaves((Play){.kind = HI_LO}, "HL   LHL", 5 * 5 * 4);
    begin_with_384();
    assert_leaves((Play){.kind = SLASH}, "SLASH  5", 5 * 4 * 6);
    begin_with_384();
    assert_leaves((Play){.kind = TARGET, .typed = {"8"}}, "tAr  -8-", 9 * 8);
    begin_with_384();
    assert_leaves((Play){.kind = TARGET, .typed = {"5"}}, "tAr no 5", 9 * 8 * 7);
}

TEST(a_new_secret_is_taken_exactly_when_the_card_allows_it) {
    twin_begin(&twin, 0);
    const Digits *all = referee->possible[0];
    for (int pair = 0; pair < ALL_SECRETS * ALL_SECRETS; pair += 7) {
        Digits from = all[pair / ALL_SECRETS];
        Digits to = all[pair % ALL_SECRETS];
        for (int kind = SHUFFLE; kind <= CHANGE; kind++) {
            Move move = defence_move((Card)(kind - 1), number_from(from), number_from(to));
            assert_int_equal(move_apply(move, number_from(from)),
                             referee_allows_secret(kind, from, to) ? number_from(to) : NO_NUMBER);
        }
    }
}

/* Whether any of the 4,096 moves of each kind is taken, and that the others change nothing. */
static void assert_takes_only_what_is_allowed(void) {
    int taken[CHANGE + 1] = {0};
    for (unsigned bits = 0; bits < 0x1000; bits++) {
        Table copy = *table;
        if (table_play(&copy, (Move)(bits << 4 | NO_DIGIT))) {
            taken[bits < 0xA00 ? CALL : (bits >> 8) - 9]++;
        } else {
            assert_true(memcmp(&copy, table, sizeof copy) == 0);
        }
    }
    assert_int_equal(taken[CALL], referee_is_over(referee) ? 0 : ALL_SECRETS);
    for (int kind = DOUBLE; kind <= CHANGE; kind++) {
        bool allowed = false;
        for (uint8_t side = 0; side < 2; side++) {
            bool playable = table_playable(table, side) >> (kind - 1) & 1;
            assert_int_equal(playable, referee_allows_card(referee, side, kind));
            allowed |= playable;
        }
        assert_int_equal(taken[kind] != 0, allowed);
    }
}

TEST(cards_are_playable_only_in_their_turn_up_to_the_longest_duel) {
    uint8_t most_moves = 0;
    for (uint32_t seed = 0; seed < 24; seed++) {
        twin_begin(&twin, seed);
        assert_takes_only_what_is_allowed();
        while (!referee_is_over(referee)) {
            Play play = referee_invent(referee, seed % 4 == 0 ? 100 : 0);
            assert_true(twin_play(&twin, &play));
            assert_takes_only_what_is_allowed();
        }
        most_moves = table->logged > most_moves ? table->logged : most_moves;
    }
    assert_int_equal(most_moves, LOG_ENTRIES);
}

static int fairs_attack(int side) {
    static const int attacks[] = {DOUBLE, HI_LO, SLASH, TARGET};
    int left = referee->left[!side];
    for (size_t index = 0; index < COUNT_OF(attacks); index++) {
        int card = attacks[index];
        if (referee_allows_card(referee, side, card) && left >= 2 &&
            (card != DOUBLE || left <= 4)) {
            return card;
        }
    }
    return CALL;
}

static int fairs_defence(const bool *held, int rival_left) {
    if (rival_left > 10) {
        return CALL;
    }
    return held[SHUFFLE] ? SHUFFLE : CHANGE * held[CHANGE];
}

static int kind_of(Move move) {
    return card_of(move) < CARD_COUNT ? card_of(move) + 1 : CALL;
}

TEST(fair_calls_what_fits_and_plays_its_cards_by_its_rule) {
    for (uint32_t seed = 0; seed < 400; seed++) {
        twin_begin(&twin, seed);
        while (!table_is_over(table)) {
            uint8_t side = table_caller(table);
            uint8_t first = table->logged;
            Move move = arena_think(&twin.arena, &fair_style);
            assert_int_equal(kind_of(move), fairs_attack(side));
            assert_true(kind_of(move) != CALL ||
                        referee_thinks_possible(referee, !side, digits_from(move)));
            arena_move(&twin.arena, &fair_style);
            if (table_caller(table) != side && !table_is_over(table)) {
                assert_int_equal(kind_of(table->log[table->logged - 1].move),
                                 fairs_defence(referee->held[side], referee->left[side]));
            }
            twin_catch_up(&twin, first);
        }
    }
}

TEST(fair_draws_evenly_from_more_secrets_than_the_list_holds) {
    enum { DRAWS = 7200, EACH = DRAWS / 10, FOUR_SIGMAS = 102 };
    int drawn[CARDS_LENGTH][10] = {0};
    arena_begin(&twin.arena, 0);
    table->held[0] = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        Move call = arena_think(&twin.arena, &fair_style);
        for (uint8_t place = 0; place < CARDS_LENGTH; place++) {
            drawn[place][number_digit(call, place)]++;
        }
    }
    for (int spot = 0; spot < CARDS_LENGTH * 10; spot++) {
        assert_in_range(drawn[spot / 10][spot % 10], EACH - FOUR_SIGMAS, EACH + FOUR_SIGMAS);
    }
}

static void wipe_what_is_private(Table *seen) {
    seen->secrets[0] = seen->secrets[1] = seen->log[0].move = seen->log[1].move = NO_NUMBER;
    for (Entry *entry = &seen->log[FIRST_MOVE]; entry < &seen->log[seen->logged]; entry++) {
        if (kind_of(entry->move) >= SHUFFLE) {
            entry->move |= 0x0FF0;
        }
    }
}

TEST(the_opponents_choose_the_same_without_the_secrets) {
    for (uint32_t seed = 0; seed < 100; seed++) {
        arena_begin(&twin.arena, seed);
        while (!table_is_over(table)) {
            const Style *style = table_caller(table) ? &best_style : &fair_style;
            Arena blind = twin.arena;
            wipe_what_is_private(&blind.table);
            memset(&blind.thinker, (int)seed, sizeof blind.thinker);
            assert_int_equal(arena_think(&blind, style), arena_think(&twin.arena, style));
            arena_move(&twin.arena, style);
        }
    }
}

int main(void) {
    return run_all_tests();
}
