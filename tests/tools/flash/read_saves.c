/* Reads memories of 1,024 bytes from its input with the firmware's own store, and prints a line
 * for each: all its pages, in hex. */
#include <stdio.h>

#include "core/save/store.h"

static uint8_t eeprom[SLOT_COUNT * SLOT_BYTES];

static uint8_t byte_at(uint16_t address) {
    return eeprom[address];
}

int main(void) {
    while (fread(eeprom, sizeof eeprom, 1, stdin) == 1) {
        Store store = {0};
        store_open(&store, byte_at);
        for (const Page *page = store.pages; page != store.pages + PAGE_COUNT; page++) {
            for (size_t at = 0; at < PAGE_BYTES; at++) {
                printf("%02x", page->bytes[at]);
            }
        }
        printf("\n");
    }
    return 0;
}
