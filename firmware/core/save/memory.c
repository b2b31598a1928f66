/* Packs what the toy remembers into the store's pages, and unpacks it. */
#include "core/save/memory.h"

#include "core/settings.h"
#include "lib/ui/list.h"

#include <string.h>

#define TOYS_PAGE 0
#define DISPLAY_SETTING 0x80 /* shares a byte with the open item's id */

_Static_assert(SETTING_COUNT + 1 + sizeof(Random) == PAGE_BYTES, "a new setting needs a new page");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "`lessons` is packed as `total_calls`");

OUT_OF_LINE static Cursor *find_pages(Shared *shared, uint8_t first, uint8_t count) {
    shared->cursor = (Cursor){.page = &shared->memory->store.pages[first], .pages_left = count};
    return &shared->cursor;
}

OUT_OF_LINE static Cursor *find_item(Shared *shared, uint8_t item) {
    return find_pages(shared, items[item].first_page, items[item].pages);
}

OUT_OF_LINE static Cursor *find_lasting(Shared *shared, uint8_t item) {
    return find_pages(shared, items[item].lasting_page, items[item].lasting_pages);
}

void memory_pack_toy(Shared *shared, uint8_t open_item) {
    Cursor *out = find_pages(shared, TOYS_PAGE, 1);
    for (uint8_t setting = 0; setting < (uint8_t)SETTING_COUNT; setting++) {
        write_byte(out, shared->settings[setting]);
    }
    uint8_t id = (uint8_t)(open_item != NO_ITEM ? items[open_item].id : 0);
    write_byte(out, shared->memory->display_setting ? id | DISPLAY_SETTING : id);
    /* The random state changes too often to be worth a slot of its own. */
    if (shared->memory->store.pages[TOYS_PAGE].changed) {
        write_long(out, shared->random.state);
    }
}

uint8_t memory_unpack_toy(Shared *shared) {
    Cursor *in = find_pages(shared, TOYS_PAGE, 1);
    for (uint8_t setting = 0; setting < (uint8_t)SETTING_COUNT; setting++) {
        uint8_t choice = read_byte(in);
        shared->settings[setting] =
            (uint8_t)(choice < list_count(setting_choices(setting)) ? choice : 0);
    }
    uint8_t id = read_byte(in);
    shared->memory->display_setting = id & DISPLAY_SETTING;
    shared->random.state = read_long(in);
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        if (items[item].id == (id & ~DISPLAY_SETTING) && items[item].pages != 0) {
            return item;
        }
    }
    return NO_ITEM;
}

void memory_pack_score(Shared *shared, uint8_t item) {
    const Score *score = shared->score;
    Cursor *out = find_item(shared, item);
    write_word(out, score->played);
    write_word(out, score->won);
    write_word(out, score->best_calls);
    write_long(out, score->total_calls);
}

void memory_pack_lasting(Shared *shared, uint8_t item, Lasting lasting, const uint8_t *state) {
    Cursor *out = find_lasting(shared, item);
    for (state += lasting.offset; lasting.bytes != 0; lasting.bytes--) {
        write_byte(out, *state++);
    }
}

static uint16_t read_counter(Cursor *in) {
    uint16_t count = read_word(in);
    return count < COUNTER_MAX ? count : COUNTER_MAX;
}

void memory_unpack_item(Shared *shared, uint8_t item, Lasting lasting, uint8_t *state) {
    memset(state, 0, GAME_STATE_BYTES);
    Cursor *in = find_lasting(shared, item);
    for (state += lasting.offset; lasting.bytes != 0; lasting.bytes--) {
        *state++ = read_byte(in);
    }
    Score *score = shared->score;
    find_item(shared, item);
    score->played = read_counter(in);
    score->won = read_counter(in);
    score->best_calls = read_word(in);
    score->total_calls = read_long(in);
}

OUT_OF_LINE static void write_zeros(Cursor *out, uint8_t count) {
    for (; count != 0; count--) {
        write_byte(out, 0);
    }
}

void memory_wipe(Shared *shared, Wipe wipe) {
    enum { AT_LESSONS = 3 * sizeof(uint16_t) };
    for (uint8_t item = 0; item < (uint8_t)ITEM_COUNT; item++) {
        bool has_lasting = items[item].lasting_pages != 0;
        Cursor *out = find_item(shared, item);
        if (wipe == WIPE_STATISTICS) {
            write_zeros(out, has_lasting ? AT_LESSONS : PAGE_BYTES);
        } else if (has_lasting) {
            out->offset = AT_LESSONS;
            write_zeros(out, PAGE_BYTES - AT_LESSONS);
            find_lasting(shared, item);
            write_zeros(out, GAME_STATE_BYTES);
        }
    }
}
