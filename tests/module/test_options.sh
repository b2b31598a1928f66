#!/usr/bin/env bash
# kazu-sim's options and script command for the module build.
. tests/sim/common.sh

# on_module STATUS WORDS OPTION...: the toy's own image, with a script on the standard input.
on_module() {
    exits "$1" "$2" --firmware "$build/kazu-tm1638.hex" --board tm1638 --script - "${@:3}"
}

test_a_module_is_plugged_in_and_pulled_off() {
    printf '%s\n' 'wait 500' 'expect ""' 'module in' 'expect 1 HIt' 'module out' 'expect ""' |
        on_module 0 '' --module missing
}

test_the_kinds_of_module_add_up() {
    printf '%s\n' 'wait 200' 'press 3 1 1' 'expect "5 P11234"' show |
        on_module 0 '' --module swapped --module no-leds
    grep -qF '"coins":[0,0,0,0,0]' out
}

test_an_expect_may_leave_out_the_lamps_dot_but_not_invent_it() {
    printf '%s\n' 'wait 200' 'press 6 OK MENU 2 4 1 1234 OK 5678 OK 9012 OK OK 9056 OK' >game
    cat game - <<<'expect "9056.0E.0b."' | on_module 0 ''
    cat game - <<<'expect "9056.0E.0b"' | on_module 0 ''
    cat game - <<<$'press UP\nexpect "9012.0E.0b."' | on_module 1 'but saw "9012.0E.0b"'
}

test_the_trace_names_the_wires() {
    on_module 0 '' --vcd pins.vcd <<<'wait 70'
    (($(grep -cE 'PD[0-7]_(stb|clk|dio|ws2812) ' pins.vcd) == 4))
}

test_bad_usage() {
    on_module 2 'swapped, missing, no-leds or slow, not "LED&KEY"' --module 'LED&KEY' </dev/null
    on_module 2 'write module in, or module out' <<<'module off'
    exits 2 'are for --board tm1638' --module swapped --script - </dev/null
}

run_tests
