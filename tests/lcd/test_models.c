/* The HD44780's and the PCF8574's models, with the chip's pins moved by hand while it idles.
 * Each rule is kept by one cycle of 62.5 ns, and then broken. */
#include <string.h>

#include "board/lcd/pins.h"
#include "sim/chip/state.h"
#include "tests/support/check.h"

enum { CYCLES_PER_US = 16, START_UP_MS = 66, WRITE = 0x27 << 1 };

/* In cycles, as first the bare display and then the backpack needs them. */
typedef struct {
    unsigned select, data, pulse, hold, between, busy, home, first_set, second_set;
    unsigned low, high, bit_set_up, start_hold, start_set_up, stop_set_up, bus_free;
} Times;

static const Times AMPLE = {.select = 16,
                            .data = 16,
                            .pulse = 16,
                            .hold = 16,
                            .between = 64,
                            .busy = 900,
                            .home = 35000,
                            .first_set = 66000,
                            .second_set = 1700,
                            .low = 96,
                            .high = 96,
                            .bit_set_up = 48,
                            .start_hold = 96,
                            .start_set_up = 96,
                            .stop_set_up = 96,
                            .bus_free = 96};

static Sim *toy;
static Times times;

static void begin(SimBoard board) {
    /* ldi r16, 1; out SMCR, r16; sleep */
    static const SimImage idling = {.flash = {0x01, 0xE0, 0x03, 0xBF, 0x88, 0x95}, .used_bytes = 6};
    sim_destroy(toy);
    toy = sim_create(&(SimConfig){.image = &idling, .board = board});
    sim_run_ms(toy, START_UP_MS);
}

static void set_pins(uint32_t pins, uint32_t high, unsigned then_wait) {
    toy->ports.outputs |= pins;
    toy->ports.values = (toy->ports.values & ~pins) | high;
    ports_drive(toy);
    sim_run(toy, then_wait);
}

static void assert_fault(const char *words) {
    if (words ? !strstr(sim_fault_message(toy), words) : sim_fault(toy) != SIM_FAULT_NONE) {
        fail_msg("wanted \"%s\", but the fault is \"%s\"", words ? words : "",
                 sim_fault_message(toy));
    }
}

/* ---- The bare display ---- */

enum { INSTRUCTION = 0, DATA = PIN(PIN_LCD_RS), DATA_PINS = 0xFU << PIN_LCD_DB4 };

/* The data comes while E is high, and goes soon after. `rest` counts to the next fall of E. */
static void send_nibble(uint32_t kind, unsigned nibble, unsigned rest) {
    set_pins(DATA, kind, times.select);
    set_pins(PIN(PIN_LCD_E), PIN(PIN_LCD_E), times.pulse - times.data);
    set_pins(DATA_PINS, nibble << PIN_LCD_DB4, times.data);
    set_pins(PIN(PIN_LCD_E), 0, times.hold);
    set_pins(DATA_PINS, (~nibble & 0xF) << PIN_LCD_DB4,
             rest - times.hold - times.select - times.pulse);
}

static void send(uint32_t kind, unsigned byte) {
    send_nibble(kind, byte >> 4, times.between);
    send_nibble(kind, byte & 0xF, kind == INSTRUCTION && byte < 4 ? times.home : times.busy);
}

static void write_text(const char *text) {
    for (; *text; text++) {
        send(DATA, (uint8_t)*text);
    }
}

static void start_bare(void) {
    begin(SIM_BOARD_LCD);
    send_nibble(INSTRUCTION, 3, times.first_set);
    send_nibble(INSTRUCTION, 3, times.second_set);
    send_nibble(INSTRUCTION, 3, times.busy);
    send_nibble(INSTRUCTION, 2, times.busy);
    send(INSTRUCTION, 0x28);
    send(INSTRUCTION, 0x0C);
    send(INSTRUCTION, 0x01);
    write_text("Hi");
}

static void assert_lines(const char *top, const char *bottom) {
    const char *wanted[] = {top, bottom};
    assert_fault(NULL);
    for (unsigned line = 0; line < SIM_LCD_LINES; line++) {
        char text[SIM_LCD_TEXT_SIZE];
        size_t length = strlen(wanted[line]);
        sim_lcd_text(sim_lcd(toy), line, text);
        assert_memory_equal(text, wanted[line], length);
        assert_int_equal(length + strspn(text + length, " "), strlen(text));
    }
}

static void try_limit(void (*run)(void), unsigned *time, unsigned least, const char *words) {
    unsigned before = *time;
    *time = least;
    run();
    assert_fault(NULL);
    *time = least - 1;
    run();
    assert_fault(words);
    assert_int_equal(sim_fault(toy), SIM_FAULT_PROTOCOL);
    *time = before;
}

TEST(each_of_the_displays_times_is_held_to) {
    times = AMPLE;
    try_limit(start_bare, &times.select, 1, "RS's set-up time");
    try_limit(start_bare, &times.data, 4, "the data's set-up time");
    try_limit(start_bare, &times.hold, 1, "the data's hold time");
    try_limit(start_bare, &times.busy, 53 * CYCLES_PER_US, "too soon after an instruction");
    try_limit(start_bare, &times.home, 2160 * CYCLES_PER_US, "too soon after an instruction");
    try_limit(start_bare, &times.first_set, 4100 * CYCLES_PER_US, "the first function set");
    try_limit(start_bare, &times.second_set, 100 * CYCLES_PER_US, "the second function set");
    times.data = 4;
    try_limit(start_bare, &times.pulse, 8, "E's pulse");
    times.pulse = 8;
    times.select = times.hold = 1;
    try_limit(start_bare, &times.between, 16, "E's cycle");
}

TEST(rs_must_not_change_during_a_pulse_or_with_its_end) {
    times = AMPLE;
    for (unsigned with_end = 0; with_end < 2; with_end++) {
        start_bare();
        set_pins(PIN(PIN_LCD_E), PIN(PIN_LCD_E), times.pulse);
        set_pins(DATA | (with_end ? PIN(PIN_LCD_E) : 0), 0, 1);
        assert_fault("RS's hold time");
    }
}

TEST(a_display_that_was_plugged_in_only_loses_what_comes_too_soon) {
    times = AMPLE;
    start_bare();
    sim_plug_module(toy, false);
    sim_plug_module(toy, true);
    send_nibble(INSTRUCTION, 0, times.busy); /* with the open wires, this turns it on */
    assert_lines("", "");
    sim_run_ms(toy, 40);
    send_nibble(INSTRUCTION, 0, times.busy);
    send_nibble(DATA, 4, times.busy);
    assert_lines("O▒", "");
}

TEST(addresses_run_on_from_line_to_line_in_both_directions) {
    times = AMPLE;
    start_bare();
    send(INSTRUCTION, 0x80 | 0x27);
    write_text("-ab");
    assert_lines("Hi", "ab");
    send(INSTRUCTION, 0x04);
    write_text("321.");
    send(INSTRUCTION, 0x1C);
    assert_lines(".Hi", " 123");
    send(INSTRUCTION, 0x02);
    send(INSTRUCTION, 0x14);
    write_text("o");
    assert_lines("Ho", "123");
    send(INSTRUCTION, 0x08);
    assert_lines("", "");
}

TEST(writing_can_shift_the_display) {
    times = AMPLE;
    start_bare();
    send(INSTRUCTION, 0x07);
    write_text("t");
    assert_lines("it", "");
}

TEST(glyphs_are_told_by_their_dots_and_characters_that_differ_by_rom_are_marked) {
    times = AMPLE;
    start_bare();
    write_text("\x01\x09\\~\xFF}");
    send(INSTRUCTION, 0x48);
    write_text("\x1F\x1F\x1F\x1F\x1F\x1F\x1F\x1F");
    assert_lines("Hi●●▒▒▒}", "");
    send(INSTRUCTION, 0x48);
    write_text("\xE0\xE0\xE0\xE4\xE0\xE0\xE0\xE0");
    assert_lines("Hi··▒▒▒}", "");
}

/* ---- The backpack ---- */

static void set_line(unsigned pin, bool high, unsigned then_wait) {
    toy->ports.outputs = high ? toy->ports.outputs & ~PIN(pin) : toy->ports.outputs | PIN(pin);
    ports_drive(toy);
    sim_run(toy, then_wait);
}

/* These begin and end as SCL falls. */
static void raise_clock_on(bool bit, unsigned then_wait) {
    sim_run(toy, times.low - times.bit_set_up);
    set_line(SDA, bit, times.bit_set_up);
    set_line(SCL, true, then_wait);
}

static bool is_acknowledged(unsigned byte) {
    bool low = false;
    for (int bit = 7; bit >= -1; bit--) {
        raise_clock_on(bit < 0 || (byte >> bit & 1), times.high);
        low = !(toy->wires.high & PIN(SDA));
        set_line(SCL, false, 0);
    }
    return low;
}

static void send_start(void) {
    set_line(SDA, false, times.start_hold);
    set_line(SCL, false, 0);
}

static void talk_to_backpack(void) {
    begin(SIM_BOARD_LCD_I2C);
    send_start();
    is_acknowledged(WRITE);
    raise_clock_on(true, times.start_set_up);
    send_start();
    is_acknowledged(WRITE);
    raise_clock_on(false, times.stop_set_up);
    set_line(SDA, true, times.bus_free);
    send_start();
}

TEST(each_of_the_backpacks_times_is_held_to) {
    times = AMPLE;
    try_limit(talk_to_backpack, &times.low, 76, "SCL's low time");
    try_limit(talk_to_backpack, &times.bit_set_up, 4, "SDA's set-up time");
    try_limit(talk_to_backpack, &times.start_hold, 64, "START's hold time");
    try_limit(talk_to_backpack, &times.start_set_up, 76, "START's set-up time");
    try_limit(talk_to_backpack, &times.stop_set_up, 64, "STOP's set-up time");
    try_limit(talk_to_backpack, &times.bus_free, 76, "the bus's free time");
    times.low = 100;
    try_limit(talk_to_backpack, &times.high, 64, "SCL's high time");
    times.low = 80;
    try_limit(talk_to_backpack, &times.high, 80, "SCL's period");
}

TEST(its_outputs_start_high_and_follow_only_its_own_address) {
    times = AMPLE;
    begin(SIM_BOARD_LCD_I2C);
    send_start();
    assert_false(is_acknowledged(WRITE - 2));
    assert_false(is_acknowledged(0x00));
    assert_true(sim_lcd(toy)->backlight);
    talk_to_backpack();
    assert_true(is_acknowledged(WRITE));
    assert_true(is_acknowledged(0x00));
    assert_false(sim_lcd(toy)->backlight);
    assert_fault(NULL);
    is_acknowledged(0x05);
    assert_fault("RS's set-up time");
}

TEST(sda_must_not_be_driven_high_against_it) {
    times = AMPLE;
    talk_to_backpack();
    for (int bit = 7; bit >= 0; bit--) {
        raise_clock_on(WRITE >> bit & 1, times.high);
        set_line(SCL, false, 0);
    }
    set_pins(PIN(SDA), PIN(SDA), 1);
    assert_fault("outputs fight on SDA");
}

int main(void) {
    return run_all_tests();
}
