#!/usr/bin/env bash
# The stack's bound against what the simulator sees, what it refuses, and the limits of a board.
# shellcheck source=tests/sim/common.sh
source tests/sim/common.sh
root=$PWD
programs=$build/tests/tools/stack

bound_of() {
    "$root/firmware/tools/stack/bound" "$1" | sed -n 1p
}

# These programs run their worst case, so the bound must be just what is seen.
is_exact() {
    local way bound seen
    for way in plain packed; do
        bound=$(bound_of "$programs/$way/$1.elf")
        seen=$("$sim" --firmware "$programs/$way/$1.hex" --script - <<<$'wait 100\nshow' |
            sed -E 's/.*"stack_bytes":([0-9]+).*/\1/')
        echo "# $1, $way: bound $bound, seen $seen"
        ((seen > 40 && bound == seen))
    done
}

# fails WORDS COMMAND...
fails() {
    if "${@:2}" >said 2>&1 || ! grep -qF -- "$1" said; then
        echo "# wanted a failure with '$1', got: $(<said)"
        return 1
    fi
}

is_refused() {
    fails "$2" "$root/firmware/tools/stack/bound" "$programs/plain/$1.elf"
    fails "$2" "$root/firmware/tools/stack/bound" "$programs/packed/$1.elf"
}

# Without the compiler's own labels, after which a newer objdump would name addresses.
listing_of() {
    "$("${AVR_CC:-avr-gcc}" -print-prog-name=objcopy)" --discard-locals "$programs/packed/$1.elf" bare.elf
    "$("${AVR_CC:-avr-gcc}" -print-prog-name=objdump)" --disassemble bare.elf
}

test_frames_of_every_size() { is_exact FRAMES; }
test_frames_made_without_libgcc() { is_exact PLAIN_FRAMES; }
test_arguments_on_the_stack() { is_exact ARGUMENTS_ON_THE_STACK; }
test_pointers_in_flash_and_ram_and_behind_a_typedef() { is_exact POINTERS; }
test_an_interrupt_on_top_of_the_deepest_call() { is_exact INTERRUPT; }

test_a_call_behind_a_switchs_table() {
    grep -qa __tablejump2__ "$programs/packed/SWITCH_TABLE.elf"
    is_exact SWITCH_TABLE
}

test_calls_and_frames_by_way_of_relays() {
    listing_of FAR_CALLS >listing
    grep -qE 'rcall.*<relay' listing
    grep -A1 '<relay.*>:' listing | grep -qE '<__(prologue_saves|epilogue_restores)__'
    is_exact FAR_CALLS
}

test_a_function_that_runs_on_into_the_next() {
    listing_of LAST_CALLS | grep -B2 '<third>:' | grep -qw sts
    is_exact LAST_CALLS
}

test_recursion_is_refused() { is_refused RECURSION 'recursion: run -> again -> run'; }
test_recursion_by_a_pointer_is_refused() { is_refused RECURSION_BY_POINTER 'deep -> (a pointer) -> deep'; }
test_a_nested_interrupt_is_refused() { is_refused NESTED_INTERRUPT 'lets other interrupts in'; }
test_an_array_of_varying_size_is_refused() { is_refused VARYING_ARRAY 'by an unknown amount'; }
test_a_push_in_a_loop_is_refused() { is_refused PUSH_IN_A_LOOP 'different depths'; }

test_without_the_compilers_types_a_pointer_reaches_everything() {
    cp "$programs/plain/POINTERS.elf" .
    fails '(a pointer)' "$root/firmware/tools/stack/bound" POINTERS.elf
}

# make_hex VARIABLE=VALUE...: makes the HEX again, here, from a copy of the built ELF.
make_hex() {
    cp -R "$build"/kazu.elf* "$build/generated" . && rm -f kazu.hex
    make -C "$root" BUILD="$PWD" BOARD=kazu -o "$PWD/kazu.elf" "$@" "$PWD/kazu.hex"
}

test_the_flash_may_be_full_to_the_last_byte() {
    local bytes
    bytes=$(objcopy -I ihex -O binary "$build/kazu.hex" image && wc -c <image)
    make_hex kazu.FLASH_BYTES="$bytes"
    cmp kazu.hex "$build/kazu.hex"
    fails '1 bytes too much flash' make_hex kazu.FLASH_BYTES=$((bytes - 1)) GAMES='hit duel read'
    grep -F 'make GAMES="duel read"' said >/dev/null
    [[ ! -e kazu.hex ]]
}

test_the_ram_keeps_32_bytes_beyond_the_bound() {
    local end
    end=$(avr-nm "$build/kazu.elf" | awk '$3 == "_end" { print $1 }')
    local bytes=$((0x$end - 0x800100 + $(bound_of "$build/kazu.elf") + 32))
    make_hex RAM_BYTES="$bytes"
    fails '1 bytes too much RAM' make_hex RAM_BYTES=$((bytes - 1))
    grep -E '^ +[0-9]+ main$' said >/dev/null
}

run_tests
