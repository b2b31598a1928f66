# make flash, backup and restore with real avrdude, against models on a pseudo-terminal.

FLASH_TESTS := $(wildcard tests/tools/flash/test_*.py)
FLASH_RIG := $(BUILD)/tests/tools/flash
BOOTLOADERS := /usr/share/arduino/hardware/arduino/avr/bootloaders
TESTS += $(FLASH_TESTS)
$(call tests_need,$(FLASH_TESTS),avrdude arduino-core-avr python3-intelhex python3-serial)
$(call tests_need,tests/tools/flash/test_locales.py,locales)

# The page's flasher is tested on the same Arduinos.
FLASHER_TESTS := $(addprefix $(BUILD)/web/test/,test_flasher.cjs test_flasher_ports.cjs \
                   test_transfer.cjs test_transfer_cuts.cjs)
$(call tests_need,$(FLASHER_TESTS),arduino-core-avr)

$(FLASH_TESTS) $(FLASHER_TESTS): | $(ALL_HEXES) $(BUILD)/kazu-sim $(addprefix $(FLASH_RIG)/,arduino \
    optiboot.hex optiboot-blinking.hex optiboot-328pb.hex atmegaboot.hex atmegaboot-328.hex \
    lgt-marks.hex read_saves) $(COURIER_HEX)

$(call tests_take,tests/tools/flash/test_pulled_cable.py $(BUILD)/web/test/test_transfer.cjs,30)

# A Kazu board's image that fits beneath any bootloader.
$(FLASH_TESTS): | $(FLASH_RIG)/hit-only/kazu.hex
$(FLASH_RIG)/hit-only/kazu.hex: always
	@$(MAKE) --silent BUILD=$(@D) BOARD=kazu GAMES=hit $@

$(FLASH_RIG)/arduino: $(BUILD)/host/tests/tools/flash/arduino.o $(BUILD)/host/libkazusim.a
	@mkdir -p $(@D)
	@$(CC) $(LDFLAGS) $^ $(KAZUSIM_LIBS) -o $@

$(FLASH_RIG)/read_saves: $(BUILD)/host/tests/tools/flash/read_saves.o $(BUILD)/host/libfirmware.a
	@mkdir -p $(@D)
	@$(CC) $(LDFLAGS) $^ -o $@

BENCHES += bench-backup
BENCH_PACKAGES += avrdude arduino-core-avr python3-intelhex python3-serial
.PHONY: bench-backup
bench-backup: $(ALL_HEXES) $(COURIER_HEX) $(BUILD)/kazu-sim $(FLASH_RIG)/arduino $(FLASH_RIG)/optiboot.hex ## the chip's time for a backup through optiboot
	@BUILD=$(BUILD) tests/tools/flash/bench.py

$(FLASH_RIG)/lgt-marks.hex: tests/tools/flash/lgt_marks.S
	@mkdir -p $(@D)
	@$(AVR_CC) -mmcu=atmega328p -nostdlib -Wl,--section-start=.text=0x7400 $< -o $(@:.hex=.elf)
	@avr-objcopy -O ihex -j .text $(@:.hex=.elf) $@

$(FLASH_RIG)/atmegaboot.hex: $(BOOTLOADERS)/atmega/ATmegaBOOT_168_atmega328.hex
	@mkdir -p $(@D)
	@cp $< $@

# Debian 13's HEX for this chip is only a copy of the 328P's.
$(FLASH_RIG)/atmegaboot-328.hex: $(BOOTLOADERS)/atmega/ATmegaBOOT_168.c
	@mkdir -p $(@D)
	@$(AVR_CC) -mmcu=atmega328 -w -Os -DF_CPU=16000000L -DBAUD_RATE=57600 -DNUM_LED_FLASHES=1 \
	    '-DMAX_TIME_COUNT=F_CPU>>4' -Wl,--section-start=.text=0x7800 $< -o $(@:.hex=.elf)
	@avr-objcopy -O ihex -j .text -j .data $(@:.hex=.elf) $@

# Debian's own HEX of optiboot runs 20 bytes past the end of the flash. Without the blinks at its
# start it fits an Uno, with old compilers and new. With them, it lies where a Nano starts.
$(FLASH_RIG)/optiboot.hex $(FLASH_RIG)/optiboot-328pb.hex: \
    OPTIBOOT_FLAGS := -DLED_START_FLASHES=0 -Wl,--section-start=.text=0x7e00
$(FLASH_RIG)/optiboot-blinking.hex: OPTIBOOT_FLAGS := -DLED_START_FLASHES=3 -Wl,--section-start=.text=0x7800
# simavr has no ATmega328PB, so this one only gives that chip's signature.
$(FLASH_RIG)/optiboot-328pb.hex: OPTIBOOT_EDIT := s/SIGNATURE_2/0x16/
$(addprefix $(FLASH_RIG)/optiboot,.hex -blinking.hex -328pb.hex): $(BOOTLOADERS)/optiboot/optiboot.c
	@mkdir -p $(@D)
	@sed '$(OPTIBOOT_EDIT)' $< >$(@:.hex=.c)
	@$(AVR_CC) -I$(<D) -mmcu=atmega328p -w -Os -mrelax -fno-inline-small-functions -fno-split-wide-types \
	    -fno-move-loop-invariants -fno-tree-scev-cprop -nostdlib -DF_CPU=16000000L -DBAUD_RATE=115200 \
	    $(OPTIBOOT_FLAGS) -Wl,--section-start=.version=0x7ffe $(@:.hex=.c) -o $(@:.hex=.elf)
	@avr-objcopy -O ihex -j .text -j .data $(@:.hex=.elf) $@
