#!/usr/bin/env bash
# The picture and the keys in the terminal, and the state in which it is left.
. tests/sim/terminal.sh

hits_help=$PWD/firmware/games/hit/help.txt

# shows_help_of SCRIPT: the screen has the whole of the help that `show` gives after it.
shows_help_of() {
    local help
    help=$("$sim" --script - <<<"$1"$'\nshow' | grep -oP '(?<="help":")[^"]+')
    terminal capture-pane -p | tr -s ' \n' ' ' | grep -qF -- "$help"
}

shows_unbroken() {
    terminal capture-pane -p | tr -d ' \n' | grep -qF -- "$1"
}

is_ascii() {
    [[ -z $(terminal capture-pane -p | LC_ALL=C tr -d ' -~\n') ]]
}

hides() {
    ! shows "$1"
}

test_the_real_toy_is_played_and_explained() {
    open XDG_STATE_HOME= HOME="$PWD" "$sim"
    soon shows_help_of 'expect 1 HIt'
    shows '▀▄▄▄▀'
    shows 'q quit'
    terminal send-keys Down
    soon shows_help_of $'expect 1 HIt\npress DOWN'
    terminal send-keys Up Enter 1 2 3
    soon shows_help_of $'expect 1 HIt\npress 1 123'
    terminal send-keys b
    soon shows 'The batteries are out'
    terminal send-keys q
    ends_with 0
    [[ $(wc -c <.local/state/kazu/eeprom.bin) == 1024 ]]
}

test_the_help_follows_the_locale() {
    local japanese
    japanese=$(sed -n '/^menu/,/^ja:/s/^ja: //p' "$hits_help" | tr -d '][ ')
    open LC_ALL= LC_CTYPE= LC_MESSAGES= LANG=ja_JP.UTF-8 "$sim"
    soon shows 'スコアシート'
    soon shows_unbroken "$japanese"
    open LANG=ja_JP.UTF-8 "$sim" # LC_ALL wins
    soon shows 'Score sheet'
    open LC_ALL= LC_CTYPE=C LC_MESSAGES=ja_JP.UTF-8 LANG=C "$sim"
    soon shows 'Score sheet'
}

test_an_image_without_commentary_says_so() {
    open "$sim" --board tm1638
    soon shows 'run plain kazu-sim'
    shows 'No score sheet'
    shows 'q quit'
    open LC_ALL=ja_JP.UTF-8 "$sim" --board nano
    soon shows 'ヘルプとスコアシートは、'
}

test_the_sheet_has_a_column_for_each_side_and_comes_back() {
    open "$sim" --eeprom memory
    terminal send-keys 2 4 1 1 2 3 Enter 4 5 6 Enter 4 6 5 Enter Enter 1 7 2 Enter q
    ends_with 0
    open "$sim" --eeprom memory
    soon shows '  1 465 1E2b   1 172 1E1b'
    terminal capture-pane -p | grep -qE ' P1 +P2$'
    terminal resize-window -x 40 -y 20
    soon shows 'coins 1 0 0 0 0'
    shows '  1 172 1E1b'
}

# sending ROWS: builds rows.elf, which sends those ROW(side, call's width, digits) as its sheet.
sending() {
    avr-gcc -mmcu=atmega328p "-DROWS=${1//$'\n'/}" -x c - -o rows.elf <<'END'
#include <avr/io.h>
#define CALL "111HHHHH"
#define SLASH "SLASH\0\0" "5"
#define STALE 0x80
static void ROW(char side, char call_width, const char *digits) {
    GPIOR0 = side;
    GPIOR0 = call_width;
    for (char place = 0; place < 8; place++) GPIOR0 = *digits++;
    GPIOR1 = 'R';
}
int main(void) { ROWS; GPIOR1 = 'E'; }
END
}

test_three_sides_share_one_list_and_a_report_has_no_number() {
    sending 'ROW(4, 3, CALL); ROW(0, 3, CALL); ROW(1, 0, CALL)'
    open "$sim" --firmware rows.elf
    soon shows '  1 111 HHHHH  Clues'
    shows '  1 111 HHHHH  You'
    shows '    111HHHHH   Toy'
}

test_the_sheet_is_in_the_order_of_play_and_marks_what_is_stale() {
    sending 'ROW(1, 3, CALL); ROW(STALE, 3, CALL); ROW(1, 3, CALL); ROW(1, 0, SLASH);
             ROW(1, 3, CALL); ROW(0, 3, CALL)'
    open NO_COLOR=1 "$sim" --firmware rows.elf --ascii
    soon shows '* wrong or out of date'
    diff <(terminal capture-pane -p | head -n 6 | cut -c56-) - <<'END'
   Toy          You
 1 111 HHHHH  1*111 HHHHH
 2 111 HHHHH
   SLASH  5
 3 111 HHHHH
              2 111 HHHHH
END
    "$sim" --firmware rows.elf --script - <<<$'wait 5\nshow' >out
    [[ $(grep -oP '[^{]*stale[^}]*' out) == '"number":1,"side":"you","call":"111","marks":"HHHHH","stale":true' ]]
    grep -F '"marks":"SLASH  5"' out
}

test_a_shuffle_in_cards_stars_the_rivals_clues() {
    printf '%s\n' 'expect 1 HIt' 'press 8 3 1 OK 384 OK 567 OK' \
        'press 012 OK OK 345 OK OK 678 OK HINT OK 843 OK' 'expect SHUFFLEd' 'wait 500' |
        "$sim" --seed 2 --eeprom memory --script - # which deals a SHUFFL
    open NO_COLOR=1 "$sim" --eeprom memory --ascii
    soon shows '* wrong or out of date'
    diff <(terminal capture-pane -p | head -n 4 | cut -c56-) - <<'END'
   P1           P2
 1 012 0E0b   1*345 1E1b
 2 678 0E2b
   SHUFFLEd
END
}

test_a_long_sheet_scrolls() {
    open "$sim" --seed 1
    terminal send-keys -l "1$(printf '%s ' 0{1,2,3}{4..9} 04{5..9})"
    soon shows '23 049 H'
    hides ' 1 014 H'
    terminal send-keys PPage
    soon shows ' 1 014 H'
    hides '23 049 H'
}

test_any_window_and_any_locale() {
    open LC_ALL=C "$sim" --firmware "$rig"
    soon shows '|___|'
    is_ascii
    terminal resize-window -x 1 -y 1
    terminal resize-window -x 30 -y 6
    soon shows 'coins 1 2 0 0 1 lamp'
    terminal resize-window -x 120 -y 40
    soon shows 'K A Z U'
    terminal send-keys C-c
    ends_with 130
}

# tmux's blocks are narrow, so the test gives the answer of a terminal whose blocks are wide.
test_wide_blocks_or_the_option_bring_ascii() {
    open "$sim" --firmware "$rig" --record play
    soon shows '█'
    terminal send-keys -l $'\e[2;3R1'
    soon shows '|___|'
    soon is_ascii
    terminal send-keys q
    ends_with 0
    [[ $(moves_in play) == 'press 1' ]]
    open "$sim" --firmware "$rig" --ascii
    soon shows '|___|'
    is_ascii
}

# typed_as MOVES BYTES: those bytes from a terminal make those moves.
typed_as() {
    open TERM="${term:-xterm-256color}" LC_ALL="${locale:-C.UTF-8}" "$sim" --firmware "$rig" --record play
    soon shows 'K A Z U'
    terminal send-keys -l "$2q"
    ends_with 0
    [[ $(moves_in play) == "$1" ]] || { echo "# $(moves_in play)" && false; }
}

test_the_number_pad_works_in_any_terminal() {
    local term
    for term in xterm-256color tmux-256color vt100; do
        typed_as "$(printf 'press %s ' {0..9})press OK press UP" "$(printf '\eO%s' {p..y} M k)"$'\e[A'
    done
}

test_a_japanese_keyboard_works_in_any_locale() {
    local locale
    for locale in C.UTF-8 C; do
        typed_as 'press 4 press 5 press 6 press OK press HINT press 1' $'４５６　ｈあ\xE3\x811'
    done
}

test_another_character_is_quoted() {
    open "$sim" --firmware "$rig"
    soon shows 'K A Z U'
    terminal send-keys -l あ
    soon shows '"あ" is not one of the keys'
}

test_a_held_key_acts_once_or_stops_when_it_is_let_go() {
    typed_as 'down MENU up MENU press 1' ssssssssssssssss1
    typed_as 'down MENU up MENU press 1 down MENU up MENU' s1s
    typed_as 'power off power on' bb
    typed_as 'power off power on power off' bbbbbbbbbbbbbbbb
    typed_as "$(printf 'press DOWN %.0s' {1..8})press 1" jjjjjjjjjjjjjjjjjjjjjjjjjjjjjj1
}

# In real time the toy would take two minutes over these.
test_a_new_key_does_not_wait_for_earlier_ones() {
    open "$sim" --firmware "$rig"
    soon shows 'K A Z U'
    terminal send-keys -l "$(printf 's1%.0s' {1..100})b"
    soon shows 'The batteries are out'
}

test_a_kill_restores_the_terminal() {
    open "$sim" --firmware "$rig"
    soon shows 'K A Z U'
    kill -TERM "$(<pid)"
    ends_with 143
    test -s state/kazu/eeprom.bin
}

test_a_fault_restores_the_terminal_and_is_named() {
    eeprom_for WRONG_SCAN_STOPS >memory
    open "$sim" --firmware "$rig" --eeprom memory
    ends_with 3
    grep -q 'left on' err
}

test_a_terminal_that_cannot_draw_is_refused() {
    open TERM=dumb "$sim" --firmware "$rig"
    ends_with 2
    grep -q TERM err
}

run_tests
