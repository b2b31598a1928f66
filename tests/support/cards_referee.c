/* A secret stays possible if it would have given the very same report. */
#include "tests/support/cards_referee.h"

#include <string.h>

static Digits all_secrets[ALL_SECRETS];
static unsigned their_digits[ALL_SECRETS];

/* A bit for each. */
static unsigned digits_in(Digits secret) {
    const char *digits = secret.digits;
    return 1U << (digits[0] - '0') | 1U << (digits[1] - '0') | 1U << (digits[2] - '0');
}

static void list_all_secrets(void) {
    int count = 0;
    for (int value = 0; value < 1000; value++) {
        Digits secret = {
            {(char)('0' + value / 100), (char)('0' + value / 10 % 10), (char)('0' + value % 10)}};
        const char *digits = secret.digits;
        if (digits[0] != digits[1] && digits[0] != digits[2] && digits[1] != digits[2]) {
            their_digits[count] = digits_in(secret);
            all_secrets[count++] = secret;
        }
    }
}

unsigned referee_draw(Referee *referee, unsigned count) {
    referee->chance = referee->chance * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(referee->chance >> 33) % count;
}

bool referee_allows_hand(unsigned hand) {
    bool defends = (hand >> (SHUFFLE - 1) & 1) || (hand >> (CHANGE - 1) & 1);
    bool both = (hand >> (HI_LO - 1) & 1) && (hand >> (SLASH - 1) & 1);
    return hand < 1U << CHANGE && __builtin_popcount(hand) == 3 && defends && !both;
}

void referee_begin(Referee *referee, uint64_t seed, unsigned hand, int first_side) {
    if (all_secrets[0].digits[0] == '\0') {
        list_all_secrets();
    }
    *referee = (Referee){.chance = seed, .first_side = first_side, .winner = -1};
    for (int side = 0; side < 2; side++) {
        for (int card = DOUBLE; card <= CHANGE; card++) {
            referee->held[side][card] = hand >> (card - 1) & 1;
        }
        referee->secrets[side] = all_secrets[referee_draw(referee, ALL_SECRETS)];
        referee->left[side] = ALL_SECRETS;
        memcpy(referee->possible[side], all_secrets, sizeof all_secrets);
    }
}

int referee_caller(const Referee *referee) {
    return (referee->first_side + referee->turns) % 2;
}

bool referee_is_over(const Referee *referee) {
    return referee->winner >= 0 || referee->turns == 2 * LAST_ROUND;
}

bool referee_allows_card(const Referee *referee, int side, int card) {
    if (referee_is_over(referee) || !referee->held[side][card]) {
        return false;
    }
    if (card >= SHUFFLE) {
        return side != referee_caller(referee) && referee->may_defend;
    }
    return side == referee_caller(referee) && referee->calls_due == 0;
}

static int place_in(Digits secret, char digit) {
    int place = 2;
    while (place >= 0 && secret.digits[place] != digit) {
        place--;
    }
    return place;
}

static char half(char digit) {
    return digit >= '5' ? 'H' : 'L';
}

bool referee_allows_secret(int defence, Digits old_secret, Digits new_secret) {
    int kept = 0;
    int unmoved = 0;
    int same_half = 0;
    for (int place = 0; place < 3; place++) {
        char digit = new_secret.digits[place];
        kept += place_in(old_secret, digit) >= 0;
        unmoved += digit == old_secret.digits[place];
        same_half += half(digit) == half(old_secret.digits[place]);
    }
    return defence == SHUFFLE ? kept == 3 : kept == 2 && unmoved == 2 && same_half == 3;
}

static void write_marks(char *text, Digits call, Digits secret) {
    memcpy(text, "    0E0b", 9);
    for (int place = 0; place < 3; place++) {
        int found = place_in(secret, call.digits[place]);
        text[place] = call.digits[place];
        if (found >= 0) {
            text[found == place ? 4 : 6]++;
        }
    }
}

static char spread(Digits secret) {
    int widest = 0;
    for (int pair = 0; pair < 9; pair++) {
        int gap = secret.digits[pair / 3] - secret.digits[pair % 3];
        widest = gap > widest ? gap : widest;
    }
    return (char)('0' + widest);
}

/* `typed` is as in a Play. */
static void write_report(char *text, int kind, Digits typed, Digits secret) {
    static const char *const blanks[] = {"        ", "dbL  ---", "HL   ---", "tAr  ---",
                                         "SLASH  -", "SHUFFLEd", "CHG  ---"};
    if (kind == CALL) {
        write_marks(text, typed, secret);
        return;
    }
    memcpy(text, blanks[kind], 9);
    for (int place = 0; place < 3; place++) {
        char digit = secret.digits[place];
        if ((kind == DOUBLE && typed.digits[0] == '1' + place) ||
            (kind == TARGET && typed.digits[0] == digit)) {
            text[5 + place] = digit;
        } else if (kind == HI_LO || (kind == CHANGE && typed.digits[place] != digit)) {
            text[5 + place] = half(digit);
        }
    }
    if (kind == SLASH) {
        text[7] = spread(secret);
    } else if (kind == TARGET && place_in(secret, typed.digits[0]) < 0) {
        memcpy(text, "tAr no -", 9);
        text[7] = typed.digits[0];
    }
}

static bool would_report(const Play *play, Digits typed, Digits secret) {
    char text[9];
    write_report(text, play->kind, typed, secret);
    return memcmp(text, play->report, sizeof text) == 0;
}

/* Keeps the secrets that fit the answer to a call or an attack. */
static void narrow(Referee *referee, int side, const Play *play) {
    Digits *possible = referee->possible[side];
    int kept = 0;
    for (int index = 0; index < referee->left[side]; index++) {
        if (would_report(play, play->typed, possible[index])) {
            possible[kept++] = possible[index];
        }
    }
    referee->left[side] = kept;
}

/* Tries every new secret against every old one. It does not look at what was typed. */
static void widen(Referee *referee, int side, const Play *play) {
    bool reached[ALL_SECRETS] = {false};
    for (int old = 0; old < referee->left[side]; old++) {
        Digits before = referee->possible[side][old];
        unsigned old_digits = digits_in(before);
        for (int index = 0; index < ALL_SECRETS; index++) {
            unsigned brought_in = their_digits[index] & ~old_digits;
            if ((brought_in & (brought_in - 1)) == 0 &&
                !reached[index]) { /* one new digit at most */
                reached[index] = referee_allows_secret(play->kind, before, all_secrets[index]) &&
                                 would_report(play, all_secrets[index], before);
            }
        }
    }
    referee->left[side] = 0;
    for (int index = 0; index < ALL_SECRETS; index++) {
        if (reached[index]) {
            referee->possible[side][referee->left[side]++] = all_secrets[index];
        }
    }
}

bool referee_thinks_possible(const Referee *referee, int side, Digits secret) {
    for (int index = 0; index < referee->left[side]; index++) {
        if (strcmp(referee->possible[side][index].digits, secret.digits) == 0) {
            return true;
        }
    }
    return false;
}

/* The side whose secret a play tells of. */
static int subject_of_play(const Play *play) {
    return play->kind == DOUBLE || play->kind >= SHUFFLE ? play->side : !play->side;
}

/* All that CHAnGE tells of the new secret is the half of one place. */
static bool is_true_of(const Play *play, Digits secret) {
    if (play->kind != CHANGE) {
        return would_report(play, play->typed, secret);
    }
    size_t place = strspn(&play->report[5], "-");
    return half(secret.digits[place]) == play->report[5 + place];
}

bool referee_is_true_now(const Referee *referee, const Play *play) {
    return is_true_of(play, referee->secrets[subject_of_play(play)]);
}

static bool can_make_untrue(const Play *defence, const Play *play) {
    for (const Digits *old = all_secrets; old != all_secrets + ALL_SECRETS; old++) {
        for (int index = is_true_of(play, *old) ? 0 : ALL_SECRETS; index < ALL_SECRETS; index++) {
            Digits defended = all_secrets[index];
            if (__builtin_popcount(their_digits[index] & ~their_digits[old - all_secrets]) <= 1 &&
                referee_allows_secret(defence->kind, *old, defended) &&
                would_report(defence, defended, *old) && !is_true_of(play, defended)) {
                return true;
            }
        }
    }
    return false;
}

bool referee_may_be_outdated(const Play *play, unsigned later) {
    for (const Play *next = play + 1; later != 0; later--, next++) {
        if (next->kind >= SHUFFLE && next->side == subject_of_play(play) &&
            can_make_untrue(next, play)) {
            return true;
        }
    }
    return false;
}

void referee_play(Referee *referee, Play *play) {
    int subject = subject_of_play(play);
    write_report(play->report, play->kind, play->typed, referee->secrets[subject]);
    referee->held[play->side][play->kind] = false;
    referee->may_defend = false;
    if (play->kind >= SHUFFLE) {
        widen(referee, subject, play);
        referee->secrets[subject] = play->typed;
        return;
    }
    narrow(referee, subject, play);
    if (play->kind != CALL) {
        referee->calls_due = play->kind == DOUBLE ? 2 : 1;
    } else if (play->report[4] == '3') {
        referee->winner = play->side;
    } else if (referee->calls_due == 2) {
        referee->calls_due = 1;
    } else {
        referee->calls_due = 0;
        referee->turns++;
        referee->may_defend = true;
    }
}

static Digits invent_call(Referee *referee, int rival, unsigned wasted_percent) {
    if (referee_draw(referee, 100) >= wasted_percent) {
        return referee->possible[rival][referee_draw(referee, (unsigned)referee->left[rival])];
    }
    return all_secrets[strcmp(all_secrets[0].digits, referee->secrets[rival].digits) == 0];
}

Play referee_invent_kind(Referee *referee, int side, int kind, unsigned wasted_percent) {
    Play play = {.side = side, .kind = kind};
    if (kind == CALL) {
        play.typed = invent_call(referee, !side, wasted_percent);
    } else if (kind == DOUBLE) {
        play.typed.digits[0] = (char)('1' + referee_draw(referee, 3));
    } else if (kind == TARGET) {
        play.typed.digits[0] = (char)('0' + referee_draw(referee, 10));
    } else if (kind >= SHUFFLE) {
        do {
            play.typed = all_secrets[referee_draw(referee, ALL_SECRETS)];
        } while (!referee_allows_secret(kind, referee->secrets[side], play.typed));
    }
    return play;
}

Play referee_invent(Referee *referee, unsigned wasted_percent) {
    for (int card = CHANGE; card >= DOUBLE; card--) {
        int side = referee_caller(referee) ^ (card >= SHUFFLE);
        if (referee_allows_card(referee, side, card) && referee_draw(referee, 4) == 0) {
            return referee_invent_kind(referee, side, card, wasted_percent);
        }
    }
    return referee_invent_kind(referee, referee_caller(referee), CALL, wasted_percent);
}
