/* The ATmega328P's registers by data address, their bits as masks, and its vectors. */
#ifndef KAZU_SIM_CHIP_REGISTERS_H
#define KAZU_SIM_CHIP_REGISTERS_H

enum { RAM_START = 0x100, RAM_END = 0x8FF, PORTS = 3, TIMERS = 3 };

/* clang-format off */
enum {
    PINB = 0x23, DDRB, PORTB, /* ports C and D follow in the same order */
    TIFR0 = 0x35, TIFR1, TIFR2,
    PCIFR = 0x3B,
    EIMSK = 0x3D, GPIOR0,
    EECR = 0x3F, EEDR, EEARL, EEARH,
    TCCR0A = 0x44, TCCR0B, TCNT0, OCR0A, OCR0B,
    GPIOR1 = 0x4A,
    SPCR = 0x4C, SPSR, SPDR,
    ACSR = 0x50,
    SMCR = 0x53, MCUSR, MCUCR,
    SPMCSR = 0x57,
    WDTCSR = 0x60, CLKPR,
    PRR = 0x64,
    PCICR = 0x68,
    PCMSK0 = 0x6B,
    TIMSK0 = 0x6E, TIMSK1, TIMSK2,
    ADCL = 0x78, ADCH, ADCSRA, ADCSRB, ADMUX,
    DIDR0 = 0x7E,
    TCCR1A = 0x80, TCCR1B, TCCR1C,
    TCNT1 = 0x84, ICR1 = 0x86, OCR1A = 0x88, OCR1B = 0x8A,
    TCCR2A = 0xB0, TCCR2B, TCNT2, OCR2A, OCR2B,
    TWBR = 0xB8, TWSR, TWAR, TWDR, TWCR,
    UCSR0A = 0xC0, UCSR0B, UCSR0C,
    UBRR0L = 0xC4, UBRR0H, UDR0
};

enum { TOV = 0x01, OCFA = 0x02, OCFB = 0x04, ICF = 0x20 };                        /* TIFRn */
enum { EERE = 0x01, EEPE = 0x02, EEMPE = 0x04, EERIE = 0x08, EEPM = 0x30 };       /* EECR */
enum { SPR = 0x03, CPHA = 0x04, CPOL = 0x08, MSTR = 0x10, DORD = 0x20, SPE = 0x40,
       SPIE = 0x80 };                                                             /* SPCR */
enum { SPI2X = 0x01, WCOL = 0x40, SPIF = 0x80 };                                  /* SPSR */
enum { ACIE = 0x08, ACBG = 0x40, ACD = 0x80 };                                    /* ACSR */
enum { SE = 0x01, SM = 0x0E, SM_IDLE = 0x00, SM_POWER_DOWN = 0x04 };              /* SMCR */
enum { PORF = 0x01, EXTRF = 0x02, BORF = 0x04, WDRF = 0x08 };                     /* MCUSR */
enum { PUD = 0x10, BODSE = 0x20, BODS = 0x40 };                                   /* MCUCR */
enum { WDP = 0x27, WDP3 = 0x20, WDE = 0x08, WDCE = 0x10, WDIE = 0x40, WDIF = 0x80 }; /* WDTCSR */
enum { CLKPS = 0x0F, CLKPCE = 0x80 };                                             /* CLKPR */
enum { PRADC = 0x01, PRUSART = 0x02, PRSPI = 0x04, PRTIM1 = 0x08, PRTIM0 = 0x20,
       PRTIM2 = 0x40, PRTWI = 0x80 };                                             /* PRR */
enum { ADPS = 0x07, ADIE = 0x08, ADIF = 0x10, ADATE = 0x20, ADSC = 0x40, ADEN = 0x80 }; /* ADCSRA */
enum { MUX = 0x0F, ADLAR = 0x20, REFS = 0xC0 };                                   /* ADMUX */
enum { TWIE = 0x01, TWEN = 0x04, TWSTO = 0x10, TWSTA = 0x20, TWEA = 0x40, TWINT = 0x80 }; /* TWCR */
enum { TWPS = 0x03 };                                                             /* TWSR */
enum { UDRE = 0x20, TXC = 0x40, RXC = 0x80 };                                     /* UCSR0A */

enum {
    VECTOR_PCINT0 = 3, VECTOR_WATCHDOG = 6, VECTOR_TIMER2_COMPA, VECTOR_TIMER1_CAPT = 10,
    VECTOR_TIMER1_COMPA, VECTOR_TIMER0_COMPA = 14, VECTOR_SPI = 17, VECTOR_USART_RX,
    VECTOR_USART_UDRE, VECTOR_USART_TX, VECTOR_ADC, VECTOR_EEPROM, VECTOR_SPM = 25
};
/* clang-format on */

#endif
