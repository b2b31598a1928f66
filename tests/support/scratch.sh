# shellcheck shell=bash
# For shell tests that change the firmware as a user would: a scratch copy of it, in $work.
. tests/support/tap.sh

BUILD=${BUILD:-build}
kazu_sim=$(realpath "$BUILD/kazu-sim")

# A fresh copy, without the games that the user of this checkout has added.
copy_firmware() {
    local symbol
    rm -rf "${work:?}"/* &&
        cp -R --parents Makefile .make firmware tests/support.mk "$work" &&
        cp --parents board/{boards.mk,arduino.mk,tables.awk,ports.h} board/*/{board.mk,pins.h} "$work" ||
        return
    local users_item='^ *ITEM("[^"]*", *\([a-z_0-9]*\)_game, *[0-9]*\(, *\.lasting_pages[^)]*\)*)'
    while read -r symbol; do
        rm -rf "$work/firmware/games/$symbol"
    done < <(sed -n "s/$users_item.*/\1/p" firmware/core/items.h)
    sed -i "/$users_item/d" "$work/firmware/core/items.h"
    rm -f "$work/firmware/games/saves.lock"
}

# add_item: puts the line on the standard input above the menu's marker.
add_item() {
    local items=$work/firmware/core/items.h marker
    marker=$(grep -n 'A new game goes above this line' "$items" | cut -d: -f1)
    sed -i "$((marker - 1))r /dev/stdin" "$items"
}

# add_game FOLDER: a folder with a game's source, and its line for the menu in `item`.
add_game() {
    cp -R "$1" "$work/firmware/games/" && add_item <"$1/item"
}

make_scratch() {
    env -u BUILD -u GAMES make -C "$work" CFLAGS=-O0 "$@"
}

# play_scratch [OPTION...]: runs the script on the standard input on the copy's image.
play_scratch() {
    "$kazu_sim" --firmware "$work/build/kazu.hex" --script - "$@"
}
