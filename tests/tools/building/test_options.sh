#!/usr/bin/env bash
# Warnings, changed flags and another compiler, in a scratch copy with one game.
set -u
. tests/support/scratch.sh

make_hit() {
    make_scratch GAMES=hit build/kazu.hex "$@" 2>&1
}

test_a_warning_stops_only_a_strict_build() {
    echo 'static int never_used;' >>"$work/firmware/games/hit/hit.c"
    make_hit | grep 'warning: .*never_used'
    [[ -s $work/build/kazu.hex ]]
    make_hit STRICT=yes | grep 'error: .*never_used'
    sed -i '$d' "$work/firmware/games/hit/hit.c"
    make_hit STRICT=yes
}

test_make_test_and_make_lint_are_strict() {
    make_scratch --dry-run --always-make test ONLY=none 2>&1 | grep -m1 -e -Werror
    make_scratch --dry-run lint 2>&1 | grep -m1 STRICT=yes
}

test_the_same_flags_rebuild_nothing() {
    make_hit >"$work/said"
    ! grep AVR "$work/said"
}

test_changed_flags_rebuild() {
    cp "$work/build/kazu.hex" "$work/packed.hex"
    make_hit PACK=
    (($(wc -c <"$work/build/kazu.hex") > $(wc -c <"$work/packed.hex")))
    make_hit
    cmp "$work/build/kazu.hex" "$work/packed.hex"
}

test_a_named_compiler_uses_its_own_tools() {
    local compiler tool
    compiler=$(command -v "${AVR_CC:-avr-gcc}")
    mkdir "$work/others"
    for tool in gcc as ld objcopy objdump readelf nm size; do
        ln -s /bin/false "$work/others/avr-$tool"
    done
    rm "$work"/build/kazu.{elf,hex}
    PATH=$work/others:$PATH make_hit AVR_CC="$compiler"
    cmp "$work/build/kazu.hex" "$work/packed.hex"
}

copy_firmware
run_steps
