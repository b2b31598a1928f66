#!/usr/bin/env bash
# For `make test ONLY=hilo`: the plays that are named after that game, on the Kazu board's image.
set -u
. tests/support/tap.sh
. tests/support/images.sh

shopt -s nullglob
plays=(tests/plays/"${ONLY_GAME:?}"{.pla[y],-*.play})
for play in "${plays[@]}"; do
    check play_on kazu "$play"
done
((${#plays[@]} > 0)) || echo "ok - its play # SKIP there is no tests/plays/$ONLY_GAME.play"
