; The courier: a program of one flash page that reads and writes the EEPROM for a computer whose
; bootloader cannot. It speaks only when asked, so left alone it changes nothing.
;
; A request is START, an address (low byte first, plus WRITES), sixteen bytes, and the CRC of all
; that, as in a slot of docs/save-format.md. The reply is the sixteen bytes that the EEPROM then has
; at the address. A request with a wrong CRC gets none.
#include <avr/io.h>

#define START 'K'
#define WRITES_BIT 7 /* of the address's high byte */
#define BLOCK_BYTES 16
#define AT_BLOCK 3
#define REQUEST_BYTES (AT_BLOCK + BLOCK_BYTES + 2)
#define CRC_START 0x4B01
#define CRC_POLYNOMIAL 0x8408

#define byte r16
#define present r17
#define bits_left r17
#define polynomial_low r18
#define polynomial_high r19
#define crc_low r24
#define crc_high r25
/* X is the EEPROM's address, Y points at the serial port, and Z into the request. */
#define SERIAL(register) Y + register - UCSR0A

    ldi byte, 0 ; the computer puts its baud rate's divisor into this instruction
    ldi YL, lo8(UCSR0A)
    ldi YH, hi8(UCSR0A)
    std SERIAL(UBRR0L), byte
    ldi byte, _BV(U2X0)
    std SERIAL(UCSR0A), byte
    ldi byte, _BV(RXEN0) | _BV(TXEN0)
    std SERIAL(UCSR0B), byte
    ldi polynomial_low, lo8(CRC_POLYNOMIAL)
    ldi polynomial_high, hi8(CRC_POLYNOMIAL)
    ldi ZH, hi8(RAMSTART)

await_request:
    ldi ZL, 0
    ldi crc_low, lo8(CRC_START)
    ldi crc_high, hi8(CRC_START)
receive:
    ldd byte, SERIAL(UCSR0A)
    sbrs byte, RXC0
    rjmp receive
    ldd byte, SERIAL(UDR0)
    st Z+, byte
    eor crc_low, byte
    ldi bits_left, 8
1:  lsr crc_high
    ror crc_low
    brcc 2f
    eor crc_low, polynomial_low
    eor crc_high, polynomial_high
2:  dec bits_left
    brne 1b
    lds byte, RAMSTART
    cpi byte, START
    brne await_request
    cpi ZL, REQUEST_BYTES
    brne receive
    or crc_low, crc_high ; bytes that are followed by their own CRC leave zero
    brne await_request

    ldi ZL, 1
    ld XL, Z+
    ld XH, Z+
    bst XH, WRITES_BIT
    andi XH, hi8(E2END)
    out _SFR_IO_ADDR(EEARH), XH ; a block never crosses a multiple of 256
next_byte:
    out _SFR_IO_ADDR(EEARL), XL
    inc XL
    ld byte, Z+
    sbi _SFR_IO_ADDR(EECR), EERE
    in present, _SFR_IO_ADDR(EEDR)
    brtc send
    cp present, byte
    breq send
    out _SFR_IO_ADDR(EEDR), byte
    sbi _SFR_IO_ADDR(EECR), EEMPE
    sbi _SFR_IO_ADDR(EECR), EEPE
1:  sbic _SFR_IO_ADDR(EECR), EEPE
    rjmp 1b
    sbi _SFR_IO_ADDR(EECR), EERE
    in present, _SFR_IO_ADDR(EEDR)
send:
    ldd byte, SERIAL(UCSR0A)
    sbrs byte, UDRE0
    rjmp send
    std SERIAL(UDR0), present
    cpi ZL, AT_BLOCK + BLOCK_BYTES
    brne next_byte
    rjmp await_request

    .org SPM_PAGESIZE, 0xFF ; the assembler stops if the program is longer
