#!/usr/bin/env bash
# kazu-sim's options, output and exit statuses.
. tests/sim/common.sh

test_help_and_version() {
    exits 0 '' --help
    grep -q -- --script out
    exits 0 '' --version
    grep -qE '^kazu-sim [0-9]+\.[0-9]+\.[0-9]+$' out
}

test_bad_usage() {
    exits 2 'unknown option --fast' --fast
    exits 2 'unknown option -x' -x
    exits 2 '--script needs a value' --script
    exits 2 'unexpected argument "play.txt"' play.txt
    exits 2 'not "-1"' --seed -1 --script -
    exits 2 'not "4294967296"' --seed 4294967296 --script -
    exits 2 "one of $(boards | xargs | sed 's/ /, /g'); not" --board mega --script -
    exits 2 'even address' --reset-vector 0x7E01 --script -
    exits 2 'does not go with --script' --record r --script -
    exits 2 'needs a terminal'
    echo show >play
    exits 2 'would be overwritten' --script play --vcd ./play
    test -s play
}

test_show_prints_every_field() {
    local line='^\{"ms":100\.25,"text":"    HI\.  ","segments":\[0,0,0,0,118,176,0,0\],'
    line+='"coins":\[1,2,0,0,1\],"lamp":true,"tones":\[\],"asleep":false,'
    line+='"awake_cycles":[0-9]+,"stack_bytes":[0-9]+,"current_ua":[0-9]+\.[0-9]+,'
    line+='"leds":49159,"topic":null,"help":"[^"]+","sheet":\[\]\}$'
    exits 0 '' --script - <<<$'press 5\nwait 20\nwait .25\nshow'
    grep -qE "$line" out
    eeprom_for PROBE_TONES >memory
    exits 0 '' --eeprom memory --script - <<<$'wait 100\nshow'
    grep -qF '"tones":[880,880,1000],' out
}

test_show_has_the_help_and_the_sheet() {
    local first='{"number":1,"side":"you","call":"781","marks":"H[0-2]b[0-3]"}'
    local second='{"number":2,"side":"you","call":"527","marks":"H[0-2]b[0-3]"}'
    "$sim" --script - <<<$'expect 1 HIt\npress 1 781 OK 527 OK\nshow\npower off\nshow' >out
    head -n 1 out | grep -q "\"sheet\":\\[$first,$second]}"
    head -n 1 out | grep -qE '"help":"[^][{}"]*527[^][{}"]*"'
    tail -n 1 out | grep -qF '"help":"The batteries are out.","sheet":[]}'
}

test_a_failed_expect_names_line_and_texts() {
    printf 'expect "    HI"\n\nexpect 1 HIt\nshow\n' >play
    exits 1 'play: line 3: expected "1 HIt" but saw "    HI.  "' --script play
    [[ ! -s out ]]
}

test_bad_files_are_named() {
    head -c 100 "$rig" >cut.hex
    sed '2s/^:10001/:10002/' "$rig" >changed.hex
    exits 2 'none.hex: No such file' --firmware none.hex --script -
    exits 2 'cut.hex: line 3: the record is truncated' --firmware cut.hex --script -
    exits 2 'changed.hex: line 2: wrong checksum' --firmware changed.hex --script -
    exits 2 '.: Is a directory' --firmware . --script -
    exits 2 'none: No such file' --script none
    exits 2 '.: Is a directory' --script .
    exits 2 'none/trace: No such file' --vcd none/trace --script -
    exits 2 'No space left' --vcd /dev/full --script - <<<'wait 100'
}

test_a_file_of_the_wrong_kind_is_named_for_what_it_is() {
    local file
    echo show >play
    exits 0 '' --eeprom raw --script play
    avr-objcopy -I binary -O ihex raw dump.eep
    cp "$rig" program.hex
    cp "${rig%.hex}.elf" program.elf
    { head -n 8 "$rig" && tail -n 1 "$rig"; } >small.hex
    for file in raw dump.eep; do
        exits 2 "$file: this is a dump of the EEPROM, which is for --eeprom" --firmware $file --script play
        exits 2 "$file: this is a dump of the EEPROM" --script $file
    done
    for file in program.hex program.elf small.hex; do
        exits 2 "$file: this is a program for the chip, which is for --firmware" --eeprom $file --script play
        exits 2 "$file: this is a program for the chip" --script $file
    done
    exits 2 'play: this is a script, which is for --script' --firmware play --script -
    exits 2 'play: this is a script' --eeprom play --script -
    gzip -k program.hex
    exits 2 'this is a gzip archive; --firmware takes a program' --firmware program.hex.gz --script -
    echo '<!doctype html>' >page.hex
    exits 2 'this is a web page' --firmware page.hex --script -
    exits 2 'a program for another processor' --firmware "$sim" --script -
    head -c 200 program.elf >cut.elf
    exits 2 'this ELF is truncated' --firmware cut.elf --script -
    cmp program.hex "$rig"
}

test_an_elf_runs_as_its_hex_does() {
    printf 'wait 300\npress 1 123 OK\nshow\n' >play
    "$sim" --firmware "$build/kazu.hex" --script play >hex
    "$sim" --firmware "$build/kazu.elf" --script play | cmp - hex
    "$sim" --firmware <(cat "$build/kazu.hex") --script play | cmp - hex
}

test_an_eeprom_section_is_the_memory_of_a_new_toy() {
    local fuses=$':02000004008278\n:03000000E2D9FD45'
    { sed '$d' "$rig" && printf '%s\n' :02000004008179 :0100010004FA "$fuses" :00000001FF; } >both.hex
    exits 0 '' --firmware both.hex --eeprom memory --script - <<<'press 1'
    counted memory 6
    exits 0 '' --firmware both.hex --eeprom memory --script - <<<'press 1'
    counted memory 7
}

test_a_file_is_checked_before_it_is_run() {
    printf 'show\npress X\n' >play
    exits 2 'play: line 2: unknown key "X"' --script play
    [[ ! -s out ]]
}

test_harm_gives_status_3() {
    eeprom_for WRONG_STACK >memory
    exits 3 'the stack ran into the data' --eeprom memory --script - <<<'wait 10'
    eeprom_for WRONG_OPCODE >memory
    exits 3 'crashed' --eeprom memory --script - <<<'expect 1'
    eeprom_for WRONG_ROWS_DRIVEN_HIGH >memory
    exits 3 'line 3: at 5.000 ms: outputs fight' --eeprom memory --script - \
        <<<$'wait 5\ndown 1\ndown 4'
}

test_supply_and_hang_commands_act_on_the_toy() {
    exits 0 '' --script - <<'END'
expect "    HI"
vcc 2600
expect ""
vcc 3000
expect "    HI"
power off
expect ""
power on
expect "    HI"
hang cli
expect ""
expect "    HI"
END
    exits 0 '' --factory-fuses --script - <<<$'vcc 2600\nexpect "    HI"'
}

test_the_seed_decides_all_chance() {
    printf 'bounce 10\npress 123\nshow\n' >play
    exits 0 '' --script play && mv out first
    exits 0 '' --script play --vcd trace
    cmp out first
    exits 0 '' --script play --seed 2
    [[ $(<out) != "$(<first)" ]]
}

test_a_pipe_is_answered_line_by_line() {
    local answer
    coproc "$sim" --firmware "$rig" --script -
    printf 'wait 20\nshow\n' >&"${COPROC[1]}"
    read -r -t 30 answer <&"${COPROC[0]}"
    [[ $answer == '{"ms":20.0,'* ]]
}

test_the_image_is_found_from_where_the_program_is() {
    mkdir -p usr/bin usr/share/kazu
    cp "$sim" usr/bin
    ln -s usr/bin/kazu-sim link
    cp "$rig" usr/share/kazu/kazu.hex
    cp "$rig" usr/bin/kazu-uno.hex
    ./link --script - <<<'expect "    HI"'
    ./link --board uno --script - <<<'expect "    HI"'
    [[ $(./link --board nano --script - 2>&1) == *'usr/bin/kazu-nano.hex: No such file'*'make BOARD=nano'* ]]
}

test_the_trace_has_each_clock_edge() {
    exits 0 '' --vcd trace --script - <<<'wait 10'
    local code latches
    code=$(awk '$5 == "PB2_shift_latch" { print $4 }' trace)
    latches=$(grep -cx "1$code" trace)
    code=$(awk '$5 == "PB5_shift_clock" { print $4 }' trace)
    ((latches > 20 && $(grep -cx "1$code" trace) == 16 * latches))
    grep '^#' trace | cut -c2- | sort -cnu
    [[ $(grep '^#' trace | tail -1) == '#100000000' ]]
}

# ask PACKET: sends it to the gdb server on descriptor 3, and prints the answer.
ask() {
    local answer
    printf '$%s#00' "$1" >&3
    read -r -t 30 -d '#' answer <&3
    echo "${answer#*\$}"
}

test_gdb_listens_on_loopback_only_and_stops_at_a_breakpoint() {
    local main slots
    echo 'wait 20' >play
    wait_for_gdb --firmware "$rig" --script play
    grep -q " 0100007F:$(printf %04X "$port") 00000000:0000 0A " /proc/net/tcp
    exits 2 "cannot listen on 127.0.0.1:$port" --gdb "$port" --script play
    main=$(avr-nm "${rig%.hex}.elf" | awk '$3 == "main" { print $1 }')
    slots=$(avr-nm "${rig%.hex}.elf" | awk '$3 == "slots" { print $1 }')
    exec 3<>"/dev/tcp/127.0.0.1/$port"
    [[ $(ask "Z0,$main,2") == OK ]]
    [[ $(ask c) == T05*"22:${main:6:2}${main:4:2}0000;" ]]
    [[ $(ask m810000,2) == ffff ]]
    [[ $(ask "z0,$main,2") == OK && $(ask "Z2,$slots,1") == OK ]]
    [[ $(ask c) == T05*"watch:${slots:2};" ]]
    exec 3>&-
    wait $!
}

run_tests
