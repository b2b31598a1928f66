/* dUEL's records. They share the six spare bytes of its score, so that a win changes no more pages
 * than any other move, and therefore stop sooner than other counts. */
#include "games/duel/records.h"

#include "games/duel/duel.h"
#include "lib/ui/list.h"

enum { RUN, LONGEST_RUN }; /* the score's own bytes */

/* The score's own long has four fields: from its lowest bits, the wins against EASy, FAIr and bESt,
 * and in the two bits that are left, PEEr's level. */
#define FIELD_BITS 10
#define LEVEL_FIELD 3
#define MOST_WINS 999

enum { FIGURE_RUN = BEST + 1, FIGURE_LEVEL };

OUT_OF_LINE static uint16_t field_of(const Score *score, uint8_t field) {
    return (uint16_t)(score->own_long >> (uint8_t)(field * FIELD_BITS)) & ((1U << FIELD_BITS) - 1);
}

uint8_t records_peer_level(const Score *score) {
    return (uint8_t)field_of(score, LEVEL_FIELD);
}

void records_add(Score *score, uint8_t opponent, DuelEnd end) {
    if (opponent == PAL) {
        return;
    }
    bool is_peer = opponent == PEER;
    uint8_t field = is_peer ? LEVEL_FIELD : opponent;
    uint16_t value = field_of(score, field);
    uint32_t step = UINT32_C(1) << (uint8_t)(field * FIELD_BITS);
    if (end == DUEL_WON && value < (is_peer ? PEER_LEVELS - 1 : MOST_WINS)) {
        score->own_long += step;
    } else if (end == DUEL_NOT_WON && is_peer && value != 0) {
        score->own_long -= step;
    }
    /* Past 255 the run starts again, by when the longest can grow no more. */
    uint8_t run = score->own_bytes[RUN] =
        (uint8_t)(end == DUEL_WON ? score->own_bytes[RUN] + 1 : 0);
    if (run > score->own_bytes[LONGEST_RUN]) {
        score->own_bytes[LONGEST_RUN] = run;
    }
}

void records_draw(const void *state, const Shared *shared, uint8_t figure, Screen *screen) {
    (void)state;
    const Score *score = shared->score;
    uint16_t value = field_of(score, figure == FIGURE_LEVEL ? LEVEL_FIELD : figure);
    screen_set_topic(screen, TOPIC_STATS_WINS);
    if (figure == FIGURE_RUN) {
        screen_set_topic(screen, TOPIC_STATS_RUN);
        value = score->own_bytes[LONGEST_RUN];
    } else if (figure == FIGURE_LEVEL) {
        screen_set_topic(screen, TOPIC_STATS_PEER);
        value++;
    }
    screen_figure(screen, list_item(TEXT("EASy|FAIr|bESt|run|PEEr"), figure), value);
}
