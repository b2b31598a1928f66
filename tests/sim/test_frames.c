/* Reading frames, from programs that do nothing but send them. */
#include <string.h>

#include "sim/kazusim.h"
#include "sim/words.h"
#include "tests/support/check.h"
#include "tools/help_lines.h"

enum { TOPIC = 'T', ROW = 'R', WHOLE = 'E' };
enum { TOPIC_BYTES = 4 + 2 * SIM_DIGITS };
enum { GPIOR0 = 0x3E, GPIOR1 = 0x4A, LDI_R16 = 0xE000, STS_R16 = 0x9300, LOOP = 0xCFFF };
#define CALL_123_H1B0 "123\0H1b0"
#define CALL_4_LEFT "\0004\0\0\0\0\0\0"
#define SCREEN_AND_NOTICE "878\0\0\0\0\0CHOOSE\0\0"

static SimImage image;
static Sim *sim;
static const SimRow *rows;

static void emit(unsigned word) {
    image.flash[image.used_bytes++] = (uint8_t)word;
    image.flash[image.used_bytes++] = (uint8_t)(word >> 8);
}

static void store(unsigned address, uint8_t byte) {
    emit(LDI_R16 | (byte & 0xF0U) << 4 | (byte & 0x0FU));
    emit(STS_R16);
    emit(address);
}

static void send_bytes(uint8_t kind, const char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        store(GPIOR0, (uint8_t)bytes[i]);
    }
    store(GPIOR1, kind);
}
#define SEND(kind, bytes) send_bytes(kind, bytes, sizeof(bytes) - 1)

/* Runs all that has been sent, and returns the number of rows. More may then be added. */
static size_t run(void) {
    emit(LOOP);
    image.used_bytes -= 2;
    sim_destroy(sim);
    sim = sim_create(&(SimConfig){.image = &image});
    assert_true(sim_run_ms(sim, 2));
    return sim_sheet(sim, &rows);
}

static void assert_row(size_t index, unsigned number, SimSide side, const char *call,
                       const char *marks) {
    assert_int_equal(rows[index].number, number);
    assert_int_equal(rows[index].side, side);
    assert_string_equal(rows[index].call, call);
    assert_string_equal(rows[index].marks, marks);
}

TEST(rows_are_trimmed_and_numbered_for_each_side) {
    image.used_bytes = 0;
    SEND(ROW, "\0\3" CALL_123_H1B0);
    SEND(ROW, "\1\4" CALL_4_LEFT);
    SEND(ROW, "\0\0" CALL_123_H1B0);
    SEND(ROW, "\0\10" CALL_123_H1B0);
    SEND(WHOLE, "");
    assert_int_equal(run(), 4);
    assert_row(0, 1, SIM_SIDE_YOU, "123", "H1b0");
    assert_row(1, 1, SIM_SIDE_TOY, "4", "");
    assert_row(2, 0, SIM_SIDE_YOU, "", "123 H1b0");
    assert_row(3, 2, SIM_SIDE_YOU, "123 H1b0", "");
}

TEST(a_stale_row_keeps_its_side_and_its_number) {
    image.used_bytes = 0;
    SEND(ROW, "\x81\3" CALL_123_H1B0);
    SEND(ROW, "\1\3" CALL_123_H1B0);
    SEND(WHOLE, "");
    assert_int_equal(run(), 2);
    assert_row(0, 1, SIM_SIDE_TOY, "123", "H1b0");
    assert_row(1, 2, SIM_SIDE_TOY, "123", "H1b0");
    assert_true(rows[0].stale && !rows[1].stale);
}

TEST(a_row_keeps_its_letters_and_the_dots_that_do_not_part_it) {
    image.used_bytes = 0;
    SEND(ROW, "\0\0SLASH\0\0005");
    SEND(ROW, "\0\004015\262H\260b0"); /* 0152.H0.b0 */
    SEND(ROW, "\0\4\2615\0\0\0LO\1");  /* 1.5, and a lone segment */
    SEND(WHOLE, "");
    assert_int_equal(run(), 3);
    assert_row(0, 0, SIM_SIDE_YOU, "", "SLASH  5");
    assert_row(1, 1, SIM_SIDE_YOU, "0152", "H0b0");
    assert_row(2, 2, SIM_SIDE_YOU, "1.5", "LO?");
}

TEST(the_light_is_spelt_only_by_characters_that_look_like_it) {
    char text[SIM_TEXT_SIZE] = "0PEn5.050";
    assert_false(words_spell(text, (const uint8_t *)"OPEn5051"));
    assert_string_equal(text, "0PEn5.050");
    assert_true(words_spell(text, (const uint8_t *)"OPEn5050"));
    assert_string_equal(text, "OPEn5.050");
}

TEST(the_old_sheet_stands_until_the_new_is_whole_and_a_cut_clears_all) {
    image.used_bytes = 0;
    SEND(ROW, "\0\3" CALL_123_H1B0);
    SEND(ROW, "\0\3" CALL_123_H1B0);
    SEND(WHOLE, "");
    SEND(TOPIC, "\1\2\3\4" SCREEN_AND_NOTICE);
    SEND(ROW, "\0\4" CALL_4_LEFT);
    assert_int_equal(run(), 2);
    SEND(WHOLE, "");
    assert_int_equal(run(), 1);
    assert_row(0, 1, SIM_SIDE_YOU, "4", "");
    SimTopic topic = sim_topic(sim);
    assert_memory_equal(&topic, (&(SimTopic){true, 1, 2, 3, 4}), sizeof topic);
    sim_power_off(sim, SIM_TEAR_ANY);
    assert_true(sim_sheet(sim, &rows) == 0 && !sim_topic(sim).given);
}

TEST(what_is_no_frame_is_passed_over) {
    image.used_bytes = 0;
    SEND(TOPIC, "\1\2\3\4");
    SEND(9, "\1\2\3\4" SCREEN_AND_NOTICE);
    SEND(ROW, "\5\3" CALL_123_H1B0);
    SEND(ROW, "\0\11" CALL_123_H1B0);
    SEND(ROW, "\0\3" CALL_123_H1B0 "more than any frame has");
    SEND(ROW, "\4\3" CALL_123_H1B0);
    SEND(WHOLE, "");
    assert_int_equal(run(), 1);
    assert_row(0, 1, SIM_SIDE_CLUE, "123", "H1b0");
    assert_false(sim_topic(sim).given);
}

TEST(an_endless_sheet_keeps_its_latest_rows) {
    image.used_bytes = 0;
    for (unsigned i = 0; i < 300; i++) {
        send_bytes(ROW, i == 250 ? "\x80\3" CALL_123_H1B0 : "\0\3" CALL_123_H1B0, 10);
    }
    SEND(WHOLE, "");
    size_t count = run();
    assert_true(rows[count - 50].stale && !rows[250].stale);
    assert_row(0, 301 - (unsigned)count, SIM_SIDE_YOU, "123", "H1b0");
    assert_row(count - 1, 300, SIM_SIDE_YOU, "123", "H1b0");
}

static const char *help_after(uint8_t stamp, uint8_t item, uint8_t topic, SimLanguage language) {
    static char help[SIM_HELP_SIZE];
    const uint8_t frame[TOPIC_BYTES] = {stamp, item, topic, 207};
    image.used_bytes = 0;
    send_bytes(TOPIC, (const char *)frame, sizeof frame);
    run();
    sim_help(sim, language, help);
    return help;
}

/* The pieces between a line's braces and brackets come in order, and the figure with them. */
static void assert_made_from(const char *help, const char *line) {
    assert_null(strpbrk(help, "[]{}"));
    assert_true(!strstr(line, "{figure}") || strstr(help, "207"));
    while (*line) {
        size_t length = strcspn(line, "[]{");
        help = memmem(help, strlen(help), line, length);
        assert_non_null(help);
        help += length;
        line += length;
        line = *line == '{' ? strchr(line, '}') + 1 : line + (*line != '\0');
    }
}

TEST(every_line_is_found_by_its_item_and_topic_in_both_languages) {
    enum { ITEM_WITHOUT_HELP = 255 };
    for (const HelpLine *line = help_lines; line < help_lines + help_line_count; line++) {
        uint8_t item = line->item ? line->item : (uint8_t)ITEM_WITHOUT_HELP;
        assert_made_from(help_after(help_stamp, item, line->topic, SIM_ENGLISH), line->en);
        assert_made_from(help_after(help_stamp, item, line->topic, SIM_JAPANESE), line->ja);
    }
}

/* Nothing is lit here, so the places can only come from the frame. */
TEST(places_are_read_from_the_digits_that_come_with_the_topic) {
    const HelpLine *line = help_lines;
    char help[SIM_HELP_SIZE];
    while (!strstr(line->en, "{1-4}")) {
        assert_true(++line < help_lines + help_line_count);
    }
    const uint8_t frame[TOPIC_BYTES] = {help_stamp, line->item,    line->topic, 0,
                                        'S',        'O' | SIM_DOT, '5'};
    image.used_bytes = 0;
    send_bytes(TOPIC, (const char *)frame, sizeof frame);
    run();
    sim_help(sim, SIM_ENGLISH, help);
    assert_non_null(strstr(help, "SO5"));
}

TEST(two_keys_side_by_side_do_not_read_as_one) {
    for (const HelpLine *line = help_lines; line < help_lines + help_line_count; line++) {
        const char *help = help_after(help_stamp, line->item, line->topic, SIM_JAPANESE);
        assert_true(!strstr(line->ja, "[UP][DOWN]") || strstr(help, "UP・DOWN"));
        assert_true(!strstr(help, "UPDOWN") && !strstr(help, "DOWNUP"));
    }
}

TEST(every_listed_topic_is_what_its_frame_is_named_and_can_be_awaited) {
    enum { HIT = 1 };
    size_t index = 0;
    char listed[SIM_TOPIC_SIZE];
    char name[SIM_TOPIC_SIZE];
    SimError error;
    for (const HelpLine *line = help_lines; line < help_lines + help_line_count; line++) {
        if (strncmp(line->name, "side_", strlen("side_")) == 0) {
            continue;
        }
        help_after(help_stamp, line->item ? line->item : HIT, line->topic, SIM_ENGLISH);
        assert_true(sim_topic_listed(index++, listed) && sim_topic_name(sim, name));
        bool gains_item = !line->item && strcmp(listed, "asleep") != 0;
        assert_true(!gains_item || strncmp(name, "hit.", strlen("hit.")) == 0);
        assert_string_equal(name + (gains_item ? strlen("hit.") : 0), listed);
        assert_int_equal(sim_await_topic(sim, listed, sim_cycles(sim, 20), &error), 0);
        assert_int_equal(sim_await_topic(sim, name, 0, &error), 0);
    }
    assert_false(sim_topic_listed(index, listed));
}

TEST(another_stamp_has_no_names) {
    char name[SIM_TOPIC_SIZE];
    SimError error;
    help_after((uint8_t)(help_stamp + 1), 1, 0, SIM_ENGLISH);
    assert_true(!sim_topic_name(sim, name) && !*name);
    assert_int_equal(sim_await_topic(sim, "general", 1, &error), SIM_TOPIC_REFUSED);
    assert_non_null(strstr(error.cause, "numbers its topics differently"));
}

TEST(another_stamp_or_an_unknown_topic_gets_general_help) {
    const HelpLine *last = &help_lines[help_line_count - 1];
    assert_string_equal(help_lines[0].name, "general");
    assert_made_from(help_after((uint8_t)(help_stamp + 1), last->item, last->topic, SIM_ENGLISH),
                     help_lines[0].en);
    assert_made_from(help_after(help_stamp, last->item, 255, SIM_ENGLISH), help_lines[0].en);
}

int main(void) {
    return run_all_tests();
}
