/* The TM1638's serial interface: its timing rules, its commands, and its answer on DIO. */
#include "sim/parts/tm1638/tm1638.h"

#define STB (module_of(sim)->stb)
#define CLK (module_of(sim)->clk)
#define DIO (module_of(sim)->dio)

/* The least times. For the wait, the sheet's text asks for twice as much as its table. */
enum {
    CLOCK_PULSE_NS = 400,
    CLOCK_PERIOD_NS = 1000,
    STROBE_PULSE_NS = 1000,
    SET_UP_NS = 100,
    HOLD_NS = 100,
    CLOCK_TO_STROBE_NS = 1000,
    WAIT_NS = 2000
};

enum { KIND_MASK = 0xC0, KIND_DATA = 0x40, KIND_DISPLAY = 0x80, KIND_ADDRESS = 0xC0 };
enum { DATA_FORBIDDEN = 0x01, DATA_READ = 0x02, DATA_FIXED_ADDRESS = 0x04, DATA_TEST = 0x08 };
enum { DISPLAY_PULSE_WIDTH = 0x07, DISPLAY_ON = 0x08 };

static void require(Sim *sim, uint64_t since, int least_ns, const char *what) {
    require_ns(sim, since, least_ns, "TM1638", what);
}

static void pull_dio(Sim *sim, bool low) {
    Serial *serial = &module_of(sim)->serial;
    if (low != serial->pulls_dio) {
        serial->pulls_dio = low;
        wires_refresh(sim);
    }
}

static void take_command(Sim *sim, uint8_t command) {
    Serial *serial = &module_of(sim)->serial;
    Registers *registers = &module_of(sim)->registers;
    unsigned kind = command & KIND_MASK;
    serial->frame = FRAME_COMPLETE;
    if (kind == KIND_DATA && !(command & (DATA_FORBIDDEN | DATA_TEST))) {
        serial->reading = command & DATA_READ;
        serial->fixed_address = command & DATA_FIXED_ADDRESS;
        serial->frame = serial->reading ? FRAME_ANSWER : FRAME_COMPLETE;
    } else if (kind == KIND_DISPLAY) {
        registers->on = command & DISPLAY_ON;
        registers->pulse_width = command & DISPLAY_PULSE_WIDTH;
    } else if (kind == KIND_ADDRESS) {
        serial->address = command & (uint8_t)~KIND_MASK;
        serial->frame = FRAME_DATA;
    } else {
        fail(sim, SIM_FAULT_PROTOCOL, "TM1638: 0x%02X is not a command that may be used", command);
    }
}

static void take_byte(Sim *sim, uint8_t byte) {
    Serial *serial = &module_of(sim)->serial;
    if (serial->frame == FRAME_COMMAND) {
        take_command(sim, byte);
    } else if (serial->frame == FRAME_COMPLETE) {
        fail(sim, SIM_FAULT_PROTOCOL, "TM1638: 0x%02X followed a command that takes no data", byte);
    } else if (serial->reading) {
        fail(sim, SIM_FAULT_PROTOCOL, "TM1638: data came while it was set to read the keys");
    } else if (serial->address < DISPLAY_BYTES) {
        module_of(sim)->registers.display[serial->address] = byte;
        serial->address += !serial->fixed_address;
    }
}

static void clock_rises(Sim *sim) {
    Serial *serial = &module_of(sim)->serial;
    require(sim, serial->clock_fell_at, CLOCK_PULSE_NS, "CLK's low pulse");
    require(sim, serial->clock_rose_at, CLOCK_PERIOD_NS, "CLK's period");
    serial->clock_rose_at = now(sim);
    if (serial->frame == FRAME_ANSWER) {
        return;
    }
    require(sim, serial->dio_settled_at, SET_UP_NS, "DIO's set-up time");
    serial->byte = (uint8_t)(serial->byte >> 1 | (sim->wires.high & DIO ? 0x80 : 0));
    if (++serial->bits == 8) {
        serial->bits = 0;
        take_byte(sim, serial->byte);
    }
}

static void clock_falls(Sim *sim) {
    Serial *serial = &module_of(sim)->serial;
    require(sim, serial->clock_rose_at, CLOCK_PULSE_NS, "CLK's high pulse");
    serial->clock_fell_at = now(sim);
    if (serial->frame != FRAME_ANSWER) {
        return;
    }
    unsigned bit = serial->bits++;
    if (bit == 0) {
        require(sim, serial->clock_rose_at, WAIT_NS, "the wait before reading the keys");
    }
    if (bit < 8 * KEY_BYTES) {
        pull_dio(sim, !(module_of(sim)->registers.keys[bit / 8] >> bit % 8 & 1));
    } else {
        fail(sim, SIM_FAULT_PROTOCOL, "TM1638: more than %d bytes of keys were read", KEY_BYTES);
    }
}

/* A chip that lets go of STB, as in a reset, abandons the frame and breaks no rule. */
static void strobe_rises(Sim *sim) {
    Serial *serial = &module_of(sim)->serial;
    if (serial->frame != FRAME_NONE && (sim->wires.drive.high & STB)) {
        require(sim, serial->clock_rose_at, CLOCK_TO_STROBE_NS, "the time from CLK to STB's rise");
    }
    serial->strobe_rose_at = now(sim);
    serial->frame = FRAME_NONE;
    pull_dio(sim, false);
}

static void strobe_falls(Sim *sim) {
    Serial *serial = &module_of(sim)->serial;
    require(sim, serial->strobe_rose_at, STROBE_PULSE_NS, "STB's high pulse");
    serial->frame = FRAME_COMMAND;
    serial->bits = 0;
}

/* Left to the pull-up, DIO takes a while to rise. */
static void dio_changes(Sim *sim) {
    const Wires *wires = &sim->wires;
    Serial *serial = &module_of(sim)->serial;
    bool is_slow = wires->high & DIO & ~wires->drive.high;
    serial->dio_settled_at = is_slow ? wires->risen_at : now(sim);
    if (serial->frame != FRAME_NONE && (wires->high & STB) == 0) {
        require(sim, serial->clock_rose_at, HOLD_NS, "DIO's hold time");
    }
}

void serial_pins_changed(Sim *sim, uint32_t changed) {
    const Serial *serial = &module_of(sim)->serial;
    uint32_t high = sim->wires.high;
    if (changed & DIO) {
        dio_changes(sim);
    }
    if (changed & STB & ~high) {
        strobe_falls(sim);
    }
    bool abandoned = (high & STB) && !(sim->wires.drive.high & STB);
    if ((changed & CLK) && serial->frame != FRAME_NONE && !abandoned) {
        (high & CLK ? clock_rises : clock_falls)(sim);
    }
    if (changed & STB & high) {
        strobe_rises(sim);
    }
    if (serial->pulls_dio && (sim->wires.drive.high & DIO)) {
        fail(sim, SIM_FAULT_SHORT,
             "outputs fight on DIO: the chip drives it high and the TM1638 low");
    }
}
