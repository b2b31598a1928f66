#!/usr/bin/env bash
# Users' games come, go, move and grow, and one toy is flashed with each image in turn.
set -u
. tests/support/scratch.sh
games=$work/firmware/games
lock=$games/saves.lock
placed=build/generated/placed_items.h

# have NUMBER:NAME:PAGES[:LASTING]...: these are the users' games now, in this order. Each is a copy
# of a game that counts its key presses in lasting data.
have() {
    local game number name pages lasting
    cp "$work/our-items.h" "$work/firmware/core/items.h"
    rm -rf "$games"/my_*
    for game; do
        IFS=: read -r number name pages lasting <<<"$game"
        mkdir "$games/my_$name"
        sed "s/extras_game/my_${name}_game/" tests/tools/games/extras/extras.c >"$games/my_$name/game.c"
        printf 'menu\nen: This is %s.\n' "$name" >"$games/my_$name/help.txt"
        add_item <<<"    ITEM(\"$number tunE\", my_${name}_game, $pages, .lasting_pages = ${lasting:-1}) \\"
    done
}

# flash_and_play LINE...
flash_and_play() {
    make_scratch -j2 GAMES="$(cd "$games" && echo my_*)" build/kazu.hex
    printf '%s\n' 'wait 300' 'press MENU' "$@" | play_scratch --eeprom "$work/toy.eeprom"
}

# places: the id, the first page and the first lasting page of each user's game.
places() {
    make_scratch --silent "$placed"
    awk -F '[ ,"}]+' '/"my_/ { print $5, $7, $8, $9 }' "$work/$placed" | xargs
}

# Release 1.2.0 had no lock file, and gave out just these.
test_with_no_lock_file_games_are_placed_as_stored_toys_have_them() {
    have 9:a:2 0:b:2:2
    [[ $(places) == 'my_a_game 7 34 36 my_b_game 8 48 50' ]]
    rm "$lock"
    have 9:a:6
    [[ $(places) == 'my_a_game 7 48 54' ]]
    rm "$lock"
    make_scratch "$placed" && ls "$lock"
}

test_our_own_games_need_no_lock_file() {
    rm -f "$lock" && have
    make_scratch "$placed"
    [[ ! -e $lock ]]
}

test_reordered_games_keep_their_saves_and_their_help() {
    have 9:a:1 0:b:1
    flash_and_play 'press 9 1' 'expect "notES  1"' 'press MENU 0 11' 'expect "notES  2"'
    have 9:b:1 0:a:1
    flash_and_play 'press 9' 'expect "notES  2"' 'press MENU 0' 'expect "notES  1"'
    make_scratch build/generated/help.json
    grep '"item": 7, .*This is a' "$work/build/generated/help.json"
    grep '"item": 8, .*This is b' "$work/build/generated/help.json"
}

test_a_new_game_gets_nothing_of_a_removed_one() {
    have 9:c:1 0:b:1
    flash_and_play 'press 9' 'expect "notES  0"' "press $(printf '1%.0s' {1..80})" \
        'press MENU 0' 'expect "notES  2"'
}

test_a_game_that_returns_with_more_pages_has_its_saves() {
    have 9:a:2 0:b:1
    flash_and_play 'press 9' 'expect "notES  1"' 'press 11 MENU 0' 'expect "notES  2"'
    flash_and_play 'press 9' 'expect "notES  3"'
}

test_a_game_that_needs_a_removed_ones_room_starts_with_nothing() {
    have 9:d:1:4 0:b:1
    make_scratch "$placed" 2>&1 | grep 'my_a_game has left the menu, and its room is needed'
    flash_and_play 'press 9' 'expect "notES  0"' 'press 11111 MENU 0' 'expect "notES  2"'
    flash_and_play 'press 9' 'expect "notES  5"'
}

test_a_refused_list_changes_nothing() {
    cp "$lock" "$work/before"
    have 9:e:20
    make_scratch "$placed" 2>&1 | grep 'pages too small; give my_e_game'
    cmp "$lock" "$work/before"
}

test_the_lock_file_outlasts_make_clean_and_another_editor() {
    local before
    have 9:d:1:4 0:b:1
    before=$(places)
    sed -i '1s/^/\xEF\xBB\xBF/; s/$/\r/' "$lock" && cp "$lock" "$work/before"
    make_scratch clean
    [[ $(places) == "$before" ]]
    cmp "$lock" "$work/before"
}

test_a_lock_file_that_cannot_be_written_stops_the_build() {
    "$work/build/tools/place_items" "$work/nowhere/saves.lock" 2>&1 | grep 'cannot write .*saves.lock'
    ((PIPESTATUS[0] == 1))
}

test_a_damaged_lock_file_is_refused_with_its_line() {
    local case
    for case in '<<<<<<< HEAD|expected a game' 'b page 8|no number for a user' 'b id 7|an earlier line'; do
        printf 'a id 7\n%s\n' "${case%|*}" >"$lock"
        make_scratch "$placed" 2>&1 | grep "saves.lock:2: .*${case#*|}"
    done
}

test_no_number_is_given_twice() {
    have 9:a:1
    printf 'gone id 15\n- page 125\n' >"$lock"
    [[ $(places) == 'my_a_game 64 34 35' ]]
    grep -x 'my_a_game lasting 127' "$lock"
    have 9:a:2
    make_scratch "$placed" 2>&1 | grep 'no unused number is left for my_a_game'
}

copy_firmware && cp "$work/firmware/core/items.h" "$work/our-items.h"
run_steps
