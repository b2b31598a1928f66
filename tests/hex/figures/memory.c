/* Each image's flash and RAM. hex.mk passes on the build's limits. */
#include "tests/support/figures.h"
#include "tests/support/hex/ordeals.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { OUR_GAMES = 6, LONGEST_LINE = 512 };

/* The first line of a file that the build has left beside an image. */
static const char *line_of(SimBoard board, const char *extension) {
    static char line[LONGEST_LINE];
    FILE *file = fopen(built_file(board, extension), "r");
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    return line;
}

static unsigned games_in(SimBoard board) {
    unsigned games = 1;
    for (const char *letter = line_of(board, "elf.games"); *letter != '\0'; letter++) {
        games += *letter == ' ';
    }
    return games;
}

typedef struct {
    unsigned flash, static_ram, stack;
} Bytes;

static Bytes bytes_of(SimBoard board) {
    Bytes bytes;
    char *rest;
    bytes.flash = (unsigned)strtoul(line_of(board, "size"), &rest, 10);
    bytes.static_ram = (unsigned)strtoul(rest, NULL, 10);
    bytes.stack = (unsigned)strtoul(line_of(board, "stack"), NULL, 10);
    return bytes;
}

int main(int count, char **arguments) {
    figures_begin(count, arguments);
    double least_spare_ram = RAM_BYTES;
    unsigned stack_seen[SIM_BOARDS];
    unsigned lacking = 0;
    for (unsigned board = 0; board < SIM_BOARDS; board++) {
        /* The image is run, to see that the build's figures are those of its HEX. */
        Bytes bytes = bytes_of(board);
        unpack((SimConfig){.board = board});
        await_start();
        press_at_random(trials(100));
        assert_int_equal(image_of(board)->used_bytes, bytes.flash);
        assert_in_range(sim_status(sim).static_bytes, 1, bytes.static_ram);
        report_at_most(formatted("flash, %s", BOARDS[board].name), bytes.flash,
                       formatted("bytes, with %u games", games_in(board)),
                       BOARDS[board].flash_bytes);
        least_spare_ram =
            fmin(least_spare_ram, RAM_BYTES - (double)(bytes.static_ram + bytes.stack));
        stack_seen[board] = sim_status(sim).stack_bytes;
        lacking += games_in(board) != OUR_GAMES;
    }
    if (IS_AS_RELEASED) {
        report_exactly("images that leave CArdS out for want of room", lacking, "", 0);
    }
    Bytes bytes = bytes_of(SIM_BOARD_KAZU);
    report("Kazu's static RAM, with `.noinit`", bytes.static_ram, "bytes");
    report("its stack's proven bound", bytes.stack,
           formatted("bytes; %u seen", stack_seen[SIM_BOARD_KAZU]));
    report_at_least("least spare RAM of any image", least_spare_ram, "bytes", SPARE_RAM_BYTES);
    return figures_end();
}
