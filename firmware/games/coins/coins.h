/* The state of a game of Nim, for its keys, its screens and its saving. */
#ifndef KAZU_GAMES_COINS_H
#define KAZU_GAMES_COINS_H

#include "games/game.h"
#include "lib/nim/kenta.h"

enum { PLAYER_PERSON, PLAYER_KAZUO, PLAYER_KAZUKO, PLAYER_KENTA, PLAYER_PEER };
extern const FLASH char coins_players[];

enum {
    COINS_CHOOSING_P1, /* these two are also the index of that player */
    COINS_CHOOSING_P2,
    COINS_PERSON_MARKING,
    COINS_TOY_CHOOSING,
    COINS_TOY_PAUSING, /* the toy has made its move, but lets the position before it be seen */
    COINS_TOY_MARKING, /* and then shows it */
    COINS_OVER
};

/* What toy against toy shows between games, in this order. */
enum { BETWEEN_LOSER, BETWEEN_SCORE, BETWEEN_SKILL };

#define MAX_WINS 999 /* two of them and a dash fit the display */
#define PACES 4
#define TRAINING_PACE (PACES - 1)

typedef struct {
    uint8_t stage;
    uint8_t players[2];
    bool hinted;
    NimMove marked;      /* a count of 0 is no marking */
    Reaction toys_sound; /* for when its move has been shown */
    uint8_t result_seconds;
    uint8_t replayed; /* after the end: 0 for the result, or 1 + the moves made so far */
    uint8_t pace;
    uint8_t between;
    uint16_t wins[2];
    uint8_t skill_percent; /* at the last exam */
    KentaExam exam;
    NimPosition position;
    NimRecord record;
    Kenta kenta[NIM_RULES]; /* lasting; the Score's `lessons` count the games he has learned from */
} Coins;

/* True if neither player is a person. */
bool coins_is_watched(const Coins *coins);

/* True if exactly one is. */
bool coins_is_against_toy(const Coins *coins);

bool coins_has_kenta(const Coins *coins);

/* PEEr plays as Kazuo does until few coins are left, and then as Kazuko. Each level, from 0, lets
 * it see the end from two coins further, so that at the last it never errs. */
#define PEER_TOP_LEVEL 8
#define PEER_COINS_A_LEVEL 2

static inline uint8_t coins_peer_level(const Score *score) {
    return score->own_bytes[0];
}

/* For a person's game that is lost or given up, and for one that is won without a hint. They change
 * nothing unless the other player is PEEr. The first is the Game's `give_up`. */
void coins_lower_peer(const void *state, Score *score);
void coins_raise_peer(const Coins *coins, Score *score);

uint8_t coins_player_to_move(const Coins *coins);
void coins_new_game(Coins *coins, Shared *shared);

/* Gives the keys to a person, or lets the toy think, or shows the result. */
void coins_begin_turn(Coins *coins, Shared *shared);

void coins_add_move(Coins *coins, NimMove move);

/* Makes the marked move, counts the game if that ends it, and returns the sound for it. */
Reaction coins_take_marked(Coins *coins, Shared *shared);

void coins_save(const void *state, Cursor *out);
bool coins_load(void *state, Shared *shared, Cursor *in);

void coins_draw(const void *state, const Shared *shared, Screen *screen);
bool coins_draw_row(const void *state, uint8_t index, Screen *row);

enum { FIGURE_LESSONS, FIGURE_SKILL, FIGURE_LEVEL, COINS_FIGURES };
void coins_draw_figure(const void *state, const Shared *shared, uint8_t figure, Screen *screen);

#endif
