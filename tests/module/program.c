/* An assembler for the few instructions that moving a pin needs. */
#include "tests/module/program.h"

#include <string.h>

#include <sim_avr.h>

enum { NOP = 0x0000, LDI = 0xE000, IN = 0xB000, OUT = 0xB800, ST_X_UP = 0x920D };
enum { SBIW_R24_1 = 0x9701, BRNE_BACK = 0xF7F1, STAY = 0xCFFF, LOOP_CYCLES = 4, LONG_WAIT = 8 };
enum { PIND = 0x09, DDRD = 0x0A, PORTD = 0x0B, FIRST_SAMPLE = 0x100, REFRESH_MS = 5 };

/* Registers. From R_MASKS on, each holds a wire's bit: written to PIND, that toggles the wire. */
enum { R_MASKS = 16, R_OUTPUTS = R_MASKS + WIRES, R_WITHOUT_DIO, R_SCRATCH = 24, R_X = 26 };

static const unsigned MASKS[WIRES] = {PIN_MASK(PIN_STB), PIN_MASK(PIN_CLK), PIN_MASK(PIN_DIO),
                                      PIN_MASK(PIN_WS2812)};

static struct {
    SimImage image;
    bool high[WIRES];
    unsigned cycles, sample_count;
    unsigned spent; /* by the last step */
} program;

static Sim *toy;

static void emit(unsigned opcode) {
    SimImage *image = &program.image;
    assert_in_range(image->used_bytes, 0, SIM_FLASH_BYTES - 2);
    image->flash[image->used_bytes++] = (uint8_t)opcode;
    image->flash[image->used_bytes++] = (uint8_t)(opcode >> 8);
}

static void load(unsigned into, unsigned value) {
    emit(LDI | (value & 0xF0) << 4 | (into - 16) << 4 | (value & 0x0F));
}

static void load_pair(unsigned into, unsigned value) {
    load(into, value & 0xFF);
    load(into + 1, value >> 8);
}

static unsigned out(unsigned port, unsigned from) {
    return OUT | from << 4 | port;
}

static void step(unsigned after, unsigned opcode) {
    assert_in_range(after, program.spent, LOOP_CYCLES * UINT16_MAX);
    unsigned idle = after - program.spent;
    if (idle > LONG_WAIT) {
        idle--; /* two for the loading, less one for the last branch */
        load_pair(R_SCRATCH, idle / LOOP_CYCLES);
        emit(SBIW_R24_1);
        emit(BRNE_BACK);
        idle %= LOOP_CYCLES;
    }
    for (; idle != 0; idle--) {
        emit(NOP);
    }
    emit(opcode);
    program.cycles += after;
    program.spent = 1;
}

void program_begin(void) {
    unsigned module = MASKS[STB] | MASKS[CLK] | MASKS[DIO];
    memset(&program, 0, sizeof program);
    for (Wire wire = 0; wire < WIRES; wire++) {
        load(R_MASKS + wire, MASKS[wire]);
        program.high[wire] = wire != LED_DATA;
    }
    load(R_OUTPUTS, module | MASKS[LED_DATA]);
    load(R_WITHOUT_DIO, (module | MASKS[LED_DATA]) & ~MASKS[DIO]);
    load(R_SCRATCH, module);
    load_pair(R_X, FIRST_SAMPLE);
    step(1, out(PORTD, R_SCRATCH));
    take_dio(1);
}

void drive(unsigned after, Wire wire, bool high) {
    step(after, high != program.high[wire] ? out(PIND, R_MASKS + wire) : NOP);
    program.high[wire] = high;
}

void release_dio(unsigned after) {
    step(after, out(DDRD, R_WITHOUT_DIO));
}

void take_dio(unsigned after) {
    step(after, out(DDRD, R_OUTPUTS));
}

void sample_dio(unsigned after) {
    step(after, IN | PIND);
    emit(ST_X_UP);
    program.spent = 3;
    program.sample_count++;
}

Sim *program_start(SimModule module, uint32_t seed) {
    emit(STAY);
    sim_destroy(toy);
    toy = sim_create(&(SimConfig){
        .image = &program.image, .board = SIM_BOARD_TM1638, .module = module, .seed = seed});
    return toy;
}

Sim *program_run(void) {
    Sim *sim = program_start((SimModule){0}, 1);
    sim_run(sim, program.cycles + sim_cycles(sim, START_UP_MS + 3 * REFRESH_MS));
    return sim;
}

uint32_t samples(void) {
    uint32_t levels = 0;
    for (unsigned i = 0; i < program.sample_count; i++) {
        levels |= (uint32_t)((sim_avr(toy)->data[FIRST_SAMPLE + i] & MASKS[DIO]) != 0) << i;
    }
    return levels;
}

void assert_fault(const Sim *sim, SimFault kind, const char *words) {
    if (sim_fault(sim) != (words ? kind : SIM_FAULT_NONE) ||
        (words && !strstr(sim_fault_message(sim), words))) {
        fail_msg("wanted \"%s\", but the fault is \"%s\"", words ? words : "",
                 sim_fault_message(sim));
    }
}
