/* The keys as a matrix on the chip's pins. It has no diodes, so three of them make a ghost. */
#include "sim/parts/board.h"

typedef struct {
    uint32_t rows[SIM_KEY_ROWS], columns[SIM_KEY_COLUMNS]; /* their pins */
    uint32_t nets[SIM_KEY_ROWS]; /* the groups of pins that closed contacts join */
    unsigned net_count;
} Matrix;

static void attach(Sim *sim) {
    static const char *const rows[] = {"PIN_ROW0", "PIN_ROW1", "PIN_ROW2", "PIN_ROW3"};
    static const char *const columns[] = {"PIN_COLUMN0", "PIN_COLUMN1", "PIN_COLUMN2",
                                          "PIN_COLUMN3"};
    Matrix *matrix = sim->board->keys;
    for (unsigned line = 0; line < SIM_KEY_ROWS; line++) {
        matrix->rows[line] = board_pin(sim, rows[line]);
        matrix->columns[line] = board_pin(sim, columns[line]);
        sim->pulls.slow |= matrix->rows[line] | matrix->columns[line];
    }
}

static uint32_t columns_on_row(const Matrix *matrix, const Keypad *keypad, unsigned row) {
    uint32_t columns = 0;
    for (unsigned column = 0; column < SIM_KEY_COLUMNS; column++) {
        if (keypad->closed >> sim_key_at(row, column) & 1) {
            columns |= matrix->columns[column];
        }
    }
    return columns;
}

/* Adds a net, which swallows those that it touches. */
static void join(Matrix *matrix, uint32_t net) {
    unsigned kept = 0;
    for (unsigned i = 0; i < matrix->net_count; i++) {
        if (matrix->nets[i] & net) {
            net |= matrix->nets[i];
        } else {
            matrix->nets[kept++] = matrix->nets[i];
        }
    }
    matrix->nets[kept] = net;
    matrix->net_count = kept + 1;
}

static void rewire(Sim *sim) {
    Matrix *matrix = sim->board->keys;
    matrix->net_count = 0;
    for (unsigned row = 0; row < SIM_KEY_ROWS; row++) {
        uint32_t columns = columns_on_row(matrix, &sim->board->keypad, row);
        if (columns) {
            join(matrix, columns | matrix->rows[row]);
        }
    }
    wires_refresh(sim);
}

static void report_short(Sim *sim, uint32_t high, uint32_t low) {
    int from = __builtin_ctz(high);
    int to = __builtin_ctz(low);
    fail(sim, SIM_FAULT_SHORT, "outputs fight through the keys: P%c%d is high and P%c%d is low",
         'B' + PIN_PORT(from), PIN_BIT(from), 'B' + PIN_PORT(to), PIN_BIT(to));
}

/* Spreads the drive over the pins that closed keys join. */
static Drive spread(Sim *sim, Drive drive) {
    const Matrix *matrix = sim->board->keys;
    for (unsigned i = 0; i < matrix->net_count; i++) {
        uint32_t net = matrix->nets[i];
        if ((net & drive.high) && (net & drive.low)) {
            report_short(sim, net & drive.high, net & drive.low);
        }
        drive.low |= net & drive.low ? net : 0;
        drive.high |= net & drive.high ? net : 0;
        drive.pulled_up |= net & drive.pulled_up ? net : 0;
    }
    return drive;
}

const Part MATRIX_PART = {
    .name = "matrix",
    .state_bytes = sizeof(Matrix),
    .attach = attach,
    .drive = spread,
    .contacts_changed = rewire,
};
