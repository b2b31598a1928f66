/* What an LCD shows, and how a player reads that as the toy's eight places, coins and lamp. The
 * layout is the one that firmware/avr/lcd/layout.h pictures. */
#include <string.h>

#include "sim/parts/hd44780/hd44780.h"

enum { OWN_CODES = 16, DOTS_IN_ROW = 0x1F, LEAST_DOTS_OF_COIN = 12 };
enum { TEXT_COLUMNS = 12 };
enum { QUIET_MS = 5 }; /* longer than any wait within a start */

static char own_glyph(const Controller *controller, unsigned code) {
    const uint8_t *rows = &controller->glyphs[code * GLYPH_ROWS % GLYPH_BYTES];
    int dots = 0;
    for (unsigned row = 0; row < GLYPH_ROWS; row++) {
        dots += __builtin_popcount(rows[row] & DOTS_IN_ROW);
    }
    return (char)(dots == 0                   ? SIM_LCD_GAP
                  : dots < LEAST_DOTS_OF_COIN ? SIM_LCD_NO_COIN
                                              : SIM_LCD_COIN);
}

static char character_at(const Controller *controller, unsigned line, unsigned column) {
    int address = controller_address_at(controller, line, column);
    if (address < 0) {
        return ' ';
    }
    uint8_t code = controller->cells[address];
    if (controller->has_cursor && !controller->writes_glyphs && address == controller->address) {
        return SIM_LCD_UNKNOWN;
    }
    if (code < OWN_CODES) {
        return own_glyph(controller, code);
    }
    bool is_in_both_roms = code >= ' ' && code < '~' && code != '\\';
    return (char)(is_in_both_roms ? code : SIM_LCD_UNKNOWN);
}

void glass_update(Sim *sim, bool ends_screen) {
    Lcd *lcd = lcd_of(sim);
    SimLcd *glass = &lcd->glass;
    bool is_live = lcd_is_live(sim);
    for (unsigned line = 0; line < SIM_LCD_LINES; line++) {
        for (unsigned column = 0; column < SIM_LCD_COLUMNS; column++) {
            char shown = (char)(is_live ? character_at(&lcd->controller, line, column) : ' ');
            if (line == 0 && column < TEXT_COLUMNS && shown != glass->cells[line][column]) {
                glass->text_since = now(sim);
                sim->board->view.steady = false;
            }
            glass->cells[line][column] = shown;
        }
    }
    glass->backlight = is_live && (lcd->bus.wires & LCD_BACKLIGHT);
    lcd_loads(sim);
    if (ends_screen) {
        glass_look(sim);
    }
    schedule(sim, EVENT_DISPLAY, now(sim) + sim_cycles(sim, QUIET_MS));
}

/* A gap or a point is the dot of the place before it, and exclamation marks are all the dots. */
static void read_places(const char *cells, uint8_t places[SIM_DIGITS]) {
    bool refuses = cells[TEXT_COLUMNS - 1] == '!';
    for (unsigned place = 0; place < SIM_DIGITS; place++) {
        places[place] = sim_capital_shape(*cells++);
        bool has_dot = *cells == '.' || *cells == SIM_LCD_GAP;
        cells += has_dot;
        places[place] |= has_dot || refuses ? SIM_DOT : 0;
    }
}

static unsigned read_leds(const SimLcd *glass) {
    static const struct {
        unsigned line, column;
    } rows[SIM_COIN_ROWS] = {{0, 12}, {0, 14}, {1, 2}, {1, 6}, {1, 11}};
    unsigned leds = glass->cells[1][0] == '*' ? SIM_LAMP : 0;
    for (unsigned row = 0, led = 1; row < SIM_COIN_ROWS; row++) {
        for (unsigned coin = 0; coin <= row; coin++, led <<= 1) {
            leds |= glass->cells[rows[row].line][rows[row].column + coin] == SIM_LCD_COIN ? led : 0;
        }
    }
    return leds;
}

/* A look is taken when the last cell has been written, and again when the writing has stopped. */
void glass_look(Sim *sim) {
    const SimLcd *glass = &lcd_of(sim)->glass;
    unsigned leds = read_leds(glass);
    uint8_t seen[SIM_CATHODES] = {[SIM_DIGITS] = (uint8_t)leds, (uint8_t)(leds >> 8)};
    read_places(glass->cells[0], seen);
    view_refresh(sim, seen);
    if (!sim->board->view.steady) {
        schedule(sim, EVENT_DISPLAY, now(sim) + sim_cycles(sim, QUIET_MS));
    }
}

const SimLcd *sim_lcd(const Sim *sim) {
    return lcd_of(sim) ? &lcd_of(sim)->glass : NULL;
}

void sim_lcd_text(const SimLcd *lcd, unsigned line, char text[SIM_LCD_TEXT_SIZE]) {
    static const char *const drawn[] = {[SIM_LCD_GAP] = " ",
                                        [SIM_LCD_COIN] = "●",
                                        [SIM_LCD_NO_COIN] = "·",
                                        [SIM_LCD_UNKNOWN] = "▒"};
    for (unsigned column = 0; column < SIM_LCD_COLUMNS; column++) {
        const char cell[] = {lcd->cells[line][column], '\0'};
        text = stpcpy(text, *cell <= SIM_LCD_UNKNOWN ? drawn[(unsigned char)*cell] : cell);
    }
}
