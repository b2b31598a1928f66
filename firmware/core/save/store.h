/* Keeps pages in EEPROM, so that a save happens whole or not at all and wear is spread.
 * docs/save-format.md explains why it works. */
#ifndef KAZU_CORE_SAVE_STORE_H
#define KAZU_CORE_SAVE_STORE_H

#include "chosen_items.h"
#include "lib/page.h"

#define SLOT_BYTES 16
#define SLOT_COUNT 64

typedef uint8_t (*EepromReader)(uint16_t address);

/* To be written a byte at a time, first to last. */
typedef struct {
    uint16_t address;
    uint8_t bytes[SLOT_BYTES];
} SlotWrite;

typedef struct {
    EepromReader read;
    uint16_t sequence;  /* of the newest slot */
    uint16_t last_save; /* the sequence number that ended the last save */
    uint8_t newest_slot;
    uint8_t free_slots;
    uint8_t unswept_slots; /* among the first so many, a cut may have left a part of a save */
    uint8_t page_to_check; /* for its age */
    bool renewing;         /* the save under way has an old page */
    bool saving;           /* store_next has more to give */
    uint8_t taken[SLOT_COUNT / 8];
    Page pages[PAGE_COUNT];
} Store;

/* Fills a store of all zeros with the last whole save. Pages that are not found stay zeros. */
void store_open(Store *store, EepromReader read);

/* Begins a save of the pages that have changed. If one is under way, they join it. A save is whole
 * if the free slots suffice for it; otherwise it is made in parts. */
void store_save(Store *store);

/* False while a save is under way that changes keep joining, and that a further move could leave
 * without free slots. If nothing more is changed, it soon ends. */
bool store_has_room(const Store *store);

/* Gives the next slot to write. Call it only while `saving`, and once the last slot is written. */
void store_next(Store *store, SlotWrite *write);

#endif
