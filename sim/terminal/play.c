/* Play in the terminal, at the toy's own speed. */
#include "sim/terminal/play.h"

#include "sim/terminal/keyboard.h"
#include "sim/terminal/pen.h"
#include "sim/terminal/picture.h"

enum {
    FRAME_MS = 20,
    ASLEEP_FRAME_MS = 500,
    MOST_LAG_MS = 1000, /* time beyond this, as after Ctrl-Z, does not pass for the toy */
    NOTE_SHOWN_MS = 250,
    PAGE_LINES = 5
};

typedef struct {
    Desk *desk;
    Hand hand;
    Keyboard keyboard;
    Picture picture;
    double clock_ms; /* the host's time that the toy has reached */
    uint64_t note_began_ms;
} Play;

static void catch_up(Play *state) {
    double now_ms = desk_clock_ms();
    if (now_ms - state->clock_ms > MOST_LAG_MS) {
        state->clock_ms = now_ms - MOST_LAG_MS;
    }
    uint64_t ms = (uint64_t)(now_ms - state->clock_ms);
    hand_run(&state->hand, ms);
    state->clock_ms += (double)ms;
}

static void write_help(const Play *state, char help[SIM_HELP_SIZE]) {
    const Desk *desk = state->desk;
    const char *stray = keyboard_stray(&state->keyboard);
    const char *notice = NULL;
    if (desk->save_failed) {
        notice = pen_say("The EEPROM file cannot be written: what you play now may be lost.",
                         "EEPROM のファイルに書けません。いまの遊びは消えるかもしれません。");
    } else if (!sim_powered(desk->sim)) {
        notice = pen_say("The batteries are out. Press b to put them in.",
                         "電池が入っていません。b で入れます。");
    } else if (!stray && !sim_status(desk->sim).asleep &&
               sim_commentary(desk->sim) == SIM_COMMENTARY_NONE) {
        notice =
            pen_say("For help and a score sheet, run plain kazu-sim or make play. Here the "
                    "digits type or choose, OK confirms, DEL goes back, and MENU leaves a game.",
                    "ヘルプとスコアシートは、オプションなしの kazu-sim か make play で出ます。"
                    "数字で入力・選択、OKで決定、DELでもどり、MENUでゲームをぬけます。");
    }
    if (notice) {
        (void)snprintf(help, SIM_HELP_SIZE, "%s", notice);
    } else if (stray) {
        (void)snprintf(help, SIM_HELP_SIZE, "\"%s\"%s", pen_pick(stray, stray[1] ? "?" : stray),
                       pen_say(" is not one of the keys.", " というキーはありません。"));
    } else if (state->picture.view.steady) {
        sim_help(desk->sim, pen_language(), help);
    }
}

/* A new row brings the sheet back to its end. */
static void look_at_sheet(Play *state) {
    Paper *paper = &state->picture.paper;
    const SimRow *rows;
    size_t count = sim_sheet(paper->sim, &rows);
    paper->lines_back =
        count == paper->count ? paper->lines_back + state->keyboard.pages_back * PAGE_LINES : 0;
    paper->count = count;
    state->keyboard.pages_back = 0;
}

static void look(Play *state) {
    Picture *picture = &state->picture;
    const uint32_t *tones;
    size_t count = sim_take_tones(state->hand.sim, &tones);
    if (count > 0) {
        picture->note_hz = tones[count - 1];
        state->note_began_ms = state->hand.now_ms;
    } else if (state->hand.now_ms > state->note_began_ms + NOTE_SHOWN_MS) {
        picture->note_hz = 0;
    }
    SimView view = sim_view(state->hand.sim);
    if (view.steady || !picture->view.steady) { /* one torn refresh is too short for an eye */
        picture->view = view;
        sim_words(state->hand.sim, picture->words);
        picture->leds = sim_leds(state->hand.sim);
    }
    picture->view.steady = view.steady;
    picture->held = state->hand.held;
    write_help(state, picture->help);
    look_at_sheet(state);
    picture_draw(picture);
}

static void run_frames(Play *state) {
    Sim *sim = state->desk->sim;
    state->clock_ms = desk_clock_ms();
    while (!sim_fault(sim) && keyboard_read(&state->keyboard, &state->hand) &&
           desk_go_on(state->desk, true)) {
        look(state);
        bool still = sim_status(sim).asleep && !hand_is_busy(&state->hand);
        if (!keyboard_wait(still ? ASLEEP_FRAME_MS : FRAME_MS)) {
            return;
        }
        catch_up(state);
    }
}

static ScriptStatus play_on_screen(Play *state) {
    Sim *sim = state->desk->sim;
    SimError error = {0};
    if (!pen_open(state->desk->out, state->desk->options->ascii)) {
        sim_refuse(&error, "not a terminal that can be drawn on; try TERM=xterm-256color");
        return desk_complain(SCRIPT_BAD, "TERM", &error);
    }
    keyboard_open(&state->keyboard);
    run_frames(state);
    pen_close();
    hand_finish(&state->hand);
    if (sim_fault(sim)) {
        script_explain_fault(sim, &error);
        return desk_complain(SCRIPT_FAULT, state->desk->options->firmware, &error);
    }
    /* With this wait, a replay ends at the same moment, and so with the same memory. */
    record_wait(&state->hand.record, (uint64_t)sim_ms(sim, sim_now(sim)));
    return SCRIPT_DONE;
}

ScriptStatus play(Desk *desk) {
    Play state = {.desk = desk,
                  .hand = {.sim = desk->sim, .busy_until_ms = HAND_START_MS},
                  .picture = {.lcd = sim_lcd(desk->sim), .paper.sim = desk->sim}};
    Record *record = &state.hand.record;
    ScriptStatus status = record_begin(record, desk) ? play_on_screen(&state) : SCRIPT_BAD;
    return !record->file || desk_close_file(record->file)
               ? status
               : desk_complain_errno(desk->options->record);
}
