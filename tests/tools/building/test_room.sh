#!/usr/bin/env bash
# What the build leaves out, and what it advises, when users' games do not fit.
set -u
. tests/support/scratch.sh

# add_heavy_game NAME KEY BYTES: a game that shows its key, and has a table of that size.
add_heavy_game() {
    mkdir -p "$work/firmware/games/$1"
    cat >"$work/firmware/games/$1/$1.c" <<END
#include "games/game.h"
static const FLASH uint8_t table[$3] = {$2, 1};
static Reaction handle(void *state, Shared *shared, Event event) {
    (void)shared;
    *(uint8_t *)state = event;
    return REACT_CLICK;
}
static void draw(const void *state, const Shared *shared, Screen *screen) {
    (void)shared;
    screen_digit(screen, table[*(const uint8_t *)state]);
}
const FLASH Game $1_game = {.handle = handle, .draw = draw};
END
    add_item <<<"    ITEM(\"$2 bIG\", $1_game, 0) \\"
}

test_cards_makes_way_and_the_build_says_so() {
    add_heavy_game big 9 2500
    make_scratch build/kazu.hex | grep 'kazu.elf leaves CArdS out'
    # shellcheck disable=SC2119 # it needs no options here
    play_scratch <<<'expect 1 HIt
        press UP UP
        expect 7 SAFE
        press 9
        expect 9'
}

test_a_game_that_is_named_is_never_dropped() {
    make_scratch GAMES="big hit duel coins read safe cards" build/kazu.hex 2>&1 |
        grep 'bytes too much flash'
    [[ ! -e $work/build/kazu.hex ]]
}

test_the_advice_drops_ours_and_works() {
    add_heavy_game huge 0 7000
    make_scratch build/kazu.hex 2>&1 | sed -n 's/^ *make GAMES="\(.*\)"$/\1/p' >"$work/advice"
    grep -w big "$work/advice" | grep -w huge
    make_scratch GAMES="$(<"$work/advice")" build/kazu.hex
}

# A newer Nano passes for an Uno, so neither a user's game nor GAMES may buy an Uno more room.
test_an_uno_has_no_more_room_than_a_nano() {
    local uno=build/kazu-uno.hex
    make_scratch $uno 2>&1 | grep 'too much flash.*BOARD=uno has 30720'
    make_scratch GAMES="huge big hit duel coins read safe" $uno 2>&1 |
        grep 'too much flash.*BOARD=uno has 30720'
    [[ ! -e $work/$uno ]]
}

copy_firmware
run_steps
