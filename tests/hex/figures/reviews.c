/* The reviews as the display shows them, against plain references, and how long they take. */
#include "tests/support/figures.h"
#include "tests/support/hex/player.h"
#include "tests/support/hex/watch.h"
#include "tests/support/review_reference.h"

static unsigned compared;
static unsigned differing;

static void compare(bool agrees) {
    compared++;
    differing += !agrees;
}

static void report_agreement(const char *what) {
    report_exactly(formatted("%s unlike the reference, of %u", what, compared), differing, "", 0);
    compared = differing = 0;
}

/* Some random calls first, which leave the most secrets to think about. */
static Clues play_hit(uint8_t length, unsigned random_calls) {
    Clues clues = {.length = length, .no_leading_zero = true};
    press("MENU 1");
    while (!clues_solved(&clues)) {
        make_call(&clues, clues.count < random_calls ? draw_number(length) : sensible_call(&clues));
    }
    press("OK"); /* which only ends the result's first second */
    return clues;
}

static void review_hit(const Clues *clues, Sample *ms) {
    static Number fits[MAX_SECRETS];
    for (Clues known = {clues->length, true, 0, {0}, {0}}; known.count < clues->count;) {
        Number call = clues->calls[known.count];
        Marks marks = clues->marks[known.count];
        Number better = reference_verdict(&known, call, marks);
        clues_add(&known, call, marks);
        press("HINT");
        assert_int_equal(shown_number(0, clues->length), call);
        press("HINT");
        compare(is_showing("LEFt%4d", reference_fits(&known, fits)));
        sample_add(ms, ms_to_screen(SIM_KEY_HINT));
        compare(better == NO_NUMBER ? is_showing("Good") : is_showing("try %s", text_of(better)));
    }
}

/* A game of four digits, and the call in it whose verdict takes the most slices. */
typedef struct {
    Number secret;
    Clues clues; /* up to and with that call */
    unsigned slices;
} Game;

static unsigned slices_of(Thinker *thinker) {
    unsigned slices = 1;
    while (!thinker_work(thinker)) {
        slices++;
    }
    return slices;
}

/* The firmware's code, on the host: the chip would take an hour over so many games. */
static void judge_game(unsigned number, Game *slowest) {
    static Thinker thinker;
    Clues clues = {.length = 4, .no_leading_zero = number % 2};
    Number secret;
    do {
        secret = draw_number(4);
    } while (number_digit(secret, 0) == 0);
    for (Number call = draw_number(4); call != secret;) {
        clues_add(&clues, call, reference_marks(secret, call));
        call = clues.count < number % 5 ? draw_number(4) : sensible_call(&clues);
        thinker_ask_hint(&thinker, &clues);
        unsigned slices = slices_of(&thinker);
        thinker_ask_verdict(&thinker, &clues, call);
        slices += slices_of(&thinker);
        compare(thinker.answer == reference_verdict(&clues, call, 0));
        if (slices > slowest->slices && !clues.no_leading_zero && call != secret) {
            *slowest = (Game){secret, clues, slices};
            clues_add(&slowest->clues, call, 0);
        }
    }
}

/* Between two people the secret can be chosen. P2 calls in vain, and P1's verdicts are timed. */
static void time_on_the_chip(const Game *game, Sample *ms) {
    press("MENU 2 4 1 1234 OK %s OK", text_of(game->secret));
    for (uint8_t call = 0; call < game->clues.count; call++) {
        press("%s OK 5678 OK", text_of(game->clues.calls[call]));
    }
    press("%s OK OK", text_of(game->secret));
    for (uint8_t call = 0; call < 2 * game->clues.count; call++) {
        press("HINT HINT");
        sample_add(ms, ms_to_screen(SIM_KEY_HINT));
    }
}

static void report_many_games(void) {
    Game slowest = {0};
    Sample ms = {0};
    for (unsigned game = 0; game < trials(200); game++) {
        judge_game(game, &slowest);
    }
    report_agreement(formatted("verdicts of %u games with 4 digits", trials(200)));
    time_on_the_chip(&slowest, &ms);
    report_at_most("the slowest of those", ms.worst, "ms", 1000);
}

static void review_coins(NimRule rule) {
    press("MENU 3 1 1");
    NimRecord record = {.rule = rule, .start = shown_position()};
    for (NimPosition position = record.start; coins_in(position) > 1;) {
        NimMove move = record.moves[record.count++] = any_move(position);
        mark_coins(move);
        press("OK");
        position = after(position, move);
    }
    press("OK HINT");
    settle();
    int turning_point = search_turning_point(&record);
    if (turning_point < 0) {
        compare(is_showing("LOSInG"));
        return;
    }
    assert_shows("r? -?");
    NimMove marked = {(uint8_t)(shown_digit(1) - 1), (uint8_t)shown_digit(4)};
    press("DEL");
    NimPosition position = position_after(&record, turning_point);
    const uint8_t *rows = position.rows;
    compare(is_showing("%u%u%u%u%u P?", rows[0], rows[1], rows[2], rows[3], rows[4]) &&
            marked.count <= position.rows[marked.row] &&
            !search_wins(after(position, marked), rule));
}

int main(int count, char **arguments) {
    figures_begin(count, arguments);
    for (uint8_t length = 3; length <= 4; length++) {
        Sample ms = {0};
        rig_new(length);
        choose_length(length);
        for (unsigned game = 0; game < trials(5); game++) {
            Clues clues = play_hit(length, game % 5);
            review_hit(&clues, &ms);
        }
        report_worst(formatted("a verdict, %u digits", length), &ms, "ms",
                     length == 3 ? 500 : 1000);
    }
    report_agreement("counts and verdicts");
    report_many_games();
    for (NimRule rule = NIM_LAST_LOSES; rule < NIM_RULES; rule++) {
        rig_new(rule);
        press(rule == NIM_LAST_WINS ? "6 DOWN DOWN DOWN OK DOWN OK" : "6 UP UP UP UP OK");
        for (unsigned game = 0; game < trials(6); game++) {
            review_coins(rule);
        }
    }
    report_agreement("turning points");
    return figures_end();
}
