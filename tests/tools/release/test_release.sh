#!/usr/bin/env bash
# The release as a stranger meets it: unpacked elsewhere, built and installed.
set -u
. tests/support/scratch.sh
. tests/support/images.sh
built=$BUILD
unset BUILD
staged="$work/staged root/opt/toy"

# Like the board's own tests, this leaves the board out unless KiCad is of the right version.
board=board
BUILD=$built board/kazu/kicad-cli version >/dev/null || (($? != 69)) || board=

test_dist_holds_the_source_and_what_is_ready_to_use() {
    make BUILD="$built" DIST_BOARD="$board" dist &&
        tar -C "$work" --strip-components=1 -xzf "$built"/kazu-*.tar.gz &&
        (cd "$work" && ls README.md LICENSE .ci/run board/kazu/kazu.kicad_pcb ${board:+ready/board/*.zip} \
            ready/{kazu.html,index.html,kazu.webmanifest,kazu-worker.js,kazu-icon-512.png})
}

test_install_from_the_archive_plays_from_anywhere() {
    make -C "$work" CFLAGS=-O0 PREFIX=/opt/toy DESTDIR="$work/staged root" install &&
        (cd / && "$staged/bin/kazu-sim" --script - <<<'expect "1 HIt"') &&
        ls "$staged/share/man/man1/kazu-sim.1"
}

test_every_image_is_installed() {
    for name in $(boards); do
        hex=$(image_of "$name").hex
        cmp "$work/ready/$hex" "$staged/share/kazu/$hex"
    done
}

# code_block LANGUAGE: the first such block under "From C" in the simulator's page.
code_block() {
    sed -n '/^## From C/,$p' docs/simulator.md | sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{p;/^\`\`\`\$/q}" | sed '1d;$d'
}

# The page's command is for a prefix with no space in it, which the shell would split.
test_the_pages_program_builds_and_runs_as_the_page_says() {
    mkdir "$work/program"
    ln -s "$staged" "$work/program/prefix"
    code_block c | sed 's|/usr/local|prefix|' >"$work/program/first.c"
    code_block sh >"$work/program/commands"
    cd "$work/program"
    PKG_CONFIG_PATH=prefix/lib/pkgconfig sh -e commands | grep -x '123 H[0-3]b[0-3]'
}

# build_with_library ARGUMENT...: pkg-config escapes the prefix's space, and xargs reads that.
build_with_library() {
    PKG_CONFIG_PATH=$staged/lib/pkgconfig pkg-config --cflags --libs kazusim | xargs cc "$@"
}

test_the_installed_bots_play_outside_the_checkout() {
    local examples=$staged/share/doc/kazu/examples
    mkdir "$work/bots"
    cd "$work/bots"
    build_with_library -Wall -Werror "$examples/bot.c" -o bot -Wl,--no-as-needed -lm
    ./bot "$staged/share/kazu/kazu.hex" 2 fair | grep 'of 2 duels'
    PATH=$staged/bin:$PATH "$examples/bot.py" 2 fair | grep 'of 2 duels'
}

# The page's program, with a variable of its own for each name that the library uses inside.
test_the_library_takes_no_name_of_a_users() {
    nm --defined-only "$staged/lib/libkazusim.a" | awk '{ print $3 }' | grep -xE '[a-z][a-z0-9_]*' |
        grep -vE '^(sim|avr)_' | sort -u | sed 's/.*/int & = 1;/' >"$work/names.c"
    [[ $(grep -cE 'int (crash|cpu_step|help_lines) ' "$work/names.c") == 3 ]]
    code_block c | sed "s|/usr/local|$staged|" >"$work/first.c"
    build_with_library -fno-builtin "$work/names.c" "$work/first.c" -o "$work/first"
    "$work/first"
}

# It calls a function of each installed header.
test_a_cpp_program_links_the_library() {
    PKG_CONFIG_PATH=$staged/lib/pkgconfig pkg-config --cflags --libs kazusim |
        xargs c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror tests/tools/release/first.cpp -o "$work/cpp"
    [[ $("$work/cpp" "$staged/share/kazu/kazu.hex") == 'OK 7' ]]
}

# holds FILE NOTICE...: each notice is in the file, word for word.
holds() {
    local notice text
    for notice in "${@:2}"; do
        text=$(<"$notice")
        [[ $text == *Copyright* && $(<"$1") == *"$text"* ]] || { echo "$1 lacks $notice" && return 1; }
    done
}

test_the_images_go_with_their_notices() {
    holds "$work/ready/kazu-licences.txt" LICENSE licences/avr-libc.txt
    holds "$staged/share/kazu/kazu-licences.txt" LICENSE licences/avr-libc.txt
}

test_the_installed_notice_has_the_licences_that_it_links_to() {
    cd "$staged/share/doc/kazu"
    grep -oP '\]\(\K[^)]+' NOTICE.md | xargs ls
    grep 'Version 3, 29 June 2007' licences/GPL-3.txt
}

# The bundler, and not package.json, says which packages the page contains.
test_the_page_has_the_notice_of_all_that_it_contains() {
    local package packages
    packages=$(sim/web/node_modules/.bin/esbuild sim/web/page/main.ts --bundle |
        grep -oP '^ *// .*node_modules/\K(@[^/]+/)?[^/]+' | sort -u)
    [[ $packages == *avr8js* ]]
    sed '/-->/q' "$work/ready/kazu.html" >"$work/comment"
    holds "$work/comment" LICENSE licences/avr-libc.txt
    for package in $packages; do
        holds "$work/comment" "sim/web/node_modules/$package/LICENSE"
        grep -F "$package" NOTICE.md
    done
}

test_a_second_build_gives_the_same_hex() {
    for name in $(boards); do
        hex=$(image_of "$name").hex
        cmp "$work/ready/$hex" "$work/build/$hex" || return 1
    done
}

test_uninstall_leaves_no_file() {
    make -C "$work" PREFIX=/opt/toy DESTDIR="$work/staged root" uninstall &&
        [[ -d "$work/staged root" && -z $(find "$work/staged root" -type f) ]]
}

a_clone_by_url_installs_and_plays() {
    git clone --quiet "file://$PWD" "$work/clone" &&
        make -C "$work/clone" CFLAGS=-O0 PREFIX="$work/Ken's toys" install &&
        (cd / && "$work/Ken's toys/bin/kazu-sim" --board uno --script - <<<'expect "1 HIt"')
}

run_steps
if [[ -e .git ]]; then
    check a_clone_by_url_installs_and_plays
fi
