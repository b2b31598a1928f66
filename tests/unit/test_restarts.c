/* A restart changes nothing. After seeded play, a toy that is restarted and one that is not must
 * offer the same games, in the same state, with the same statistics. */
#include "tests/support/host/items.h"
#include "tests/support/host/stroll.h"

#include <string.h>

enum { SEEDS = 8, VISITS_AN_ITEM = 24, LONGEST_TOYS_TURN_MS = 9000 };

/* What choosing an item in the menu leads to. */
typedef struct {
    bool is_offered;
    Score score;
    uint8_t state[GAME_STATE_BYTES];
} Opened;

typedef struct {
    uint8_t settings[SETTING_COUNT];
    Opened opened[ITEM_COUNT];
} Offers;

/* How many visits to each item ended in each kind of progress, and how many gave a game up. */
static unsigned left_as[ITEM_COUNT][PROGRESS_WATCHING + 1];
static unsigned given_up[ITEM_COUNT];

/* The toy is at the menu, and stays as it is. */
static void look_at_offers(Offers *offers) {
    static Rig at_menu;
    at_menu = rig;
    memcpy(offers->settings, rig.toy.open.shared.settings, SETTING_COUNT);
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        Opened *opened = &offers->opened[item];
        if (items[item].pages != 0) {
            rig.toy.open.shared.random.state = 1; /* so that both toys begin the same new game */
            tap(key_of_item(item));
            opened->is_offered = is_showing("1 GO On");
            opened->score = *rig.toy.open.shared.score;
            memcpy(opened->state, &rig.toy.open.state, GAME_STATE_BYTES);
            rig = at_menu;
        }
    }
}

static void go_to_menu(void) {
    press(rig.asleep ? "MENU MENU" : "MENU");
    settle();
    assert_shows("1 HIt");
}

static void restart(void) {
    rig_power_on(7);
    wait_ms(200);
    settle();
}

static const char *difference(const Opened *one, const Opened *other) {
    if (one->is_offered != other->is_offered) {
        return one->is_offered ? "is no longer offered" : "is offered again";
    }
    if (one->score.played != other->score.played || one->score.won != other->score.won ||
        one->score.best_calls != other->score.best_calls ||
        one->score.own_long != other->score.own_long) {
        return "has other statistics";
    }
    return memcmp(one->state, other->state, GAME_STATE_BYTES) != 0 ? "is in another state" : NULL;
}

static void assert_same(const Offers *kept, const Offers *restarted, const char *when) {
    assert_memory_equal(kept->settings, restarted->settings, SETTING_COUNT);
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        const char *fault = difference(&kept->opened[item], &restarted->opened[item]);
        if (fault) {
            print_message("# after a restart %s, %s %s\n", when, item_name(item), fault);
            fail();
        }
    }
}

/* Leaves the toy at the menu, not restarted. */
static void check_restart(bool before_menu) {
    static Rig playing, kept;
    static Offers kept_offers, restarted_offers;
    playing = rig;
    go_to_menu();
    kept = rig;
    look_at_offers(&kept_offers);
    if (before_menu) {
        rig = playing;
        restart();
        go_to_menu();
    } else {
        restart();
    }
    look_at_offers(&restarted_offers);
    assert_same(&kept_offers, &restarted_offers, before_menu ? "in a game" : "at the menu");
    rig = kept;
}

static Progress progress_now(void) {
    return open_game_progress(&rig.toy.open);
}

/* Short visits leave a game half set up, and some go on until a game has just ended. */
static void visit(Stroll *stroll, uint8_t item) {
    uint16_t played = score_of(item).played;
    stroll_into(stroll, item);
    given_up[item] += score_of(item).played != played;
    uint16_t kind = random_below(&stroll->random, 3);
    for (int steps = random_below(&stroll->random, kind == 0 ? 4 : 60); steps != 0; steps--) {
        stroll_on(stroll);
    }
    for (int steps = 0; kind == 1 && steps < 200 && progress_now() != PROGRESS_OVER; steps++) {
        stroll_on(stroll);
    }
    if (rig.toy.open.is_played) {
        left_as[rig.toy.open.item][progress_now()]++;
    }
}

/* A restart in the game as well is asked only of ours, whose toy is known to come to rest. */
static void visit_and_restart(Stroll *stroll, uint8_t item) {
    stroll_change_settings(stroll);
    visit(stroll, item);
    bool before_menu = random_below(&stroll->random, 3) == 0 &&
                       progress_now() != PROGRESS_WATCHING &&
                       !is_users_id(items[rig.toy.open.item].id);
    if (before_menu) {
        wait_ms(LONGEST_TOYS_TURN_MS);
    }
    check_restart(before_menu);
}

TEST(a_restart_changes_nothing) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Stroll stroll = {{seed}, NULL};
        rig_new(seed);
        wait_ms(200);
        for (int visits = VISITS_AN_ITEM * (only_game() ? 1 : ITEM_COUNT); visits != 0; visits--) {
            visit_and_restart(&stroll, random_item(&stroll.random));
        }
    }
}

TEST(that_took_in_finished_given_up_and_half_set_up_games) {
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        if (is_under_test(item) && items[item].pages != 0 && !is_users_id(items[item].id)) {
            assert_in_range(left_as[item][PROGRESS_OVER], 10, UINT16_MAX);
            assert_in_range(left_as[item][PROGRESS_BEGUN], 10, UINT16_MAX);
            assert_in_range(left_as[item][PROGRESS_UNFINISHED], 10, UINT16_MAX);
            assert_in_range(given_up[item], 5, UINT16_MAX);
        }
    }
}

int main(void) {
    return run_all_tests();
}
