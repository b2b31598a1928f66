#!/usr/bin/env bash
# A clone with core.autocrlf=true, built and played in Japanese and with a decimal comma.
. tests/sim/terminal.sh
unset BUILD GAMES
export LOCPATH=$build/tests/sim/locales
clone=$work/clone

# make_in LANGUAGE ARGUMENT...
make_in() {
    LC_ALL=$1.UTF-8 LANGUAGE=${1%_*} make -C "$clone" CFLAGS=-O0 GAMES=hit "${@:2}"
}

test_a_clone_with_crlf_builds_in_japanese() {
    git init --quiet "$work/origin"
    tar -c --exclude node_modules .ci .gitattributes .make Makefile board firmware sim tests |
        tar -C "$work/origin" -x
    git -C "$work/origin" add --all
    git -C "$work/origin" -c user.name=Kazu -c user.email=kazu@example.org commit --quiet -m All
    git clone --quiet -c core.autocrlf=true "$work/origin" "$clone"
    make_in ja_JP
    "$clone/build/kazu-sim" --script - <<<'expect "1 HIt"'
}

test_french_gives_the_same_image_and_the_same_bound() {
    [[ $(env LC_ALL=fr_FR.UTF-8 printf %.1f 1) == 1,0 ]]
    mkdir "$work/japanese"
    mv "$clone"/build/kazu.{hex,elf,stack} "$work/japanese"
    make_in fr_FR
    cmp "$clone/build/kazu.hex" "$work/japanese/kazu.hex"
    cmp "$clone/build/kazu.stack" "$work/japanese/kazu.stack"
}

test_the_tests_run_in_french() {
    make_in fr_FR test ONLY=test_runner | grep -x '[1-9][0-9]* passed, 0 failed, 0 skipped'
}

test_make_play_speaks_japanese_and_plays_the_board_named() {
    cd "$work"
    make_in ja_JP BOARD=tm1638
    rm "$clone/build/kazu.hex"
    open LC_ALL=ja_JP.UTF-8 make -C "$clone" CFLAGS=-O0 GAMES=hit play BOARD=tm1638
    soon shows 'ヘルプとスコアシートは'
    terminal send-keys q
    ends_with 0
    [[ ! -e $clone/build/kazu.hex ]]
}

run_steps
