# Turns the list of boards into C for the simulator: their names if `wanted` is .h, and else the
# table of sim/boards.h.

function fail(board, message) {
    print "board/" board ": " message | "cat >&2"
    failed = 1
}

function c_name(name) {
    gsub(/-/, "_", name)
    return toupper(name)
}

function c_text(text) {
    gsub(/[\\"]/, "\\\\&", text)
    return "\"" text "\""
}

{
    value = substr($0, length($1 $2) + 3)
    fact[$1, $2] = value
}

$2 == "NUMBER" {
    if (value != count + 0 "")
        fail($1, "the boards' numbers must run from 0 with no gap or repeat, and this one has \"" \
                 value "\"" (count ? " after " boards[count] "'s " count - 1 : ""))
    boards[++count] = $1
}

$2 ~ /^(CLOCK_HZ|SUPPLY_MV|FLASH_BYTES)$/ && value !~ /^[1-9][0-9]*$/ {
    fail($1, "BOARD_" $2 " must be a whole number")
}

$2 ~ /^PIN_/ {
    if (($1, value) in user_of)
        fail($1, user_of[$1, value] " and " $2 " are both on " value)
    user_of[$1, value] = $2
}

$2 ~ /^PIN_|_OHMS$/ { wiring[$1] = wiring[$1] "{" c_text($2) ", " value "}, " }

function print_names(    i) {
    print "#ifndef KAZU_SIM_BOARD_NAMES_H\n#define KAZU_SIM_BOARD_NAMES_H\ntypedef enum {"
    for (i = 1; i <= count; i++)
        print "    SIM_BOARD_" c_name(boards[i]) ","
    print "} SimBoard;\nenum { SIM_BOARDS = " count " };\n#endif"
}

function print_table(    i, name) {
    print "#include \"sim/chip/state.h\""
    for (i = 1; i <= count; i++) {
        display[i] = c_name(fact[boards[i], "DISPLAY"]) "_PART"
        keys[i] = c_name(fact[boards[i], "KEYS"]) "_PART"
        print "extern const Part " display[i] ", " keys[i] ";"
    }
    print "const BoardFacts BOARDS[SIM_BOARDS] = {"
    for (i = 1; i <= count; i++) {
        name = boards[i]
        print "    {.name = " c_text(name) ", .title = " c_text(fact[name, "TITLE_EN"]) ","
        print "     .image = " c_text(fact[name, "IMAGE"]) ", .flash_bytes = " fact[name, "FLASH_BYTES"] ","
        print "     .hz = " fact[name, "CLOCK_HZ"] ", .supply_mv = " fact[name, "SUPPLY_MV"] ","
        print "     .is_arduino = " (fact[name, "BOOTLOADER_BAUDS"] != "") ","
        print "     .display = &" display[i] ", .keys = &" keys[i] ","
        print "     .wiring = (const Define[]){" wiring[name] "{0}}},"
    }
    print "};"
}

END {
    if (failed)
        exit 1
    print "/* Written by board/tables.awk from the boards' descriptions. */"
    if (wanted == ".h")
        print_names()
    else
        print_table()
}
