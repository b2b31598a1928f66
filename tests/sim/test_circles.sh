#!/usr/bin/env bash
# No source file depends on itself by way of others, as the objects' symbols show.
. tests/sim/common.sh

# uses SYMBOLS: "user definer" for each pair of objects, from the output of nm -A -P.
uses() {
    awk '$3 == "U" { wanted[$1 " " $2] } $3 ~ /^[BCDRT]$/ { definer[$2] = $1 }
         END { for (use in wanted) { split(use, part, " ")
                                     if (part[2] in definer) print part[1], definer[part[2]] } }' "$1"
}

no_circle_in() {
    uses "$1" >pairs
    [[ -s pairs ]] || return 1
    tsort pairs >order 2>circles || { sed 's/^/# /' circles && return 1; }
}

test_a_circle_of_three_is_found() {
    echo 'void b(void); void a(void) { b(); }' >a.c
    echo 'extern int c; int b(void) { return c; }' >b.c
    echo 'void a(void); int c; void d(void) { a(); }' >c.c
    cc -c a.c b.c c.c
    nm -A -P a.o b.o >line
    nm -A -P a.o b.o c.o >circle
    no_circle_in line
    if no_circle_in circle >said; then false; fi
    grep -q c.o said
}

test_the_simulator_has_no_circle() {
    no_circle_in "$build/tests/sim/sim.symbols"
}

test_the_firmware_has_no_circle() {
    for board in $(boards); do
        no_circle_in "$build/tests/sim/$board.symbols"
    done
}

run_tests
