/* What the toy remembers, and which of the store's pages holds it: see docs/save-format.md. */
#ifndef KAZU_CORE_SAVE_MEMORY_H
#define KAZU_CORE_SAVE_MEMORY_H

#include "core/item_table.h"
#include "core/save/store.h"

#define NO_ITEM 0xFF

typedef struct Memory {
    bool display_setting; /* kept by every board, though few displays have one */
    Cursor cursor;        /* for whatever is being packed or unpacked */
    Store store;
} Memory;

/* The toy's own page has the settings, the random state and the open item, or NO_ITEM. Whatever
 * it holds, each value comes out within its range. */
void memory_pack_toy(Shared *shared, uint8_t open_item);
uint8_t memory_unpack_toy(Shared *shared);

/* Packs an item's statistics, and leaves the cursor at the start of the pages for its `save`. */
void memory_pack_score(Shared *shared, uint8_t item);

void memory_pack_lasting(Shared *shared, uint8_t item, Lasting lasting, const uint8_t *state);

/* Makes `state` all zeros but for its lasting data, fills in shared->score, and leaves the cursor
 * at the start of the pages for the item's `load`. */
void memory_unpack_item(Shared *shared, uint8_t item, Lasting lasting, uint8_t *state);

/* Wipes one or the other in all of this image's games. A Score's `lessons` are lasting. */
typedef enum { WIPE_STATISTICS, WIPE_LASTING } Wipe;
void memory_wipe(Shared *shared, Wipe wipe);

#endif
