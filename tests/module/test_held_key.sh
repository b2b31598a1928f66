#!/usr/bin/env bash
# A held key says where you are, on the module, and not where there are coins.
set -u
. tests/support/tap.sh
. tests/support/images.sh

every_game_says_where() {
    local play=tests/module/held-key.play
    if ! has_cards tm1638; then
        sed '/^# CArdS/,/^$/d' "$play" >"$work/play" && play=$work/play
    fi
    play_on tm1638 "$play"
}

the_usual_screen_is_back_as_a_press_ends() {
    play_on tm1638 - <<<'expect 1 HIt
        press 3 1 1 4
        show' | grep -F '"text":"r4 -1'
}

the_digits_stay_on() {
    play_on "$1" - <<<'expect 1 HIt
        press 3 1 1
        down 4
        wait 200
        show' | grep -F '"text":"r4 -1'
}

check every_game_says_where
check the_usual_screen_is_back_as_a_press_ends
check the_digits_stay_on kazu
