/* What Kenta remembers, how he chooses, how fast he learns, and his exam. */
#include "tests/support/check.h"
#include "tests/support/nim_match.h"
#include "tests/support/nim_reference.h"

#include <string.h>

#define SEEDS 100

enum { UNTRIED, LOST, WON, TRIED };

/* The number that kenta.h gives a position: how many sorted ones precede it in the dictionary. */
static int number_in_dictionary(NimPosition position) {
    static int numbers[ALL_POSITIONS];
    position = sorted_rows(position);
    int *number = &numbers[index_of(position)];
    if (*number == 0) {
        for (int index = 0; index < ALL_POSITIONS; index++) {
            NimPosition other = position_at(index);
            *number += is_sorted(other) && memcmp(other.rows, position.rows, NIM_ROWS) < 0;
        }
    }
    return *number;
}

static int memory_of(const Kenta *kenta, NimPosition position) {
    int number = number_in_dictionary(position);
    return kenta->bytes[number / 4] >> 2 * (number % 4) & 3;
}

static void implant(Kenta *kenta, NimPosition position, int memory) {
    int number = number_in_dictionary(position);
    kenta->bytes[number / 4] ^=
        (uint8_t)((memory ^ memory_of(kenta, position)) << 2 * (number % 4));
}

static Kenta all_knowing(NimRule rule) {
    Kenta kenta = {0};
    for (int index = 0; index < ALL_POSITIONS; index++) {
        implant(&kenta, position_at(index), search_wins(position_at(index), rule) ? LOST : WON);
    }
    return kenta;
}

static Kenta random_bytes(Random *random) {
    Kenta kenta;
    for (int i = 0; i < KENTA_BYTES; i++) {
        kenta.bytes[i] = (uint8_t)random_next(random);
    }
    return kenta;
}

/* His choice as kenta.h words it. */
static NimChoice promised_moves(const Kenta *kenta, NimPosition position) {
    NimChoice all = all_moves(position), best = {0};
    static const int sets[] = {1 << UNTRIED, 1 << WON, 1 << UNTRIED | 1 << TRIED, 1 << LOST};
    for (int wish = all.count == NIM_COINS ? 0 : 1; best.count == 0; wish++) {
        for (int i = 0; i < all.count; i++) {
            if (sets[wish] >> memory_of(kenta, after(position, all.moves[i])) & 1) {
                best.moves[best.count++] = all.moves[i];
            }
        }
    }
    return best;
}

TEST(the_saved_layout_never_changes) {
    /* Leaves 12344 (130), 01234 (67), 00123 (26), 00113 (22), 00111 (20), 00011 (6), 00001 (1). */
    NimRecord record = {NIM_LAST_LOSES,
                        position_of("12345"),
                        7,
                        {{4, 1}, {4, 4}, {3, 4}, {1, 1}, {2, 2}, {0, 1}, {1, 1}}};
    Kenta kenta = {0};
    kenta_learn(&kenta, &record);
    const uint8_t saved[33] = {
        [0] = 0x08, [1] = 0x10, [5] = 0x12, [6] = 0x20, [16] = 0x40, [32] = 0x20};
    assert_int_equal(sizeof kenta, sizeof saved);
    assert_memory_equal(kenta.bytes, saved, sizeof saved);
}

TEST(any_bytes_are_read_as_documented_and_give_a_legal_move) {
    Random random = {1};
    for (int trial = 0; trial < 50; trial++) {
        Kenta kenta = random_bytes(&random);
        if (trial < 4) { /* all untried, all lost, all won, and an erased EEPROM */
            memset(&kenta, 0x55 * trial, sizeof kenta);
        }
        for (int index = 0; index < ALL_POSITIONS; index++) {
            NimPosition position = position_at(index);
            if (coins_in(position) > 1) {
                NimChoice best, promised = promised_moves(&kenta, position);
                kenta_best_moves(&kenta, &position, &best);
                assert_memory_equal(&best, &promised, 1 + promised.count * sizeof(NimMove));
                NimMove move = kenta_move(&kenta, &position, &random);
                assert_true(nim_is_legal(&position, move));
                int listed = 0;
                for (int i = 0; i < best.count; i++) {
                    listed += memcmp(&best.moves[i], &move, sizeof move) == 0;
                }
                assert_int_equal(listed, 1);
            }
        }
    }
}

TEST(when_every_move_has_lost_he_still_tries_them_all) {
    Kenta kenta = all_knowing(NIM_LAST_LOSES);
    NimPosition lost = position_of("12300");
    Random random = {2};
    int tried[ALL_POSITIONS] = {0}, different = 0;
    for (int draw = 0; draw < 100; draw++) {
        NimPosition left = after(lost, kenta_move(&kenta, &lost, &random));
        assert_int_equal(memory_of(&kenta, left), LOST);
        different += tried[index_of(left)]++ == 0;
    }
    assert_int_equal(different, 6);
}

TEST(kazuko_vetoes_but_never_supplies_a_lesson) {
    /* P1 blunders to 2-3, P2 finds 2-2, P1 leaves 1-2, P2 blunders to 1-1, P1 leaves 1 and wins. */
    NimRecord record = {
        NIM_LAST_LOSES, position_of("00034"), 5, {{4, 2}, {3, 1}, {3, 1}, {4, 1}, {3, 1}}};
    Kenta kenta = {0}, expected = {0};
    kenta_learn(&kenta, &record);
    implant(&expected, position_of("00023"), TRIED);
    implant(&expected, position_of("00011"), LOST);
    implant(&expected, position_of("00001"), WON);
    assert_memory_equal(&kenta, &expected, sizeof kenta);
}

TEST(a_game_teaches_its_own_vetted_outcome_once_and_nothing_else) {
    Match match = {.players = {KAZUO, KAZUO}, .random_start = true};
    for (int game = 0; game < 3000; game++) {
        match.rule = (NimRule)(game % NIM_RULES);
        NimRecord record = play_game(&match);
        Kenta kenta = random_bytes(&match.random), expected = kenta;
        NimPosition left = record.start;
        for (int i = 0; i < record.count; i++) {
            left = after(left, record.moves[i]);
            bool lost = i % 2 == nim_loser(&record);
            if (lost == search_wins(left, match.rule)) {
                implant(&expected, left, lost ? LOST : WON);
            } else if (i == 0 && !lost && memory_of(&expected, left) == UNTRIED) {
                implant(&expected, left, TRIED);
            }
        }
        for (int repeat = 0; repeat < 2; repeat++) {
            kenta_learn(&kenta, &record);
            assert_memory_equal(&kenta, &expected, sizeof kenta);
        }
    }
}

TEST(he_loses_his_first_game_and_beats_every_line_after_a_hundred) {
    for (NimRule rule = 0; rule < NIM_RULES; rule++) {
        int first_games_won = 0;
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            Match match = new_match(rule, KAZUKO, seed);
            first_games_won += train(&match, 1);
            assert_false(beats_every_line(&match.kenta, rule));
            train(&match, 99);
            assert_true(beats_every_line(&match.kenta, rule));
        }
        assert_in_range(first_games_won, 0, SEEDS / 10 - 1);
    }
}

TEST(his_skill_rises_against_anyone_and_never_falls) {
    for (NimRule rule = 0; rule < NIM_RULES; rule++) {
        for (Player opponent = KAZUO; opponent <= KENTA; opponent++) {
            Match match = new_match(rule, opponent, 3);
            int skill = 0;
            for (int games = 0; games < 300; games++) {
                int before = skill;
                skill = skill_percent(&match.kenta, rule);
                assert_in_range(skill, before, games == 0 ? 2 : games <= 5 ? 80 : 100);
                train(&match, 1);
            }
            assert_in_range(skill, 95, 100);
        }
    }
}

TEST(a_lucky_opening_is_not_kept_and_does_not_hold_him_back) {
    /* P1 blunders to 1-2-3-4, leaves 1-2 and then 1, and wins. */
    NimRecord record = {
        NIM_LAST_LOSES, position_of("12345"), 5, {{4, 5}, {3, 4}, {2, 3}, {1, 1}, {1, 1}}};
    Kenta kenta = {0};
    kenta_learn(&kenta, &record);
    assert_int_equal(kenta.bytes[67 / 4], TRIED << 6); /* 01234 is position 67 */
    NimChoice best;
    kenta_best_moves(&kenta, &record.start, &best);
    assert_int_equal(best.count, NIM_COINS - 1);
}

TEST(he_recovers_from_nonsense_by_playing) {
    Match match = {.players = {KENTA, KAZUKO}, .random_start = true};
    match.kenta = random_bytes(&match.random);
    train(&match, 3000);
    assert_int_equal(skill_percent(&match.kenta, match.rule), 100);
}

static int skill_by_definition(const Kenta *kenta, NimRule rule) {
    int asked = 0, passed = 0;
    for (int index = 0; index < ALL_POSITIONS; index++) {
        NimPosition position = position_at(index);
        if (is_sorted(position) && coins_in(position) > 1 && search_wins(position, rule)) {
            NimChoice best = promised_moves(kenta, position);
            int blunders = 0;
            for (int i = 0; i < best.count; i++) {
                blunders += search_wins(after(position, best.moves[i]), rule);
            }
            asked++;
            passed += blunders == 0;
        }
    }
    return 100 * passed / asked;
}

TEST(the_exam_follows_its_definition) {
    Random random = {4};
    for (int trial = 0; trial < 200; trial++) {
        NimRule rule = (NimRule)(trial % NIM_RULES);
        Kenta kenta = random_bytes(&random), perfect = all_knowing(rule);
        memcpy(&kenta, &perfect, (size_t)trial % KENTA_BYTES);
        assert_int_equal(skill_percent(&kenta, rule), skill_by_definition(&kenta, rule));
    }
}

TEST(one_flaw_fails_both_the_exam_and_the_proof) {
    for (NimRule rule = 0; rule < NIM_RULES; rule++) {
        Kenta kenta = all_knowing(rule);
        assert_int_equal(skill_percent(&kenta, rule), 100);
        assert_true(beats_every_line(&kenta, rule));
        implant(&kenta, position_of("00034"), WON); /* ties with 3-3 or 4-4 */
        assert_in_range(skill_percent(&kenta, rule), 90, 99);
        assert_false(beats_every_line(&kenta, rule));
    }
}

int main(void) {
    return run_all_tests();
}
