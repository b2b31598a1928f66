/* The step loop: time and keys go in; a screen, a tone and slots to write come out. */
#include "core/toy.h"

#include "core/countdown.h"
#include "core/present.h"
#include "core/settings.h"
#include "lib/ui/list.h"

#define WAKING_MS 20 /* for the wake key's bounce, and for a first reading of the supply */
#define WEAK_BATTERY_MV 3200
#define DOTS_MS 140
#define DOUBLE_TAP_MS 400
#define SETTLING_STEP_MS 4
#define SELF_TEST_CONTACTS (CONTACT_1 | CONTACT_MENU)

/* The game's timer rests here until its event is handled, so that setting it anew cancels that. */
#define TIMER_DUE 1

OUT_OF_LINE static void wake(Toy *toy, Waking waking) {
    schedule_stay_awake(&toy->schedule);
    toy->waking = waking;
    toy->timers_ms[TIMER_BEAT] = BEAT_MS;
    toy->timers_ms[TIMER_WAKING] = WAKING_MS;
    toy->stale = STALE_BY_NEWS;
}

void toy_init(Toy *toy, EepromReader read, uint32_t noise) {
    Shared *shared = &toy->open.shared;
    shared->memory = &toy->memory;
    store_open(&toy->memory.store, read);
    toy->resumed_item = memory_unpack_toy(shared);
    /* The saved state may have been used since, but any save since then moved the sequence on. */
    shared->random.state += noise + toy->memory.store.sequence;
    open_game_init(&toy->open);
    menu_resume(&toy->menu, &toy->open, toy->resumed_item);
    schedule_init(&toy->schedule);
    wake(toy, WAKING_BY_POWER);
}

static void react(Toy *toy, Reaction reaction) {
    toy->stale = STALE_BY_NEWS;
    if (reaction != REACT_QUIET) {
        toy->timers_ms[TIMER_DOTS] = reaction == REACT_REFUSE ? DOTS_MS : 0;
        tune_start(&toy->tune, reaction);
        toy->timers_ms[TIMER_NOTE] = tune_advance(&toy->tune);
    }
}

/* No key goes unheard, or unseen. */
static void answer_key(Toy *toy, Reaction reaction) {
    react(toy, reaction == REACT_QUIET ? REACT_CLICK : reaction);
    toy->stale |= STALE_BY_KEY;
}

static void play_requested_note(Toy *toy) {
    Shared *shared = &toy->open.shared;
    if (shared->note_ms != 0) {
        toy->tune.hz = shared->note_hz;
        toy->tune.next_note = toy->tune.marks_left = 0;
        toy->timers_ms[TIMER_NOTE] = shared->note_ms;
        shared->note_ms = 0;
    }
}

OUT_OF_LINE static Progress progress(const Toy *toy) {
    return menu_progress(&toy->menu, &toy->open);
}

/* A power cut must not take back what the player has seen. So the screen waits for the save after
 * all that the toy does by itself, unless nobody plays, and after a key at a game's unsaved end. */
static bool must_show_once_saved(const Toy *toy, bool is_key) {
    Progress now = progress(toy);
    if (is_key) {
        return now == PROGRESS_OVER && toy->unsaved && toy->resumed_item != NO_ITEM;
    }
    return now != PROGRESS_WATCHING;
}

static void put_notice_away(Shared *shared) {
    shared->notice_ms = 0;
    if (HAS_COMMENTARY) {
        shared->lingering_topic = TOPIC_GENERAL;
    }
}

static void dispatch(Toy *toy, Event event) {
    bool is_key = event < KEY_COUNT;
    bool was_testing = open_game_is_self_test(&toy->open);
    if (is_key) {
        put_notice_away(&toy->open.shared);
        toy->timers_ms[TIMER_DOUBLE_TAP] = 0;
    }
    if (event == KEY_MENU) {
        show_at_once(&toy->open.shared); /* the menu gives nothing away */
    } else if (must_show_once_saved(toy, is_key)) {
        show_once_saved(&toy->open.shared);
    }
    Reaction reaction = menu_handle(&toy->menu, &toy->open, event);
    if (is_key) {
        answer_key(toy, reaction);
    } else {
        react(toy, reaction);
    }
    play_requested_note(toy);
    if (!was_testing) {
        schedule_after_event(&toy->schedule, progress(toy), is_key);
    } else if (reaction == REACT_BACK && !is_key) { /* the test has timed out */
        menu_resume(&toy->menu, &toy->open, toy->resumed_item);
    }
}

static void take_waiting_key(Toy *toy) {
    Shared *shared = &toy->open.shared;
    uint16_t *double_tap_ms = &toy->timers_ms[TIMER_DOUBLE_TAP];
    Key key = presses_take(&toy->presses);
    if (key == KEY_OK && *double_tap_ms != 0) {
        answer_key(toy, REACT_CLICK);
        return;
    }
    shared->outlasts_double_tap = false;
    dispatch(toy, key);
    if (key == KEY_OK && shared->outlasts_double_tap) {
        *double_tap_ms = DOUBLE_TAP_MS;
    }
}

static void toggle_mute(Toy *toy) {
    Shared *shared = &toy->open.shared;
    uint8_t muted = shared->settings[SETTING_MUTED] ^= 1;
    show_notice_about(shared, TOPIC_SOUND_SWITCHED,
                      list_item(setting_choices(SETTING_MUTED), muted), NOTICE_MS);
    toy->schedule.save_due = true;
    answer_key(toy, REACT_CLICK);
}

/* The key that woke the toy does nothing else, nor do keys that were down at power-on. */
static bool swallows(Toy *toy, Contacts pressed) {
    if (toy->waking == WAKING_BY_POWER && pressed == SELF_TEST_CONTACTS) {
        open_game_start_self_test(&toy->open);
    }
    bool swallowed = toy->waking != AWAKE;
    if (toy->waking == WAKING_BY_POWER || pressed != 0) {
        toy->waking = AWAKE;
    }
    return swallowed;
}

static void take_keys(Toy *toy, Contacts contacts, uint16_t elapsed_ms) {
    Shared *shared = &toy->open.shared;
    Contacts pressed = keypad_update(&toy->keypad, contacts, elapsed_ms);
    if (swallows(toy, pressed)) {
        return;
    }
    if (pressed != 0) {
        schedule_stay_awake(&toy->schedule);
    }
    uint8_t news = presses_update(&toy->presses, pressed, toy->keypad.down, elapsed_ms);
    if (news & PRESS_MENU) {
        dispatch(toy, KEY_MENU);
    }
    if ((news & PRESS_MENU_HELD) && !open_game_is_self_test(&toy->open)) {
        toggle_mute(toy);
    }
    if (news & PRESS_MENU_LET_GO) {
        put_notice_away(shared);
        toy->stale = STALE_BY_NEWS;
    }
    if (HELD_KEY_SAYS_WHERE && (news & PRESS_LET_GO)) {
        toy->stale |= STALE_BY_TIME;
    }
    if (news & PRESS_OVERFLOW) {
        react(toy, REACT_REFUSE);
    }
}

static void finish_waking(Toy *toy, uint16_t supply_mv) {
    Shared *shared = &toy->open.shared;
    toy->waking = AWAKE;
    if (supply_mv < WEAK_BATTERY_MV && !open_game_is_self_test(&toy->open)) {
        show_notice_about(shared, TOPIC_LOW_BATTERY, TEXT("LO bAtt"), NOTICE_MS);
        toy->stale = STALE_BY_NEWS;
    }
}

static void pass_time(Toy *toy, uint16_t elapsed_ms) {
    Shared *shared = &toy->open.shared;
    uint16_t *timers_ms = toy->timers_ms;
    uint16_t late_ms = (uint16_t)(elapsed_ms - timers_ms[TIMER_BEAT]);
    if (runs_out(&timers_ms[TIMER_BEAT], elapsed_ms)) {
        timers_ms[TIMER_BEAT] = (uint16_t)(BEAT_MS - late_ms % BEAT_MS); /* so as not to drift */
        toy->blinked_off ^= true;
        toy->stale |= STALE_BY_TIME;
        schedule_beat(&toy->schedule, progress(toy));
    }
    if (runs_out(&timers_ms[TIMER_NOTE], elapsed_ms)) {
        timers_ms[TIMER_NOTE] = tune_advance(&toy->tune);
    }
    runs_out(&timers_ms[TIMER_DOUBLE_TAP], elapsed_ms);
    if (runs_out(&timers_ms[TIMER_DOTS], elapsed_ms)) {
        toy->stale |= STALE_BY_TIME;
    }
    if (!shared->screen_waits && runs_out(&shared->notice_ms, elapsed_ms)) {
        toy->stale = STALE_BY_NEWS;
    }
    if (runs_out(&shared->timer_ms, elapsed_ms)) {
        shared->timer_ms = TIMER_DUE;
    }
}

static void inform_self_test(Toy *toy, uint16_t supply_mv) {
    SelfTest *test = &toy->open.state.self_test;
    if (test->keys_down != toy->keypad.down) {
        toy->stale = STALE_BY_NEWS;
    }
    test->keys_down = toy->keypad.down;
    test->supply_mv = supply_mv;
}

static void save_lasting(Toy *toy) {
    open_game_pack_lasting(&toy->open);
    store_save(&toy->memory.store);
}

/* The move that ends a game must be safe quickly, and what Kenta learns from that game can fill
 * seven more pages. So at a game's end, lasting data gets a save of its own, after this one. */
static void save(Toy *toy) {
    Store *store = &toy->memory.store;
    toy->schedule.save_due = false;
    toy->resumed_item = open_game_pack(&toy->open);
    memory_pack_toy(&toy->open.shared, toy->resumed_item);
    store_save(store);
    toy->schedule.lasting_due = store->saving && progress(toy) == PROGRESS_OVER;
    if (!toy->schedule.lasting_due) {
        save_lasting(toy);
    }
}

/* Does the most pressing piece of work. False if there was none. */
static bool work(Toy *toy) {
    bool takes_events = store_has_room(&toy->memory.store);
    if (toy->open.shared.thinking) {
        if (menu_think(&toy->menu, &toy->open)) {
            dispatch(toy, EVENT_THOUGHT);
        }
    } else if (toy->schedule.save_due) {
        save(toy);
    } else if (toy->schedule.lasting_due && !toy->memory.store.saving) {
        toy->schedule.lasting_due = false;
        save_lasting(toy);
        toy->schedule.save_due = toy->memory.store.saving; /* for the counts that go with it */
    } else if (takes_events && toy->presses.waiting != 0) {
        take_waiting_key(toy);
    } else if (takes_events && toy->open.shared.timer_ms == TIMER_DUE && !toy->schedule.drowsy) {
        toy->open.shared.timer_ms = 0;
        dispatch(toy, EVENT_TIMER);
    } else {
        return false;
    }
    return true;
}

static uint8_t time_to_next_step(const Toy *toy) {
    uint8_t wait_ms = keypad_is_settling(&toy->keypad) ? SETTLING_STEP_MS : BEAT_MS;
    for (uint8_t timer = 0; timer < (uint8_t)TIMER_COUNT; timer++) {
        wait_ms = sooner(wait_ms, toy->timers_ms[timer]);
    }
    wait_ms = sooner(wait_ms, toy->presses.menu_hold_ms);
    return sooner(sooner(wait_ms, toy->open.shared.timer_ms), toy->open.shared.notice_ms);
}

void toy_step(Toy *toy, const ToyInput *in, ToyOutput *out) {
    Shared *shared = &toy->open.shared;
    Store *store = &toy->memory.store;
    uint16_t elapsed_ms = (uint16_t)(in->now_ms - toy->now_ms);
    toy->now_ms = in->now_ms;
    pass_time(toy, elapsed_ms);
    if (runs_out(&toy->timers_ms[TIMER_WAKING], elapsed_ms)) {
        finish_waking(toy, in->supply_mv);
    }
    if (in->woke) {
        wake(toy, WAKING_BY_KEY);
    }
    take_keys(toy, in->contacts, elapsed_ms);
    bool worked = work(toy);
    if (open_game_is_self_test(&toy->open)) {
        inform_self_test(toy, in->supply_mv);
    }

    out->has_write = store->saving && !in->writing;
    if (out->has_write) {
        store_next(store, &out->write);
    }
    toy->unsaved = in->writing || out->has_write;
    if (!toy->unsaved && !toy->schedule.save_due) {
        show_at_once(shared);
    }
    out->sleep = toy->schedule.drowsy && !worked && !toy->unsaved;
    present(toy, out, worked);
    bool is_busy = worked || (HAS_COMMENTARY && out->frame.kind != FRAME_NONE);
    out->wait_ms = is_busy ? 0 : time_to_next_step(toy);
    bool muted = shared->settings[SETTING_MUTED] && !open_game_is_self_test(&toy->open);
    out->tone_hz = muted ? 0 : toy->tune.hz;
}
