/* A short, seeded run of the fuzz targets. `make fuzz-sim` is the long, guided one. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/sim/fuzz.h"
#include "tests/support/check.h"

enum { ROOM = 1024 };

static size_t below(size_t limit) {
    static unsigned short seed[3] = {1, 2, 3};
    return (size_t)nrand48(seed) % limit;
}

/* Changes a byte, or cuts or repeats a stretch. Returns the new size. */
static size_t mutate(uint8_t *bytes, size_t size) {
    size_t at = below(size);
    size_t length = 1 + below(size - at < 20 ? size - at : 20);
    size_t way = below(4);
    if (way == 0 && length < size) {
        memmove(bytes + at, bytes + at + length, size - at - length);
        return size - length;
    }
    if (way == 1) {
        memmove(bytes + at + length, bytes + at, size - at);
        return size + length;
    }
    bytes[at] = way == 2 ? bytes[below(size)] : (uint8_t)below(256);
    return size;
}

static void fuzz_from(const char *path, bool (*target)(const uint8_t *, size_t), unsigned runs) {
    uint8_t original[ROOM];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t original_size = fread(original, 1, ROOM / 2, file);
    (void)fclose(file);
    assert_true(target(original, original_size));
    unsigned accepted = 0;
    for (unsigned run = 0; run < runs; run++) {
        uint8_t bytes[ROOM];
        size_t size = original_size;
        memcpy(bytes, original, size);
        for (size_t changes = 1 + below(3); changes > 0; changes--) {
            size = mutate(bytes, size);
        }
        accepted += target(bytes, size);
    }
    assert_in_range(accepted, runs / 100, runs - runs / 100);
}

TEST(damaged_hex_files) {
    fuzz_from("tests/sim/corpus/every-record.hex", fuzz_hex, 20000);
}

TEST(damaged_scripts) {
    fuzz_from("tests/sim/corpus/every-command.txt", fuzz_script, 3000);
}

/* Each program stores random values in random registers, since random opcodes soon crash. */
TEST(random_programs) {
    unsigned sound = 0;
    for (unsigned run = 0; run < 2000; run++) {
        uint16_t words[3 * 100 + 1];
        size_t count = 0;
        while (count < 3 * 100) {
            size_t value = below(256);
            words[count++] = (uint16_t)(0xE000 | (value >> 4) << 8 | (value & 15)); /* ldi r16 */
            words[count++] = run % 4 ? 0x9300 : (uint16_t)below(0x10000);           /* sts */
            words[count++] = (uint16_t)(0x20 + below(0xA8));
        }
        words[count] = 0xCFFF; /* rjmp to itself */
        sound += fuzz_program((const uint8_t *)words, sizeof words);
    }
    assert_in_range(sound, 50, 1950);
}

int main(void) {
    return run_all_tests();
}
