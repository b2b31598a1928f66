/* From a move on the pins until a power cut would no longer lose it. The keys come 80 ms apart, so
 * that a move often finds the save of the one before under way, and the next move joins its own. */
#include "tests/support/figures.h"
#include "tests/support/hex/player.h"
#include "tests/support/hex/tour.h"
#include "tests/support/hex/watch.h"

static SimKey played; /* the item */
static double worst_ms;

static double digest(Tour tour) {
    uint32_t hash = 0;
    for (size_t at = 0; at < sizeof tour; at++) {
        hash = hash * 31 + ((const uint8_t *)&tour)[at];
    }
    return hash;
}

static double digest_when_saved(unsigned unused) {
    (void)unused;
    settle();
    return digest(short_tour_of(sim_eeprom(sim), 1U << played));
}

static bool is_safe_after(const WriteLog *log, unsigned writes, const double safe[2]) {
    uint8_t eeprom[SIM_EEPROM_BYTES];
    cut_log(log, writes, SIM_TEAR_OLD, eeprom);
    double seen = digest(short_tour_of(eeprom, 1U << played));
    return seen == safe[0] || seen == safe[1];
}

/* Only a time above the worst so far is worked out. */
static double ms_until_safe(unsigned key) {
    static WriteLog log;
    double safe[2]; /* this move, and the next if OK makes one */
    ms_to_screen((SimKey)key);
    uint64_t shown = screen_since();
    safe[0] = try_on_copy(digest_when_saved, 0);
    wait_ms(12);
    tap(SIM_KEY_OK);
    settle();
    log = watched.log;
    unsigned too_few = 0;
    unsigned enough = log.count;
    while (too_few < enough && log.writes[too_few].cycle <= shown + sim_cycles(sim, worst_ms)) {
        too_few++;
    }
    if (too_few == enough) {
        return worst_ms;
    }
    safe[1] = digest_when_saved(0);
    if (is_safe_after(&log, too_few, safe)) {
        return worst_ms;
    }
    while (enough - too_few > 1) {
        unsigned writes = (too_few + enough) / 2;
        *(is_safe_after(&log, writes, safe) ? &enough : &too_few) = writes;
    }
    return sim_ms(sim, log.writes[enough - 1].cycle - shown);
}

static void press_slowly(const char *keys) {
    sim_type(sim, keys);
    rest_briefly();
}

static void move_by(SimKey key) {
    worst_ms = try_on_copy(ms_until_safe, key);
    ms_to_screen(key);
}

static void call(Clues *clues, bool sensible) {
    Number number = sensible || clues->count == 0 ? sensible_call(clues) : clues->calls[0];
    press_slowly(text_of(number));
    move_by(SIM_KEY_OK);
    clues_add(clues, number, shown_marks());
}

static void play_hit(unsigned game) {
    Clues clues = {.length = 3, .no_leading_zero = true};
    while (!clues_solved(&clues) && clues.count < MAX_CALLS) {
        call(&clues, game != 0);
    }
}

static void play_duel(unsigned game) {
    Clues mine = {.length = 3};
    Clues toys = mine;
    Number secret = draw_number(3);
    press_slowly(game == 0 ? "1 2" : game % 2 ? "2 2" : "3 2");
    press_slowly(text_of(secret));
    for (;;) {
        move_by(SIM_KEY_OK);
        note_toys_call(&toys, secret);
        if (clues_solved(&toys)) {
            return;
        }
        call(&mine, game != 0);
        if (clues_solved(&mine) || mine.count == MAX_CALLS) {
            return;
        }
    }
}

/* The most that is written in the least time: the fifth call fills a page, and the sixth ends the
 * game. The toy tidies its EEPROM now and then, so the same is played over and over. */
static void lose_to_easy(unsigned game) {
    for (unsigned again = 0; again < 12; again++) {
        press("1 1 789 OK 012 OK OK 012 OK OK 012");
        settle();
        press("OK");
        wait_ms(draw_below(40));
        move_by((SimKey)5); /* by another finger, 45 to 85 ms later */
        press("MENU %s 2", (game + again) % 3 ? "" : "6 DOWN OK MENU");
    }
    press("DEL");
}

/* The first game is the longest there is: one coin at a time. */
static void play_coins(unsigned game) {
    press_slowly(game == 0 ? "1 1" : game % 2 ? "1 4" : "4 1");
    while (!is_showing("??? LOSt") && !is_showing("P? LOSt")) {
        if (game == 0 || is_showing("????? P%u", 2 - game % 2)) {
            NimMove move = any_move(shown_position());
            for (unsigned coins = game == 0 ? 1 : move.count; coins > 0; coins--) {
                sim_press(sim, (SimKey)(move.row + 1));
            }
        }
        move_by(SIM_KEY_OK);
    }
}

static void play_read(unsigned game) {
    Number secret = draw_number(3);
    press("OK");
    for (unsigned calls = 1; is_showing("????H_b_"); calls++) {
        Marks marks = reference_marks(secret, shown_number(0, 3));
        sim_press(sim, (SimKey)HITS(marks));
        sim_press(sim, (SimKey)BLOWS(marks));
        move_by(SIM_KEY_OK);
        if (calls == 1 + game % 3 && is_showing("????H_b_")) {
            move_by(SIM_KEY_DEL);
        }
    }
}

/* Safe 1 is opened in every other game, and else its answer is told. */
static void play_safe(unsigned game) {
    press_slowly("1 OK");
    for (unsigned tries = 1; tries <= 3; tries++) {
        press(game % 2 && tries == 3 ? "491" : "01%u", tries + 1);
        move_by(SIM_KEY_OK);
    }
}

int main(int count, char **arguments) {
    figures_begin(count, arguments);
    static const struct {
        const char *what;
        SimKey item;
        void (*play)(unsigned game);
    } games[] = {{"HIt", (SimKey)HIT, play_hit},
                 {"dUEL", (SimKey)DUEL, play_duel},
                 {"a duel's quickest end", (SimKey)DUEL, lose_to_easy},
                 {"CoinS", (SimKey)COINS, play_coins},
                 {"rEAd", (SimKey)READ, play_read},
                 {"SAFE", (SimKey)SAFE, play_safe}};
    for (unsigned kind = 0; kind < COUNT_OF(games); kind++) {
        played = games[kind].item;
        worst_ms = 0;
        rig_used();
        press("%d", games[kind].item);
        if (is_showing("1 GO On")) {
            press("2 DOWN OK");
        }
        for (unsigned game = 0; game < trials(6); game++) {
            sim_press(sim, SIM_KEY_MENU);
            sim_press(sim, games[kind].item);
            games[kind].play(game);
        }
        report_at_most(games[kind].what, worst_ms, "ms", 150);
    }
    return figures_end();
}
