/* Colours and characters for whatever terminal this is. */
#include "sim/terminal/pen.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "sim/terminal/wrap.h"
#include "sim/utf8.h"

enum { DEFAULT = -1, ESCAPE_MS = 25 };

/* From the 256-colour palette. */
enum { BLACK = 16, GREEN = 22, PALE_GREEN = 71, DULL_GREEN = 65, RED = 196, CORAL = 203 };
enum { AMBER = 220, WHITE = 231, CHARCOAL = 238, GREY = 244, CREAM = 230, BROWN = 94 };
enum { BLUE = 20, NAVY = 17 };

static const struct {
    short rich[2], basic[2]; /* text and background */
    attr_t attributes;
} STYLES[INKS] = {
    [INK_PLAIN] = {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT}, A_NORMAL},
    [INK_FAINT] = {{GREY, DEFAULT}, {DEFAULT, DEFAULT}, A_NORMAL},
    [INK_HELP] = {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT}, A_BOLD},
    [INK_BOARD] = {{PALE_GREEN, GREEN}, {COLOR_GREEN, COLOR_BLACK}, A_NORMAL},
    [INK_PRINT] = {{WHITE, GREEN}, {COLOR_WHITE, COLOR_BLACK}, A_NORMAL},
    [INK_SEGMENT] = {{RED, BLACK}, {COLOR_RED, COLOR_BLACK}, A_BOLD},
    [INK_BEZEL] = {{CHARCOAL, BLACK}, {COLOR_WHITE, COLOR_BLACK}, A_NORMAL},
    [INK_LCD] = {{WHITE, BLUE}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD},
    [INK_DARK_LCD] = {{GREY, NAVY}, {COLOR_BLUE, COLOR_BLACK}, A_NORMAL},
    [INK_COIN] = {{CORAL, GREEN}, {COLOR_RED, COLOR_BLACK}, A_BOLD},
    [INK_LAMP] = {{AMBER, GREEN}, {COLOR_YELLOW, COLOR_BLACK}, A_BOLD},
    [INK_UNLIT] = {{DULL_GREEN, GREEN}, {COLOR_GREEN, COLOR_BLACK}, A_NORMAL},
    [INK_KEY] = {{WHITE, GREEN}, {COLOR_WHITE, COLOR_BLACK}, A_BOLD},
    [INK_PRESSED] = {{AMBER, GREEN}, {COLOR_YELLOW, COLOR_BLACK}, A_REVERSE},
    [INK_PAPER] = {{BLACK, CREAM}, {DEFAULT, DEFAULT}, A_NORMAL},
    [INK_HEADING] = {{BLACK, CREAM}, {DEFAULT, DEFAULT}, A_BOLD},
    [INK_PENCIL] = {{BROWN, CREAM}, {DEFAULT, DEFAULT}, A_NORMAL},
    [INK_STALE] = {{GREY, CREAM}, {DEFAULT, DEFAULT}, A_NORMAL},
};

static SCREEN *screen;
static bool unicode_shows, in_japanese;
static int origin_row, origin_column;

/* endwin is not meant for a handler, but the program is lost anyway and the terminal is not. */
static void restore_and_die(int number) {
    endwin(); /* NOLINT(bugprone-signal-handler) */
    (void)raise(number);
}

static void mix_inks(void) {
    if (start_color() == ERR || !has_colors()) {
        return;
    }
    use_default_colors();
    for (int ink = 0; ink < INKS; ink++) {
        const short *colours = COLORS >= 256 ? STYLES[ink].rich : STYLES[ink].basic;
        init_pair((short)(ink + 1), colours[0], colours[1]);
    }
}

/* By the locale's name, since the help needs none of its files. */
static bool asks_for_japanese(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *name = getenv(variables[i]);
        if (name && *name) {
            return strncmp(name, "ja", 2) == 0 && strchr("_.@", name[2]);
        }
    }
    return false;
}

static void take_locale(void) {
    /* One that ssh has brought along may not be installed here. */
    if (!setlocale(LC_CTYPE, "")) {
        (void)setlocale(LC_CTYPE, "C.UTF-8");
    }
    unicode_shows = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    char bytes[MB_LEN_MAX];
    in_japanese = asks_for_japanese() && wctomb(bytes, L'あ') > 0;
}

/* Prints a block, and asks where that has left the cursor. A report from the first row would look
 * like a function key. */
static void ask_width_of_blocks(FILE *terminal) {
    const char *report_cursor = tigetstr("u7");
    if (report_cursor) {
        define_key("\033[2;3R", PEN_KEY_WIDE_BLOCKS);
        mvaddstr(1, 0, "█");
        refresh();
        (void)fputs(report_cursor, terminal);
        (void)fflush(terminal);
    }
}

void pen_keep_to_ascii(void) {
    unicode_shows = false;
    clearok(curscr, TRUE);
}

bool pen_open(FILE *terminal, bool ascii) {
    static const int crashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};
    const char *no_colour = getenv("NO_COLOR");
    take_locale();
    unicode_shows &= !ascii;
    screen = newterm(NULL, terminal, stdin);
    if (!screen) {
        return false;
    }
    if (!tigetstr("cup")) {
        pen_close();
        return false;
    }
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) {
        struct sigaction action = {.sa_handler = restore_and_die, .sa_flags = (int)SA_RESETHAND};
        sigaction(crashes[i], &action, NULL);
    }
    if (!no_colour || !*no_colour) {
        mix_inks();
    }
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_MS);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);
    mouseinterval(0);
    if (unicode_shows) {
        ask_width_of_blocks(terminal);
    }
    return true;
}

void pen_close(void) {
    flushinp(); /* or an answer that has not been read would go to the shell */
    endwin();
    delscreen(screen);
}

const char *pen_pick(const char *unicode, const char *ascii) {
    return unicode_shows ? unicode : ascii;
}

SimLanguage pen_language(void) {
    return in_japanese ? SIM_JAPANESE : SIM_ENGLISH;
}

const char *pen_say(const char *english, const char *japanese) {
    return in_japanese ? japanese : english;
}

void pen_begin(int height, int width) {
    erase();
    origin_row = LINES > height ? (LINES - height) / 2 : 0;
    origin_column = COLS > width ? (COLS - width) / 2 : 0;
}

void pen_locate(int *row, int *column) {
    *row -= origin_row;
    *column -= origin_column;
}

void pen_text(int row, int column, Ink ink, const char *text) {
    attr_set(STYLES[ink].attributes, (short)(COLORS > 0 ? ink + 1 : 0), NULL);
    if (move(origin_row + row, origin_column + column) == ERR) {
        return;
    }
    wchar_t character;
    for (size_t bytes; (bytes = utf8_first(text, &character)) > 0; text += bytes) {
        addnwstr(&character, 1);
    }
}

void pen_centred(int row, Box box, Ink ink, const char *text) {
    int width = wrap_width(text);
    pen_text(row, box.column + (width < box.width ? (box.width - width) / 2 : 0), ink, text);
}

int pen_paragraph(int row, Box box, Ink ink, const char *text, bool centred) {
    while (*text) {
        char line[SIM_HELP_SIZE];
        size_t bytes = wrap_line_bytes(text, box.width);
        (void)snprintf(line, sizeof line, "%.*s", (int)bytes, text);
        pen_centred(row++, (Box){.column = box.column, .width = centred ? box.width : 0}, ink,
                    line);
        text += bytes + strspn(text + bytes, " ");
    }
    return row;
}

void pen_fill(Box box, Ink ink) {
    for (int cell = 0; cell < box.height * box.width; cell++) {
        pen_text(box.row + cell / box.width, box.column + cell % box.width, ink, " ");
    }
}

void pen_box(Box box, Ink ink) {
    static const char *const unicode[3][3] = {{"╭", "─", "╮"}, {"│", " ", "│"}, {"╰", "─", "╯"}};
    static const char *const ascii[3][3] = {{".", "-", "."}, {"|", " ", "|"}, {"'", "-", "'"}};
    for (int row = 0; row < box.height; row++) {
        int down = (row > 0) + (row == box.height - 1);
        for (int column = 0; column < box.width; column++) {
            int across = (column > 0) + (column == box.width - 1);
            pen_text(box.row + row, box.column + column, ink,
                     pen_pick(unicode[down][across], ascii[down][across]));
        }
    }
}
