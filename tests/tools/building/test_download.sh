#!/usr/bin/env bash
# A user's copy from a ZIP that has lost its run bits: built, played, tested, and installed by root.
. tests/sim/terminal.sh
unset BUILD GAMES
copy=$work/kazu
top=$PWD
make_copy=(make -C "$copy" CFLAGS=-O0 GAMES=hit)

# Root may do anything with any file, so it takes the part of a user who may not.
as_user=()
((EUID != 0)) || as_user=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups --reset-env)

unpack() {
    mkdir "$copy"
    tar -c --exclude node_modules .ci .make LICENSE Makefile NOTICE.md board docs firmware licences sim tests |
        tar -C "$copy" -x
    ((EUID != 0)) || chown -R nobody: "$work"
}

lose_run_bits() {
    find "$copy" -path "$copy/build" -prune -o -type f -exec chmod a-x {} +
}

make_builds_and_every_script_can_run_again() {
    lose_run_bits
    "${as_user[@]}" "${make_copy[@]}"
    "$copy/build/kazu-sim" --script - <<<'expect "1 HIt"'
    [[ ! -x $copy/Makefile ]]
    cd "$copy"
    find . -path ./build -prune -o -type f ! -perm -u+x -print | while read -r file; do
        [[ ! -x $top/$file ]] || { echo "$file cannot be run" && exit 1; }
    done
}

make_play_plays() {
    lose_run_bits
    cd "$work"
    open "${as_user[@]}" env XDG_STATE_HOME="$work/state" LC_ALL=C.UTF-8 "${make_copy[@]}" play
    soon shows HINT
    terminal send-keys q
    ends_with 0
}

make_test_tests() {
    lose_run_bits
    "${as_user[@]}" "${make_copy[@]}" test ONLY=test_includes | grep -x '[1-9][0-9]* passed, 0 failed, 0 skipped'
}

make_flash_builds_and_looks_for_the_arduino() {
    lose_run_bits
    "${as_user[@]}" "${make_copy[@]}" flash BOARD=uno PORT="$work/unplugged" 2>&1 | grep 'make flash: .*unplugged'
    [[ -s $copy/build/kazu-uno.hex ]]
}

nothing_is_roots() {
    ! find "$copy" -user root | grep .
}

a_root_install_that_fails_leaves_nothing_of_roots() {
    "${make_copy[@]}" PREFIX="$work/prefix" OBJCOPY=false install && return 1
    [[ -s $copy/build/lib/kazusim.o && ! -e $work/prefix ]]
    nothing_is_roots
}

after_a_root_install_the_user_builds_and_cleans() {
    "${make_copy[@]}" PREFIX="$work/prefix" install
    [[ $(stat -c %U "$work/prefix/bin/kazu-sim") == root ]]
    nothing_is_roots
    touch "$copy/sim/text.c"
    "${as_user[@]}" "${make_copy[@]}" bot
    "${as_user[@]}" "${make_copy[@]}" clean
    [[ ! -e $copy/build ]]
}

unpack
check make_builds_and_every_script_can_run_again
check make_play_plays
check make_test_tests
check make_flash_builds_and_looks_for_the_arduino
if ((EUID == 0)); then
    check a_root_install_that_fails_leaves_nothing_of_roots
    check after_a_root_install_the_user_builds_and_cleans
else
    echo "ok - installing as root # SKIP the tests do not run as root"
fi
