; Not a bootloader, but the marks of an LGT8F328P's, for the tests to put at 0x7400: how it starts,
; the registers by which it sets the clock and writes the flash, and its version.
; The facts are from github.com/dbuezas/lgt8fx, in lgt8f/bootloaders/lgt8fx8p.
#include <avr/io.h>

#define PMCR 0xF2

.macro put address, first, second
    ldi r24, \first
    sts \address, r24
    ldi r24, \second
    sts \address, r24
.endm

    clr r1
    ldi r24, lo8(RAMEND)
    ldi r25, hi8(RAMEND)
    out _SFR_IO_ADDR(SPH), r25
    out _SFR_IO_ADDR(SPL), r24
    put PMCR, 0x80, 0x93
    put EECR, 0x94, 0x92 ; erases 1 KB
    put EECR, 0xA4, 0xA2 ; writes four bytes
    .org 0x3FE
    .byte 0, 5
