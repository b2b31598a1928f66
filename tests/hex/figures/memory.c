/* Each image's flash and RAM. hex.mk passes on the build's limits. */
#include "tests/support/figures.h"
#include "tests/support/hex/ordeals.h"

#include <stdio.h>
#include <stdlib.h>

enum { OUR_GAMES = 6, LONGEST_LINE = 512 };

/* The first line of a file that the build has left beside an image. */
static const char *line_of(const char *image, const char *extension) {
    static char line[LONGEST_LINE];
    const char *build = getenv("BUILD");
    FILE *file = fopen(formatted("%s/%s.%s", build ? build : "build", image, extension), "r");
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    return line;
}

static unsigned games_in(const char *image) {
    unsigned games = 1;
    for (const char *letter = line_of(image, "elf.games"); *letter != '\0'; letter++) {
        games += *letter == ' ';
    }
    return games;
}

typedef struct {
    unsigned flash, static_ram, stack;
} Bytes;

static Bytes bytes_of(const char *image) {
    Bytes bytes;
    char *rest;
    bytes.flash = (unsigned)strtoul(line_of(image, "size"), &rest, 10);
    bytes.static_ram = (unsigned)strtoul(rest, NULL, 10);
    bytes.stack = (unsigned)strtoul(line_of(image, "stack"), NULL, 10);
    return bytes;
}

static double least_spare_ram = RAM_BYTES;

static void report_image(const char *name, const char *image, unsigned flash_limit_bytes) {
    Bytes bytes = bytes_of(image);
    report_at_most(formatted("flash, %s", name), bytes.flash,
                   formatted("bytes, with %u games", games_in(image)), flash_limit_bytes);
    double spare_ram = RAM_BYTES - (double)(bytes.static_ram + bytes.stack);
    least_spare_ram = spare_ram < least_spare_ram ? spare_ram : least_spare_ram;
}

/* What gets flashed is also run, to see that the build's figures are those of its HEX. */
static void report_real_image(SimBoard board, const char *name, const char *image, unsigned limit) {
    unpack((SimConfig){.board = board});
    await_start();
    press_at_random(trials(100));
    assert_int_equal(image_of(board)->used_bytes, bytes_of(image).flash);
    assert_in_range(sim_status(sim).static_bytes, 1, bytes_of(image).static_ram);
    report_image(name, image, limit);
}

int main(int count, char **arguments) {
    figures_begin(count, arguments);
    report_real_image(SIM_BOARD_KAZU, "Kazu", "kazu", FLASH_LIMIT_kazu);
    unsigned stack_seen = sim_status(sim).stack_bytes;
    report_real_image(SIM_BOARD_UNO, "real Uno", "real/kazu-uno", REAL_FLASH_LIMIT_uno);
    report_real_image(SIM_BOARD_NANO, "real Nano", "real/kazu-nano", REAL_FLASH_LIMIT_nano);
    report_real_image(SIM_BOARD_TM1638, "real module", "real/kazu-tm1638", REAL_FLASH_LIMIT_tm1638);
    report_image("Uno with commentary", "kazu-uno", FLASH_LIMIT_uno);
    report_image("Nano with commentary", "kazu-nano", FLASH_LIMIT_nano);
    report_image("module with commentary", "kazu-tm1638", FLASH_LIMIT_tm1638);
    if (IS_AS_RELEASED) {
        static const char *const whole[] = {"kazu", "kazu-uno", "real/kazu-uno", "real/kazu-nano",
                                            "real/kazu-tm1638"};
        unsigned lacking = 0;
        for (size_t image = 0; image < COUNT_OF(whole); image++) {
            lacking += games_in(whole[image]) != OUR_GAMES;
        }
        report_exactly("images that leave CArdS out for want of room", lacking, "", 0);
    }
    report("Kazu's static RAM, with `.noinit`", bytes_of("kazu").static_ram, "bytes");
    report("its stack's proven bound", bytes_of("kazu").stack,
           formatted("bytes; %u seen", stack_seen));
    report_at_least("least spare RAM of any image", least_spare_ram, "bytes", SPARE_RAM_BYTES);
    return figures_end();
}
