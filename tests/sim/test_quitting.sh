#!/usr/bin/env bash
# Quitting is not a power cut: the real toy keeps all that it knows, and starts where it was.
. tests/sim/terminal.sh

# quit HOW
quit() {
    case $1 in
    q | C-c | C-d) terminal send-keys "$1" ;;
    closing) close ;;
    *) kill "-$1" "$(<pid)" ;;
    esac
    soon is_gone
}

# kentas_games: how many he has seen, as StAtS shows it with this memory.
kentas_games() {
    cp memory copy
    "$sim" --eeprom copy --script - <<<$'wait 300\npress MENU 5 3 DOWN DOWN DOWN\nexpect SEEn????\nshow' |
        sed -E 's/.*"text":"5EEn *([0-9]+).*/\1/'
}

test_a_game_opens_at_its_last_move() {
    local how
    for how in q C-c C-d closing TERM; do
        rm -f memory play
        open "$sim" --seed 1 --eeprom memory --record play
        terminal send-keys 1 7 8 1 Enter
        soon grep -q 'press OK' play
        quit $how
        "$sim" --eeprom memory --script - <<<'expect 781 H?b?'
    done
}

test_kenta_keeps_his_training() {
    local how kept
    for how in q C-c closing; do
        rm -f memory play
        open "$sim" --seed 1 --eeprom memory --record play
        terminal send-keys 3 4 3 Up Up Up
        soon awk '/press UP/ { n++ } END { exit n < 3 }' play
        quit $how
        kept=$(kentas_games)
        "$sim" --eeprom "replayed-$how" --script play
        cmp memory "replayed-$how"
        # The same play up to the moment of quitting, and then a MENU, which saves.
        rm memory
        { cat play && printf 'press MENU\nwait 999\n'; } | "$sim" --eeprom memory --script -
        ((kept > 10 && kept >= $(kentas_games)))
    done
}

test_a_signal_to_a_script_keeps_every_game_that_kenta_has_seen() {
    local training=$'expect 1 HIt\npress 3 4 3 UP UP UP\nwait 1234' seen
    "$sim" --eeprom memory --script - <<<"$training"$'\npress MENU\nwait 999'
    seen=$(kentas_games)
    rm memory
    mkfifo pipe
    exec 3<>pipe
    "$sim" --eeprom memory --script - <pipe >out &
    echo "$training"$'\nshow' >&3
    soon test -s out
    kill $!
    wait $! 2>/dev/null || true
    ((seen > 10 && $(kentas_games) >= seen))
}

test_a_script_keeps_its_last_move_however_it_ends() {
    local ending move=$'expect 1 HIt\npress 1 781\n'
    for ending in 'press OK' 'down OK' $'press OK\nexpect 0 within 0'; do
        rm -f memory
        "$sim" --eeprom memory --script - <<<"$move$ending" || [[ $? == 1 && $ending == *expect* ]]
        "$sim" --eeprom memory --script - <<<'expect 781 H?b?'
    done
    rm memory
    { echo "${move}press OK" && yes show; } | "$sim" --eeprom memory --script - | head -n 1
    "$sim" --eeprom memory --script - <<<'expect 781 H?b?'
}

test_a_script_that_ends_in_a_power_cut_saves_no_more() {
    "$sim" --eeprom memory --script - <<<$'expect 1 HIt\npress 1 781\nwait 300\ndown OK\nwait 9\npower off'
    "$sim" --eeprom memory --script - <<<'expect "___   n1"'
}

# A MENU that stayed down would mute the toy, and that would be saved.
test_a_key_that_a_script_leaves_down_is_let_go() {
    "$sim" --eeprom pressed --script - <<<$'expect 1 HIt\npress MENU'
    "$sim" --eeprom left-down --script - <<<$'expect 1 HIt\ndown MENU'
    cmp pressed left-down
}

test_a_script_that_ends_asleep_changes_nothing_more() {
    local script=$'expect 1 HIt\npress 1 781 OK\nexpect-topic asleep within 200000'
    "$sim" --eeprom ended --script - <<<"$script"
    "$sim" --eeprom cut --script - <<<"$script"$'\npower off'
    cmp ended cut
}

test_a_script_that_ends_in_training_keeps_every_game_that_kenta_has_seen() {
    local ms training seen
    for ms in 1234 9000; do
        training=$'expect 1 HIt\npress 3 4 3 UP UP UP\nwait '$ms
        rm -f memory
        "$sim" --eeprom memory --script - <<<"$training"$'\npress MENU\nwait 999'
        seen=$(kentas_games)
        rm memory
        "$sim" --eeprom memory --script - <<<"$training"
        ((seen > 10 && $(kentas_games) >= seen))
    done
}

run_tests
