/* The toy on the host. Screens are drawn in the firmware's font, and read in the simulator's. */
#include "tests/support/host/rig.h"

#include "games/coins/coins.h"
#include "lib/ui/font.h"
#include "lib/ui/list.h"
#include "sim/keys.h"
#include "sim/text.h"

#include <string.h>

#define BYTE_WRITE_US 3400
#define REFUSAL_BELOW_HZ 1500
#define LONGEST_THOUGHT_STEPS 5000

Rig rig;

static uint8_t read_eeprom(uint16_t address) {
    assert_true(address < EEPROM_BYTES);
    return rig.eeprom.bytes[address];
}

static void write_for(unsigned ms) {
    rig.byte_us += ms * 1000;
    for (; rig.bytes_left != 0; rig.bytes_left--) {
        unsigned at = SLOT_BYTES - rig.bytes_left;
        ByteWrite write = {(uint16_t)(rig.out.write.address + at), rig.out.write.bytes[at]};
        if (read_eeprom(write.address) == write.value) {
            continue;
        }
        if (rig.byte_us < BYTE_WRITE_US) {
            return;
        }
        rig.byte_us -= BYTE_WRITE_US;
        rig.eeprom.bytes[write.address] = write.value;
        rig.wear[write.address]++;
        if (rig.logged < MAX_LOGGED_WRITES) {
            rig.log[rig.logged++] = write;
        }
    }
    rig.byte_us = 0;
}

static void hear(const Frame *frame) {
    if (frame->kind == FRAME_TOPIC) {
        assert_int_equal(frame->bytes[0], HELP_STAMP);
        rig.heard.item = frame->bytes[1];
        rig.heard.topic = frame->bytes[2];
        rig.heard.figure = frame->bytes[3];
        memcpy(rig.heard.digits, &frame->bytes[4], SCREEN_DIGITS);
        memcpy(rig.heard.notice, &frame->bytes[4 + SCREEN_DIGITS], SCREEN_DIGITS);
        rig.heard.rows = 0;
    } else if (frame->kind == FRAME_ROW) {
        assert_true(rig.heard.rows < MAX_SHEET_ROWS);
        rig.heard.sheet[rig.heard.rows++] = *frame;
    }
    if (frame->kind != FRAME_NONE) {
        rig.heard.is_whole = frame->kind == FRAME_END;
    }
}

static void step(void) {
    rig.in.contacts = rig.closed;
    rig.in.writing = rig.bytes_left != 0;
    toy_step(&rig.toy, &rig.in, &rig.out);
    hear(&rig.out.frame);
    rig.in.woke = rig.asleep = rig.out.sleep;
    if (rig.out.has_write) {
        assert_int_equal(rig.bytes_left, 0);
        rig.bytes_left = SLOT_BYTES;
    }
    rig.tones += rig.out.tone_hz != 0 && rig.out.tone_hz != rig.last_tone_hz;
    rig.last_tone_hz = rig.out.tone_hz;
}

void wait_ms(unsigned ms) {
    while (ms != 0 && !rig.asleep) {
        unsigned nap_ms = rig.toy.open.shared.thinking ? rig.slice_ms : rig.out.wait_ms;
        if (rig.bytes_left != 0 && nap_ms > 4) {
            nap_ms = 4;
        }
        nap_ms = nap_ms < ms ? nap_ms : ms;
        ms -= nap_ms;
        rig.now_ms += nap_ms;
        rig.in.now_ms = (uint16_t)(rig.in.now_ms + nap_ms);
        write_for(nap_ms);
        step();
    }
    rig.now_ms += ms;
}

void rig_set_contacts(Contacts closed) {
    bool further = closed & ~rig.closed;
    rig.closed = closed;
    if (further || !rig.asleep) {
        step();
    }
}

void rig_set_supply(uint16_t mv) {
    rig.in.supply_mv = mv;
}

void rig_power_on(uint32_t noise) {
    memset(&rig.toy, 0, sizeof rig.toy);
    memset(&rig.out, 0, sizeof rig.out);
    rig.in.now_ms = 0;
    rig.in.woke = false;
    rig.bytes_left = rig.byte_us = rig.tones = 0;
    toy_init(&rig.toy, read_eeprom, noise);
    step();
}

void rig_new(uint32_t noise) {
    memset(&rig, 0, sizeof rig);
    memset(&rig.eeprom, 0xFF, sizeof rig.eeprom);
    rig.slice_ms = 2;
    rig_set_supply(4500);
    rig_power_on(noise);
}

static void finish_thinking(void) {
    for (int steps = 0; rig.toy.open.shared.thinking || rig.toy.open.shared.screen_waits; steps++) {
        assert_true(steps < LONGEST_THOUGHT_STEPS);
        wait_ms(rig.slice_ms);
    }
}

void settle(void) {
    finish_thinking();
    do {
        wait_ms(1);
    } while (!rig.asleep && (rig.out.wait_ms == 0 || rig.bytes_left != 0) &&
             !rig.toy.open.shared.thinking);
}

Contacts contact_of(Key key) {
    unsigned place = 0;
    while (sim_key_at(place / 4, place % 4) != (SimKey)key) {
        place++;
    }
    return (Contacts)(1U << place);
}

void tap(Key key) {
    rig_set_contacts(rig.closed | contact_of(key));
    wait_ms(40);
    rig_set_contacts(rig.closed & (Contacts)~contact_of(key));
    wait_ms(40);
}

void press(const char *keys) {
    SimKey parsed[128];
    size_t count = 0;
    SimError error;
    assert_true(strlen(keys) <= COUNT_OF(parsed) && sim_keys_parse(keys, parsed, &count, &error));
    for (size_t i = 0; i < count; i++) {
        tap((Key)parsed[i]);
        finish_thinking();
    }
}

void enter(Number number) {
    for (uint8_t place = 0; place < number_length(number); place++) {
        tap(number_digit(number, place));
    }
    press("OK");
}

const uint8_t *segments_of(const uint8_t *digits) {
    static uint8_t segments[SCREEN_DIGITS];
    for (int place = 0; place < SCREEN_DIGITS; place++) {
        segments[place] = font_segments(digits[place]);
    }
    return segments;
}

const uint8_t *shown_segments(void) {
    return segments_of(rig.out.screen.digits);
}

bool is_showing(const char *pattern) {
    return !rig.asleep && sim_shows(shown_segments(), pattern);
}

bool comes_to_show(const char *pattern) {
    for (int ms = 0; ms < 3000 && !is_showing(pattern); ms++) {
        wait_ms(1);
    }
    return is_showing(pattern);
}

const char *shown_text(void) {
    static char text[SIM_TEXT_SIZE];
    sim_text(shown_segments(), text);
    return rig.asleep ? "(asleep)" : text;
}

Number shown_number(uint8_t place, uint8_t length) {
    Number number = NO_NUMBER;
    for (uint8_t i = 0; i < length; i++) {
        char character = sim_character(shown_segments()[place + i]);
        assert_in_range(character, '0', '9');
        number = number_with_digit(number, i, (uint8_t)(character - '0'));
    }
    return number;
}

bool refuses(const char *key) {
    wait_ms(150); /* for the dots of an earlier refusal */
    Screen before = rig.out.screen;
    press(key);
    bool refused = rig.out.tone_hz != 0 && rig.out.tone_hz < REFUSAL_BELOW_HZ;
    for (int place = 0; place < SCREEN_DIGITS; place++) {
        refused = refused && rig.out.screen.digits[place] == (before.digits[place] | SEGMENT_DOT);
    }
    return refused;
}

Cursor saved_game(uint8_t item) {
    Page *first = &rig.toy.memory.store.pages[items[item].first_page + 1];
    return (Cursor){.page = first, .pages_left = (uint8_t)(items[item].pages - 1)};
}

Score score_of(uint8_t item) {
    static uint8_t state[GAME_STATE_BYTES];
    static Shared shared = {.memory = &rig.toy.memory};
    memory_unpack_item(&shared, item, (Lasting){0}, state);
    return *shared.score;
}

void set_score(uint8_t item, Score score) {
    static Shared shared = {.memory = &rig.toy.memory};
    *shared.score = score;
    memory_pack_score(&shared, item);
}

Kenta kenta_now(void) {
    assert_ptr_equal(rig.toy.open.game, &coins_game);
    return ((const Coins *)&rig.toy.open.state)->kenta[NIM_LAST_LOSES];
}

Key key_of_item(uint8_t item) {
    return (Key)(list_item(item_texts, item)[0] - '0');
}

static Number saved_number(uint8_t item, uint8_t offset) {
    Cursor in = saved_game(item);
    in.offset = offset;
    return read_word(&in);
}

Number hit_secret(void) {
    return saved_number(ITEM_hit_game, 0);
}

Number duel_secret(void) {
    return saved_number(ITEM_duel_game, 2);
}

Number wrong_call(Number secret) {
    Number swapped = number_with_digit(secret, 0, number_digit(secret, 1));
    return number_with_digit(swapped, 1, number_digit(secret, 0));
}
