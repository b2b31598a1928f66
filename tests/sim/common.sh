#!/usr/bin/env bash
# What the simulator's shell tests share.
. tests/support/tap.sh
. tests/support/images.sh

build=$(realpath "${BUILD:-build}")
scenarios=$(realpath tests/sim/scenarios.h)
sim=$build/kazu-sim
rig=$build/tests/sim/rig.hex

# exits STATUS WORDS ARGUMENT...: kazu-sim on the test firmware ends so, with WORDS in its message.
exits() {
    local wanted=$1 words=$2 status=0
    shift 2
    "$sim" --firmware "$rig" "$@" >out 2>err || status=$?
    if ((status != wanted)) || [[ $(<err) != *"$words"* ]]; then
        echo "# wanted $wanted and '$words', got $status and '$(<err)'"
        return 1
    fi
}

# eeprom_for SCENARIO: prints an EEPROM image that chooses it.
eeprom_for() {
    local number
    number=$(grep -E '^ +(WRONG|PROBE)_' "$scenarios" | grep -nw "$1" | cut -d: -f1)
    printf '%b' "\\x$(printf %02x $((number - 1)))"
    head -c 1023 /dev/zero
}

# counted FILE PRESSES: the sound toy has counted so many presses in this whole EEPROM image.
counted() {
    [[ -f $1 && $(wc -c <"$1") == 1024 ]] && (($(od -An -tu1 -j1 -N1 "$1") == $2 - 1))
}

# soon COMMAND...: it succeeds in the end. The limit only keeps a failure from lasting for ever.
soon() {
    local tries
    for ((tries = 0; tries < 1500; tries++)); do
        if "$@" 2>/dev/null; then return 0; fi
        sleep 0.02
    done
    echo "# never: $*"
    return 1
}

# wait_for_gdb ARGUMENT...: starts kazu-sim in the background, listening on a free `port`.
wait_for_gdb() {
    for port in {47100..47120}; do
        : >err
        "$sim" --gdb "$port" "$@" >out 2>err &
        soon test -s err
        if grep -q 'waiting for gdb' err; then break; fi
    done
    # shellcheck disable=SC2064 # the process is known now
    trap "kill $! 2>/dev/null || true" EXIT
    grep -q 'waiting for gdb' err
}
