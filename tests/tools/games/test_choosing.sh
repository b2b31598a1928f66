#!/usr/bin/env bash
# make GAMES=: which games an image has, and what becomes of the others' saved pages.
set -u
. tests/support/scratch.sh
memory=$work/toy.eeprom

test_an_unknown_name_lists_the_known_ones() {
    make_scratch GAMES="hit chess" build/kazu.hex 2>&1 | grep 'chess.*choose among.* coins .*duel hit read'
}

test_an_item_keeps_its_number() {
    make_scratch GAMES="read duel" build/kazu.hex && play_scratch <<'END'
expect 2 dUEL
press 1 3 DOWN
expect 4 rEAd
press 5
expect dUEL
press 1 3 4
expect rEAd
END
}

# Enough saves to go round the ring of slots several times, and both kinds of wiping.
test_a_game_that_is_left_out_keeps_all_that_it_saved() {
    cp tests/released/1.0.0/format-1.eeprom "$memory" && {
        echo 'expect 2 dUEL'
        echo 'press 6 UP UP OK 2 UP OK 2 MENU 4 2 DOWN OK'
        for _ in {1..120}; do echo 'press 01 OK DEL'; done
        echo 'press MENU'
        echo 'wait 500'
    } | play_scratch --eeprom "$memory" &&
        "$kazu_sim" --firmware "$BUILD/kazu.hex" --eeprom "$memory" --script - <<'END'
expect 1 HIt
press 1 1
expect 6789H1b2
press MENU 3 1
expect 12040 P1
press MENU 5 DOWN
expect "PLAy   9"
press 4 DOWN
expect "PLAy   1"
press 4 UP UP
expect "LEArn 45"
END
}

test_the_next_build_has_every_game_again() {
    make_scratch build/kazu.hex && play_scratch <<<'expect 1 HIt
        press UP
        expect 8 CArdS'
}

test_stats_says_so_if_no_game_has_pages() {
    mkdir "$work/firmware/games/dice"
    cat >"$work/firmware/games/dice/dice.c" <<'END'
#include "games/game.h"
static Reaction handle(void *state, Shared *shared, Event event) {
    (void)state, (void)shared, (void)event;
    return REACT_CLICK;
}
static void draw(const void *state, const Shared *shared, Screen *screen) {
    (void)state, (void)shared, (void)screen;
}
const FLASH Game dice_game = {.handle = handle, .draw = draw};
END
    add_item <<<$'    ITEM("9 dICE", dice_game, 0) \\'
    make_scratch GAMES=dice build/kazu.hex
    play_scratch <<<'expect 5 StAtS
        press 5 DOWN UP 9 OK
        expect nonE
        press DEL
        expect 5 StAtS'
    sed -i /dice_game/d "$work/firmware/core/items.h" && rm -r "$work/firmware/games/dice"
}

test_two_items_cannot_share_a_page() {
    add_item <<<$'    ITEM("9 tEn", ten_game, 2, .id = 20, .first_page = 14) \\' &&
        make_scratch build/kazu.hex 2>&1 | grep 'hit_game and ten_game both have page 14'
}

test_two_items_cannot_share_a_number() {
    sed -i /ten_game/d "$work/firmware/core/items.h"
    add_item <<<$'    ITEM("7 tEn", ten_game, 2) \\'
    make_scratch build/kazu.hex 2>&1 | grep 'safe_game and ten_game are both number 7'
}

copy_firmware
run_steps
