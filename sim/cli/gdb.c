/* simavr's gdb server, open to this computer only. */
#include "sim/cli/gdb.h"

#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

#include <sim_avr.h>
#include <sim_gdb.h>

/* The server has no password, and asks for every interface. sim.mk links it statically and with
 * --wrap=bind, which sends its call here; the linker gives the two names. */
int real_bind(int socket, const struct sockaddr *address, socklen_t size) __asm__("__real_bind");
int bind_loopback(int socket, const struct sockaddr *address,
                  socklen_t size) __asm__("__wrap_bind");

int bind_loopback(int socket, const struct sockaddr *address, socklen_t size) {
    struct sockaddr_in loopback;
    if (address->sa_family != AF_INET || size != sizeof loopback) {
        errno = EAFNOSUPPORT;
        return -1;
    }
    memcpy(&loopback, address, size);
    loopback.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return real_bind(socket, (const struct sockaddr *)&loopback, size);
}

static void write_watched(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
    (void)context;
    avr_core_watch_write(avr, address, value);
}

/* simavr takes the first bytes of RAM for registers, and would miss watchpoints on them. */
static void watch_low_ram(avr_t *avr) {
    for (unsigned address = avr->ioend + 1U; address < AVR_IO_TO_DATA(MAX_IOs); address++) {
        avr_register_io_write(avr, (avr_io_addr_t)address, write_watched, NULL);
    }
}

bool gdb_listen(Sim *sim, unsigned port, SimError *error) {
    avr_t *avr = sim_avr(sim);
    error->line = 0;
    avr->gdb_port = (int)port;
    if (!freopen("/dev/null", "w", stdout) || avr_gdb_init(avr) != 0) {
        return sim_refuse(error, "cannot listen on 127.0.0.1:%u: %s", port, strerror(errno));
    }
    watch_low_ram(avr);
    avr->state = cpu_Stopped;
    return true;
}

void gdb_serve(Sim *sim) {
    if (sim_status(sim).asleep) {
        avr_t *avr = sim_avr(sim);
        avr_cycle_count_t cycle = avr->cycle; /* in simavr 1.8, `monitor reset` zeroes it */
        avr_gdb_processor(avr, 0);
        avr->cycle = cycle;
    }
}
