# shellcheck shell=bash
# The runner of the shell tests. It prints TAP, and gives them a scratch folder, $work.

# A make that a test starts is a user's own, and no part of the `make test` that runs the test.
unset MAKEFLAGS MFLAGS MAKELEVEL STRICT ONLY

work=$(mktemp -d)
transcript=$(mktemp)
trap 'rm -rf "$work" "$transcript"' EXIT

# check COMMAND [ARGUMENT...]: one result. Any command that fails within it fails the test, under
# the rules of `set -e`: so not one before a && or ||, nor one after a !, unless that line is the last.
# Do not put `check` itself in a condition, where the shell sets those rules aside.
check() {
    (
        set -eE
        trap 'echo "${BASH_SOURCE[0]}:$LINENO: $BASH_COMMAND" >>"$transcript"' ERR
        [[ -z ${check_in-} ]] || cd "$check_in"
        "$@"
    ) >>"$transcript" 2>&1
    # shellcheck disable=SC2181 # an `if` around the test would switch `set -e` off
    if (($? == 0)); then
        echo "ok - ${*#test_}"
    else
        echo "not ok - ${*#test_}"
        tail -n 40 "$transcript" | sed 's/^\(# \)\?/# /'
    fi
    : >"$transcript"
}

# Checks every function named test_*, each in an empty folder of its own.
run_tests() {
    local name check_in
    for name in $(compgen -A function test_); do
        check_in=$work/$name
        mkdir "$check_in"
        check "$name"
    done
}

# The same for tests that build on each other: in the order written, and from the project's root.
run_steps() {
    local name names
    mapfile -t names < <(grep -oE '^test_\w+' "$0")
    for name in "${names[@]}"; do check "$name"; done
}
