# shellcheck shell=bash
# For shell tests that play scripts on the boards' images.

BUILD=${BUILD:-build}
board_list=$(realpath "$BUILD/generated/boards.txt")

# boards: their names, the default one first.
boards() {
    awk '$2 == "NUMBER" { print $1 }' "$board_list"
}

# image_of BOARD: its files' name, without the extension.
image_of() {
    sed -n "s/^$1 IMAGE //p" "$board_list"
}

# has_cards BOARD: a user's game may have taken its place.
has_cards() {
    grep -qw cards "$BUILD/$(image_of "$1").elf.games"
}

# play_on BOARD SCRIPT [OPTION...]
play_on() {
    "$BUILD/kazu-sim" --board "$1" --script "${@:2}"
}

# play_suited BOARD PLAY [OPTION...]: the same, less each line that ends with "# needs FEATURE" if
# the board sets that switch of firmware/lib/ui/features.h to 0.
play_suited() {
    local blanking
    blanking=$(grep "^$1 FEATURES " "$board_list" | tr ' ' '\n' | sed -n 's|\(.*\)=0$|s/.*# needs \1$//|p')
    sed "$blanking" "$2" | play_on "$1" - "${@:3}"
}
