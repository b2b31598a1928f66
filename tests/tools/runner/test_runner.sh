#!/usr/bin/env bash
# tests/run on programs that pass, fail, skip and die; and the renewal of the figures' tables.
. tests/support/tap.sh

# counts STATUS LAST-LINE SCRIPT
counts() {
    local status=0
    printf '#!/bin/sh\n%s\n' "$3" >"$work/program" && chmod +x "$work/program"
    tests/run "$work/program" >"$work/said" || status=$?
    [[ $status == "$1" && $(tail -n 1 "$work/said") == "$2" ]]
}

test_a_skip_is_no_pass() {
    counts 0 '1 passed, 0 failed, 3 skipped' \
        'echo "ok 1"; echo "ok 2 # SKIP no KiCad"; echo "not ok 3 # SKIP"; echo "1..0 # skip"' &&
        grep 'no KiCad' "$work/said"
}

test_a_failure_counts_whatever_the_exit_status() {
    counts 1 '1 passed, 2 failed, 0 skipped' 'echo "ok 1"; echo "not ok 2"; echo "not ok - skip it"'
}

test_a_crash_or_silence_is_a_failure() {
    counts 1 '0 passed, 1 failed, 1 skipped' 'echo "ok 1 # SKIP"; exit 3' &&
        counts 1 '0 passed, 1 failed, 0 skipped' true
}

# The program's child holds the pipe open, so `cat` ends only when that is gone too.
test_a_program_that_hangs_is_stopped_with_its_children() {
    TEST_SECONDS=1 counts 1 '1 passed, 1 failed, 0 skipped' 'echo "ok 1"; sleep 1000 & wait' 3>&1 |
        timeout 60 cat
    grep 'stopped after 1 s' "$work/said"
    grep -x '1 passed, 1 failed, 0 skipped' "$work/said"
}

test_stopping_the_runner_stops_its_programs() {
    printf '#!/bin/sh\necho running >&3; sleep 1000\n' >"$work/program" && chmod +x "$work/program"
    mkfifo "$work/pipe"
    tests/run "$work/program" 3>"$work/pipe" &
    { read -r && kill $! && timeout 60 cat; } <"$work/pipe"
}

test_a_shell_test_fails_at_any_command_and_the_next_still_runs() {
    diff <(bash -c '. tests/support/tap.sh
        test_early() { echo why; false; true; }
        test_inside_a_helper() { test_early; true; }
        test_last() { ! true; }
        test_own_folder() { [[ -z $(ls) ]] && echo "not ok - only said"; }
        run_tests; check test 1 = 2; check true' | grep -v '^# .*:[0-9]*: ') - <<'END'
not ok - early
# why
not ok - inside_a_helper
# why
not ok - last
ok - own_folder
not ok - test 1 = 2
ok - true
END
}

renew() {
    printf '%s\n' "$@" >"$work/page"
    printf '  CC    a.c\n| new | 1 ms | |\n' >"$work/bench-a"
    awk -f .make/tables.awk "$work/bench-a" "$work/page"
}

test_only_the_measured_tables_are_renewed() {
    diff <(renew 'text' '<!-- bench-a -->' '| old |' '<!-- end -->' '<!-- bench-b -->' '| kept |' '<!-- end -->') - <<'END'
text
<!-- bench-a -->
| | Measured | Target |
|---|---|---|
| new | 1 ms | |
<!-- end -->
<!-- bench-b -->
| kept |
<!-- end -->
END
}

test_rows_without_a_place_are_an_error() {
    ! renew 'text' && ! renew '<!-- bench-a -->' 'text that would be lost'
}

test_a_kept_benchmark_still_fails() {
    ! .make/keep-output "$work/kept" -c 'echo row; exit 1' && grep -x row "$work/kept"
}

run_steps
