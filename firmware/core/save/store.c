/* A log of pages in a ring of slots. A page is never overwritten: its new copy goes to a free
 * slot, and counts once the last slot of its save is there. */
#include "core/save/store.h"

#include "lib/crc.h"
#include "lib/flash.h"

#include <stddef.h>
#include <string.h>

#define FORMAT_VERSION 1
#define TAG_ENDS_SAVE 0x80
#define OLD_AFTER_SLOTS 1024
#define NO_PAGE 0xFF

/* The seal repeats the first byte and is written last: while a slot is half done, they differ. */
typedef struct __attribute__((packed, may_alias)) {
    uint16_t sequence;
    uint8_t tag; /* the page's number, and TAG_ENDS_SAVE */
    uint8_t bytes[PAGE_BYTES];
    uint16_t crc;
    uint8_t seal;
} Slot;

_Static_assert(sizeof(Slot) == SLOT_BYTES, "the fields fill a slot");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a slot's words have the low byte first");

/* A slot names its page by a number. That is the page's index too, until users' games have grown or
 * have taken the room of removed ones: see tools/place_items.c. */
static const FLASH uint8_t page_numbers[PAGE_COUNT] = {PAGE_NUMBERS};

ALWAYS_INLINE uint8_t number_of(uint8_t index) {
    return ANY_PAGE_IS_RENUMBERED ? page_numbers[index] : index;
}

/* PAGE_COUNT or more if this image has no such page. */
ALWAYS_INLINE uint8_t index_of(uint8_t number) {
    uint8_t index = ANY_PAGE_IS_RENUMBERED ? 0 : number;
    while (index < PAGE_COUNT && number_of(index) != number) {
        index++;
    }
    return index;
}

static uint16_t crc_of(const Slot *slot) {
    uint16_t crc = 'K' << 8 | FORMAT_VERSION;
    for (const uint8_t *byte = (const uint8_t *)slot; byte != slot->bytes + PAGE_BYTES; byte++) {
        crc = crc_update(crc, *byte);
    }
    return crc;
}

OUT_OF_LINE static uint8_t read_at(const Store *store, uint8_t slot, uint8_t at) {
    return store->read((uint16_t)(slot * SLOT_BYTES + at));
}

/* False unless the slot is whole. */
static bool read_slot(const Store *store, uint8_t slot, Slot *copy) {
    for (uint8_t at = 0; at < SLOT_BYTES; at++) {
        ((uint8_t *)copy)[at] = read_at(store, slot, at);
    }
    return copy->seal == (uint8_t)copy->sequence && copy->crc == crc_of(copy);
}

/* How far a page's newest copy is ahead of the last save: 0 or less if it is saved, or has none. */
OUT_OF_LINE static int16_t lead_of(const Store *store, const Page *page) {
    if (page->slot == 0) {
        return 0;
    }
    uint8_t slot = (uint8_t)(page->slot - 1);
    uint16_t high = read_at(store, slot, 1);
    return (int16_t)((high << 8 | read_at(store, slot, 0)) - store->last_save);
}

static bool is_after(uint16_t sequence, uint16_t other) {
    return (int16_t)(sequence - other) > 0;
}

/* False if the slot was taken already. */
OUT_OF_LINE static bool take_slot(Store *store, uint8_t slot) {
    uint8_t *taken = &store->taken[slot / 8];
    uint8_t bit = (uint8_t)(1 << slot % 8);
    if (*taken & bit) {
        return false;
    }
    *taken |= bit;
    store->free_slots--;
    return true;
}

static void free_older_copies(Store *store) {
    memset(store->taken, 0, sizeof store->taken);
    store->free_slots = SLOT_COUNT;
    for (const Page *page = store->pages; page != store->pages + PAGE_COUNT; page++) {
        if (page->slot != 0) {
            take_slot(store, (uint8_t)(page->slot - 1));
        }
    }
}

/* A Page keeps its slot plus one, so that 0 can mean none, in a field of seven bits. */
OUT_OF_LINE static void set_slot(Page *page, uint8_t slot) {
    page->slot = (slot + 1U) & 0x7FU;
}

/* Finds the newest slot, and the newest that ends a save. */
static void find_newest(Store *store, Slot *copy) {
    bool any_slot = false;
    bool any_save = false;
    for (uint8_t slot = 0; slot < SLOT_COUNT; slot++) {
        if (!read_slot(store, slot, copy)) {
            continue;
        }
        if (!any_slot || is_after(copy->sequence, store->sequence)) {
            any_slot = true;
            store->sequence = copy->sequence;
            store->newest_slot = slot;
        }
        if ((copy->tag & TAG_ENDS_SAVE) &&
            (!any_save || is_after(copy->sequence, store->last_save))) {
            any_save = true;
            store->last_save = copy->sequence;
        }
    }
    if (!any_save) {
        store->last_save = (uint16_t)(store->sequence - OLD_AFTER_SLOTS / 2); /* before them all */
    }
}

OUT_OF_LINE void store_open(Store *store, EepromReader read) {
    Slot copy;
    store->read = read;
    find_newest(store, &copy);
    for (uint8_t slot = 0; slot < SLOT_COUNT; slot++) {
        if (!read_slot(store, slot, &copy)) {
            continue;
        }
        uint8_t index = index_of(copy.tag & (uint8_t)~TAG_ENDS_SAVE);
        int16_t lead = (int16_t)(copy.sequence - store->last_save);
        if (lead > 0) {
            store->unswept_slots = (uint8_t)(slot + 1);
        } else if (index < PAGE_COUNT) {
            Page *page = &store->pages[index];
            if (page->slot == 0 || lead > lead_of(store, page)) {
                set_slot(page, slot);
                memcpy(page->bytes, copy.bytes, PAGE_BYTES);
            }
        }
    }
    free_older_copies(store);
    /* From a different page at each power-on, so that all get their turn. */
    store->page_to_check = (uint8_t)store->sequence % SLOT_COUNT;
}

/* NO_PAGE if none has changed. */
static uint8_t next_changed(const Store *store) {
    for (uint8_t index = 0; index < PAGE_COUNT; index++) {
        if (store->pages[index].changed) {
            return index;
        }
    }
    return NO_PAGE;
}

void store_save(Store *store) {
    store->saving = next_changed(store) != NO_PAGE;
}

bool store_has_room(const Store *store) {
    if (!store->saving) {
        return true;
    }
    uint8_t needed = MOST_PAGES_OF_AN_ITEM;
    for (const Page *page = store->pages; page != store->pages + PAGE_COUNT; page++) {
        needed = (uint8_t)(needed + page->changed);
    }
    return store->free_slots > needed;
}

/* Left where it is, a page that never changes would spare its slot all wear, and its sequence
 * number would in the end pass for the newest. So a page is looked at after each save, but for one
 * that was itself a renewal: no move should wait for a row of them. */
static void renew_old_page(Store *store, const Page *being_written) {
    if (store->renewing) {
        store->renewing = false;
        return;
    }
    if (++store->page_to_check >= PAGE_COUNT) {
        store->page_to_check = 0;
    }
    Page *page = &store->pages[store->page_to_check];
    if (page != being_written && lead_of(store, page) < -OLD_AFTER_SLOTS) {
        page->changed = 1;
        store->renewing = true;
    }
}

/* Finds a slot that a cut left and breaks its seal, or the next save's end would make it count. */
static bool sweep(Store *store, Slot *copy) {
    while (store->unswept_slots != 0) {
        if (read_slot(store, --store->unswept_slots, copy) &&
            is_after(copy->sequence, store->last_save)) {
            copy->seal ^= 0xFF;
            return true;
        }
    }
    return false;
}

/* Makes the copy of the next changed page, and returns the slot for it. */
static uint8_t copy_next_page(Store *store, Slot *copy) {
    uint8_t index = next_changed(store);
    copy->tag = number_of(index);
    Page *page = &store->pages[index];
    page->changed = 0;
    memcpy(copy->bytes, page->bytes, PAGE_BYTES);

    uint8_t slot = store->newest_slot;
    do {
        slot = (uint8_t)((slot + 1) % SLOT_COUNT);
    } while (!take_slot(store, slot));
    store->newest_slot = slot;
    set_slot(page, slot);
    do { /* passing over a number that would leave the slot's seal as it is */
        copy->sequence = ++store->sequence;
    } while ((uint8_t)copy->sequence == read_at(store, slot, offsetof(Slot, seal)));

    /* Only the end of a save frees slots, so the last free slot must end it. */
    if (next_changed(store) == NO_PAGE || store->free_slots == 0) {
        copy->tag |= TAG_ENDS_SAVE;
        store->last_save = store->sequence;
        free_older_copies(store);
        renew_old_page(store, page);
        store_save(store);
    }
    copy->crc = crc_of(copy);
    copy->seal = (uint8_t)copy->sequence;
    return slot;
}

void store_next(Store *store, SlotWrite *write) {
    Slot *copy = (Slot *)write->bytes;
    uint8_t slot = sweep(store, copy) ? store->unswept_slots : copy_next_page(store, copy);
    write->address = (uint16_t)(slot * SLOT_BYTES);
}
