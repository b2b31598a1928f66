/* What rEAd shows. */
#include "games/read/read.h"

#include "games/entry.h"
#include "games/hint.h"
#include "games/match_screen.h"

ASSERT_TOPICS(TOPIC_LIAR, TOPIC_LIAR_TYPED, ENTRY_STAGES);

OUT_OF_LINE static Marks right_marks(const Read *read, uint8_t call) {
    return number_marks(read->match.typed, read->match.clues[0].calls[call]);
}

bool read_is_marked_wrongly(const Read *read, uint8_t call) {
    return right_marks(read, call) != read->match.clues[0].marks[call];
}

/* The help's figure is the highest key that will be taken. A lone digit left over is no blow. */
static void explain_marking(Marks marks, uint8_t length, Screen *screen) {
    uint8_t most = length;
    uint8_t topic = TOPIC_GIVE_HITS;
    if (BLOWS(marks) != NO_DIGIT) {
        topic = TOPIC_MARKS_TYPED;
    } else if (marks != NO_MARKS) {
        most = (uint8_t)(length - HITS(marks));
        topic = most > 1 ? TOPIC_GIVE_BLOWS : TOPIC_NO_BLOWS;
    }
    screen_set_topic(screen, topic);
    screen_set_help_figure(screen, most);
}

static void draw_front(const Read *read, Screen *screen) {
    const Match *match = &read->match;
    uint8_t length = match_length(match);
    screen_wipe(screen);
    if (read->stage == ASKING) {
        explain_marking(read->marks, length, screen);
        draw_call(screen, read->call, read->marks);
    } else if (read->stage == DOUBTING) {
        screen_set_topic(screen, TOPIC_LIAR + entry_stage(match->typed, length));
        bool accuses = match->typed == NO_NUMBER && !(match->result_seconds & 1);
        screen_text(screen, accuses ? TEXT("LIAr") : TEXT("yoU "));
        entry_draw(screen, match->typed, accuses ? 0 : length);
    } else if (read->stage == CORRECTING) {
        draw_call(screen, match->clues[0].calls[read->corrected],
                  right_marks(read, read->corrected));
        screen_set_topic(screen, TOPIC_CORRECTION);
        screen_set_help_figure(screen, read->corrected + 1);
        screen->leds = first_coins((uint8_t)(read->corrected + 1));
    } else if (read->stage == FOUND) {
        draw_calls_taken(screen, match->calls);
    } else {
        entry_draw_thinking(screen, length);
    }
}

void read_draw(const void *state, const Shared *shared, Screen *screen) {
    (void)shared;
    const Read *read = state;
    if (read->stage == CHOOSING) {
        screen_set_topic(screen, TOPIC_CHOOSE_SECRET);
        screen_set_help_figure(screen, match_length(&read->match));
        screen_text(screen, TEXT("CHOOSE"));
        return;
    }
    match_draw(&read->match, screen);
    if (read->match.shown == read->match.calls) {
        draw_front(read, screen);
    } else {
        screen_set_topic(screen, TOPIC_LOOKING_BACK);
        draw_caller_while_held(screen, NAME_TOY, (uint8_t)(read->match.shown + 1));
    }
    hint_draw(&read->match, screen);
}

bool read_draw_row(const void *state, uint8_t index, Screen *row) {
    const Read *read = state;
    if (!match_draw_row(&read->match, index, row)) {
        return false;
    }
    row->side = SIDE_TOY;
    if (read->stage == CORRECTING && read_is_marked_wrongly(read, index)) {
        row->side |= ROW_STALE;
    }
    return true;
}
