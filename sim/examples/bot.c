/* Plays dUEL against the toy, on the simulator's library. To try your own idea, change choose_call.
 *
 * In the checkout:  make bot && build/bot build/kazu.hex 1000 fair
 * Once installed:   cc bot.c $(pkg-config --cflags --libs kazusim) -lm -o bot */
#include "sim/kazusim.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LENGTH = 3, MOST_CALLS = 64 };

typedef struct {
    char digits[LENGTH + 1];
} Number;

typedef struct {
    int count;
    struct {
        Number call;
        int hits, blows; /* digits in the right place, and in another place */
    } clue[MOST_CALLS];
} Clues;

static bool is_legal(Number number) {
    const char *digit = number.digits;
    return strspn(digit, "0123456789") == LENGTH && digit[0] != digit[1] && digit[0] != digit[2] &&
           digit[1] != digit[2];
}

static Number random_number(void) {
    Number number;
    do {
        (void)snprintf(number.digits, sizeof number.digits, "%03u", (unsigned)random() % 1000);
    } while (!is_legal(number));
    return number;
}

static bool fits(Number secret, const Clues *clues) {
    for (int i = 0; i < clues->count; i++) {
        int hits = 0;
        int shared = 0;
        for (int place = 0; place < LENGTH; place++) {
            hits += clues->clue[i].call.digits[place] == secret.digits[place];
            shared += strchr(secret.digits, clues->clue[i].call.digits[place]) != NULL;
        }
        if (hits != clues->clue[i].hits || shared - hits != clues->clue[i].blows) {
            return false;
        }
    }
    return true;
}

/* Your strategy: the next call, from both sides' calls so far. This one plays as FAIr does. */
static Number choose_call(const Clues *mine, const Clues *toys) {
    (void)toys;
    Number call;
    do {
        call = random_number();
    } while (!fits(call, mine));
    return call;
}

static Clues read_clues(const Sim *sim, SimSide side) {
    Clues clues = {0};
    const SimRow *row;
    for (size_t left = sim_sheet(sim, &row); left > 0; left--, row++) {
        if (row->side == side) { /* with marks such as 1E2b */
            memcpy(clues.clue[clues.count].call.digits, row->call, LENGTH);
            clues.clue[clues.count].hits = row->marks[0] - '0';
            clues.clue[clues.count++].blows = row->marks[2] - '0';
        }
    }
    return clues;
}

/* Returns the place among `topics` of the first to come. */
static int await(Sim *sim, const char *topics) {
    SimError error;
    int place = sim_await_topic(sim, topics, sim_cycles(sim, SIM_EXPECT_MS), &error);
    if (place < 0) {
        errx(1, "%s", error.cause);
    }
    return place;
}

static void enter(Sim *sim, Number number) {
    if (!is_legal(number)) {
        errx(1, "choose_call gave \"%.3s\", not three different digits", number.digits);
    }
    sim_type(sim, number.digits);
    sim_press(sim, SIM_KEY_OK);
}

static bool wins_duel(Sim *sim) {
    await(sim, "duel.secret");
    enter(sim, random_number());
    while (await(sim, "duel.call duel.toys_marks duel.lost duel.tie") < 2) {
        Clues mine = read_clues(sim, SIM_SIDE_YOU);
        Clues toys = read_clues(sim, SIM_SIDE_TOY);
        enter(sim, choose_call(&mine, &toys));
        int after = await(sim, "duel.won duel.tie duel.marks");
        if (after < 2) {
            return after == 0;
        }
        sim_press(sim, SIM_KEY_OK); /* asks for the toy's call */
    }
    return false;
}

int main(int count, char **arguments) {
    enum { OPPONENTS = 4 };
    static const char *const opponents[OPPONENTS] = {"easy", "fair", "best", "peer"};
    static const char keys[OPPONENTS] = {'1', '2', '3', '5'}; /* in the toy's list */
    static SimImage image;
    char *rest = NULL;
    long duels = count == 4 || count == 5 ? strtol(arguments[2], &rest, 10) : 0;
    int opponent = 0;
    while (duels > 0 && opponent < OPPONENTS &&
           strcasecmp(arguments[3], opponents[opponent]) != 0) {
        opponent++;
    }
    if (duels < 1 || *rest || opponent == OPPONENTS) {
        errx(2, "usage: bot FILE.hex DUELS easy|fair|best|peer [SEED]");
    }
    uint32_t seed = count == 5 ? (uint32_t)strtoul(arguments[4], &rest, 10) : 1;
    if (*rest) {
        errx(2, "the seed is a whole number, not \"%s\"", arguments[4]);
    }
    SimError error;
    if (!sim_image_load(&image, arguments[1], &error)) {
        errx(2, "%s: %s", arguments[1], error.cause);
    }

    srandom(seed);
    Sim *sim = sim_create(&(SimConfig){.image = &image, .seed = seed});
    await(sim, "menu");
    sim_type(sim, (char[]){'2', keys[opponent], '3', '\0'}); /* dUEL, the opponent, a toss */
    long wins = 0;
    for (long duel = 0; duel < duels; duel++) {
        wins += wins_duel(sim);
        sim_press(sim, SIM_KEY_OK); /* a rematch */
    }
    sim_destroy(sim);

    double share = (double)wins / (double)duels;
    printf("won %ld of %ld duels against %s: %.1f%% +/- %.1f%% (one standard error)\n", wins, duels,
           opponents[opponent], 100 * share, 100 * sqrt(share * (1 - share) / (double)duels));
    return 0;
}
