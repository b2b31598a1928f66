#!/usr/bin/env bash
# Scripts that wait for topics, coins, the lamp and notes, and the fields of `show` for those.
. tests/sim/common.sh

seeing=$PWD/tests/sim/seeing.play

# on_toy STATUS WORDS LINE...: a script of those lines on the toy's own image.
on_toy() {
    printf '%s\n' "${@:3}" | exits "$1" "$2" --firmware "$build/kazu.hex" --script -
}

test_a_game_is_followed_and_its_leds_and_notes_are_on_every_board() {
    local board
    "$sim" --script "$seeing"
    for board in $(boards); do
        sed 's/^expect-topic .*menu$/wait 200/; /^expect-topic/d' "$seeing" |
            "$sim" --board "$board" --script -
    done
}

test_show_names_the_screen_and_has_every_led() {
    on_toy 0 '' show 'expect 1 HIt' show 'press 1 012 OK' show 'press MENU 5 DOWN' show \
        'press MENU 3 1 1 2 OK' show 'wait 200000' show 'power off' show
    diff <(grep -oP '"leds":\d+,"topic":[^,]+' out) - <<'END'
"leds":0,"topic":null
"leds":0,"topic":"hit.menu"
"leds":1,"topic":"hit.marks"
"leds":1,"topic":"hit.stats_played"
"leds":65531,"topic":"coins.last_coin_loses"
"leds":0,"topic":"asleep"
"leds":0,"topic":null
END
}

test_what_is_not_met_says_what_came() {
    on_toy 1 'line 2: expected duel.menu won but saw hit.menu, with "1 HIt   "' \
        'expect 1 HIt' 'expect-topic duel.menu won'
    on_toy 1 'expected menu but saw no topic' 'power off' 'expect-topic menu'
    on_toy 1 'expected coin 1 on but it is off' 'expect 1 HIt' 'press 1' 'expect-coin 0 1 2 on'
    on_toy 1 'expected the lamp on but it is off' 'expect-lamp on'
    on_toy 1 'but saw hit.menu' 'expect-topic asleep'
}

test_a_text_is_given_as_long_as_within_says() {
    on_toy 0 '' 'expect 1 HIt' 'expect "" within 70000'
    on_toy 1 'line 2: expected ""' 'expect 1 HIt' 'expect ""'
    on_toy 1 'line 1: expected "1 HIt"' 'expect 1 HIt within 1'
}

# The test firmware plays 880, 880 and 1,000 Hz.
test_each_note_is_found_once_and_in_its_order() {
    eeprom_for PROBE_TONES >memory
    notes() {
        printf '%s\n' "${@:3}" | exits "$1" "$2" --eeprom memory --script -
    }
    notes 0 '' 'expect-note 880' show 'expect-note 890' 'expect-note 1000' show
    [[ $(grep -oP '"tones":\[\K[^]]*' out | xargs) == '880 880,1000' ]]
    notes 0 '' 'wait 100' show 'expect-note 880' 'expect-note 1000'
    notes 1 'line 3: expected a note of 880 Hz but heard 1000' 'expect-note 880'{,,}
    notes 1 'line 2: expected a note of 880 Hz but heard nothing' 'expect-note 1000' 'expect-note 880'
    notes 1 'but heard 880 880 1000' 'expect-note 932' # a semitone higher
    notes 1 'but heard nothing' 'wait 100' 'down 1' 'expect-note 880'
}

test_an_image_without_commentary_has_no_topics() {
    local board
    for board in $(boards | tail -n +2); do
        exits 2 'line 5: this image has no commentary' --board "$board" --script - \
            --firmware "$build/kazu-$board.hex" <<<'expect 1 HIt
            press 1
            expect-coin 0 on
            show
            expect-topic hit.call'
        grep -qF '"leds":1,"topic":null' out
    done
    exits 2 'line 1: this image has no commentary' --script - <<<'expect-topic menu'
}

test_a_mistyped_topic_is_found_before_a_file_runs() {
    printf 'show\nexpect-topic hit.mark\n' >play
    exits 2 'play: line 2: no topic is named "hit.mark"' --script play
    [[ ! -s out ]]
}

test_the_list_has_each_topic_once_and_scripts_take_them_all() {
    "$sim" --topics >topics
    grep -qx hit.marks topics
    grep -qx thinking topics
    [[ -z $(sort topics | uniq -d) ]]
    sed 's/^/expect-topic hit.menu /' topics | "$sim" --script -
}

run_tests
