/* Usage: arduino BOARD IMAGE.hex RESET_VECTOR EEPROM
 * An Uno or Nano, for arduino.py and for the page's tests. It answers each line with one line:
 *   reset      pulse the reset pin
 *   baud       give the baud rate that the serial port is set to
 *   send HEX   put these bytes on the serial line, and give what the chip sent meanwhile
 *   listen MS  give the chip's reply, or nothing if this time passes first
 *   now        give the chip's time in ms
 *   memories   give the flash and the EEPROM, in hex
 *   resets     give the number of watchdog resets
 * and a line of a kazu-sim script with "ok" or what went wrong.
 * The chip's time passes only while a line is carried out, so a slow host cannot be noticed. */
#include <stdlib.h>
#include <string.h>

#include <avr_uart.h>
#include <sim_avr.h>

#include "sim/boards.h"
#include "sim/chip/registers.h"
#include "sim/script/script.h"

enum { FRAME_BITS = 10, QUIET_FRAMES = 3, DOUBLE_SPEED = 2 };

static Sim *sim;
static unsigned long replied_bytes;

static avr_irq_t *uart(int which) {
    return avr_io_getirq(sim_avr(sim), AVR_IOCTL_UART_GETIRQ('0'), which);
}

static void on_reply(avr_irq_t *irq, uint32_t byte, void *context) {
    (void)irq, (void)context;
    printf("%02x", byte);
    replied_bytes++;
}

static unsigned cycles_per_bit(void) {
    const uint8_t *data = sim_avr(sim)->data;
    return (data[UCSR0A] & DOUBLE_SPEED ? 8U : 16U) * (data[UBRR0L] + 1U);
}

static uint64_t cycles_per_frame(void) {
    return (uint64_t)FRAME_BITS * cycles_per_bit();
}

static void send(const char *hex) {
    replied_bytes = 0;
    for (; hex[0] && hex[1]; hex += 2) {
        avr_raise_irq(uart(UART_IRQ_INPUT), (uint32_t)strtoul((char[]){hex[0], hex[1], 0}, 0, 16));
        sim_run(sim, cycles_per_frame());
    }
}

/* A reply pauses only for the EEPROM. Apart from that, it is whole once the line falls quiet. */
static void listen(double ms) {
    uint64_t give_up = sim_now(sim) + sim_cycles(sim, ms);
    unsigned long before;
    do {
        before = replied_bytes;
    } while (
        sim_run(sim, QUIET_FRAMES * cycles_per_frame()) &&
        (replied_bytes ? replied_bytes != before || sim_eeprom_busy(sim) : sim_now(sim) < give_up));
    replied_bytes = 0;
}

static void print_hex(const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        printf("%02x", bytes[i]);
    }
}

static void play(char *line) {
    SimError error;
    FILE *file = fmemopen(line, strlen(line), "r");
    ScriptStatus status = script_run(&(Script){.sim = sim, .out = stderr}, file, &error);
    (void)fclose(file);
    printf("%s", status == SCRIPT_DONE ? "ok" : error.cause);
}

static void answer(char *line) {
    if (strcmp(line, "reset\n") == 0) {
        sim_reset(sim);
    } else if (strcmp(line, "baud\n") == 0) {
        printf("%u", sim_hz(sim) / cycles_per_bit());
    } else if (strncmp(line, "send ", strlen("send ")) == 0) {
        send(line + strlen("send "));
    } else if (strncmp(line, "listen ", strlen("listen ")) == 0) {
        listen(strtod(line + strlen("listen "), NULL));
    } else if (strcmp(line, "now\n") == 0) {
        printf("%.3f", sim_ms(sim, sim_now(sim)));
    } else if (strcmp(line, "memories\n") == 0) {
        print_hex(sim_avr(sim)->flash, SIM_FLASH_BYTES);
        print_hex(sim_eeprom(sim), SIM_EEPROM_BYTES);
    } else if (strcmp(line, "resets\n") == 0) {
        printf("%u", sim_status(sim).watchdog_resets);
    } else {
        play(line);
    }
    printf("\n");
    (void)fflush(stdout);
}

static bool read_eeprom(const char *path, uint8_t *eeprom) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    bool whole = fread(eeprom, SIM_EEPROM_BYTES, 1, file) == 1;
    return fclose(file) == 0 && whole;
}

int main(int count, char **arguments) {
    static SimImage image;
    uint8_t eeprom[SIM_EEPROM_BYTES];
    SimError error;
    SimBoard board;
    if (count != 5 || !board_named(arguments[1], &board) ||
        !sim_image_load(&image, arguments[2], &error) || !read_eeprom(arguments[4], eeprom)) {
        (void)fputs("usage: arduino BOARD IMAGE.hex RESET_VECTOR EEPROM\n", stderr);
        return 2;
    }
    sim = sim_create(&(SimConfig){.image = &image,
                                  .eeprom = eeprom,
                                  .board = board,
                                  .reset_vector = (uint16_t)strtoul(arguments[3], NULL, 0)});
    avr_irq_register_notify(uart(UART_IRQ_OUTPUT), on_reply, NULL);
    char line[LINE_MAX_BYTES];
    while (fgets(line, sizeof line, stdin)) {
        answer(line);
    }
    sim_destroy(sim);
    return 0;
}
