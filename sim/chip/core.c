/* simavr's processor, UART and self-programming, and the hooks by which the other units take the
 * place of its own: those depart from the datasheet in ways that would hide a firmware's bugs. */
#include <stdlib.h>
#include <string.h>

#include "sim/chip/state.h"

/* simavr carries out a stray access before it reports it, so all that a pointer can reach exists.
 */
enum { REACHABLE_BYTES = 0x10000 + 256 };
enum { BIT_OPCODE_MASK = 0xFF00, OPCODE_CBI = 0x9800, OPCODE_SBI = 0x9A00 };

/* simavr has no number for its version, but this macro came with 1.8. */
#ifdef SRAM_TRACEPOINT_SIZE
#define SIMAVR_FROM_1_8 1
#else
#define SIMAVR_FROM_1_8 0
#endif

static const avr_uart_t UART = {
    .name = '0',
    .disabled = AVR_IO_REGBIT(PRR, 1),
    .r_udr = UDR0,
    .r_ucsra = UCSR0A,
    .r_ucsrb = UCSR0B,
    .r_ucsrc = UCSR0C,
    .u2x = AVR_IO_REGBIT(UCSR0A, 1),
    .upe = AVR_IO_REGBIT(UCSR0A, 2),
    .dor = AVR_IO_REGBIT(UCSR0A, 3),
    .fe = AVR_IO_REGBIT(UCSR0A, 4),
    .rxb8 = AVR_IO_REGBIT(UCSR0B, 1),
    .ucsz2 = AVR_IO_REGBIT(UCSR0B, 2),
    .txen = AVR_IO_REGBIT(UCSR0B, 3),
    .rxen = AVR_IO_REGBIT(UCSR0B, 4),
    .ucsz = AVR_IO_REGBITS(UCSR0C, 1, 3),
    .usbs = AVR_IO_REGBIT(UCSR0C, 3),
    .ubrrl = AVR_IO_REGBITS(UBRR0L, 0, 0xFF),
    .ubrrh = AVR_IO_REGBITS(UBRR0H, 0, 0x0F),
    .udrc = {VECTOR_USART_UDRE, AVR_IO_REGBIT(UCSR0B, 5), AVR_IO_REGBIT(UCSR0A, 5),
             .raise_sticky = 1},
    .txc = {VECTOR_USART_TX, AVR_IO_REGBIT(UCSR0B, 6), AVR_IO_REGBIT(UCSR0A, 6), .raise_sticky = 0},
    .rxc = {VECTOR_USART_RX, AVR_IO_REGBIT(UCSR0B, 7), AVR_IO_REGBIT(UCSR0A, 7), .raise_sticky = 1},
};

static const avr_flash_t SELF_PROGRAMMING = {
    .flags = AVR_SELFPROG_HAVE_RWW,
    .spm_pagesize = 128,
    .r_spm = SPMCSR,
    .selfprgen = AVR_IO_REGBIT(SPMCSR, 0),
    .pgers = AVR_IO_REGBIT(SPMCSR, 1),
    .pgwrt = AVR_IO_REGBIT(SPMCSR, 2),
    .blbset = AVR_IO_REGBIT(SPMCSR, 3),
    .rwwsre = AVR_IO_REGBIT(SPMCSR, 4),
    .rwwsb = AVR_IO_REGBIT(SPMCSR, 6),
    .flash = {.vector = VECTOR_SPM, .enable = AVR_IO_REGBIT(SPMCSR, 7)},
};

/* simavr tells of a crash only through its log. From 1.7 on it wraps a stray address round into the
 * RAM, and only warns. */
static void on_log(avr_t *avr, const int level, const char *format, va_list arguments) {
    (void)arguments;
    if (!avr || !avr->custom.data || (level != LOG_ERROR && level != LOG_WARNING)) {
        return;
    }
    Sim *sim = avr->custom.data;
    if (strstr(format, "Invalid Opcode")) {
        avr_flashaddr_t at = avr->pc - (SIMAVR_FROM_1_8 ? 2 : 0); /* it has stepped over it */
        fail(sim, SIM_FAULT_CRASH, "crashed: invalid opcode 0x%04X at 0x%04X", flash_word(sim, at),
             at);
        avr->data[0] = 0; /* simavr goes on with an ELPM, and takes r0 for the top of its address */
    } else if (strstr(format, "CORE: *** Invalid") || strstr(format, "CORE: *** Wrapping")) {
        fail(sim, SIM_FAULT_CRASH, "crashed: the instruction at 0x%04X %s outside the RAM", avr->pc,
             strstr(format, "write") ? "wrote" : "read");
    } else if (avr->pc >= avr->flashend) {
        fail(sim, SIM_FAULT_CRASH, "crashed: the program ran off the end of the flash");
    }
}

static void add_units(avr_t *avr) {
    Core *core = &((Sim *)avr->custom.data)->core;
    core->uart = UART;
    core->selfprog = SELF_PROGRAMMING;
    avr_uart_init(avr, &core->uart);
    core->uart.flags = 0; /* no sleeping in real time, no printing */
    avr_flash_init(avr, &core->selfprog);
}

static uint8_t *enlarged(uint8_t *memory) {
    free(memory);
    memory = calloc(1, REACHABLE_BYTES);
    if (!memory) {
        abort();
    }
    return memory;
}

void core_create(Sim *sim, const SimImage *image) {
    avr_global_logger_set(on_log);
    avr_t *avr = sim->avr = avr_make_mcu_by_name("atmega328p");
    if (!avr) {
        abort();
    }
    clock_start(&sim->clock, avr);
    avr->custom.data = sim;
    avr->init = add_units;
    avr_init(avr);
    avr->frequency = sim->hz;
    avr->reset_pc = sim->config.reset_vector;
    avr->data = sim->data = enlarged(avr->data);
    avr->flash = enlarged(avr->flash);
    memcpy(avr->flash, image->flash, SIM_FLASH_BYTES);
}

void core_destroy(Sim *sim) {
    avr_t *avr = sim->avr;
    /* avr_terminate forgets these. */
    for (unsigned i = 0; i < avr->interrupts.vector_count; i++) {
        avr_free_irq(avr->interrupts.vector[i]->irq, AVR_INT_IRQ_COUNT);
    }
    avr_free_irq(avr->interrupts.irq, AVR_INT_IRQ_COUNT);
#if SIMAVR_FROM_1_8
    avr_free_irq(avr->irq, AVR_CORE_IRQ_COUNT);
    free((void *)avr->data_names);
#endif
    avr_terminate(avr);
    free(avr->irq_pool.irq);
    free(avr);
}

struct avr_t *sim_avr(Sim *sim) {
    return sim->avr;
}

static void on_write(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
    Sim *sim = context;
    if (sim->core.gates[address] & avr->data[PRR]) {
        return;
    }
    Write write = {(uint8_t)address, value, avr->data[address], value};
    uint16_t opcode = flash_word(sim, avr->pc);
    if ((opcode & BIT_OPCODE_MASK) == OPCODE_SBI) {
        write.ones = (uint8_t)(1U << (opcode & 7));
    } else if ((opcode & BIT_OPCODE_MASK) == OPCODE_CBI) {
        write.ones = 0;
    }
    avr->data[address] = value;
    if (sim->core.writers[address]) {
        sim->core.writers[address](sim, write);
    }
    avr->run_cycle_count = 0; /* an event or an interrupt may have come nearer */
}

static uint8_t on_read(avr_t *avr, avr_io_addr_t address, void *context) {
    (void)avr;
    Sim *sim = context;
    return sim->core.readers[address](sim, (uint8_t)address);
}

void core_on_write(Sim *sim, unsigned address, Writer writer, uint8_t gate) {
    sim->core.writers[address] = writer;
    sim->core.gates[address] = gate;
    avr_register_io_write(sim->avr, (avr_io_addr_t)address, on_write, sim);
}

void core_on_read(Sim *sim, unsigned address, Reader reader) {
    sim->core.readers[address] = reader;
    avr_register_io_read(sim->avr, (avr_io_addr_t)address, on_read, sim);
}

void core_clear_flags(Sim *sim, Write write) {
    sim->data[write.address] = write.old & (uint8_t)~write.ones;
}
