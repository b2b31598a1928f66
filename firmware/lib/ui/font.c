/* The characters that seven segments can draw. */
#include "lib/ui/font.h"

#include "lib/flash.h"
#include "lib/ui/screen.h"

/*  A
 * F B
 *  G
 * E C
 *  D   */
enum { A = 1, B = 2, C = 4, D = 8, E = 16, F = 32, G = 64 };

#define FIRST_SHAPE '-'
#define SHAPE(character) [(character)-FIRST_SHAPE]

static const FLASH uint8_t font[] = {
    SHAPE('-') = G,
    SHAPE('_') = D,
    SHAPE('0') = A | B | C | D | E | F,
    SHAPE('1') = B | C,
    SHAPE('2') = A | B | D | E | G,
    SHAPE('3') = A | B | C | D | G,
    SHAPE('4') = B | C | F | G,
    SHAPE('5') = A | C | D | F | G,
    SHAPE('6') = A | C | D | E | F | G,
    SHAPE('7') = A | B | C,
    SHAPE('8') = A | B | C | D | E | F | G,
    SHAPE('9') = A | B | C | D | F | G,
    SHAPE('A') = A | B | C | E | F | G,
    SHAPE('C') = A | D | E | F,
    SHAPE('E') = A | D | E | F | G,
    SHAPE('F') = A | E | F | G,
    SHAPE('G') = A | C | D | E | F,
    SHAPE('H') = B | C | E | F | G,
    SHAPE('I') = E | F,
    SHAPE('J') = B | C | D | E,
    SHAPE('L') = D | E | F,
    SHAPE('O') = A | B | C | D | E | F,
    SHAPE('P') = A | B | E | F | G,
    SHAPE('S') = A | C | D | F | G,
    SHAPE('U') = B | C | D | E | F,
    SHAPE('V') = B | C | D | E | F,
    SHAPE('b') = C | D | E | F | G,
    SHAPE('c') = D | E | G,
    SHAPE('d') = B | C | D | E | G,
    SHAPE('h') = C | E | F | G,
    SHAPE('i') = E,
    SHAPE('n') = C | E | G,
    SHAPE('o') = C | D | E | G,
    SHAPE('r') = E | G,
    SHAPE('t') = D | E | F | G,
    SHAPE('u') = C | D | E,
    SHAPE('y') = B | C | D | F | G,
};

uint8_t font_segments(uint8_t digit) {
    uint8_t segments = digit & SEGMENT_DOT;
    uint8_t character = digit & (uint8_t)~SEGMENT_DOT;
    uint8_t shape = (uint8_t)(character - FIRST_SHAPE);
    uint8_t lone = (uint8_t)(character - FIRST_LONE_SEGMENT);
    if (shape < sizeof font) {
        segments |= font[shape];
    } else if (lone < LONE_SEGMENTS) {
        segments = (uint8_t)(segments | A << lone);
    }
    return segments;
}
