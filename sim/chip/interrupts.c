/* Interrupts as the chip has them: one is pending for as long as its flag and its enable bit are
 * both set, and the lowest vector goes first. */
#include "sim/chip/state.h"

enum {
    ENTRY_CYCLES = 4,
    VECTOR_BYTES = 4,
    VECTORS = 26,
    OPCODE_JMP = 0x940C,
    OPCODE_RJMP = 0xC000
};

/* The flag that entering a handler clears. */
static const struct {
    uint8_t address, mask;
} CLEARED[VECTORS] = {
    [VECTOR_PCINT0] = {PCIFR, 1},
    {PCIFR, 2},
    {PCIFR, 4},
    [VECTOR_WATCHDOG] = {WDTCSR, WDIF},
    [VECTOR_TIMER2_COMPA] = {TIFR2, OCFA},
    {TIFR2, OCFB},
    {TIFR2, TOV},
    [VECTOR_TIMER1_CAPT] = {TIFR1, ICF},
    [VECTOR_TIMER1_COMPA] = {TIFR1, OCFA},
    {TIFR1, OCFB},
    {TIFR1, TOV},
    [VECTOR_TIMER0_COMPA] = {TIFR0, OCFA},
    {TIFR0, OCFB},
    {TIFR0, TOV},
    [VECTOR_SPI] = {SPSR, SPIF},
    [VECTOR_USART_TX] = {UCSR0A, TXC},
    [VECTOR_ADC] = {ADCSRA, ADIF},
};

static void write_unmodelled(Sim *sim, Write write) {
    if (write.value) {
        fail(sim, SIM_FAULT_UNMODELLED, "INT0 and INT1 are not modelled");
    }
}

void interrupts_attach(Sim *sim) {
    static const uint8_t enables[] = {PCICR, TIMSK0, TIMSK1, TIMSK2};
    for (size_t i = 0; i < sizeof enables; i++) {
        core_on_write(sim, enables[i], NULL, 0);
    }
    core_on_write(sim, EIMSK, write_unmodelled, 0);
}

/* A timer's vectors come in the order compare A, compare B, overflow. */
static uint32_t of_timer(unsigned flags, unsigned first_vector) {
    return ((flags & (OCFA | OCFB)) >> 1 | (flags & TOV) << 2) << first_vector;
}

static uint32_t when(bool condition, unsigned vector) {
    return (uint32_t)condition << vector;
}

uint32_t interrupts_pending(const Sim *sim) {
    const uint8_t *data = sim->data;
    uint32_t pending = (data[PCIFR] & data[PCICR] & 7U) << VECTOR_PCINT0 |
                       when((data[WDTCSR] & (WDIF | WDIE)) == (WDIF | WDIE), VECTOR_WATCHDOG) |
                       of_timer(data[TIFR2] & data[TIMSK2], VECTOR_TIMER2_COMPA) |
                       when(data[SPSR] & data[SPCR] & SPIF, VECTOR_SPI) |
                       when((data[ADCSRA] & (ADIF | ADIE)) == (ADIF | ADIE), VECTOR_ADC) |
                       when((data[EECR] & (EERIE | EEPE)) == EERIE, VECTOR_EEPROM);
    if (data[TIMSK0] | data[TIMSK1] | data[UCSR0B]) {
        unsigned uart = data[UCSR0A] & data[UCSR0B];
        pending |= when(data[TIFR1] & data[TIMSK1] & ICF, VECTOR_TIMER1_CAPT) |
                   of_timer(data[TIFR1] & data[TIMSK1], VECTOR_TIMER1_COMPA) |
                   of_timer(data[TIFR0] & data[TIMSK0], VECTOR_TIMER0_COMPA) |
                   when(uart & RXC, VECTOR_USART_RX) | when(uart & UDRE, VECTOR_USART_UDRE) |
                   when(uart & TXC, VECTOR_USART_TX);
    }
    return pending;
}

/* Where the instruction at `address` jumps to; its own address if it is no jump. */
static uint32_t jump_target(const Sim *sim, uint32_t address) {
    uint16_t opcode = flash_word(sim, address);
    if (opcode == OPCODE_JMP) {
        return 2U * flash_word(sim, address + 2) % SIM_FLASH_BYTES;
    }
    if ((opcode & 0xF000) == OPCODE_RJMP) {
        uint32_t words = (opcode & 0x7FFU) - (opcode & 0x800U);
        return (address + 2 + 2 * words) % SIM_FLASH_BYTES;
    }
    return address;
}

void interrupts_enter(Sim *sim, uint32_t pending) {
    avr_t *avr = sim->avr;
    unsigned vector = (unsigned)__builtin_ctz(pending);
    /* avr-libc points the vectors without a handler at a jump to 0. */
    if (jump_target(sim, jump_target(sim, vector * VECTOR_BYTES)) == 0) {
        fail(sim, SIM_FAULT_CRASH, "crashed: interrupt vector %u has no handler", vector);
        return;
    }
    sim->data[CLEARED[vector].address] &= (uint8_t)~CLEARED[vector].mask;
    if (vector == VECTOR_WATCHDOG && (sim->data[WDTCSR] & WDE)) {
        sim->data[WDTCSR] &= (uint8_t)~WDIE;
    }
    uint32_t return_address = avr->pc;
    sim->stack.after_watchdog = vector == VECTOR_WATCHDOG;
    avr->pc = vector * VECTOR_BYTES;
    _avr_push_addr(avr, return_address);
    avr->sreg[S_I] = 0;
    avr->cycle += ENTRY_CYCLES;
}
