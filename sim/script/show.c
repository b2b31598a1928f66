/* What `show` prints: one line of JSON. */
#include <inttypes.h>

#include "sim/script/script.h"

/* With the decimals that it needs, from one to three. */
static void print_decimal(FILE *out, double value) {
    uint64_t thousandths = ((uint64_t)(value * 2000) + 1) / 2;
    unsigned fraction = (unsigned)(thousandths % 1000);
    int places = 3;
    for (; places > 1 && fraction % 10 == 0; places--) {
        fraction /= 10;
    }
    (void)fprintf(out, "%" PRIu64 ".%0*u", thousandths / 1000, places, fraction);
}

static void print_bytes(FILE *out, const char *name, const uint8_t *bytes, size_t count) {
    (void)fprintf(out, ",\"%s\":[", name);
    for (size_t i = 0; i < count; i++) {
        (void)fprintf(out, "%s%u", i ? "," : "", bytes[i]);
    }
    (void)fputc(']', out);
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

static void print_string(FILE *out, const char *text) {
    (void)fputc('"', out);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ') {
            (void)fprintf(out, "\\u%04X", (unsigned)*text);
        } else {
            (void)fprintf(out, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
        }
    }
    (void)fputc('"', out);
}

static void print_help(const Sim *sim, FILE *out) {
    char help[SIM_HELP_SIZE];
    sim_help(sim, SIM_ENGLISH, help);
    (void)fputs(",\"help\":", out);
    print_string(out, help);
}

static void print_sheet(const Sim *sim, FILE *out) {
    const SimRow *rows;
    size_t count = sim_sheet(sim, &rows);
    (void)fputs(",\"sheet\":[", out);
    for (const SimRow *row = rows; row < rows + count; row++) {
        char number[16];
        (void)snprintf(number, sizeof number, "%u", row->number);
        (void)fprintf(out, "%s{\"number\":%s,\"side\":\"%s\",\"call\":", row > rows ? "," : "",
                      row->number ? number : "null", sim_side_name(row->side));
        print_string(out, row->call);
        (void)fputs(",\"marks\":", out);
        print_string(out, row->marks);
        (void)fputs(row->stale ? ",\"stale\":true}" : "}", out);
    }
    (void)fputc(']', out);
}

static void print_topic(const Sim *sim, FILE *out) {
    char name[SIM_TOPIC_SIZE];
    (void)fputs(",\"topic\":", out);
    if (sim_topic_name(sim, name)) {
        print_string(out, name);
    } else {
        (void)fputs("null", out);
    }
}

static void print_lcd(const SimLcd *lcd, FILE *out) {
    char text[SIM_LCD_TEXT_SIZE];
    for (unsigned line = 0; line < SIM_LCD_LINES; line++) {
        (void)fputs(line == 0 ? ",\"lcd\":[" : ",", out);
        sim_lcd_text(lcd, line, text);
        print_string(out, text);
    }
    (void)fprintf(out, "],\"backlight\":%s", truth(lcd->backlight));
}

void script_show(Sim *sim, FILE *out) {
    SimView view = sim_view(sim);
    uint16_t leds = sim_leds(sim);
    uint8_t coins[SIM_COIN_ROWS];
    for (unsigned row = 0; row < SIM_COIN_ROWS; row++) {
        coins[row] = (uint8_t)sim_coins_in_row(leds, row);
    }
    SimStatus status = sim_status(sim);
    const uint32_t *tones;
    size_t tone_count = sim_take_tones(sim, &tones);
    (void)fputs("{\"ms\":", out);
    print_decimal(out, sim_ms(sim, sim_now(sim)));
    (void)fprintf(out, ",\"text\":\"%s\"", view.text);
    print_bytes(out, "segments", view.segments, SIM_DIGITS);
    print_bytes(out, "coins", coins, SIM_COIN_ROWS);
    (void)fprintf(out, ",\"lamp\":%s,\"tones\":[", truth(leds & SIM_LAMP));
    for (size_t i = 0; i < tone_count; i++) {
        (void)fprintf(out, "%s%" PRIu32, i ? "," : "", tones[i]);
    }
    (void)fprintf(out, "],\"asleep\":%s,\"awake_cycles\":%" PRIu64 ",\"stack_bytes\":%u",
                  truth(status.asleep), status.awake_cycles, status.stack_bytes);
    (void)fputs(",\"current_ua\":", out);
    print_decimal(out, sim_take_current_ua(sim));
    (void)fprintf(out, ",\"leds\":%u", leds);
    print_topic(sim, out);
    print_help(sim, out);
    print_sheet(sim, out);
    if (sim_lcd(sim)) {
        print_lcd(sim_lcd(sim), out);
    }
    (void)fputs("}\n", out);
    (void)fflush(out);
}
