#!/usr/bin/env bash
# Runs every play on each board's image, and on a new chip whose fuses have not been set.
set -u
. tests/support/tap.sh
. tests/support/images.sh

for play in tests/plays/*.play; do
    for board in $(boards); do
        if [[ $play != */cards-* ]] || has_cards "$board"; then
            check play_suited "$board" "$play"
        fi
    done
    check play_on kazu "$play" --factory-fuses
done
