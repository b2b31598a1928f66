/* Reading HEX files, scripts and display texts, sound and unsound. */
#include <string.h>

#include "sim/script/script.h"
#include "tests/support/check.h"

#define DATA ":0400100001020304E2\n"
#define END ":00000001FF\n"

static SimImage image;
static SimError error;
static Command command;

static bool read_hex(const char *text) {
    FILE *file = fmemopen((char *)text, strlen(text), "r");
    bool sound = sim_image_read(&image, file, &error);
    (void)fclose(file);
    return sound;
}

static bool check_script(const char *text, size_t bytes) {
    FILE *file = fmemopen((char *)text, bytes, "r");
    bool sound = script_check(file, &error);
    (void)fclose(file);
    return sound;
}

static const Command *parsed(const char *text) {
    char line[LINE_MAX_BYTES];
    (void)snprintf(line, sizeof line, "%s", text);
    assert_true(script_parse(line, &command, &error));
    return &command;
}

static void assert_cause(unsigned long line, const char *words) {
    if (error.line != line || !strstr(error.cause, words)) {
        fail_msg("wanted line %lu and '%s', got %lu and '%s'", line, words, error.line,
                 error.cause);
    }
}

TEST(a_hex_file_reads_the_same_however_it_was_saved) {
    static const char *const forms[] = {
        DATA END,
        "\xEF\xBB\xBF:0400100001020304e2\r\n\r\n  :00000001ff \t",
        ":0400100001020304E2\r:00000001FF\r",
        DATA DATA ":0400000300007E007B\n" END "\n",
        ":020000020001FB\n:0400000001020304F2\n" END,
        ":020000040000FA\n" DATA END,
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        assert_true(read_hex(forms[i]));
        assert_memory_equal(image.flash + 15, "\xFF\1\2\3\4\xFF", 6);
        assert_int_equal(image.used_bytes, 4);
    }
}

TEST(a_bad_hex_file_gets_its_line_and_cause) {
    static const struct {
        const char *text;
        unsigned long line;
        const char *cause;
    } cases[] = {
        {END, 1, "no program"},
        {DATA, 1, "truncated: no end-of-file"},
        {DATA ":04001000010", 2, "truncated"},
        {DATA ":", 2, "truncated"},
        {":0400100001020304E200\n" END, 1, "too long"},
        {DATA ":0400100001020304E3\n" END, 2, "checksum: it is E3 and should be E2"},
        {":04001000010203G4E2\n" END, 1, "'G' is not"},
        {"\177ELF\n", 1, "not Intel HEX"},
        {":027FFF0001027D\n" END, 1, "0x8000 is beyond"},
        {":02000004FFFFFC\n" DATA END, 2, "0xFFFF0010 is beyond"},
        {DATA ":0100100009E6\n" END, 2, "two different values"},
        {":00000006FA\n", 1, "unknown record type 06"},
        {":0100000400FB\n", 1, "must hold 2 bytes"},
        {DATA END DATA, 3, "after the end"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_false(read_hex(cases[i].text));
        assert_cause(cases[i].line, cases[i].cause);
    }
}

TEST(commands_take_any_case_and_spacing) {
    assert_int_equal(parsed(" \t# only a comment")->kind, COMMAND_NONE);
    assert_int_equal(parsed("\tPrEsS  120\tok Menu# 5")->key_count, 5);
    assert_memory_equal(command.keys, ((SimKey[]){1, 2, 0, SIM_KEY_OK, SIM_KEY_MENU}),
                        5 * sizeof(SimKey));
    assert_true(parsed("down DOWN")->kind == COMMAND_DOWN && command.keys[0] == SIM_KEY_DOWN);
    assert_true(parsed("UP up")->kind == COMMAND_UP && command.keys[0] == SIM_KEY_UP);
    assert_true(parsed("wait 12.25")->amount == 12.25 && parsed("wait .5")->amount == 0.5);
    assert_true(parsed("wait 086400000.")->amount == SCRIPT_MAX_WAIT_MS);
    assert_int_equal(parsed("Power \t ON")->kind, COMMAND_POWER_ON);
    assert_int_equal(parsed("power off  Erased")->tear, SIM_TEAR_ERASED);
    assert_true(parsed("hang")->interrupts_on && !parsed("hang CLI")->interrupts_on);
    assert_string_equal(parsed("expect  ___   n1  # first")->text, "___   n1");
    assert_string_equal(parsed("expect \" 1 \"")->text, " 1 ");
    assert_string_equal(parsed("expect coin 1")->text, "coin 1");
    assert_true(parsed("Expect-Topic HIt.Marks, thinking")->amount == SIM_EXPECT_MS);
    assert_true(parsed("expect-topic duel.thinking\tWITHIN 20.5")->amount == 20.5);
    assert_true(parsed("expect-coin 0, 14 3 ON")->led_mask == 0x4009 && command.leds_lit == 0x4009);
    assert_true(parsed("expect 1 HIt within 20")->amount == 20);
    assert_string_equal(command.text, "1 HIt");
    assert_true(parsed("expect \" 1 \" Within 0")->amount == 0);
    assert_string_equal(command.text, " 1 ");
    assert_true(parsed("expect-lamp off within 1")->led_mask == 0x8000 && command.leds_lit == 0);
    assert_int_equal(parsed("expect-note 261.6")->hz, 262);
}

TEST(a_bad_script_line_gets_its_number_and_cause) {
    static const char *const cases[][2] = {
        {"jump", "unknown command \"jump\""},
        {"\033[2J", "unknown command \"?[2J\""},
        {"press", "key is missing"},
        {"press 1 OKAY", "unknown key \"OKAY\""},
        {"press 1OK", "unknown key"},
        {"down 12", "one key"},
        {"wait", "missing"},
        {"wait -1", "not a number"},
        {"wait 1,5", "not a number"},
        {"wait nan", "not a number"},
        {"wait 5 ms", "not a number"},
        {"wait .", "not a number"},
        {"wait 86400000.1", "limit of 86400000"},
        {"wait 99999999999999999999999", "limit of 86400000"},
        {"vcc 3.3", "whole millivolts"},
        {"vcc 6001", "limit of 6000"},
        {"show all", "nothing may follow"},
        {"expect", "text is missing"},
        {"expect \"1 HIt", "closing quote"},
        {"expect 123456789", "8 places"},
        {"expect MEnU", "'M' cannot be drawn"},
        {"expect \xE2\x80\x9C", "plain ASCII"},
        {"press 1 はい", "unknown key \"はい\""},
        {"押す　１", "unknown command \"押す\""},
        {"expect é", "'é' cannot be drawn"},
        {"press \xE9\xC2\x9B\xE2\x80\x8B"
         "1",
         "unknown key \"??????1\""},
        {"seed 4294967296", "from 0 to 4294967295"},
        {"seed", "from 0 to 4294967295"},
        {"seed 1", "before all other commands"},
        {"memory 0 00", "before all other commands"},
        {"memory 10", "an address and bytes"},
        {"memory 10 123", "two hexadecimal digits"},
        {"memory 3FF 0000", "ends at address 3FF"},
        {"memory 100000000 00", "ends at address 3FF"},
        {"power", "power on"},
        {"power on old", "power on"},
        {"hang on", "hang cli"},
        {"expect-topic", "a topic is missing"},
        {"expect within 5", "a text is missing"},
        {"expect 1 HIt within", "milliseconds is missing"},
        {"expect-topic within 5", "a topic is missing"},
        {"expect-topic menu hit.mark", "no topic is named \"hit.mark\": kazu-sim --topics"},
        {"expect-topic hti.marks", "no topic is named \"hti.marks\""},
        {"expect-topic hit.toys_marks", "no topic is named"},
        {"expect-topic hit.asleep", "no topic is named"},
        {"expect-topic hit.", "no topic is named"},
        {"expect-topic .marks", "no topic is named"},
        {"expect-topic side_you", "no topic is named"},
        {"expect-topic menu within", "milliseconds is missing"},
        {"expect-topic menu within 5 s", "not a number"},
        {"expect-coin 15 on", "from 0, at the top, to 14"},
        {"expect-coin 3", "on or off"},
        {"expect-coin on", "on or off"},
        {"expect-coin 1-3 on", "on or off"},
        {"expect-lamp", "expect-lamp on"},
        {"expect-note", "hertz is missing"},
        {"expect-note A4", "not a number of hertz"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[100];
        int bytes = snprintf(text, sizeof text, "show\r\n\r%s\nshow", cases[i][0]);
        assert_false(check_script(text, (size_t)bytes));
        assert_cause(3, cases[i][1]);
    }
    assert_true(check_script("wait\xC2\xA0.5", 8)); /* a no-break space */
    assert_false(check_script("s\0h\0o\0w\0", 8));
    assert_cause(1, "UTF-16");
}

TEST(full_width_characters_are_their_ascii) {
    static const char text[] =
        "ｐｒｅｓｓ　４５６　ＯＫ　＃ 五\nwait １．５ # caf\xE9\nexpect　１　ＨＩｔ";
    ScriptReader reader = {.lines.file = fmemopen((char *)text, sizeof text - 1, "r")};
    assert_int_equal(script_next(&reader, &command, &error), LINE_READ);
    assert_int_equal(command.key_count, 4);
    assert_memory_equal(command.keys, ((SimKey[]){4, 5, 6, SIM_KEY_OK}), 4 * sizeof(SimKey));
    assert_true(script_next(&reader, &command, &error) == LINE_READ && command.amount == 1.5);
    assert_int_equal(script_next(&reader, &command, &error), LINE_READ);
    assert_string_equal(command.text, "1 HIt");
    (void)fclose(reader.lines.file);
}

TEST(a_line_may_have_4096_bytes) {
    char text[LINE_MAX_BYTES + 1] = "press ";
    memset(text + 6, '1', sizeof text - 6);
    assert_true(check_script(text, LINE_MAX_BYTES));
    assert_false(check_script(text, LINE_MAX_BYTES + 1));
    assert_cause(1, "longer than 4096");
}

TEST(texts_are_compared_by_segments) {
    const uint8_t shown[SIM_DIGITS] = {6, 91, 79 | SIM_DOT, 0, 118, 6, 124, 63};
    char text[SIM_TEXT_SIZE];
    sim_text(shown, text);
    assert_string_equal(text, "123. H1b0");
    assert_true(sim_shows(shown, text));
    assert_true(sim_shows(shown, "123 H1bO"));
    assert_true(sim_shows(shown, "???.?H?b?"));
    assert_false(sim_shows(shown, "123 h1b0"));
    assert_false(sim_shows(shown, "123 HIb0"));
    assert_false(sim_shows(shown, "123"));
    assert_false(sim_shows(shown, "123 H1.b0"));
}

TEST(every_shape_matches_its_own_text) {
    for (unsigned shape = 0; shape < 256; shape++) {
        uint8_t shown[SIM_DIGITS];
        char text[SIM_TEXT_SIZE];
        memset(shown, (int)shape, sizeof shown);
        sim_text(shown, text);
        assert_true(sim_shows(shown, text));
    }
}

int main(void) {
    return run_all_tests();
}
