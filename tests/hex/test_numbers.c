/* Whole games of HIt, dUEL and rEAd, with every mark checked against the plain rules. */
#include "tests/support/hex/player.h"

static Number play_hit(Clues *clues, uint8_t length) {
    *clues = (Clues){.length = length, .no_leading_zero = true};
    assert_soon_shows("%-6.*sn1", length, "____");
    while (!clues_solved(clues)) {
        make_call(clues, sensible_call(clues));
        assert_int_equal(__builtin_popcount(lit_coins()), clues->count);
    }
    Number secret = clues->calls[clues->count - 1];
    check_marks(clues, secret);
    return secret;
}

TEST(hit_marks_rightly_and_keeps_the_score) {
    enum { GAMES = 10 };
    for (uint8_t length = 3; length <= 4; length++) {
        Clues clues;
        int total = 0;
        int best = MAX_CALLS;
        rig_new(length);
        choose_length(length);
        press("1");
        for (int game = 0; game < GAMES; game++) {
            play_hit(&clues, length);
            assert_soon_shows("In %u", clues.count);
            press("OK");
            total += clues.count;
            best = clues.count < best ? clues.count : best;
        }
        assert_int_equal(statistic(HIT, STAT_PLAYED), GAMES);
        assert_int_equal(statistic(HIT, STAT_WON), GAMES);
        assert_int_equal(statistic(HIT, STAT_BEST), best);
        assert_int_equal(statistic(HIT, STAT_MEAN), total); /* in tenths */
    }
}

TEST(a_key_in_a_results_first_second_only_ends_the_animation) {
    Clues clues;
    rig_new(1);
    press("1");
    play_hit(&clues, 3);
    press("OK");
    assert_false(is_showing("___   n1"));
    press("OK");
    assert_shows("___   n1");
}

TEST(the_coins_blink_from_the_16th_round_and_the_25th_is_the_last) {
    Clues clues = {.length = 3};
    rig_new(1);
    press("1");
    while (clues.count < MAX_CALLS) {
        make_call(&clues, number_of(clues.count % 2 ? "012" : "034"));
        if (clues.count == 15 || clues.count == 16) {
            assert_int_equal(blinking_coins() != 0, clues.count == 16);
        }
    }
    assert_soon_shows("AnS ???");
    check_marks(&clues, shown_number(4, 3));
}

TEST(each_hit_and_blow_has_a_sound) {
    const uint32_t *hz;
    rig_new(1);
    press("6 OK MENU 2 4 1 1234 OK 5678 OK 5786");
    wait_ms(100);
    sim_take_tones(sim, &hz);
    press("OK");
    assert_shows("57861E3b"); /* whole, before the sounds have counted up */
    wait_ms(2000);
    assert_int_equal(sim_take_tones(sim, &hz), 4);
    assert_true(hz[0] != hz[1] && hz[1] == hz[2] && hz[2] == hz[3]);
}

/* The player's calls are sensible, or else always the same. */
static void play_duel(Clues *mine, Clues *toys, Number secret, bool sensible) {
    press("%s OK", text_of(secret));
    bool toys_turn = !is_showing("___???n1");
    for (; !clues_solved(mine) && !clues_solved(toys); toys_turn = !toys_turn) {
        if ((toys_turn ? toys : mine)->count == MAX_CALLS) {
            return;
        }
        if (!toys_turn) {
            make_call(mine, sensible || mine->count == 0 ? sensible_call(mine) : mine->calls[0]);
            assert_false(lamp_is_lit());
            continue;
        }
        if (mine->count != 0) {
            press("%s", draw_below(2) ? "OK" : "7");
        }
        note_toys_call(toys, secret);
    }
}

static void check_duels_result(const Clues *mine, const Clues *toys) {
    if (clues_solved(mine)) {
        assert_soon_shows("toy LOSt");
        check_marks(mine, mine->calls[mine->count - 1]);
        return;
    }
    assert_soon_shows("%s", clues_solved(toys) ? "yoU LOSt" : "tIE");
    assert_soon_shows("AnS ????");
    check_marks(mine, shown_number(4, mine->length));
}

static void check_opponents_way(int opponent, const Clues *toys) {
    const char *openings[][2] = {{"123", "456"}, {"1234", "5678"}};
    for (unsigned i = 0; i < toys->count; i++) {
        Clues earlier = *toys;
        earlier.count = (uint8_t)i;
        if (opponent == FAIR) {
            check_marks(&earlier, toys->calls[i]);
        } else if (opponent == EASY && i < 2) {
            assert_string_equal(text_of(toys->calls[i]), openings[toys->length - 3][i]);
        }
    }
}

TEST(duels_against_each_opponent) {
    enum { GAMES = 6 };
    for (int kind = 0; kind < 6; kind++) {
        int opponent = EASY + kind / 2;
        uint8_t length = (uint8_t)(3 + kind % 2);
        int won = 0;
        rig_new((uint32_t)kind);
        choose_length(length);
        press("2 %d 3", opponent);
        for (int game = 0; game < GAMES; game++) {
            Clues mine = {.length = length};
            Clues toys = mine;
            assert_soon_shows("SEt %.*s", length, "____");
            play_duel(&mine, &toys, draw_number(length), true);
            check_duels_result(&mine, &toys);
            check_opponents_way(opponent, &toys);
            won += clues_solved(&mine);
            press("OK");
        }
        assert_int_equal(statistic(DUEL, STAT_PLAYED), GAMES);
        assert_int_equal(statistic(DUEL, STAT_WON), won);
    }
}

TEST(each_opponent_finds_a_secret_that_starts_with_0) {
    for (int opponent = EASY; opponent <= BEST; opponent++) {
        Clues mine = {.length = 3};
        Clues toys = mine;
        rig_new(1);
        press("2 %d 2", opponent);
        play_duel(&mine, &toys, number_of("021"), false);
        assert_true(clues_solved(&toys));
    }
}

TEST(two_people_tie_after_25_calls_each) {
    rig_new(1);
    press("2 4 1 123 OK 456 OK");
    for (int call = 0; call < 2 * MAX_CALLS; call++) {
        assert_soon_shows("___   P%d", 1 + call % 2);
        assert_int_equal(lamp_is_lit(), call % 2);
        press("145 OK");
        assert_soon_shows("%s", call % 2 ? "145 1E0b" : "145 0E2b");
        press("OK");
    }
    assert_soon_shows("tIE");
}

/* Marks the second call wrongly, if that can be done, and the others rightly. */
static void lie_once(Clues *told, Number secret) {
    static Number fits[MAX_SECRETS];
    do {
        assert_soon_shows("????H_b_");
        Number call = shown_number(0, told->length);
        Marks marks = reference_marks(secret, call);
        if (told->count == 1 || call == secret) {
            marks = marks == MARKS(0, 1) ? MARKS(1, 0) : MARKS(0, 1);
        }
        press("%u %u OK", HITS(marks), BLOWS(marks));
        clues_add(told, call, marks);
    } while (reference_fits(told, fits) != 0);
}

TEST(a_liar_is_found_out_at_once_and_shown_each_wrong_mark) {
    rig_new(1);
    press("4");
    for (int game = 0; game < 8; game++) {
        Clues told = {.length = 3};
        Number secret = draw_number(3);
        assert_soon_shows("CHOOSE");
        press("OK");
        lie_once(&told, secret);
        assert_shows("LIAr");
        assert_soon_shows("yoU ___");
        press("%s OK", text_of(secret));
        for (unsigned i = 0; i < told.count; i++) {
            Marks right = reference_marks(secret, told.calls[i]);
            if (right != told.marks[i]) {
                assert_soon_shows("%s H%ub%u", text_of(told.calls[i]), HITS(right), BLOWS(right));
            }
        }
        wait_ms(400); /* or it would be a double tap */
        press("OK");
    }
}

TEST(marks_taken_back_lead_to_the_same_call_again) {
    rig_new(1);
    press("4 OK 01 OK");
    Number second = shown_number(0, 3);
    press("02 OK");
    Number third = shown_number(0, 3);
    press("DEL");
    assert_soon_shows("%s H?b?", text_of(second));
    press("02 OK");
    assert_soon_shows("%s H_b_", text_of(third));
}

TEST(hint_counts_rightly_and_wins_but_the_game_counts_only_as_played) {
    static Number fits[MAX_SECRETS];
    for (uint8_t length = 3; length <= 4; length++) {
        Clues clues = {.length = length, .no_leading_zero = true};
        rig_new(length);
        choose_length(length);
        press("1");
        make_call(&clues, draw_number(length));
        while (!clues_solved(&clues)) {
            press("HINT");
            assert_soon_shows("LEFt%4d", reference_fits(&clues, fits));
            press("HINT");
            Number call = shown_number(0, length);
            press("OK");
            assert_soon_shows("%-4sH?b?", text_of(call));
            clues_add(&clues, call, shown_marks());
        }
        assert_in_range(clues.count, 2, 8);
        assert_int_equal(statistic(HIT, STAT_PLAYED), 1);
        assert_int_equal(statistic(HIT, STAT_WON), 0);
    }
}

TEST(pulling_the_batteries_does_not_wipe_out_a_hint) {
    Clues clues;
    rig_new(1);
    press("1 HINT");
    wait_ms(250);
    rig_power_on();
    play_hit(&clues, 3);
    assert_int_equal(statistic(HIT, STAT_PLAYED), 1);
    assert_int_equal(statistic(HIT, STAT_WON), 0);
}

TEST(a_game_keeps_its_length_and_a_rematch_takes_the_new_one) {
    rig_new(1);
    press("2 4 1 123 OK 456 OK 789 OK MENU 6 OK MENU 2 1 OK 123 OK");
    assert_soon_shows("P1 LOSt");
    press("OK");
    assert_soon_shows("P1  ____");
}

int main(void) {
    return run_all_tests();
}
