#!/usr/bin/env bash
# Recordings, and scripts that carry their own seed and memory.
. tests/sim/terminal.sh

test_a_record_repeats_the_play() {
    open TERM=xterm-256color "$sim" --firmware "$rig" --eeprom memory --record play
    soon shows 'K A Z U'
    terminal send-keys 1 BSpace F5 s
    click_on '│ +1 +│'
    terminal send-keys q
    ends_with 0
    counted memory 4
    [[ $(moves_in play) == 'press 1 press DEL down MENU up MENU down 1 up 1' ]]
    grep -q '^expect "    HI.  "' play
    exits 0 '' --seed "$(grep -oP '(?<=--seed )\d+' play)" --eeprom replayed --script play
    cmp memory replayed
    [[ $(echo play*) == play ]]
}

test_a_recording_alone_is_a_test_on_every_board() {
    local board
    "$sim" --seed 99 --eeprom memory --script - <<<$'expect 1 HIt\npress 1 123 OK\nwait 300'
    open "$sim" --eeprom memory --record play
    terminal send-keys 4 5 6 Enter 7 7 8 9 Enter Up h m 3 1 2 5 Enter b b m q
    ends_with 0
    grep -q '^expect "456 H' play
    for board in $(boards); do
        "$sim" --board "$board" --script play
    done
    "$sim" --factory-fuses --script play
    "$sim" --eeprom replayed --script play
    cmp memory replayed
}

test_a_recording_from_an_lcd_plays_on_every_board() {
    local board
    open "$sim" --board lcd --eeprom memory --record play
    terminal send-keys Down Down Enter 1 1 2 0 m 1 1 0 2 Enter q
    ends_with 0
    grep -q '^expect "3 ???n5 "' play # CoinS
    grep -q '^expect "102 ' play
    for board in $(boards); do
        "$sim" --board "$board" --script play
    done
}

# replays RECORDING: by the command at its top.
replays() {
    PATH=$build:$PATH bash -c "$(sed -n 's/^#   //p' "$1")"
}

test_the_command_at_the_top_repeats_it_whatever_the_names() {
    local name
    for name in game 'my game.play' $'it\'s $(touch x)\n"a"'; do
        open "$sim" --firmware "$rig" --record "$name" --eeprom "$name.eeprom"
        terminal send-keys 1 2 q
        ends_with 0
        replays "$name"
        counted "$name.eeprom" 2
    done
    [[ ! -e x ]]
}

test_a_recording_never_takes_the_place_of_the_memory() {
    open "$sim" --firmware "$rig" --record new --eeprom ./new
    ends_with 2
    grep -q 'would be overwritten' err
}

test_a_seed_in_the_script_is_the_seed_of_the_option() {
    local board script=$'bounce 9\nwait 300\npress 1 123 OK\nshow\npower off\npower on\nwait 300\nshow'
    for board in $(boards); do
        "$sim" --board "$board" --seed 7 --eeprom "$board-1" --script - <<<"$script" >option
        "$sim" --board "$board" --eeprom "$board-2" --script - <<<$'seed 7\n'"$script" >own
        "$sim" --board "$board" --seed 7 --script - <<<$'seed 8\n'"$script" >both
        "$sim" --board "$board" --script - <<<$'seed 8\n'"$script" >other
        cmp option own
        cmp option both
        cmp "$board-1" "$board-2"
        [[ $(<other) != "$(<own)" ]]
    done
}

test_memory_in_the_script_gives_way_to_a_file_that_exists() {
    exits 0 '' --eeprom memory --script - <<<$'memory 0 ff 04\npress 1'
    counted memory 6
    exits 1 'the --eeprom file took the place' --eeprom memory --script - \
        <<<$'memory 1 40\npress 1\nexpect 1'
    counted memory 7
}

run_tests
