/* What Nim shows on the coins and the digits. */
#include "games/coins/coins.h"

#include "games/result.h"
#include "lib/ui/list.h"

/* Of each round of training games, this many show Kenta's skill and the rest the score. */
#define TRAINING_ROUND 64
#define TRAINING_SKILL 48

ASSERT_TOPICS(TOPIC_PLAYER_PERSON, TOPIC_PLAYER_PEER, PLAYER_PEER + 1);
ASSERT_TOPICS(TOPIC_LAST_COIN_LOSES, TOPIC_LAST_COIN_WINS, NIM_RULES);
ASSERT_TOPICS(TOPIC_STATS_LESSONS, TOPIC_STATS_LEVEL, COINS_FIGURES);

const FLASH char coins_players[] = "1 yoU|2 rAnd|3 LOGIC|4 LEArn|5 PEEr";
static const FLASH char skill_label[] = "LEArn";

/* The marked coins are the rightmost of their row. */
static void draw_coins(Screen *screen, const NimPosition *position, NimMove marked) {
    uint16_t led = 1;
    for (uint8_t row = 0; row < NIM_ROWS; row++) {
        uint8_t count = position->rows[row];
        screen_digit(screen, count);
        for (uint8_t coin = 0; coin <= row; coin++, led = (uint16_t)(led << 1)) {
            if (coin < count) {
                screen->leds |= led;
                if (row == marked.row && coin + marked.count >= count) {
                    screen->blinking |= led;
                }
            }
        }
    }
}

static void draw_position(Screen *screen, const NimRecord *record, uint8_t moves_made,
                          NimMove marked) {
    NimPosition position;
    nim_replay(record, moves_made, &position);
    uint8_t side = moves_made & 1;
    screen->leds = side != 0 ? LED_LAMP : 0;
    screen_set_help_figure(screen, side + 1);
    draw_coins(screen, &position, marked);
    screen_char(screen, ' ');
    draw_name(screen, (Name)(NAME_P1 + side));
}

static void draw_move(Screen *screen, NimMove move) {
    screen_wipe(screen);
    screen_char(screen, 'r');
    screen_digit(screen, (uint8_t)(move.row + 1));
    screen_text(screen, TEXT(" -"));
    screen_digit(screen, move.count);
}

/* Makes `12325` of `12345 P1`: the rows as the move would leave them. */
static void leave_rows_after(Screen *screen, const NimPosition *position, NimMove move) {
    screen->cursor = move.row;
    screen_digit(screen, (uint8_t)(position->rows[move.row] - move.count));
    screen->cursor = NIM_ROWS;
    screen_text(screen, TEXT("   "));
}

/* Each position of a replay blinks the coins that were taken from it, or that the review marks. */
static void draw_replay(const Coins *coins, Screen *screen) {
    const NimRecord *record = &coins->record;
    uint8_t moves_made = (uint8_t)(coins->replayed - 1);
    NimMove next = coins->marked;
    if (next.count == 0 && moves_made < record->count) {
        next = record->moves[moves_made];
    }
    draw_position(screen, record, moves_made, next);
    if (coins->marked.count != 0) {
        screen_set_topic(screen, TOPIC_REVIEW_MOVE);
        draw_move(screen, next);
    } else {
        screen_set_topic(screen, next.count != 0 ? TOPIC_REPLAY : TOPIC_REPLAY_END);
        screen_set_help_figure(screen, moves_made);
    }
}

static bool shows_skill(const Coins *coins) {
    if (coins->pace != TRAINING_PACE) {
        return coins->between == BETWEEN_SKILL;
    }
    uint16_t games = (uint16_t)(coins->wins[0] + coins->wins[1]);
    bool score_is_full = coins->wins[0] == MAX_WINS || coins->wins[1] == MAX_WINS;
    return coins_has_kenta(coins) && (games % TRAINING_ROUND < TRAINING_SKILL || score_is_full);
}

static void draw_standing(const Coins *coins, Screen *screen) {
    screen_wipe(screen);
    screen->leds &= (uint16_t)~LED_LAMP;
    if (shows_skill(coins)) {
        screen_figure(screen, skill_label, coins->skill_percent);
        return;
    }
    screen_value(screen, coins->wins[0]);
    screen_char(screen, '-');
    screen_value(screen, coins->wins[1]);
}

static void draw_result(const Coins *coins, Screen *screen) {
    uint8_t loser = nim_loser(&coins->record);
    Name name = (Name)(NAME_P1 + loser);
    if (coins_is_against_toy(coins)) {
        name = coins->players[loser] == PLAYER_PERSON ? NAME_YOU : NAME_TOY;
    }
    screen->leds &= (uint16_t)~LED_LAMP;
    draw_loser(screen, name);
}

static uint8_t topic_of_play(const Coins *coins) {
    if (coins->pace == TRAINING_PACE) {
        return shows_skill(coins) ? TOPIC_TRAINING_SKILL : TOPIC_TRAINING_SCORE;
    }
    if (coins_is_watched(coins)) {
        return TOPIC_WATCHING;
    }
    if (coins->stage == COINS_OVER) {
        return coins->result_seconds == 0 ? TOPIC_ENDING : TOPIC_GAME_OVER;
    }
    if (coins->stage == COINS_PERSON_MARKING) {
        return (uint8_t)(coins->marked.count != 0 ? TOPIC_COINS_MARKED
                                                  : TOPIC_LAST_COIN_LOSES + coins->record.rule);
    }
    return coins->stage == COINS_TOY_MARKING ? TOPIC_TOYS_MOVE : TOPIC_TOYS_TURN;
}

void coins_draw(const void *state, const Shared *shared, Screen *screen) {
    (void)shared;
    const Coins *coins = state;
    if (coins->stage <= COINS_CHOOSING_P2) {
        screen_set_topic(screen, TOPIC_PLAYER_PERSON + coins->players[coins->stage]);
        screen_set_help_figure(screen, coins->stage + 1);
        list_draw(screen, coins_players, coins->players[coins->stage]);
        screen->leds = coins->stage == COINS_CHOOSING_P2 ? LED_LAMP : 0;
        return;
    }
    if (coins->stage == COINS_OVER && coins->replayed != 0) {
        draw_replay(coins, screen);
        return;
    }
    screen_set_topic(screen, topic_of_play(coins));
    NimMove marked = coins->marked;
    uint8_t moves_made = coins->record.count;
    if (coins->stage == COINS_TOY_PAUSING || coins->stage == COINS_TOY_MARKING) {
        moves_made--;
    }
    if (coins->stage == COINS_TOY_PAUSING) {
        marked.count = 0;
    }
    draw_position(screen, &coins->record, moves_made, marked);
    if (coins->pace == TRAINING_PACE ||
        (coins->stage == COINS_OVER && coins->between != BETWEEN_LOSER)) {
        draw_standing(coins, screen);
    } else if (coins->stage == COINS_OVER) {
        draw_result(coins, screen);
    } else if (marked.count != 0 && coins->stage == COINS_PERSON_MARKING &&
               screen_key_is_held(screen, marked.row + 1)) {
        leave_rows_after(screen, &coins->position, marked);
    } else if (marked.count != 0) {
        draw_move(screen, marked);
    }
}

bool coins_draw_row(const void *state, uint8_t index, Screen *row) {
    const Coins *coins = state;
    uint8_t moves_shown = (uint8_t)(coins->record.count - (coins->stage == COINS_TOY_PAUSING));
    if (index >= moves_shown || coins->pace == TRAINING_PACE) {
        return false;
    }
    uint8_t side = index & 1;
    row->side = (uint8_t)(coins_is_against_toy(coins) ? coins->players[side] != PLAYER_PERSON
                                                      : SIDE_P1 + side);
    row->call_width = SCREEN_DIGITS;
    draw_move(row, coins->record.moves[index]);
    return true;
}

void coins_draw_figure(const void *state, const Shared *shared, uint8_t figure, Screen *screen) {
    const Coins *coins = state;
    screen_set_topic(screen, TOPIC_STATS_LESSONS + figure);
    if (figure == FIGURE_LESSONS) {
        screen_figure(screen, TEXT("SEEn"),
                      shared->score->lessons[shared->settings[SETTING_NIM_RULE]]);
    } else if (figure == FIGURE_LEVEL) {
        screen_figure(screen, TEXT("PEEr"), coins_peer_level(shared->score) + 1U);
    } else if (shared->thinking) {
        screen_text(screen, skill_label);
    } else {
        screen_figure(screen, skill_label, coins->exam.percent);
    }
}
