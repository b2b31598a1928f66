/* Damaged, foreign and senseless EEPROMs. */
#include "tests/support/host/monkey.h"
#include "tests/support/host/remembered.h"

#include <stdlib.h>
#include <string.h>

/* FUZZ_ROUNDS in the environment makes a longer run. */
static long fuzz_rounds(void) {
    const char *rounds = getenv("FUZZ_ROUNDS");
    return rounds ? strtol(rounds, NULL, 10) : 1500;
}

static bool uses_slot(unsigned slot) {
    for (int page = 0; page < PAGE_COUNT; page++) {
        if (rig.toy.memory.store.pages[page].slot == slot + 1) {
            return true;
        }
    }
    return false;
}

/* Damage to a slot that is in use is always noticed, and any other costs nothing. */
TEST(a_damaged_byte_costs_one_page_or_the_last_save) {
    make_a_used_toy(1);
    press("1 2 DOWN");
    settle();
    Eeprom earlier = rig.eeprom;
    press("OK"); /* a save of several pages */
    settle();
    Eeprom sound = rig.eeprom;
    Remembered before_last_save = remembered_by(&earlier);
    Remembered whole = remembered_by(&sound);
    bool in_use[SLOT_COUNT] = {false};
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        in_use[slot] = uses_slot(slot);
    }
    assert_true(memchr(in_use, true, SLOT_COUNT) && memchr(in_use, false, SLOT_COUNT));
    for (unsigned address = 0; address < EEPROM_BYTES; address++) {
        const uint8_t damage[] = {0, 0xFF, (uint8_t)(sound.bytes[address] ^ 1 << address % 8)};
        for (size_t kind = 0; kind < sizeof damage; kind++) {
            Eeprom damaged = sound;
            damaged.bytes[address] = damage[kind];
            Remembered found = remembered_by(&damaged);
            int lost = pages_that_differ(&found, &whole);
            assert_true(lost <= 1 || pages_that_differ(&found, &before_last_save) == 0);
            bool is_hit = in_use[address / SLOT_BYTES] && damage[kind] != sound.bytes[address];
            assert_true(is_hit || lost == 0);
            assert_true(!is_hit || !uses_slot(address / SLOT_BYTES));
        }
        visit_everything();
    }
}

TEST(ten_thousand_random_images_give_a_new_toy) {
    static const Remembered nothing;
    Random random = {1};
    rig_new(1);
    for (int image = 0; image < 10000; image++) {
        Eeprom foreign;
        for (size_t at = 0; at < EEPROM_BYTES; at++) {
            foreign.bytes[at] = (uint8_t)random_next(&random);
        }
        Remembered found = remembered_by(&foreign);
        assert_int_equal(pages_that_differ(&found, &nothing), 0);
        assert_shows("1 HIt");
    }
}

/* These get past the checksum, as the pages of a faulty or a later version would. */
TEST(pages_of_nonsense_give_no_illegal_game) {
    Random random = {2};
    make_a_used_toy(2);
    Eeprom used = rig.eeprom;
    for (long round = fuzz_rounds(); round > 0; round--) {
        if (round % 8 == 0) {
            rig.eeprom = used;
        }
        rig_power_on(1);
        Store *store = &rig.toy.memory.store;
        for (int changes = 1 << random_below(&random, 7); changes != 0; changes--) {
            Cursor out = {.page = &store->pages[random_below(&random, PAGE_COUNT)],
                          .pages_left = 1};
            out.offset = (uint8_t)random_below(&random, PAGE_BYTES);
            uint8_t byte = out.page->bytes[out.offset];
            uint16_t draw = random_below(&random, 512);
            write_byte(&out, (uint8_t)(draw < 256 ? draw : byte ^ 1 << draw % 8));
        }
        for (store_save(store); store->saving;) {
            SlotWrite write;
            store_next(store, &write);
            memcpy(&rig.eeprom.bytes[write.address], write.bytes, SLOT_BYTES);
        }
        rig_power_on(1);
        monkey_play(&random, 10);
        visit_everything();
    }
}

int main(void) {
    return run_all_tests();
}
