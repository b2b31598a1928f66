/* A table says what each field of each line means, and a function what the truth of that is. */
#include "tests/unit/help_truths.h"

#include "games/cards/cards.h"
#include "games/coins/coins.h"
#include "games/duel/duel.h"
#include "games/read/read.h"
#include "games/safe/safe.h"
#include "tests/support/host/items.h"
#include "tests/support/reference.h"
#include "tests/support/review_reference.h"

#include <stdio.h>
#include <string.h>

#define STATE(type) ((const type *)&rig.toy.open.state)

static bool is_open(uint8_t item) {
    return rig.toy.open.item == item;
}

static const char *count_text(int count) {
    static char text[16];
    (void)snprintf(text, sizeof text, "%d", count);
    return text;
}

static const char *number_text(Number number) {
    static char text[8];
    (void)snprintf(text, sizeof text, "%04x", number);
    text[strcspn(text, "f")] = '\0';
    return text;
}

/* The number games. */

static const Match *match(void) {
    if (is_open(ITEM_duel_game)) {
        return &STATE(Duel)->match;
    }
    return is_open(ITEM_read_game) ? &STATE(Read)->match : STATE(Match);
}

typedef struct {
    int side, round;
    Number call;
    Marks marks;
} Shown;

static Shown shown_in_match(void) {
    const Match *game = match();
    int index = game->shown - (game->shown == game->calls);
    bool alone = game->kind == MATCH_SOLO;
    Shown shown = {alone ? 0 : (game->first_side + index) % 2, (alone ? index : index / 2) + 1, 0,
                   0};
    shown.call = game->clues[shown.side].calls[shown.round - 1];
    shown.marks = is_open(ITEM_read_game) ? game->clues[0].marks[index]
                                          : reference_marks(game->sought[shown.side], shown.call);
    return shown;
}

static Shown shown_call(void) {
    const Read *read = STATE(Read);
    const Safe *safe = STATE(Safe);
    if (is_open(ITEM_cards_game)) {
        const Cards *cards = STATE(Cards);
        const Entry *entry =
            &cards->table.log[cards->shown - (cards->shown == cards->table.logged)];
        return (Shown){entry->turn % 2, 0, entry->move, entry->answer};
    }
    if (is_open(ITEM_safe_game)) {
        Number clue = safe->maker.clues.calls[safe->shown];
        return (Shown){0, safe->shown + 1, clue, reference_marks(safe->maker.answer, clue)};
    }
    bool is_reads_front = is_open(ITEM_read_game) && read->match.shown == read->match.calls;
    if (is_reads_front && read->stage == ASKING) {
        return (Shown){0, 0, read->call, read->marks};
    }
    if (is_reads_front && read->stage == CORRECTING) {
        Number call = read->match.clues[0].calls[read->corrected];
        return (Shown){0, read->corrected + 1, call, reference_marks(read->match.typed, call)};
    }
    return shown_in_match();
}

static int digits_in_play(void) {
    return is_open(ITEM_safe_game) ? (STATE(Safe)->number < 500 ? 3 : 4) : match()->clues[0].length;
}

static const char *length(void) {
    return count_text(digits_in_play());
}

static const char *call(void) {
    return number_text(shown_call().call);
}

static const char *hits(void) {
    return count_text(HITS(shown_call().marks));
}

static const char *blows(void) {
    return count_text(BLOWS(shown_call().marks));
}

static const char *round_number(void) {
    return count_text(shown_call().round);
}

static const char *caller(void) {
    return count_text(shown_call().side + 1);
}

static const char *most_blows(void) {
    static Number secrets[MAX_SECRETS];
    int most = 0;
    for (int count = all_numbers(digits_in_play(), false, secrets); count-- != 0;) {
        Marks marks = reference_marks(secrets[count], STATE(Read)->call);
        if (HITS(marks) == HITS(STATE(Read)->marks) && BLOWS(marks) > most) {
            most = BLOWS(marks);
        }
    }
    return count_text(most);
}

static const char *fitting(const Clues *clues, int known) {
    static Number secrets[MAX_SECRETS];
    int left = 0;
    for (int count = all_numbers(clues->length, is_open(ITEM_hit_game), secrets); count-- != 0;) {
        int agreed = 0;
        while (agreed < known &&
               reference_marks(secrets[count], clues->calls[agreed]) == clues->marks[agreed]) {
            agreed++;
        }
        left += agreed == known;
    }
    return count_text(left);
}

static const char *left_now(void) {
    return fitting(&match()->clues[0], match()->clues[0].count);
}

static const char *left_after_call(void) {
    Shown shown = shown_call();
    return fitting(&match()->clues[shown.side], shown.round);
}

static const char *better_call(void) {
    Shown shown = shown_call();
    Clues before = match()->clues[shown.side];
    before.count = (uint8_t)(shown.round - 1);
    return number_text(reference_verdict(&before, shown.call, shown.marks));
}

static const char *safe_number(void) {
    return count_text(STATE(Safe)->number);
}

/* CoinS. */

static NimMove move_on_show(void) {
    const Coins *coins = STATE(Coins);
    return coins->stage == COINS_TOY_MARKING ? coins->record.moves[coins->record.count - 1]
                                             : coins->marked;
}

static const char *row_taken_from(void) {
    return count_text(move_on_show().row + 1);
}

static const char *coins_taken(void) {
    return count_text(move_on_show().count);
}

static const char *player_being_chosen(void) {
    return STATE(Coins)->stage == COINS_CHOOSING_P1 ? "1" : "2";
}

static const char *player_to_move(void) {
    const Coins *coins = STATE(Coins);
    return count_text((coins->stage == COINS_OVER ? coins->replayed - 1 : coins->record.count) % 2 +
                      1);
}

static const char *moves_replayed(void) {
    return count_text(STATE(Coins)->replayed - 1);
}

/* It is known once his first game is over, and but for the moments in which he is examined anew. */
static const char *skill(void) {
    const Coins *coins = STATE(Coins);
    if (nim_is_over(&coins->position) || coins->wins[0] + coins->wins[1] == 0) {
        return "";
    }
    KentaExam exam;
    kenta_exam_begin(&exam, coins->record.rule);
    while (!kenta_exam_work(&exam, &coins->kenta[coins->record.rule])) {
    }
    return count_text(exam.percent);
}

/* CArdS. */

static const char *holder(void) {
    const Cards *cards = STATE(Cards);
    bool defends = cards->versus.stage == STAGE_DEFENDING;
    return count_text((cards->table.turn + defends) % 2 + 1);
}

static const char *own_secret(void) {
    return number_text(STATE(Cards)->table.secrets[0]);
}

/* The secret that the card on show tells of. Nothing has changed it since. */
static const char *secret_told_of(bool is_own) {
    return number_text(STATE(Cards)->table.secrets[(shown_call().side + !is_own) % 2]);
}

static char half_of(char digit) {
    return digit < '5' ? 'L' : 'H';
}

static const char *one_place(bool as_half) {
    static char text[4];
    int place = shown_call().call >> 8 & 0xF;
    char digit = secret_told_of(true)[place];
    memset(text, '-', 3);
    text[place] = (char)(as_half ? half_of(digit) : digit);
    return text;
}

static const char *digit_given_away(void) {
    return one_place(false);
}

static const char *changed_half(void) {
    return one_place(true);
}

static const char *halves(void) {
    static char text[4];
    for (int place = 0; place < 3; place++) {
        text[place] = half_of(secret_told_of(false)[place]);
    }
    return text;
}

static const char *spread(void) {
    const char *secret = secret_told_of(false);
    int widest = 0;
    for (int pair = 0; pair < 9; pair++) {
        int gap = secret[pair / 3] - secret[pair % 3];
        widest = gap > widest ? gap : widest;
    }
    return count_text(widest);
}

typedef struct {
    const char *games; /* each of these names, and of the topics', is followed by a space */
    const char *topics;
    const char *field;
    const char *(*truth)(void);
} Meaning;

#define TYPING "call call_typing secret secret_typing p1_secret p2_secret choose_secret give_hits "
#define MARKED "marks toys_marks pals_marks looking_back marks_typed correction "
#define CARDS_MARKED                                                                               \
    "called called_may_defend pal_called pal_called_may_defend call_due call_or_attack_due "       \
    "second_call toy_goes_on "

static const Meaning meanings[] = {
    {"hit duel read safe ", TYPING, "figure", length},
    {"hit duel read safe ", MARKED "give_hits give_blows no_blows ", "1-4", call},
    {"hit read safe ", MARKED "no_blows ", "6", hits},
    {"hit read safe ", MARKED, "8", blows},
    {"duel ", MARKED, "5", hits},
    {"duel ", MARKED, "7", blows},
    {"duel ", "pals_marks pal_won ", "figure", caller},
    {"hit duel read safe ", MARKED "won replay review_count review_good review_weak ", "figure",
     round_number},
    {"hit duel read ", "secrets_left secrets_left_out_of_turn ", "5-8", left_now},
    {"hit duel ", "review_count ", "5-8", left_after_call},
    {"hit duel ", "review_weak ", "5-8", better_call},
    {"read ", "give_blows ", "figure", most_blows},
    {"safe ", "choosing_safe ", "5-8", safe_number},
    {"coins ", "player_person player_kazuo player_kazuko player_kenta player_peer ", "figure",
     player_being_chosen},
    {"coins ", "last_coin_loses last_coin_wins review_move ", "figure", player_to_move},
    {"coins ", "coins_marked toys_move review_move ", "2", row_taken_from},
    {"coins ", "coins_marked toys_move review_move ", "5", coins_taken},
    {"coins ", "replay replay_end ", "figure", moves_replayed},
    {"coins ", "training_skill ", "6-8", skill},
    {"cards ", CARDS_MARKED, "1-3", call},
    {"cards ", CARDS_MARKED, "5", hits},
    {"cards ", CARDS_MARKED, "7", blows},
    {"cards ", "pals_call pals_call_or_attack pals_place pals_order pals_new_digit ", "figure",
     holder},
    {"cards ",
     CARDS_MARKED
     "pals_double pals_hi_lo pals_target pals_slash pals_shuffle pals_change back_at_pals pal_won ",
     "figure", caller},
    {"cards ", "own_secret ", "5-7", own_secret},
    {"cards ", "told_double toys_double pals_double ", "6-8", digit_given_away},
    {"cards ", "told_hi_lo toys_hi_lo pals_hi_lo ", "6-8", halves},
    {"cards ", "told_slash toys_slash pals_slash ", "8", spread},
    {"cards ", "told_change toys_change pals_change ", "6-8", changed_half},
};

static bool lists(const char *names, const char *name) {
    size_t letters = strlen(name);
    for (; *names != '\0'; names = strchr(names, ' ') + 1) {
        if (strncmp(names, name, letters) == 0 && names[letters] == ' ') {
            return true;
        }
    }
    return false;
}

const char *truth_of_field(const char *topic, const char *field) {
    for (const Meaning *meaning = meanings; meaning != meanings + COUNT_OF(meanings); meaning++) {
        if (lists(meaning->games, item_name(rig.toy.open.item)) && lists(meaning->topics, topic) &&
            strcmp(meaning->field, field) == 0) {
            return meaning->truth();
        }
    }
    return NULL;
}

Number typed_so_far(void) {
    if (is_open(ITEM_coins_game)) {
        return NO_NUMBER;
    }
    if (is_open(ITEM_cards_game)) {
        return STATE(Cards)->typed;
    }
    return is_open(ITEM_safe_game) ? STATE(Safe)->typed : match()->typed;
}

bool row_is_empty(int row) {
    return is_open(ITEM_coins_game) && STATE(Coins)->position.rows[row - 1] == 0;
}

bool answer_is_repeated(void) {
    const Safe *safe = STATE(Safe);
    return is_open(ITEM_safe_game) &&
           (safe->typed == safe->tries[0] || safe->typed == safe->tries[1]);
}
