#include "sim/terminal/paper.h"

enum { COLUMN_WIDTH = 12, NUMBER_WIDTH = 3, MOST_COLUMNS = 2 };

static const char STALE_MARK[] = "*";

typedef struct {
    const Sim *sim;
    const SimRow *rows;
    size_t count;
    SimSide sides[SIM_SIDES]; /* in the order in which they first played */
    int side_count;
    bool has_stale;
} Layout;

/* The number of sides so far, for a new one. */
static int place_of(const Layout *layout, SimSide side) {
    int place = 0;
    while (place < layout->side_count && layout->sides[place] != side) {
        place++;
    }
    return place;
}

static Layout lay_out(const Sim *sim) {
    Layout layout = {.sim = sim};
    layout.count = sim_sheet(sim, &layout.rows);
    for (size_t i = 0; i < layout.count; i++) {
        if (place_of(&layout, layout.rows[i].side) == layout.side_count) {
            layout.sides[layout.side_count++] = layout.rows[i].side;
        }
        layout.has_stale |= layout.rows[i].stale;
    }
    return layout;
}

static bool has_columns(const Layout *layout) {
    return layout->side_count > 0 && layout->side_count <= MOST_COLUMNS;
}

static int column_of(const Layout *layout, size_t index) {
    return has_columns(layout) ? place_of(layout, layout->rows[index].side) : 0;
}

/* The sheet reads in the order of play: only the two calls of one round share a line. */
static bool begins_line(const Layout *layout, size_t index) {
    const SimRow *row = &layout->rows[index];
    return index == 0 || row->number == 0 || row->number != row[-1].number ||
           column_of(layout, index) <= column_of(layout, index - 1);
}

static int count_lines(const Layout *layout) {
    int lines = 0;
    for (size_t i = 0; i < layout->count; i++) {
        lines += begins_line(layout, i);
    }
    return lines;
}

static void draw_row(const Layout *layout, size_t index, int line, int column) {
    const SimRow *row = &layout->rows[index];
    char text[2 * SIM_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s%s%s", row->call, *row->call && *row->marks ? " " : "",
                   row->marks);
    if (row->number) {
        char number[16];
        (void)snprintf(number, sizeof number, "%2u", row->number);
        pen_text(line, column, INK_PENCIL, number);
    }
    if (row->stale) {
        pen_text(line, column + NUMBER_WIDTH - 1, INK_HEADING, STALE_MARK);
    }
    pen_text(line, column + NUMBER_WIDTH, row->stale ? INK_STALE : INK_PAPER, text);
    if (!has_columns(layout)) {
        pen_text(line, column + COLUMN_WIDTH + 2, INK_PENCIL,
                 sim_side_title(row->side, pen_language()));
    }
}

/* Leaves out the first `skipped` lines. */
static void draw_rows(const Layout *layout, Box box, int skipped) {
    int line = -1 - skipped;
    for (size_t i = 0; i < layout->count; i++) {
        line += begins_line(layout, i);
        if (line >= 0 && line < box.height) {
            draw_row(layout, i, box.row + line,
                     box.column + column_of(layout, i) * (COLUMN_WIDTH + 1));
        }
    }
}

static void draw_heading(const Layout *layout, Box box) {
    if (!has_columns(layout)) {
        pen_centred(box.row, box, INK_PENCIL,
                    sim_commentary(layout->sim) == SIM_COMMENTARY_NONE
                        ? pen_say("No score sheet", "スコアシートなし")
                        : pen_say("Score sheet", "スコアシート"));
        return;
    }
    for (int i = 0; i < layout->side_count; i++) {
        pen_text(box.row, box.column + i * (COLUMN_WIDTH + 1) + NUMBER_WIDTH, INK_HEADING,
                 sim_side_title(layout->sides[i], pen_language()));
    }
}

static int limited(int value, int most) {
    value = value < most ? value : most;
    return value > 0 ? value : 0;
}

void paper_draw(Paper *paper, Box box) {
    const Layout layout = lay_out(paper->sim);
    bool explains_stale = layout.has_stale && box.height > PAPER_LEAST_HEIGHT;
    Box list = {box.row + 1, box.column, box.height - 2 - explains_stale, box.width};
    int lines = count_lines(&layout);
    int hidden = limited(lines - list.height, lines);
    paper->lines_back = limited(paper->lines_back, hidden);

    pen_fill(box, INK_PAPER);
    draw_heading(&layout, box);
    draw_rows(&layout, list, hidden - paper->lines_back);
    if (explains_stale) {
        pen_centred(list.row + list.height, box, INK_PENCIL,
                    pen_say("* wrong or out of date", "* まちがいか古い情報"));
    }
    if (hidden > 0) {
        pen_centred(box.row + box.height - 1, box, INK_PENCIL,
                    pen_say("PgUp, PgDn: more rows", "PgUp・PgDn でほかの行"));
    }
}
