#!/usr/bin/env bash
# The toys that releases stored, opened on each image of this one.
set -u
. tests/support/tap.sh
. tests/support/images.sh

# opens_whole RELEASE BOARD
opens_whole() {
    local folder=tests/released/$1
    cp "$folder/toy.eeprom" "$work"
    play_suited "$2" "$folder/opens.play" --eeprom "$work/toy.eeprom"
}

# Each toy was left in CArdS, so an image that lacks it cannot follow the play.
for toy in tests/released/*/toy.eeprom; do
    for board in $(boards); do
        if has_cards "$board"; then
            check opens_whole "$(basename "${toy%/*}")" "$board"
        fi
    done
done
