/* The chip's units against the ATmega328P datasheet. */
#include <string.h>

#include <avr_uart.h>

#include "board/kazu/pins.h"
#include "tests/sim/rig.h"

enum { MS = 8000 };

TEST(clkpr_divides_the_clock_once_unlocked) {
    rig_run(PROBE_CLOCK, 5);
    assert_int_equal(cycles_before(1), 10);
    assert_int_equal(cycles_before(3), 10);
    assert_int_equal(cycles_before(5), 40);
}

TEST(a_new_chip_starts_late_and_eight_times_slower) {
    sim_run_ms(rig_start(PROBE_CLOCK, 0, (SimConfig){.factory_fuses = true}), 100);
    assert_true(told.cycles[0] > 65 * MS);
    assert_int_equal(cycles_before(1), 80);
    assert_int_equal(cycles_before(5), 40);
}

TEST(an_spi_byte_takes_eight_clocks_and_refuses_a_second) {
    rig_run(PROBE_SPI, 5);
    assert_in_range(cycles_before(1), 8 * 16, 8 * 16 + 8);
    assert_int_equal(told.bytes[1], 0xC0); /* SPIF and WCOL */
}

/* One instruction runs after SEI and after each RETI; the lower vector goes first; EE_READY
 * comes again for as long as it is enabled. */
TEST(interrupts_come_in_the_datasheets_order) {
    rig_run(PROBE_INTERRUPTS, 5);
    assert_string_equal((const char *)told.bytes, "1T2EEE");
}

TEST(waking_and_entering_an_interrupt_cost_cycles) {
    Sim *sim = rig_run(PROBE_IDLE, 10);
    uint64_t before = sim_status(sim).awake_cycles;
    sim_run_ms(sim, 1000);
    enum { WAKE = 4, ENTRY = 4, JMP = 3, RETI = 4, RJMP = 2, SLEEP = 1 };
    assert_int_equal(sim_status(sim).awake_cycles - before,
                     1000 * (WAKE + ENTRY + JMP + RETI + RJMP + SLEEP));
}

TEST(sbi_touches_one_bit_and_prr_stops_a_unit) {
    rig_run(PROBE_FLAGS, 5);
    assert_int_equal(told.bytes[0], 0x06); /* both compares, and in CTC no overflow */
    assert_int_equal(told.bytes[1], 0x04);
    assert_int_equal(told.bytes[2], 0);
    assert_int_equal(told.bytes[3], 0xD1 | PIN_MASK(PIN_PIEZO));
}

typedef struct {
    unsigned pin, count;
    uint64_t cycles[64]; /* rises at even places, falls at odd ones */
    uint32_t high[64];
} Edges;

static void note_edge(void *context, const SimPins *pins) {
    Edges *edges = context;
    if ((pins->high >> edges->pin & 1) != edges->count % 2 && edges->count < 64) {
        edges->high[edges->count] = pins->high;
        edges->cycles[edges->count++] = pins->cycle;
    }
}

static Edges edges_of(Scenario scenario, unsigned pin) {
    Edges edges = {.pin = pin};
    Sim *sim = rig_start(scenario, 0, (SimConfig){0});
    sim_observe(sim, &(SimObserver){.context = &edges, .pins = note_edge});
    sim_run_ms(sim, 5);
    sim_observe(sim, NULL);
    return edges;
}

TEST(pwm_widths_are_exact_and_change_only_between_periods) {
    Edges edges = edges_of(PROBE_PWM, PIN_PIEZO);
    assert_int_equal(edges.cycles[1] - edges.cycles[0], 100);
    assert_int_equal(edges.cycles[2] - edges.cycles[0], 1000);
    assert_int_equal(edges.cycles[3] - edges.cycles[2], 300);
    assert_int_equal(edges.cycles[9] - edges.cycles[8], 2 * 299);
    assert_int_equal(edges.cycles[10] - edges.cycles[8], 2 * 999);
}

TEST(the_spi_pins_show_each_bit) {
    Edges edges = edges_of(PROBE_SPI, PIN_SHIFT_CLOCK);
    unsigned byte = 0;
    assert_int_equal(edges.count, 3 * 16);
    for (unsigned edge = 32; edge < 48; edge += 2) {
        byte = byte << 1 | (edges.high[edge] >> PIN_SHIFT_DATA & 1);
        assert_int_equal(edges.cycles[edge + 1] - edges.cycles[edge], 8);
    }
    assert_int_equal(byte, 0xA5);
}

TEST(the_adc_measures_the_bandgap_against_the_supply) {
    rig_run(PROBE_ADC, 5);
    assert_int_equal(told.bytes[0] | told.bytes[1] << 8, 250); /* 1.1 / 4.5 * 1024 */
    assert_in_range(cycles_before(2), 13 * 64, 14 * 64);
    sim_run_ms(rig_start(PROBE_ADC, 0, (SimConfig){.vcc_mv = 3000, .bandgap_mv = 1200}), 5);
    assert_int_equal(told.bytes[0] | told.bytes[1] << 8, 409);
}

TEST(eeprom_writes_take_time_and_need_their_sequence) {
    Sim *sim = rig_run(PROBE_EEPROM, 20);
    assert_int_equal(sim_status(sim).eeprom_writes, 3);
    assert_int_equal(sim_eeprom(sim)[5], 0xFF);
    assert_int_equal(sim_eeprom(sim)[6], 0xFF);
    assert_memory_equal(told.bytes, "\x3C\x0C\xFF", 3);
    assert_in_range(cycles_before(1), 18 * MS / 10, 18 * MS / 10 + 100);
}

static void note_write(void *context, const SimWrite *write) {
    ((SimWrite *)context)[write->phase] = *write;
}

TEST(a_write_is_reported_at_both_ends) {
    SimWrite writes[3] = {0};
    Sim *sim = rig_start(SOUND_TOY, 7, (SimConfig){0});
    sim_observe(sim, &(SimObserver){.context = writes, .write = note_write});
    sim_press(sim, 5);
    const SimWrite *end = &writes[SIM_WRITE_FINISHED];
    assert_int_equal(end->cycle - writes[SIM_WRITE_STARTED].cycle, 34 * MS / 10);
    assert_true(end->address == 1 && end->old_value == 7 && end->new_value == 8);
}

static uint8_t torn(SimTear tear, uint32_t seed) {
    Sim *sim = rig_start(SOUND_TOY, 7, (SimConfig){.seed = seed});
    sim_cut_at_write(sim, 2, tear);
    sim_press(sim, 5);
    assert_true(sim_powered(sim));
    sim_press(sim, 5);
    assert_false(sim_powered(sim));
    return sim_eeprom(sim)[1];
}

TEST(a_cut_tears_the_byte_as_asked) {
    unsigned kinds = 0;
    assert_int_equal(torn(SIM_TEAR_OLD, 1), 8);
    assert_int_equal(torn(SIM_TEAR_NEW, 1), 9);
    assert_int_equal(torn(SIM_TEAR_ERASED, 1), 0xFF);
    for (uint32_t seed = 0; seed < 20; seed++) {
        uint8_t garbage = torn(SIM_TEAR_GARBAGE, seed);
        uint8_t any = torn(SIM_TEAR_ANY, seed);
        assert_true(garbage != 8 && garbage != 9 && garbage != 0xFF);
        kinds |= any == 8 ? 1U : any == 9 ? 2U : any == 0xFF ? 4U : 8U;
    }
    assert_int_equal(kinds, 15);
}

TEST(the_watchdog_interrupts_again_and_again_and_then_resets) {
    Sim *sim = rig_run(PROBE_WATCHDOG, 300);
    assert_string_equal((const char *)told.bytes, "\x01WWWW\x08");
    assert_in_range(cycles_before(2), 32 * MS - 20, 32 * MS + 20);
    assert_int_equal(sim_status(sim).watchdog_resets, 1);
}

TEST(the_watchdog_stays_on_while_its_flag_is_set) {
    assert_int_equal(sim_status(rig_run(WRONG_WATCHDOG_KEPT, 110)).watchdog_resets, 6);
}

static void note_output(avr_irq_t *irq, uint32_t value, void *context) {
    (void)irq;
    strncat(context, &(char){(char)value}, 1);
}

TEST(the_uart_can_be_reached) {
    char answer[8] = "";
    Sim *sim = rig_run(PROBE_UART, 5);
    avr_irq_t *lines = avr_io_getirq(sim_avr(sim), AVR_IOCTL_UART_GETIRQ('0'), 0);
    avr_irq_register_notify(lines + UART_IRQ_OUTPUT, note_output, answer);
    for (const char *letter = "HAL"; *letter; letter++) {
        avr_raise_irq(lines + UART_IRQ_INPUT, (uint32_t)*letter);
    }
    sim_run_ms(sim, 5);
    assert_string_equal(answer, "IBM");
}

TEST(a_bootloader_runs_first) {
    static SimImage image;
    image = *rig_image();
    /* ldi r16, 'B'; out GPIOR0, r16; jmp 0 */
    memcpy(image.flash + 0x7E00, (uint8_t[]){0x02, 0xE4, 0x0E, 0xBB, 0x0C, 0x94, 0, 0}, 8);
    SimConfig config = {.image = &image, .board = SIM_BOARD_UNO, .reset_vector = 0x7E00};
    Sim *sim = rig_start(PROBE_POWER_ON, 0, config);
    sim_run_ms(sim, 70);
    sim_reset(sim);
    assert_true(sim_run_ms(sim, 70));
    assert_int_equal(sim_now(sim), 140 * 16000);
    assert_memory_equal(told.bytes, "B\x01", 2);
    assert_memory_equal(told.bytes + 5, "B\x02", 2);
}

int main(void) {
    return run_all_tests();
}
