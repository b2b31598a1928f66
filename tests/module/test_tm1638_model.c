/* The model of the TM1638 module against its data sheet, with none of the toy's firmware. */
#include "tests/module/program.h"

#define FRAME(...) frame((const uint8_t[]){__VA_ARGS__}, sizeof(uint8_t[]){__VA_ARGS__})

enum { SLOW = 40, ALL_KEY_BITS = 32, DONE_MS = START_UP_MS + 20 };

/* In cycles. */
typedef struct {
    unsigned low, high, set_up, strobe_high, clock_to_strobe, wait;
} Timing;

static const Timing EASY = {SLOW, SLOW, SLOW / 2, SLOW, SLOW, SLOW};
static Timing timing;

static void begin(void) {
    timing = EASY;
    program_begin();
}

static void send_bits(unsigned bits, unsigned count) {
    for (unsigned bit = 0; bit < count; bit++) {
        drive(timing.high, CLK, false);
        drive(timing.low - timing.set_up, DIO, bits >> bit & 1);
        drive(timing.set_up, CLK, true);
    }
}

static void open_frame(uint8_t command) {
    drive(timing.strobe_high, STB, false);
    send_bits(command, 8);
}

static void close_frame(void) {
    drive(timing.clock_to_strobe, STB, true);
}

static void frame(const uint8_t *bytes, size_t count) {
    open_frame(bytes[0]);
    for (size_t i = 1; i < count; i++) {
        send_bits(bytes[i], 8);
    }
    close_frame();
}

static void clear_and_light(void) {
    FRAME(0x40);
    FRAME(0xC0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    FRAME(0x8F);
}

/* Each bit is sampled `delay` cycles after CLK's fall. */
static void read_keys(unsigned bits, unsigned delay) {
    open_frame(0x42);
    release_dio(2);
    for (unsigned bit = 0; bit < bits; bit++) {
        drive(bit == 0 ? timing.wait - 2 : SLOW, CLK, false);
        sample_dio(delay);
        drive(SLOW, CLK, true);
    }
    close_frame();
}

/* Sn is switch n, from 1 at the top left. */
#define S(n) (1U << ((n)-1))

static Sim *run_holding(unsigned switches, SimModule module) {
    Sim *sim = program_start(module, 1);
    for (unsigned place = 0; place < SIM_KEYS; place++) {
        sim_contact(sim, sim_key_at(place / 4, place % 4), switches >> place & 1);
    }
    sim_run_ms(sim, DONE_MS);
    return sim;
}

static uint32_t answer_to(unsigned switches) {
    begin();
    read_keys(ALL_KEY_BITS, SLOW);
    assert_fault(run_holding(switches, (SimModule){0}), SIM_FAULT_NONE, NULL);
    return samples();
}

static void assert_segments(const Sim *sim, const char *segments) {
    SimView view = sim_view(sim);
    assert_fault(sim, SIM_FAULT_NONE, NULL);
    assert_true(view.steady);
    assert_memory_equal(view.segments, segments, SIM_DIGITS);
}

TEST(each_time_may_be_at_its_limit_and_no_cycle_less) {
    static const struct {
        Timing timing;
        const char *fault;
    } cases[] = {
        {{7, 9, 2, 16, 16, 32}, NULL},
        {{9, 7, 2, 16, 16, 32}, NULL},
        {{6, 10, 2, 16, 16, 32}, "CLK's low pulse was 375 ns"},
        {{10, 6, 2, 16, 16, 32}, "CLK's high pulse was 375 ns"},
        {{8, 7, 2, 16, 16, 32}, "CLK's period was 938 ns"},
        {{7, 9, 1, 16, 16, 32}, "set-up time was 62 ns"},
        {{7, 9, 2, 15, 16, 32}, "STB's high pulse was 938 ns"},
        {{7, 9, 2, 16, 15, 32}, "CLK to STB's rise was 938 ns"},
        {{7, 9, 2, 16, 16, 31}, "before reading the keys was 1938 ns"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        begin();
        timing = cases[i].timing;
        FRAME(0x40);
        read_keys(ALL_KEY_BITS, SLOW);
        assert_fault(program_run(), SIM_FAULT_PROTOCOL, cases[i].fault);
    }
}

TEST(dio_must_be_held_after_the_clock) {
    for (unsigned hold = 1; hold <= 2; hold++) {
        begin();
        open_frame(0x40);
        drive(hold, DIO, true);
        assert_fault(program_run(), SIM_FAULT_PROTOCOL, hold == 1 ? "hold time was 62 ns" : NULL);
    }
}

TEST(dio_that_is_left_to_the_pull_up_needs_longer_to_set_up) {
    for (unsigned set_up = 10; set_up <= 30; set_up += 20) {
        begin();
        drive(SLOW, STB, false);
        send_bits(0, 1);
        drive(SLOW, CLK, false);
        release_dio(1);
        drive(set_up, CLK, true);
        assert_fault(program_run(), SIM_FAULT_PROTOCOL, set_up == 10 ? "set-up time" : NULL);
    }
}

TEST(a_bit_that_is_read_before_dio_has_risen_is_low) {
    begin();
    read_keys(ALL_KEY_BITS, 8);
    run_holding(S(1), (SimModule){0});
    assert_int_equal(samples(), 0);
}

TEST(driving_dio_high_during_the_answer_is_a_fight) {
    for (int high = 0; high <= 1; high++) {
        begin();
        open_frame(0x42);
        drive(SLOW, CLK, false);
        drive(SLOW, DIO, high);
        assert_fault(program_run(), SIM_FAULT_SHORT, high ? "fight on DIO" : NULL);
    }
}

TEST(commands_that_the_sheet_forbids_are_faults) {
    static const uint8_t forbidden[] = {0x00, 0x3F, 0x41, 0x43, 0x48};
    for (size_t i = 0; i < sizeof forbidden; i++) {
        begin();
        FRAME(forbidden[i]);
        assert_fault(program_run(), SIM_FAULT_PROTOCOL, "not a command");
    }
}

TEST(bytes_out_of_place_are_faults) {
    begin();
    FRAME(0x40, 0xC0);
    assert_fault(program_run(), SIM_FAULT_PROTOCOL, "takes no data");

    begin();
    read_keys(ALL_KEY_BITS + 1, SLOW);
    assert_fault(program_run(), SIM_FAULT_PROTOCOL, "more than 4 bytes");

    begin();
    read_keys(ALL_KEY_BITS, SLOW);
    take_dio(SLOW);
    FRAME(0xC0, 0x01);
    assert_fault(program_run(), SIM_FAULT_PROTOCOL, "set to read the keys");
}

TEST(an_even_address_is_a_segment_and_bit_7_the_leftmost_digit) {
    for (int swapped = 0; swapped <= 1; swapped++) {
        begin();
        clear_and_light();
        FRAME(0xC0, 0x80, 0xFF, 0xC0);
        FRAME(0xCE, 0x01);
        assert_segments(run_holding(0, (SimModule){.swapped = swapped}),
                        swapped ? "\0\0\0\x80\3\2\0\0" : "\3\2\0\0\0\0\0\x80");
    }
}

TEST(a_fixed_address_stays_and_one_past_the_last_takes_nothing) {
    begin();
    clear_and_light();
    FRAME(0xCF, 0xFF, 0xFF, 0xFF);
    FRAME(0xD0, 0xFF);
    FRAME(0x44);
    FRAME(0xC2, 0x80, 0x40, 0x20);
    assert_segments(program_run(), "\0\0\2\0\0\0\0\0");
}

TEST(stb_drops_part_of_a_byte_and_while_high_hides_the_clock) {
    begin();
    clear_and_light();
    open_frame(0xC0);
    send_bits(0x80, 8);
    send_bits(0xFFFF, 15);
    close_frame();
    send_bits(0x80, 8);
    FRAME(0xC4, 0x01);
    assert_segments(program_run(), "\1\0\0\0\0\0\0\4");
}

TEST(it_starts_dark_with_junk_that_follows_the_seed) {
    SimView junk[3];
    begin();
    assert_segments(program_run(), "\0\0\0\0\0\0\0\0");
    for (uint32_t run = 0; run < 3; run++) {
        begin();
        FRAME(0x88);
        Sim *sim = program_start((SimModule){0}, run / 2);
        sim_run_ms(sim, DONE_MS);
        junk[run] = sim_view(sim);
    }
    assert_string_equal(junk[0].text, junk[1].text);
    assert_memory_not_equal(junk[0].segments, junk[2].segments, SIM_DIGITS);
}

static double one_grid_ua(uint8_t display_command) {
    begin();
    clear_and_light();
    FRAME(0xC0, 0xFF);
    FRAME(display_command);
    Sim *sim = program_run();
    sim_take_current_ua(sim);
    sim_run_ms(sim, 470);
    return sim_take_current_ua(sim);
}

TEST(the_pulse_width_sets_the_current) {
    static const unsigned sixteenths[] = {1, 2, 4, 10, 11, 12, 13, 14};
    double off_ua = one_grid_ua(0x87);
    double sixteenth_ua = one_grid_ua(0x88) - off_ua;
    assert_in_range(sixteenth_ua, 1000, 8 * 25000 / 8 / 16);
    for (uint8_t width = 1; width < 8; width++) {
        double steps = (one_grid_ua(0x88 + width) - off_ua) / sixteenth_ua;
        assert_int_equal(steps + 0.5, sixteenths[width]);
    }
}

TEST(each_key_has_its_bit_in_the_answer) {
    for (unsigned byte = 0; byte < 4; byte++) {
        assert_int_equal(answer_to(S(2 * byte + 1)), 0x04U << 8 * byte);
        assert_int_equal(answer_to(S(2 * byte + 2)), 0x40U << 8 * byte);
        assert_int_equal(answer_to(S(2 * byte + 9)), 0x02U << 8 * byte);
        assert_int_equal(answer_to(S(2 * byte + 10)), 0x20U << 8 * byte);
    }
}

TEST(three_corners_make_a_ghost_of_the_fourth) {
    assert_int_equal(answer_to(S(1) | S(9) | S(8)), 0x60000006);
    assert_int_equal(answer_to(S(1) | S(2) | S(16)), 0x20000044);
}

TEST(two_keys_on_one_line_mix_two_digits) {
    begin();
    clear_and_light();
    FRAME(0xC0, 0x01, 0, 0x80);
    assert_segments(run_holding(S(1) | S(8), (SimModule){0}), "\3\0\0\0\0\0\0\3");
    assert_segments(run_holding(S(1) | S(16), (SimModule){0}), "\2\0\0\0\0\0\0\1");
}

/* The program reads at once when the chip has started. */
TEST(a_key_is_in_the_answer_only_after_a_scan) {
    unsigned seen = 0;
    enum { TENTHS = 60 };
    for (unsigned tenths = 1; tenths <= TENTHS; tenths++) {
        begin();
        read_keys(8, SLOW);
        Sim *sim = program_start((SimModule){0}, 1);
        sim_run_ms(sim, START_UP_MS - tenths / 10.0);
        sim_contact(sim, (SimKey)1, true);
        sim_run_ms(sim, 10);
        assert_true(samples() != 0 || seen == 0);
        seen += samples() != 0;
    }
    assert_in_range(seen, TENTHS - 53, TENTHS - 5);
}

TEST(a_missing_module_answers_nothing_and_shows_nothing) {
    begin();
    FRAME(0x8F);
    open_frame(0x42);
    drive(SLOW, DIO, true);
    release_dio(1);
    drive(SLOW, CLK, false);
    sample_dio(SLOW);
    Sim *sim = run_holding(0, (SimModule){.missing = true});
    assert_int_equal(samples(), 1);
    sim_plug_module(sim, true);
    sim_run_ms(sim, 20);
    assert_segments(sim, "\0\0\0\0\0\0\0\0");
}

TEST(it_stays_lit_through_a_reset_in_a_frame_and_not_through_a_cut) {
    begin();
    clear_and_light();
    FRAME(0xC0, 0x80);
    open_frame(0x42);
    drive(SLOW, CLK, false);
    Sim *sim = program_run();
    sim_reset(sim);
    sim_run_ms(sim, 20);
    assert_segments(sim, "\1\0\0\0\0\0\0\0");
    sim_power_off(sim, SIM_TEAR_ANY);
    assert_segments(sim, "\0\0\0\0\0\0\0\0");
    sim_take_current_ua(sim);
    assert_int_equal(sim_take_current_ua(sim), 0);
}

int main(void) {
    return run_all_tests();
}
