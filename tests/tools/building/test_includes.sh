#!/usr/bin/env bash
# The firmware's includes point one way: avr, core, games, lib. No game includes another's files.
. tests/support/tap.sh
firmware=$PWD/firmware

# wrong_includes FOLDER: prints those of the firmware there, and fails if there are none.
wrong_includes() {
    (cd "$1" && grep -rnE '^\s*#\s*include\s*["<]' avr core games lib) | awk -F '["<>]' '
        BEGIN { height["lib"] = 1; height["games"] = 2; height["core"] = 3; height["avr"] = 4 }
        {
            from_depth = split(substr($0, 1, index($0, ":") - 1), from, "/")
            to_depth = split($2, to, "/")
            is_ours = index($0, "\"" $2 "\"")
            goes_up = is_ours && (to[1] == ".." || height[to[1]] > height[from[1]])
            goes_across = from[1] to[1] == "gamesgames" && to_depth == 3 && from[2] != to[2]
            leaves_firmware = to[1] ~ /^(sim|tests|tools|solver)$/
            if (goes_up || goes_across || leaves_firmware) { print; found = 1 }
        }
        END { exit !found }'
}

test_each_kind_of_wrong_include_is_found() {
    mkdir -p avr core games/a lib
    printf '#include "%s"\n' core/toy.h pins.h >avr/fine.c
    printf '#include "%s"\n' games/a/a.h games/game.h lib/flash.h topics.h >games/a/fine.c
    echo '#include "games/game.h"' >lib/up.c
    echo ' # include "../core/toy.h"' >games/round.c
    echo '#include "games/b/b.h"' >games/a/across.c
    echo '#include "games/a/a.h"' >games/helper.c
    echo '#include "sim/text.h"' >core/out.c
    [[ $(wrong_includes . | cut -d: -f1 | sort | xargs) == \
        'core/out.c games/a/across.c games/helper.c games/round.c lib/up.c' ]]
}

# A user's game may build on one of ours.
test_ours_has_none() {
    ! wrong_includes "$firmware" | grep -E '^(avr|core|lib|games/(hit|duel|coins|read|safe|cards)/|games/[^/]*:)'
}

run_tests
