/* Plays as a person does: presses keys, and waits for what the toy shows and sounds. */
#include <stdlib.h>
#include <string.h>

#include "sim/parts/board.h"
#include "sim/topics.h"

enum {
    GLANCE_MS = 1,
    /* A topic is sent as its screen is drawn, and any display has shown that twice by then. */
    TOPIC_SHOWN_MS = 16,
    /* A toy that sends no row for so long is thinking, and will finish the sheet afterwards. */
    SHEET_PAUSE_MS = 4
};

bool sim_press(Sim *sim, SimKey key) {
    sim_contact(sim, key, true);
    sim_run_ms(sim, SIM_PRESS_MS);
    sim_contact(sim, key, false);
    return sim_run_ms(sim, SIM_PRESS_MS);
}

bool sim_type(Sim *sim, const char *keys) {
    SimKey parsed[strlen(keys) + 1];
    size_t count;
    SimError error;
    if (!sim_keys_parse(keys, parsed, &count, &error)) {
        (void)fprintf(stderr, "%s\n", error.cause);
        abort();
    }
    for (size_t i = 0; i < count; i++) {
        sim_press(sim, parsed[i]);
    }
    return !sim->fault.kind;
}

bool sim_await(Sim *sim, const SimPattern *pattern, uint64_t cycles) {
    sim->board->view.awaited = pattern;
    if (!view_shows_awaited(&sim->board->view)) {
        sim_run(sim, cycles);
    }
    bool shows = view_shows_awaited(&sim->board->view);
    sim->board->view.awaited = NULL;
    return shows && !sim->fault.kind;
}

bool sim_expect(Sim *sim, const char *text) {
    SimPattern pattern = sim_literal_pattern(text);
    return sim_await(sim, &pattern, sim_cycles(sim, SIM_EXPECT_MS));
}

/* Lets a moment pass. False if the wait is over: by its `end`, by sim_pause or by a fault. */
static bool wait_on(Sim *sim, uint64_t end) {
    uint64_t began = sim_now(sim);
    uint64_t glance = sim_cycles(sim, GLANCE_MS);
    glance = glance < end - began ? glance : end - began;
    return glance > 0 && sim_run(sim, glance) && sim_now(sim) == began + glance;
}

bool sim_await_leds(Sim *sim, uint16_t mask, uint16_t lit, uint64_t cycles) {
    for (uint64_t end = sim_now(sim) + cycles; (sim_leds(sim) ^ lit) & mask;) {
        if (!wait_on(sim, end)) {
            return false;
        }
    }
    return !sim->fault.kind;
}

bool sim_await_note(Sim *sim, uint32_t hz, uint64_t cycles) {
    for (uint64_t end = sim_now(sim) + cycles; !piezo_find_note(&sim->board->piezo, hz);) {
        if (!wait_on(sim, end)) {
            return false;
        }
    }
    return !sim->fault.kind;
}

static bool has_caught_up(const Sim *sim) {
    const Frames *frames = &sim->frames;
    return sim->board->view.steady &&
           now(sim) >= frames->topic_since + sim_cycles(sim, TOPIC_SHOWN_MS) &&
           (!frames->sheet_under_way ||
            now(sim) >= frames->last_frame_at + sim_cycles(sim, SHEET_PAUSE_MS));
}

static bool names_screens(const Sim *sim, SimError *error) {
    switch (sim_commentary(sim)) {
    case SIM_COMMENTARY_NONE:
        return sim_refuse(error, "this image has no commentary, so its screens have no topics: "
                                 "use expect TEXT, or the default board's image");
    case SIM_COMMENTARY_FOREIGN:
        return sim_refuse(error, "this image numbers its topics differently: use the simulator "
                                 "that was built with it");
    default:
        return true;
    }
}

static void explain_unmet(const Sim *sim, const char *names, SimError *error) {
    char seen[SIM_TOPIC_SIZE];
    if (sim->fault.kind) {
        sim_refuse(error, "%s", sim_fault_message(sim));
    } else {
        sim_refuse(error, "expected %.100s but saw %s, with \"%s\"", names,
                   sim_topic_name(sim, seen) ? seen : "no topic", sim_view(sim).text);
    }
}

int sim_await_topic(Sim *sim, const char *names, uint64_t cycles, SimError *error) {
    uint64_t end = sim_now(sim) + cycles;
    if (!topics_check(names, error)) {
        return SIM_TOPIC_REFUSED;
    }
    do {
        if (!names_screens(sim, error)) {
            return SIM_TOPIC_REFUSED;
        }
        int place = has_caught_up(sim) ? topics_find_present(sim, names) : -1;
        if (place >= 0 && !sim->fault.kind) {
            return place;
        }
    } while (wait_on(sim, end));
    explain_unmet(sim, names, error);
    return SIM_TOPIC_UNMET;
}
