/* Nim: the keys, and the pace at which the toy plays. */
#include "games/coins/coins.h"

#include "games/direct.h"
#include "games/result.h"
#include "lib/nim/kazuko.h"
#include "lib/nim/kazuo.h"
#include "lib/nim/turning_point.h"
#include "lib/ui/list.h"

ASSERT_STATE_FITS(Coins);

/* How long each step of the toy's move lasts, and each screen between two games. */
static const FLASH uint16_t step_ms[PACES] = {800, 300, 80, 2};
static const FLASH uint16_t between_ms[PACES] = {RESULT_MS, 800, 500, 2};

static Reaction take_persons_move(Coins *coins, Shared *shared) {
    Reaction reaction = coins_take_marked(coins, shared);
    coins_begin_turn(coins, shared);
    return reaction;
}

static Reaction choose_player(Coins *coins, Shared *shared, Key key) {
    Reaction reaction = list_handle(&coins->players[coins->stage], coins_players, key);
    if (reaction == REACT_DONE && coins->stage == COINS_CHOOSING_P2) {
        coins_new_game(coins, shared);
    } else if (reaction == REACT_DONE ||
               (reaction == REACT_BACK && coins->stage == COINS_CHOOSING_P2)) {
        coins->stage ^= 1; /* on to P2, or back to P1 */
        coins->players[1] = coins->players[0] == PLAYER_PERSON ? PLAYER_PEER : PLAYER_PERSON;
        draw_name(show_title(shared, TEXT("")), (Name)(NAME_P1 + coins->stage));
        return REACT_CLICK;
    }
    return reaction;
}

OUT_OF_LINE static void say_losing(Shared *shared, uint8_t topic) {
    show_notice_about(shared, topic, TEXT("LOSInG"), NOTICE_MS);
}

static Reaction ask_for_hint(Coins *coins, Shared *shared) {
    coins->hinted = true;
    if (kazuko_can_win(&coins->position, coins->record.rule)) {
        start_thinking(shared);
    } else {
        say_losing(shared, TOPIC_LOSING);
    }
    return REACT_CLICK;
}

static Reaction person_marks(Coins *coins, Shared *shared, Event event) {
    NimMove move = coins->marked;
    if (event == EVENT_THOUGHT) {
        return REACT_QUIET;
    }
    if (event == KEY_HINT) {
        return ask_for_hint(coins, shared);
    }
    if (move.count != 0 && event == KEY_OK) {
        return take_persons_move(coins, shared);
    }
    if (move.count != 0 && event == KEY_DEL) {
        coins->marked.count--;
        return REACT_CLICK;
    }
    uint8_t row = (uint8_t)(event - 1);
    move.count = (uint8_t)(row == move.row ? move.count + 1 : 1);
    move.row = row;
    if (!nim_is_legal(&coins->position, move)) {
        return REACT_REFUSE;
    }
    coins->marked = move;
    return REACT_CLICK;
}

/* The move is made, and so saved, as soon as it is chosen. A key ends the showing of it, and is
 * used up by that. */
static Reaction toy_moves(Coins *coins, Shared *shared, Event event) {
    if (event == EVENT_THOUGHT) {
        coins->toys_sound = coins_take_marked(coins, shared);
    }
    if (event < KEY_COUNT || coins->stage == COINS_TOY_MARKING || coins->pace == TRAINING_PACE) {
        coins_begin_turn(coins, shared);
        return coins->toys_sound;
    }
    coins->stage++;
    set_timer(shared, step_ms[coins->pace]);
    return REACT_QUIET;
}

static Reaction change_pace(Coins *coins, Shared *shared, Key key) {
    uint8_t pace = (uint8_t)(coins->pace + (key == KEY_UP ? 1 : -1));
    if (pace >= PACES) {
        return REACT_REFUSE;
    }
    coins->pace = pace;
    set_timer(shared, step_ms[pace]);
    screen_digit(show_title(shared, TEXT("SPEEd ")), (uint8_t)(pace + 1));
    return REACT_CLICK;
}

static Reaction between_games(Coins *coins, Shared *shared, Event event) {
    uint8_t last = coins_has_kenta(coins) ? BETWEEN_SKILL : BETWEEN_SCORE;
    set_timer(shared, between_ms[coins->pace]);
    if (event != EVENT_THOUGHT && (++coins->between > last || coins->pace == TRAINING_PACE)) {
        coins_new_game(coins, shared);
    }
    return REACT_QUIET;
}

/* Turns the replay to a position, and has a winning move marked there. The end has no move, so it
 * leads to the turning point, as the result does. */
OUT_OF_LINE static Reaction review(Coins *coins, Shared *shared) {
    const NimRecord *record = &coins->record;
    uint8_t moves_made = (uint8_t)(coins->replayed - 1);
    if (moves_made >= record->count) {
        moves_made = nim_turning_point(record);
    }
    NimPosition position;
    nim_replay(record, moves_made, &position);
    coins->hinted = true; /* now, so that playing on changes two pages at most */
    if (kazuko_can_win(&position, record->rule)) {
        coins->replayed = (uint8_t)(moves_made + 1);
        coins->marked = kazuko_move(&position, record->rule, &shared->random);
    } else {
        say_losing(shared, TOPIC_REVIEW_LOSING);
    }
    return REACT_CLICK;
}

/* Drops the moves from the position on show onwards, and plays the marked one in their place. */
static Reaction play_on(Coins *coins, Shared *shared) {
    coins->record.count = (uint8_t)(coins->replayed - 1);
    nim_replay(&coins->record, coins->record.count, &coins->position);
    return take_persons_move(coins, shared);
}

static Reaction after_game(Coins *coins, Shared *shared, Event event) {
    if (result_handle(&coins->result_seconds, shared, event)) {
        return REACT_QUIET;
    }
    if (event == KEY_HINT) {
        return review(coins, shared);
    }
    if (coins->marked.count != 0 && !KEY_IS_DIGIT(event)) {
        if (event == KEY_OK) {
            return play_on(coins, shared);
        }
        coins->marked.count = 0;
        if (event == KEY_DEL) {
            return REACT_CLICK;
        }
    }
    uint8_t screens = (uint8_t)(coins->record.count + 2); /* the result, the start and each move */
    Reaction reaction = list_move(&coins->replayed, screens, event);
    if (reaction == REACT_DONE) {
        coins_new_game(coins, shared);
    }
    return reaction == REACT_BACK ? REACT_REFUSE : reaction;
}

static Reaction handle(void *state, Shared *shared, Event event) {
    Coins *coins = state;
    if (coins->stage <= COINS_CHOOSING_P2) {
        return choose_player(coins, shared, event);
    }
    bool watched = coins_is_watched(coins);
    if (watched && (event == KEY_UP || event == KEY_DOWN)) {
        return change_pace(coins, shared, event);
    }
    if (coins->stage == COINS_OVER) {
        return watched ? between_games(coins, shared, event) : after_game(coins, shared, event);
    }
    if (coins->stage == COINS_PERSON_MARKING) {
        return person_marks(coins, shared, event);
    }
    return toy_moves(coins, shared, event);
}

static bool examine_kenta(Coins *coins, const Kenta *kenta) {
    if (!kenta_exam_work(&coins->exam, kenta)) {
        return false;
    }
    coins->skill_percent = coins->exam.percent;
    return true;
}

/* On a person's turn this marks Kazuko's move, as the hint. */
static bool think(void *state, Shared *shared) {
    Coins *coins = state;
    const NimRecord *record = &coins->record;
    const Kenta *kenta = &coins->kenta[record->rule];
    uint8_t player = coins_player_to_move(coins);
    if (coins->stage == COINS_OVER) {
        return !coins_has_kenta(coins) || examine_kenta(coins, kenta);
    }
    if (player == PLAYER_KAZUO ||
        (player == PLAYER_PEER &&
         nim_coins(&coins->position) >
             (uint8_t)(PEER_COINS_A_LEVEL * coins_peer_level(shared->score)))) {
        coins->marked = kazuo_move(&coins->position, &shared->random);
    } else if (player == PLAYER_KENTA) {
        coins->marked = kenta_move(kenta, &coins->position, &shared->random);
    } else {
        coins->marked = kazuko_move(&coins->position, record->rule, &shared->random);
    }
    return true;
}

static bool examine(void *state, const Shared *shared) {
    Coins *coins = state;
    NimRule rule = (NimRule)shared->settings[SETTING_NIM_RULE];
    if (coins->exam.asked == 0) {
        kenta_exam_begin(&coins->exam, rule);
    }
    return kenta_exam_work(&coins->exam, &coins->kenta[rule]);
}

static void start(void *state, Shared *shared) {
    (void)state;
    show_title(shared, TEXT("P1"));
}

static Progress progress(const void *state) {
    const Coins *coins = state;
    if (coins->stage <= COINS_CHOOSING_P2) {
        return PROGRESS_BEGUN;
    }
    if (coins_is_watched(coins)) {
        return PROGRESS_WATCHING;
    }
    if (nim_is_over(&coins->position)) {
        return PROGRESS_OVER;
    }
    return coins->record.count == 0 ? PROGRESS_BEGUN : PROGRESS_UNFINISHED;
}

DIRECT_START(start)
DIRECT_HANDLE(handle)
DIRECT_DRAW(coins_draw)
DIRECT_THINK(think)
DIRECT_SAVE(coins_save)
DIRECT_LOAD(coins_load)

const FLASH Game coins_game = {
    .start = direct_start,
    .handle = direct_handle,
    .draw = direct_draw,
    .think = direct_think,
    .progress = progress,
    .save = direct_save,
    .load = direct_load,
    .draw_row = IF_COMMENTARY(coins_draw_row),
    .give_up = coins_lower_peer,
    .draw_figure = coins_draw_figure,
    .examine = examine,
    .figures = COINS_FIGURES,
    .lasting = LASTING(Coins, kenta),
};
