/* The store on its own, against a plain copy of what was saved. */
#include "tests/support/host/rig.h"

#include <string.h>

static Eeprom eeprom;
static Store store;

typedef struct {
    uint8_t pages[PAGE_COUNT][PAGE_BYTES];
} Contents;

static uint8_t read_eeprom(uint16_t address) {
    return eeprom.bytes[address];
}

static Contents contents_of(const Store *from) {
    Contents contents;
    for (int page = 0; page < PAGE_COUNT; page++) {
        memcpy(contents.pages[page], from->pages[page].bytes, PAGE_BYTES);
    }
    return contents;
}

static void power_on(void) {
    memset(&store, 0, sizeof store);
    store_open(&store, read_eeprom);
}

static bool holds(const Contents *expected) {
    static Store other;
    memset(&other, 0, sizeof other);
    store_open(&other, read_eeprom);
    Contents found = contents_of(&other);
    return memcmp(&found, expected, sizeof found) == 0;
}

static void start_blank(void) {
    memset(&eeprom, 0xFF, sizeof eeprom);
    power_on();
}

static void change_page(Random *random, uint16_t page) {
    Cursor out = {.page = &store.pages[page], .pages_left = 1};
    write_long(&out, random_next(random));
    write_long(&out, random_next(random));
}

/* Writes at most `bytes`, and returns how many of those it did not need. */
static int write_bytes(int bytes) {
    store_save(&store);
    while (store.saving && bytes > 0) {
        SlotWrite write;
        store_next(&store, &write);
        memcpy(&eeprom.bytes[write.address], write.bytes,
               (size_t)(bytes < SLOT_BYTES ? bytes : SLOT_BYTES));
        bytes -= SLOT_BYTES;
    }
    return bytes;
}

static void save(void) {
    assert_true(write_bytes(2 * EEPROM_BYTES) > 0);
}

TEST(blank_and_foreign_data_hold_nothing) {
    static const Contents nothing;
    for (int fill = 0; fill <= 0xFF; fill++) {
        memset(&eeprom, fill, sizeof eeprom);
        assert_true(holds(&nothing));
    }
}

TEST(a_page_that_never_changes_outlasts_the_sequence_wrapping_round) {
    Random random = {1};
    start_blank();
    for (int page = 0; page < PAGE_COUNT; page++) {
        change_page(&random, (uint16_t)page);
        save();
    }
    for (int saves = 0; saves < 150000; saves++) {
        change_page(&random, (uint16_t)(saves % 9000 == 0 ? saves / 9000 : PAGE_COUNT - 1));
        save();
        if (saves % 257 < 2) { /* twice running, since a wrong sequence shows in the next save */
            Contents saved = contents_of(&store);
            assert_true(holds(&saved));
            power_on();
        }
    }
}

TEST(cut_after_cut_leaves_each_save_whole_or_absent) {
    Random random = {2};
    start_blank();
    int whole = 0;
    for (int saves = 0; saves < 4000; saves++) {
        Contents before = contents_of(&store);
        for (int pages = 1 + random_below(&random, 4); pages != 0; pages--) {
            change_page(&random, random_below(&random, PAGE_COUNT));
        }
        Contents after = contents_of(&store);
        bool finished = write_bytes(random_below(&random, 8 * SLOT_BYTES)) > 0;
        assert_true(holds(&after) || (!finished && holds(&before)));
        whole += finished;
        power_on();
    }
    assert_in_range(whole, 1000, 3000);
}

/* The seal alone must do this: a checksum would let one in 65,536 through. */
TEST(a_half_written_slot_is_never_taken_for_whole) {
    Random random = {3};
    start_blank();
    for (int saves = 0; saves < 20000; saves++) {
        change_page(&random, random_below(&random, saves % 8 == 0 ? PAGE_COUNT : 4));
        for (store_save(&store); store.saving;) {
            SlotWrite write;
            store_next(&store, &write);
            assert_int_not_equal(write.bytes[0], eeprom.bytes[write.address + SLOT_BYTES - 1]);
            assert_int_equal(write.bytes[0], write.bytes[SLOT_BYTES - 1]);
            memcpy(&eeprom.bytes[write.address], write.bytes, SLOT_BYTES);
        }
    }
}

TEST(a_page_that_changes_during_a_save_joins_it) {
    Random random = {4};
    start_blank();
    Contents before = contents_of(&store);
    change_page(&random, 1);
    change_page(&random, 2);
    write_bytes(SLOT_BYTES);
    change_page(&random, 1);
    write_bytes(SLOT_BYTES);
    assert_true(holds(&before));
    write_bytes(SLOT_BYTES);
    Contents after = contents_of(&store);
    assert_true(holds(&after));
}

/* Two pages change for each slot written, so the save would never catch up. */
TEST(a_save_that_changes_keep_joining_ends_when_no_slot_is_free) {
    Random random = {7};
    start_blank();
    change_page(&random, 30);
    save();
    Contents before = contents_of(&store);
    for (int slot = 0; slot < 70000; slot++) {
        change_page(&random, 8);
        change_page(&random, 9);
        write_bytes(SLOT_BYTES);
    }
    save();
    Contents after = contents_of(&store);
    assert_true(holds(&after));
    assert_memory_equal(after.pages[30], before.pages[30], PAGE_BYTES);
}

TEST(a_save_of_every_page_finishes_though_the_free_slots_are_too_few) {
    Random random = {5};
    start_blank();
    for (int round = 0; round < 3; round++) {
        for (int page = 0; page < PAGE_COUNT; page++) {
            change_page(&random, (uint16_t)page);
        }
        save();
        Contents after = contents_of(&store);
        assert_true(holds(&after));
    }
}

TEST(no_damaged_byte_is_taken_for_data) {
    Random random = {6};
    start_blank();
    change_page(&random, 7);
    save();
    static const Contents nothing;
    size_t slot = (size_t)store.newest_slot * SLOT_BYTES;
    for (size_t at = slot; at < slot + SLOT_BYTES; at++) {
        for (int flip = 1; flip <= 0xFF; flip++) {
            eeprom.bytes[at] ^= (uint8_t)flip;
            assert_true(holds(&nothing));
            eeprom.bytes[at] ^= (uint8_t)flip;
        }
    }
}

int main(void) {
    return run_all_tests();
}
