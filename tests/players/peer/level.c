/* How often modelled players beat PEEr. They play a new toy on the host, through its keys and from
 * its display, and share no code with it. */
#include "tests/support/figures.h"
#include "tests/support/host/rig.h"
#include "tests/support/nim_reference.h"
#include "tests/support/reference.h"

enum { GAMES = 1000, FEWEST_WINS = 40, MOST_WINS = 60 };

static Random chance;

static void report_wins(const char *who, unsigned wins) {
    report_between(who, 100.0 * wins / GAMES, "%", FEWEST_WINS, MOST_WINS);
}

static bool may_call(const Clues *clues, int remembered, Number call) {
    for (int index = clues->count - 1; index >= 0; index--) {
        bool is_heeded = index >= clues->count - remembered;
        if (call == clues->calls[index] ||
            (is_heeded && reference_marks(call, clues->calls[index]) != clues->marks[index])) {
            return false;
        }
    }
    return true;
}

/* Any new number that fits the last few clues, each with the same chance. */
static Number call_from_memory(const Clues *clues, int remembered) {
    static Number numbers[MAX_LENGTH + 1][MAX_SECRETS];
    static int counts[MAX_LENGTH + 1];
    uint8_t length = clues->length;
    counts[length] = counts[length] ? counts[length] : all_numbers(length, false, numbers[length]);
    Number call;
    do {
        call = numbers[length][random_below(&chance, (uint16_t)counts[length])];
    } while (!may_call(clues, remembered, call));
    return call;
}

static Marks shown_marks(void) {
    return MARKS(number_digit(shown_number(4, 1), 0), number_digit(shown_number(6, 1), 0));
}

/* From `SEt ___` to the next. */
static bool wins_duel(uint8_t length, int remembered) {
    Clues clues = {.length = length};
    enter(random_number(&chance, length, false));
    while (open_game_progress(&rig.toy.open) != PROGRESS_OVER) {
        Number call = call_from_memory(&clues, remembered);
        enter(call);
        clues_add(&clues, call, shown_marks());
        if (open_game_progress(&rig.toy.open) != PROGRESS_OVER) {
            press("OK");
        }
    }
    press("OK");
    bool won = is_showing("toy LOSt");
    press("OK");
    return won;
}

static void measure_duels(uint8_t length, int remembered) {
    unsigned wins = 0;
    rig_new(length);
    press(length == 4 ? "6 OK MENU 2 5 3" : "2 5 3");
    for (unsigned game = 0; game < GAMES; game++) {
        wins += wins_duel(length, remembered);
    }
    const char *clues = remembered == MAX_CALLS ? "all" : formatted("%d", remembered);
    report_wins(formatted("dUEL, %u digits, remembering %s clues", length, clues), wins);
}

/* A winning move if there is one and few enough coins are left; otherwise any. */
static NimMove move_by_sight(NimPosition position, NimRule rule, int sight) {
    NimChoice all = all_moves(position);
    bool sees_a_win = coins_in(position) <= sight && search_wins(position, rule);
    NimMove move;
    do {
        move = all.moves[random_below(&chance, all.count)];
    } while (sees_a_win && search_wins(after(position, move), rule));
    return move;
}

static bool wins_coins(NimRule rule, int sight) {
    while (!is_showing("??? LOSt")) {
        NimPosition position;
        for (uint8_t row = 0; row < NIM_ROWS; row++) {
            position.rows[row] = number_digit(shown_number(row, 1), 0);
        }
        NimMove move = move_by_sight(position, rule, sight);
        for (int coin = 0; coin < move.count; coin++) {
            tap((Key)(move.row + 1));
        }
        press("OK");
        if (!is_showing("??? LOSt")) {
            press("OK"); /* which hurries PEEr's move */
        }
    }
    bool won = is_showing("toy LOSt");
    press("OK OK");
    return won;
}

/* The player moves first, as a newcomer does who presses OK twice. */
static void measure_coins(NimRule rule, int sight) {
    unsigned wins = 0;
    rig_new((uint32_t)sight);
    press(rule == NIM_LAST_WINS ? "6 DOWN DOWN DOWN OK MENU 3 OK OK" : "3 OK OK");
    for (unsigned game = 0; game < GAMES; game++) {
        wins += wins_coins(rule, sight);
    }
    report_wins(formatted("CoinS, last coin %s, seeing the end from %d",
                          rule == NIM_LAST_WINS ? "wins" : "loses", sight),
                wins);
}

int main(int count, char **arguments) {
    static const int memories[] = {2, 3, MAX_CALLS};
    static const int sights[] = {3, 5, 7, 10};
    figures_begin(count, arguments);
    for (uint8_t length = 3; length <= 4; length++) {
        for (size_t memory = 0; memory < COUNT_OF(memories); memory++) {
            measure_duels(length, memories[memory]);
        }
    }
    for (NimRule rule = NIM_LAST_LOSES; rule < NIM_RULES; rule++) {
        for (size_t sight = 0; sight < COUNT_OF(sights); sight++) {
            measure_coins(rule, sights[sight]);
        }
    }
    return figures_end();
}
