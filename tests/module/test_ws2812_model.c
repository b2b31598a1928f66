/* The model of the WS2812 LEDs against their data sheet, with none of the toy's firmware. */
#include "tests/module/program.h"

/* In cycles, for a 0 and for a 1. */
typedef struct {
    unsigned high[2], low[2];
} Timing;

enum { RESET = 280 * CYCLES_PER_MS / 1000, BITS = 24, GREEN = 0xFF0000, FAINT_BLUE = 0x000001 };

static const Timing NOMINAL = {{6, 13}, {14, 7}};
static Timing timing;
static unsigned next_low;

static void begin(void) {
    timing = NOMINAL;
    next_low = RESET;
    program_begin();
}

static void send_bits(uint32_t bits, unsigned count) {
    while (count-- > 0) {
        bool bit = bits >> count & 1;
        drive(next_low, LED_DATA, true);
        drive(timing.high[bit], LED_DATA, false);
        next_low = timing.low[bit];
    }
}

static void send_leds(uint32_t lit, unsigned count, uint32_t colour) {
    for (unsigned led = 0; led < count; led++) {
        send_bits(lit >> led & 1 ? colour : 0, BITS);
    }
}

static void assert_lit(const Sim *sim, unsigned coins, bool lamp) {
    assert_fault(sim, SIM_FAULT_NONE, NULL);
    assert_int_equal(sim_leds(sim), coins | (lamp ? SIM_LAMP : 0));
}

TEST(each_time_may_be_at_its_limits_and_no_cycle_beyond) {
    static const struct {
        Timing timing;
        const char *fault;
    } cases[] = {
        {{{4, 11}, {12, 5}}, NULL},
        {{{8, 15}, {16, 9}}, NULL},
        {{{3, 13}, {14, 7}}, "high pulse was 188 ns"},
        {{{9, 13}, {14, 7}}, "high pulse was 562 ns"},
        {{{6, 10}, {14, 7}}, "high pulse was 625 ns"},
        {{{6, 16}, {14, 7}}, "high pulse was 1000 ns"},
        {{{6, 13}, {11, 7}}, "after a 0 was 688 ns"},
        {{{6, 13}, {17, 7}}, "after a 0 was 1062 ns"},
        {{{6, 13}, {14, 4}}, "after a 1 was 250 ns"},
        {{{6, 13}, {14, 10}}, "after a 1 was 625 ns"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        begin();
        timing = cases[i].timing;
        send_bits(0x5, 4);
        assert_fault(program_run(), SIM_FAULT_PROTOCOL, cases[i].fault);
    }
}

TEST(the_first_leds_are_the_coins_the_sixteenth_the_lamp_and_the_rest_is_passed_on) {
    begin();
    send_leds(0x38402, 18, FAINT_BLUE);
    assert_lit(program_run(), 0x0402, true);
}

TEST(after_a_reset_code_the_first_led_is_next_and_the_others_keep_their_colour) {
    for (unsigned rest = RESET - 1; rest <= RESET; rest++) {
        begin();
        send_leds(0x7, 3, GREEN);
        next_low = rest;
        send_leds(0, 1, GREEN);
        send_bits(0, BITS - 1);
        Sim *sim = program_run();
        if (rest == RESET) {
            assert_lit(sim, 0x6, false);
        } else {
            assert_fault(sim, SIM_FAULT_PROTOCOL, "over 280 us");
        }
    }
}

static double current_ua(uint32_t colour) {
    begin();
    send_leds(0xFFFF, 16, colour);
    Sim *sim = program_run();
    sim_take_current_ua(sim);
    return sim_take_current_ua(sim);
}

TEST(the_highest_bit_comes_first_and_white_draws_60_ma) {
    double dark_ua = current_ua(0);
    assert_int_equal(current_ua(0xFFFFFF) - dark_ua + 0.5, 16 * 60000);
    assert_int_equal(current_ua(0x800000) - dark_ua, 16 * 20000 * 128 / 255);
}

TEST(leds_that_are_not_fitted_show_nothing_and_mind_nothing) {
    begin();
    send_leds(0x1, 1, GREEN);
    timing.high[0] = 1;
    send_bits(0, 1);
    Sim *sim = program_start((SimModule){.no_leds = true}, 1);
    sim_run_ms(sim, START_UP_MS + 20);
    assert_lit(sim, 0, false);
}

int main(void) {
    return run_all_tests();
}
