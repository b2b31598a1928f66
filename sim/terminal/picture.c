/* Draws the toy: whole in 80x24, and smaller in a smaller window. */
#include "sim/terminal/picture.h"

#include <curses.h>

#include "sim/terminal/wrap.h"

enum { KEY_HEIGHT = 3, KEY_WIDTH = 7, COIN_PITCH = 4, SEGMENT_COUNT = 7 };
static const Box WHOLE = {0, 0, 24, 80};
static const Box BOARD = {0, 0, 21, 54};
static const Box DISPLAY = {1, 1, 7, 52};
static const Box GLASS = {2, 9, 5, 35}; /* of an LCD */
static const Box KEYPAD = {8, 24, 4 * KEY_HEIGHT, 4 * KEY_WIDTH};
static const Box COINS = {9, 2, 9, 5 * COIN_PITCH};
static const Box PAPER = {0, 55, 21, PAPER_WIDTH};
static const Box SMALL = {0, 0, 12, 40};

/* A digit is drawn from bars: each across one row, or down some rows of one column. */
static void draw_digit(int row, int column, int arm, int width, uint8_t segments) {
    const struct {
        int row, column;
        bool across;
    } bars[SEGMENT_COUNT] = {{0, 1, true},       {1, width + 1, false}, {arm + 1, width + 1, false},
                             {2 * arm, 1, true}, {arm + 1, 0, false},   {1, 0, false},
                             {arm, 1, true}};
    for (int segment = 0; segment < SEGMENT_COUNT; segment++) {
        bool across = bars[segment].across;
        for (int i = 0; (segments >> segment & 1) && i < (across ? width : arm); i++) {
            const char *unicode = across ? "▄" : i + 1 < arm ? "█" : "▀";
            const char *ascii = across ? "_" : "|";
            pen_text(row + bars[segment].row + (across ? 0 : i),
                     column + bars[segment].column + (across ? i : 0), INK_SEGMENT,
                     arm > 1 ? pen_pick(unicode, ascii) : ascii);
        }
    }
    if (segments & SIM_DOT) {
        pen_text(row + 2 * arm, column + width + 2, INK_SEGMENT,
                 arm > 1 ? pen_pick("▗", ".") : ".");
    }
}

static void draw_led(int row, int column, Ink ink, bool lit) {
    pen_text(row, column, lit ? ink : INK_UNLIT, lit ? pen_pick("██", "@@") : pen_pick("··", ".."));
}

static void draw_coins(uint16_t leds) {
    unsigned bits = leds;
    for (int row = 0; row < SIM_COIN_ROWS; row++) {
        int line = COINS.row + 2 * row;
        int indent = (SIM_COIN_ROWS - 1 - row) * COIN_PITCH / 2;
        pen_text(line, COINS.column, INK_PRINT, sim_key_name((SimKey)(row + 1)));
        for (int coin = 0; coin <= row; coin++, bits >>= 1) {
            draw_led(line, COINS.column + 2 + indent + coin * COIN_PITCH, INK_COIN, bits & 1);
        }
    }
    Box lamp = {.column = COINS.column + COINS.width - 8, .width = 10};
    draw_led(COINS.row, lamp.column + lamp.width / 2 - 1, INK_LAMP, leds & SIM_LAMP);
    pen_centred(COINS.row + 1, lamp, INK_BOARD, pen_say("toy or P2", "Kazu/P2"));
}

static Ink ink_of(const SimLcd *lcd) {
    return lcd->backlight ? INK_LCD : INK_DARK_LCD;
}

static void draw_lcd(const SimLcd *lcd, int row, int column, int pitch) {
    const char *glyphs[] = {[SIM_LCD_GAP] = " ",
                            [SIM_LCD_COIN] = pen_pick("●", "@"),
                            [SIM_LCD_NO_COIN] = pen_pick("·", "."),
                            [SIM_LCD_UNKNOWN] = pen_pick("▒", "#")};
    for (int line = 0; line < SIM_LCD_LINES; line++) {
        for (int place = 0; place < SIM_LCD_COLUMNS; place++) {
            const char cell[] = {lcd->cells[line][place], '\0'};
            pen_text(row + line * pitch, column + place * pitch, ink_of(lcd),
                     *cell <= SIM_LCD_UNKNOWN ? glyphs[(unsigned char)*cell] : cell);
        }
    }
}

static void draw_display_and_coins(const Picture *picture) {
    enum { PITCH = 6, ARM = 2, WIDTH = 3 };
    pen_box(DISPLAY, INK_BEZEL);
    if (picture->lcd) {
        pen_fill(GLASS, ink_of(picture->lcd));
        draw_lcd(picture->lcd, GLASS.row + 1, GLASS.column + 2, 2);
        return;
    }
    for (int place = 0; place < SIM_DIGITS; place++) {
        int column = DISPLAY.column + 2 + place * PITCH;
        draw_digit(DISPLAY.row + 1, column, ARM, WIDTH, picture->view.segments[place]);
    }
    draw_coins(picture->leds);
}

static Box key_box(unsigned row, unsigned column) {
    return (Box){KEYPAD.row + (int)row * KEY_HEIGHT, KEYPAD.column + (int)column * KEY_WIDTH,
                 KEY_HEIGHT, KEY_WIDTH};
}

/* The key on the player's own keyboard. */
static const char *typed_as(SimKey key) {
    const char *names[SIM_KEYS] = {[SIM_KEY_UP] = pen_pick(" ↑ ", " Up "),
                                   [SIM_KEY_DOWN] = pen_pick(" ↓ ", "Down"),
                                   [SIM_KEY_HINT] = " h ",
                                   [SIM_KEY_DEL] = "Bksp",
                                   [SIM_KEY_OK] = "Enter",
                                   [SIM_KEY_MENU] = " m "};
    return names[key] ? names[key] : "";
}

static void draw_keys(uint16_t held) {
    for (unsigned row = 0; row < SIM_KEY_ROWS; row++) {
        for (unsigned column = 0; column < SIM_KEY_COLUMNS; column++) {
            SimKey key = sim_key_at(row, column);
            Box box = key_box(row, column);
            bool down = held >> key & 1;
            pen_box(box, down ? INK_PRESSED : INK_BOARD);
            pen_centred(box.row + 1, box, down ? INK_PRESSED : INK_KEY, sim_key_name(key));
            pen_centred(box.row + 2, box, down ? INK_PRESSED : INK_LAMP, typed_as(key));
        }
    }
}

static void draw_whole(Picture *picture) {
    pen_begin(WHOLE.height, WHOLE.width);
    pen_box(BOARD, INK_BOARD);
    pen_centred(BOARD.row, BOARD, INK_KEY, "  K A Z U  ");
    draw_display_and_coins(picture);
    draw_keys(picture->held);
    if (picture->note_hz) {
        char note[24];
        (void)snprintf(note, sizeof note, "%s %u Hz", pen_pick("♪", "beep"), picture->note_hz);
        pen_centred(COINS.row + COINS.height + 1, COINS, INK_PRINT, note);
    }
    paper_draw(&picture->paper, PAPER);
    /* A long help line may need the last row too. */
    if (pen_paragraph(BOARD.height, WHOLE, INK_HELP, picture->help, true) < WHOLE.height) {
        pen_centred(
            WHOLE.height - 1, WHOLE, INK_FAINT,
            pen_say(
                "Type or click the keys.   s hold MENU (mute)   b batteries out/in   q quit",
                "キーは入力かクリック   s MENU 長おし（消音）   b 電池を出す・入れる   q おわる"));
    }
}

static void draw_small(Picture *picture) {
    const SimView *view = &picture->view;
    char line[64];
    int row = 1;
    pen_begin(LINES, COLS);
    if (picture->lcd) {
        draw_lcd(picture->lcd, 0, 0, 1);
        row = SIM_LCD_LINES;
    } else if (LINES >= SMALL.height && COLS >= SMALL.width) {
        for (int place = 0; place < SIM_DIGITS; place++) {
            draw_digit(0, place * 5, 1, 2, view->segments[place]);
        }
        row = 4;
    } else {
        pen_text(0, 0, INK_SEGMENT, picture->words);
    }
    const uint16_t leds = picture->leds;
    (void)snprintf(line, sizeof line, "coins %u %u %u %u %u%s", sim_coins_in_row(leds, 0),
                   sim_coins_in_row(leds, 1), sim_coins_in_row(leds, 2), sim_coins_in_row(leds, 3),
                   sim_coins_in_row(leds, 4), leds & SIM_LAMP ? " lamp" : "");
    const Box window = {0, 0, LINES, COLS};
    const char *keys = pen_say("Enter OK, Bksp DEL, h HINT, m MENU, arrows, s mute, b batteries, q "
                               "quit. The whole toy needs a window of 80x24.",
                               "Enter OK、Bksp DEL、h HINT、m MENU、矢印、s 消音、b 電池、q "
                               "おわる。全体を見るには 80x24 の画面がいります。");
    row = pen_paragraph(row, window, INK_PLAIN, line, false);
    row = pen_paragraph(row, window, INK_HELP, picture->help, false);
    Box paper = {row, 0, LINES - row - wrap_line_count(keys, COLS), PAPER_WIDTH};
    if (picture->paper.count > 0 && paper.height >= PAPER_LEAST_HEIGHT && COLS >= PAPER_WIDTH) {
        paper_draw(&picture->paper, paper);
        row += paper.height;
    }
    pen_paragraph(row, window, INK_FAINT, keys, false);
}

static bool fits_whole(void) {
    return LINES >= WHOLE.height && COLS >= WHOLE.width;
}

void picture_draw(Picture *picture) {
    (fits_whole() ? draw_whole : draw_small)(picture);
    refresh();
}

SimKey picture_key_at(int row, int column) {
    pen_locate(&row, &column);
    row -= KEYPAD.row;
    column -= KEYPAD.column;
    if (!fits_whole() || row < 0 || row >= KEYPAD.height || column < 0 || column >= KEYPAD.width) {
        return SIM_KEYS;
    }
    return sim_key_at((unsigned)(row / KEY_HEIGHT), (unsigned)(column / KEY_WIDTH));
}
