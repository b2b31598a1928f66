#!/usr/bin/env bash
# The example bots: what they print is what the toy's own StAtS has counted.
. tests/sim/common.sh

examples=$PWD/sim/examples

python_bot() {
    "${python_source:-$examples/bot.py}" "$@" --sim "$sim" --eeprom memory
}

c_bot() {
    "$build/tests/sim/bot" "$build/kazu.hex" "$@"
}

# counted_as_the_toy_does BOT DUELS OPPONENT: the opponent as StAtS spells it.
counted_as_the_toy_does() {
    local wins
    rm -f memory
    "$@" >said
    wins=$(grep -oP "^won \K\d+(?= of $2 duels against ${3,,}: )" said)
    {
        printf '%s\n' 'expect-topic duel.against_easy duel.won duel.lost' 'press MENU 5 2'
        printf 'press DOWN\nshow\n%.0s' {1..5}
    } | "$sim" --eeprom memory --script - | grep -oP '"text":"\K[^"]+' | tr -s ' ' >stats
    grep -x "PLAy $2" stats
    grep -x "bEAt $wins" stats
    [[ $3 == PEEr ]] || grep -x "${3//S/5} $wins" stats # which has a level, and no count
    LC_ALL=C awk -v n="$2" -v wins="$wins" 'BEGIN {
        printf "%.1f%% +/- %.1f%%", 100 * wins / n, 100 * sqrt(wins * (n - wins) / n ^ 3) }' >share
    grep -F ": $(<share) " said
}

test_each_bot_counts_as_the_toy_does_against_each_opponent() {
    local bot opponent
    for bot in python_bot c_bot; do
        for opponent in EASy FAIr bESt PEEr; do
            counted_as_the_toy_does "$bot" 12 "$opponent"
            if grep -E '^won (0|12) of 12 duels against [fbp]' said; then false; fi
        done
    done
}

# changed_to EXPRESSION: the Python bot with another choose_call.
changed_to() {
    python_source=$PWD/changed.py
    sed "s/return random.choice(possible)/return $1/" "$examples/bot.py" >changed.py
    chmod +x changed.py
}

test_a_users_strategy_is_the_one_that_plays() {
    changed_to '"012"'
    counted_as_the_toy_does python_bot 3 FAIr
    grep '^won 0 of 3' said
    changed_to '"112"'
    if python_bot 1 fair 2>err; then false; fi
    grep "choose_call gave '112'" err
}

test_a_seed_repeats_a_run() {
    c_bot 4 fair 7 && mv memory first
    c_bot 4 fair 7 && cmp memory first
    c_bot 4 fair 8
    if cmp memory first; then false; fi
    for run in first second; do
        rm memory && python_bot 4 fair --seed 7 && cp memory "$run"
    done
    cmp first second
}

# refuses WORDS COMMAND...
refuses() {
    if "${@:2}" 2>err; then false; fi
    grep -F -- "$1" err
    if grep Traceback err; then false; fi
}

test_bad_usage_and_an_image_without_commentary_are_named() {
    local bare=$build/kazu-uno.hex
    refuses 'at least one duel' python_bot 0 fair
    refuses "invalid choice: 'pal'" python_bot 1 pal
    refuses 'cannot run ./none' "$examples/bot.py" 1 fair --sim ./none
    refuses 'no commentary' python_bot 1 fair --firmware "$bare" --board uno
    refuses usage c_bot 1x fair
    refuses usage c_bot 1 pal
    refuses 'none.hex: No such file' "$build/tests/sim/bot" none.hex 1 fair
    refuses 'no commentary' "$build/tests/sim/bot" "$bare" 1 fair
}

run_tests
