#!/usr/bin/env bash
# A new board is one folder, and can pair any display with any keypad.
set -u
. tests/support/scratch.sh
. tests/support/images.sh
next=$(boards | wc -l)

# add_board NAME NUMBER DISPLAY KEYS: with the Kazu board's pins, and these for the module.
add_board() {
    mkdir "$work/board/$1"
    cat >"$work/board/$1/board.mk" <<END
BOARD_NUMBER := $2
BOARD_TITLE_EN := Ken's "$1"
BOARD_DISPLAY := $3
BOARD_KEYS := $4
include board/arduino.mk
END
    cat >"$work/board/$1/pins.h" <<END
#include "../kazu/pins.h"
#define PIN_STB PORT_B(0)
#define PIN_CLK PORT_B(4)
#define PIN_DIO PORT_D(2)
END
}

it_is_built_listed_and_played() {
    make_scratch GAMES='hit duel coins' BOARD="$1"
    "$work/build/kazu-sim" --help | grep -F "Ken's \"$1\" (16 MHz, 5 V)"
    for play in hit coins-people sleep; do
        BUILD=$work/build play_on "$1" "tests/plays/$play.play"
    done
}

the_display_brings_its_held_keys_and_its_coins() {
    BUILD=$work/build play_on module-matrix - --vcd "$work/pins.vcd" <<<'expect 1 HIt
        press 3 1 1
        expect-coin 0 14 on
        down 4
        expect 12335'
    grep PB0_stb "$work/pins.vcd"
}

# a_slip_is_named FILE EDIT WORDS
a_slip_is_named() {
    sed -i.sound "$2" "$work/board/module-matrix/$1"
    make_scratch BOARD=module-matrix >"$work/said" 2>&1 || true
    mv "$work/board/module-matrix/$1"{.sound,}
    grep "$3" "$work/said"
}

copy_firmware
tar -c --exclude web sim | tar -C "$work" -x
add_board module-matrix "$next" tm1638 matrix
add_board scanned-module $((next + 1)) scanned tm1638
printf '%s\n' '#undef PIN_BANK0' '#define PIN_WS2812 PORT_C(4)' >>"$work/board/module-matrix/pins.h"

check it_is_built_listed_and_played module-matrix
check it_is_built_listed_and_played scanned-module
check the_display_brings_its_held_keys_and_its_coins
check a_slip_is_named pins.h 's/PORT_D(2)/PORT_D(4)/' 'PIN_DIO and PIN_ROW0 are both on PORT_D(4)'
check a_slip_is_named board.mk 's/:= matrix/:= marix/' 'the keys must be one of: .*matrix'
check a_slip_is_named board.mk 's/NUMBER := .*/NUMBER := 1/' 'with no gap or repeat'
check a_slip_is_named board.mk '/^include/d' 'BOARD_CLOCK_HZ must be a whole number'
