#!/usr/bin/env bash
# kazu-sim's options and script commands for the LCD builds.
. tests/sim/common.sh

# on_lcd STATUS WORDS OPTION...: the toy's own image, with a script on the standard input.
on_lcd() {
    exits "$1" "$2" --firmware "$build/kazu-lcd-i2c.hex" --board lcd-i2c --script - "${@:3}"
}

test_show_has_both_lines_and_expect_takes_either_case() {
    printf '%s\n' 'expect 1 HIt' 'press DOWN DOWN' 'expect 3 CoinS' 'expect 3 COINS' \
        'press OK 1 1 2 OK' 'expect 11345 P2' 'wait 50' show | on_lcd 0 ''
    grep -qF '"lcd":["11345 P2    ● ●·","* ●●● ●●●● ●●●●●"],"backlight":true}' out
    on_lcd 1 'but saw "1 HIt   "' <<<'expect 1 HOt within 300'
}

test_a_display_is_slow_or_plugged_in_and_pulled_off() {
    printf '%s\n' 'wait 600' 'expect "" within 0' 'expect 1 HIt' | on_lcd 0 '' --module slow
    printf '%s\n' 'wait 500' 'expect ""' 'module in' 'expect 1 HIt' 'module out' 'expect ""' |
        on_lcd 0 '' --module missing
}

test_bad_usage() {
    on_lcd 2 'are for --board tm1638' --module swapped </dev/null
    exits 2 '--module slow is for --board lcd, lcd-i2c' --module slow --script - </dev/null
    exits 2 'is for --board tm1638, lcd, lcd-i2c' --module missing --script - </dev/null
}

run_tests
