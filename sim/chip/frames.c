/* The firmware writes a frame's bytes to GPIOR0, and then its kind to GPIOR1. A program may use
 * those registers for anything else, so what is no frame is passed over. */
#include <string.h>

#include "sim/chip/state.h"
#include "sim/words.h"

enum { FRAME_TOPIC = 'T', FRAME_ROW = 'R', FRAME_END = 'E' };
enum { TOPIC_BYTES = 4 + 2 * SIM_DIGITS, ROW_BYTES = 2 + SIM_DIGITS };
enum { ROW_STALE = 0x80 }; /* in a row's first byte, whose other bits are the side */

static void take_topic(Frames *frames, uint64_t time) {
    const uint8_t *bytes = frames->bytes;
    const SimTopic before = frames->topic;
    frames->topic = (SimTopic){true, bytes[0], bytes[1], bytes[2], bytes[3]};
    if (!before.given || before.item != frames->topic.item || before.topic != frames->topic.topic) {
        frames->topic_since = time;
    }
    memcpy(frames->screen, bytes + 4, SIM_DIGITS);
    memcpy(frames->notice, bytes + 4 + SIM_DIGITS, SIM_DIGITS);
    frames->sheet_under_way = true;
    frames->collected.count = 0;
    memset(frames->collected.calls, 0, sizeof frames->collected.calls);
}

static void take_row(Sheet *sheet, const uint8_t bytes[ROW_BYTES]) {
    unsigned side = bytes[0] & ~(unsigned)ROW_STALE;
    unsigned call_width = bytes[1];
    const uint8_t *characters = bytes + 2;
    if (side >= SIM_SIDES || call_width > SIM_DIGITS) {
        return;
    }
    if (sheet->count == SHEET_MOST_ROWS) {
        sheet->count--;
        memmove(sheet->rows, sheet->rows + 1, sheet->count * sizeof *sheet->rows);
    }
    SimRow *row = &sheet->rows[sheet->count++];
    row->side = (SimSide)side;
    row->number = call_width ? ++sheet->calls[side] : 0;
    row->stale = bytes[0] & ROW_STALE;
    /* A call that runs into its marks has dots to part the fields, which a sheet does not need. */
    bool dots_part =
        call_width > 0 && call_width < SIM_DIGITS && characters[call_width - 1] & SIM_DOT;
    words_of_places(characters, 0, call_width, !dots_part, row->call);
    words_of_places(characters, call_width, SIM_DIGITS, !dots_part, row->marks);
}

static void write_byte(Sim *sim, Write write) {
    Frames *frames = &sim->frames;
    if (frames->byte_count < FRAME_MOST_BYTES) {
        frames->bytes[frames->byte_count] = write.value;
    }
    frames->byte_count++;
}

static void write_kind(Sim *sim, Write write) {
    Frames *frames = &sim->frames;
    if (write.value == FRAME_TOPIC && frames->byte_count == TOPIC_BYTES) {
        take_topic(frames, now(sim));
    } else if (write.value == FRAME_ROW && frames->byte_count == ROW_BYTES) {
        take_row(&frames->collected, frames->bytes);
    } else if (write.value == FRAME_END && frames->byte_count == 0) {
        frames->whole = frames->collected;
        frames->sheet_under_way = false;
    }
    frames->last_frame_at = now(sim);
    frames->byte_count = 0;
}

void frames_attach(Sim *sim) {
    core_on_write(sim, GPIOR0, write_byte, 0);
    core_on_write(sim, GPIOR1, write_kind, 0);
}

SimTopic sim_topic(const Sim *sim) {
    return sim->frames.topic;
}

void sim_words(const Sim *sim, char text[SIM_TEXT_SIZE]) {
    SimView view = sim_view(sim);
    memcpy(text, view.text, SIM_TEXT_SIZE);
    if (!words_spell(text, sim->frames.screen)) {
        words_spell(text, sim->frames.notice);
    }
}

size_t sim_sheet(const Sim *sim, const SimRow **rows) {
    *rows = sim->frames.whole.rows;
    return sim->frames.whole.count;
}

const char *sim_side_name(SimSide side) {
    static const char *const names[SIM_SIDES] = {"you", "toy", "P1", "P2", "clue"};
    return names[side];
}
