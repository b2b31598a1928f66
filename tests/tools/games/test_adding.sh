#!/usr/bin/env bash
# A game's author at work: the steps of docs/new-game.md, and the mistakes that the tools catch.
set -u
. tests/support/scratch.sh
games=$work/firmware/games

# code_block N: the Nth fenced block of the guide.
code_block() {
    awk -v wanted="$1" '/^```/ { inside = !inside; count += inside; next } inside && count == wanted' \
        docs/new-game.md
}

# unit_test NAME: builds and runs one of the host's tests in the copy.
unit_test() {
    make_scratch SANITIZE= "build/tests/unit/$1" && (cd "$work" && KEY_SEEDS=1 "build/tests/unit/$1")
}

test_the_guide_adds_a_game_with_its_help() {
    mkdir "$games/hilo" && code_block 1 >"$games/hilo/hilo.c" && code_block 2 | add_item &&
        code_block 3 >"$games/hilo/help.txt" &&
        make_scratch build/kazu.hex build/generated/help.json && code_block 4 | play_scratch &&
        grep 'Guess the digit' "$work/build/generated/help.json"
}

test_it_fits_beside_all_of_ours() {
    play_scratch <<<'expect 1 HIt
        press UP UP
        expect 8 CArdS'
}

test_an_older_toy_opens_beside_it() {
    cp tests/released/1.0.0/format-1.eeprom "$work/old.eeprom" &&
        play_scratch --eeprom "$work/old.eeprom" <<<'expect "6789H1b2"
            press MENU 9
            expect "1 to 9"'
}

test_an_uno_has_it_too() {
    make_scratch build/kazu-uno.hex && code_block 4 |
        "$kazu_sim" --board uno --firmware "$work/build/kazu-uno.hex" --script -
}

test_its_own_tests_run_alone_and_pass() {
    tar -c --exclude web sim tests | tar -C "$work" -x
    code_block 4 >"$work/tests/plays/hilo.play"
    make_scratch SANITIZE= test ONLY=hilo >"$work/said"
    [[ $(awk '$1 == "pass" { sub(".*/", "", $2); print $2 }' "$work/said" | sort | xargs) == \
        'one_game.sh test_help test_random_keys test_restarts test_slips test_texts' ]]
    grep 'one_game.sh  *1 ok' "$work/said"
}

test_it_turns_no_other_test_red() {
    unit_test test_toy
    unit_test test_formats
    play_scratch <tests/plays/menu.play
}

test_an_archive_would_hold_it_before_it_is_committed() {
    git init --quiet "$work"
    # shellcheck disable=SC2016 # make expands it
    make_scratch --silent --eval 'sources: ; @$(LIST_SOURCES)' sources >"$work/said"
    rm -rf "$work/.git"
    grep -zx firmware/games/hilo/hilo.c "$work/said"
    grep -zx firmware/games/saves.lock "$work/said"
}

# The copy assigns its topics, which a game may also do.
test_a_second_game_plays_beside_it() {
    mkdir "$games/lohi" &&
        sed 's/hilo_game/lohi_game/; s/TRIES 3/TRIES 4/; s/9/8/g; s/ IS / iS /g
             s/screen_set_topic(screen, \(.*\));/screen->topic = \1;/
             s/uint8_t secret;/uint8_t unused;&/' "$games/hilo/hilo.c" >"$games/lohi/lohi.c" &&
        add_item <<<$'    ITEM("0 LOHi", lohi_game, 2) \\' && make_scratch build/kazu.hex &&
        play_scratch <<<'expect 1 HIt
            press UP UP
            expect 9 HiLO
            press 0
            expect "1 to 8"'
}

test_a_blank_letter_and_dropped_help_are_warned_of_and_still_build() {
    local line
    line=$(grep -n '1 to 8' "$games/lohi/lohi.c" | cut -d: -f1)
    sed -i 's/1 to 8/NEXT/' "$games/lohi/lohi.c"
    printf 'for hti\rmenu\ren: Lost.\r' >"$games/lohi/help.txt"
    make_scratch GAMES=lohi build/kazu.hex >"$work/said" 2>&1
    grep "games/lohi/lohi.c:$line: warning: in \"NEXT\", .* cannot draw X" "$work/said"
    grep 'games/lohi/help.txt:1: warning: .* no hti_game' "$work/said"
    unit_test test_texts 2>&1 | grep '^not ok .* no_game_has_one'
}

test_strings_for_the_compiler_draw_no_warning() {
    cat >"$work/quiet.c" <<'END'
#pragma message "WORK"
_Static_assert(sizeof(int) == 2, "WORK; MORE");
__attribute__((section(".MARK"))) void f(void) { g(TEXT("K")); }
#define WAIT() asm volatile("rjmp .+0 ; Wait)")
void plasma(void) { __asm__("mov %0, %1" : "=r"(a) : "M"((b))); g(TEXT("X")); }
END
    "$work/build/tools/check_letters" "$work/quiet.c" >"$work/said" 2>&1
    [[ $(sed 's/.*cannot draw //' "$work/said" | xargs) == 'K X' ]]
}

test_a_save_that_a_restart_changes_names_the_game() {
    cp "$games/lohi/lohi.c" "$work/sound.c"
    sed -i 's/^static bool load.*/static uint8_t loads;\n&/; s/game->tries = read_byte(in);/& game->unused = loads++;/' \
        "$games/lohi/lohi.c"
    ONLY_GAME=lohi unit_test test_restarts 2>&1 | grep 'after a restart .* lohi is in another state'
    cp "$work/sound.c" "$games/lohi/lohi.c"
}

test_a_save_that_outgrows_its_pages_names_the_game() {
    sed -i 's/write_byte(out, game->last_try);/&write_long(out, 1); write_long(out, 1);/' \
        "$games/lohi/lohi.c" && unit_test test_random_keys 2>&1 | grep '"0 LOHi" saves more than fits'
}

test_a_mistake_in_the_help_is_named_with_its_place() {
    printf 'guess\r\nen: Press [ENTER].\r\n' >"$games/lohi/help.txt"
    make_scratch build/kazu.hex 2>&1 | grep 'games/lohi/help.txt:2: .*no key'
    printf 'guess\nen: Guess.\0\nlost\nen: Lost.\n' >"$games/lohi/help.txt"
    make_scratch build/kazu.hex 2>&1 | grep 'games/lohi/help.txt:2: .*NUL byte'
}

test_a_game_plays_a_note_and_shows_a_figure_of_its_own() {
    copy_firmware && add_game tests/tools/games/extras && make_scratch GAMES=extras build/kazu.hex &&
        play_scratch <<'END' | grep '"tones":\[1000,2500\]'
expect 5 StAtS
press 9
show
press 1 4
show
wait 200
power off
power on
expect 5 StAtS
press 5 UP
expect "notES  2"
END
}

test_a_copy_of_hit_can_have_all_seven_pages() {
    copy_firmware
    cp -R "$games/hit" "$games/copy"
    sed -i 's/hit_game/copy_game/' "$games/copy/hit.c"
    add_item <<<$'    ITEM("9 COPy", copy_game, 7) \\'
    make_scratch GAMES=copy build/kazu.hex
    {
        echo 'expect 5 StAtS'
        echo 'press 9'
        for _ in {1..23}; do echo 'press 012 OK'; done
        printf '%s\n' 'wait 200' 'power off' 'power on' 'expect "012 H?b?"' 'press 0' 'expect "0__  n24"'
    } | play_scratch
}

copy_firmware
run_steps
