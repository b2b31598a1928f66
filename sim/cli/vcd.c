/* Traces the pins and the LEDs' lines as a Value Change Dump. */
#include "sim/cli/vcd.h"

#include <inttypes.h>
#include <string.h>

#include "board/ports.h"
#include "sim/boards.h"

enum { PINS = 24, FIRST_CODE = 'A', SEGMENTS_CODE = 's', CATHODES_CODE = 'c' };
#define STEPS_PER_SECOND 10000000000ULL /* 100 ps, in which 16 MHz is whole */

/* Its name in the board's pins.h, without PIN_ and in small letters. */
static void print_name(FILE *file, const BoardFacts *board, unsigned pin) {
    const char *name = "spare";
    for (const Define *define = board->wiring; define->name; define++) {
        if (define->value == pin && strncmp(define->name, "PIN_", strlen("PIN_")) == 0) {
            name = define->name + strlen("PIN_");
        }
    }
    for (; *name; name++) {
        (void)fputc(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name, file);
    }
}

static bool exists(int pin) {
    return pin != PORT_C(6) && pin != PORT_C(7);
}

static void stamp(Vcd *vcd, uint64_t cycle) {
    if (cycle > vcd->cycle) {
        vcd->cycle = cycle;
        (void)fprintf(vcd->file, "#%llu\n", cycle * (STEPS_PER_SECOND / sim_hz(vcd->sim)));
    }
}

static void print_bus(FILE *file, unsigned bits, unsigned width, char code) {
    (void)fputc('b', file);
    while (width-- > 0) {
        (void)fputc(bits >> width & 1 ? '1' : '0', file);
    }
    (void)fprintf(file, " %c\n", code);
}

static void on_light(void *context, const SimLight *light) {
    Vcd *vcd = context;
    stamp(vcd, light->cycle);
    print_bus(vcd->file, light->segments, 8, SEGMENTS_CODE);
    print_bus(vcd->file, light->cathodes, SIM_CATHODES, CATHODES_CODE);
}

static void on_pins(void *context, const SimPins *pins) {
    Vcd *vcd = context;
    uint32_t changed = (pins->high ^ vcd->pins.high) | (pins->floating ^ vcd->pins.floating);
    stamp(vcd, pins->cycle);
    for (int pin = 0; pin < PINS; pin++) {
        if (exists(pin) && (!vcd->pins_known || (changed >> pin & 1))) {
            int level = pins->floating >> pin & 1 ? 'z' : pins->high >> pin & 1 ? '1' : '0';
            (void)fprintf(vcd->file, "%c%c\n", level, FIRST_CODE + pin);
        }
    }
    vcd->pins = *pins;
    vcd->pins_known = true;
}

void vcd_begin(Vcd *vcd, Sim *sim, FILE *file) {
    *vcd = (Vcd){.file = file, .sim = sim};
    (void)fputs("$version kazu-sim " KAZU_VERSION " $end\n$timescale 100ps $end\n"
                "$scope module kazu $end\n",
                file);
    for (int pin = 0; pin < PINS; pin++) {
        if (exists(pin)) {
            (void)fprintf(file, "$var wire 1 %c P%c%d_", FIRST_CODE + pin, 'B' + PIN_PORT(pin),
                          PIN_BIT(pin));
            print_name(file, &BOARDS[sim_board(sim)], (unsigned)pin);
            (void)fputs(" $end\n", file);
        }
    }
    (void)fprintf(file,
                  "$var wire 8 %c lit_segments $end\n$var wire %d %c lit_cathodes $end\n"
                  "$upscope $end\n$enddefinitions $end\n#0\n",
                  SEGMENTS_CODE, SIM_CATHODES, CATHODES_CODE);
    sim_observe(sim, &(SimObserver){.context = vcd, .light = on_light, .pins = on_pins});
}

void vcd_end(Vcd *vcd) {
    stamp(vcd, sim_now(vcd->sim));
    sim_observe(vcd->sim, NULL);
}
