/* CArdS by brute force, on texts. It shares no code with the firmware. */
#ifndef KAZU_TESTS_CARDS_REFEREE_H
#define KAZU_TESTS_CARDS_REFEREE_H

#include <stdbool.h>
#include <stdint.h>

enum { ALL_SECRETS = 720, LAST_ROUND = 15 };

/* The cards by their keys. */
enum { CALL, DOUBLE, HI_LO, TARGET, SLASH, SHUFFLE, CHANGE };

typedef struct {
    char digits[4];
} Digits;

typedef struct {
    int side;
    int kind;
    Digits typed;   /* the call, the place from 1, the digit or the new secret */
    char report[9]; /* as the display has it; filled in by referee_play */
} Play;

typedef struct {
    uint64_t chance;
    int first_side;
    int turns;       /* those whose calls are all made */
    int calls_due;   /* after an attack; otherwise 0 */
    bool may_defend; /* the side that is not the caller */
    int winner;      /* or -1 */
    bool held[2][CHANGE + 1];
    Digits secrets[2];
    int left[2]; /* how many secrets each side can still hold, for all that the other knows */
    Digits possible[2][ALL_SECRETS]; /* those, in rising order */
} Referee;

/* Bit k - 1 of a hand stands for the card with the key k. */
bool referee_allows_hand(unsigned hand);

/* Draws two secrets, which may then be replaced. */
void referee_begin(Referee *referee, uint64_t seed, unsigned hand, int first_side);

int referee_caller(const Referee *referee);
bool referee_is_over(const Referee *referee);
bool referee_allows_card(const Referee *referee, int side, int card);
bool referee_allows_secret(int defence, Digits old_secret, Digits new_secret);
bool referee_thinks_possible(const Referee *referee, int side, Digits secret);

/* The play must be legal. */
void referee_play(Referee *referee, Play *play);

/* Whether what a play reported is true of its secret as that is now. */
bool referee_is_true_now(const Referee *referee, const Play *play);

/* Whether one of the `later` plays that follow this one in its array is a defence that could make
 * its report untrue, for all that those two reports say. */
bool referee_may_be_outdated(const Play *play, unsigned later);

/* A legal play at random. So many of a hundred calls repeat what is known to be wrong. */
Play referee_invent(Referee *referee, unsigned wasted_percent);

/* The same for one kind of play, which the side may make now. */
Play referee_invent_kind(Referee *referee, int side, int kind, unsigned wasted_percent);

unsigned referee_draw(Referee *referee, unsigned count);

#endif
