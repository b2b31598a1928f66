# Putting the image on a real chip, and moving its saved data. board/flashing does the work, and reads
# PROGRAMMER, PORT, BAUD, FILE and AVRDUDE from the environment, where make puts its settings.

# All that it knows of the board.
FLASHED_BOARD = --board $(BOARD) --room-bytes $($(BOARD).FLASH_BYTES) \
                --bootloader-bauds $($(BOARD).BOOTLOADER_BAUDS)

FLASHING_PACKAGES := python3-intelhex python3-serial
ARDUINOS = $(foreach board,$(BOARDS),$(if $($(board).BOOTLOADER_BAUDS),$(board)))
COURIER_HEX := $(BUILD)/flashing/courier.hex
FLASHING = PYTHONPATH=board $(PYTHON) -B -u -X utf8 -m flashing $@ $(FLASHED_BOARD) \
           --arduinos $(ARDUINOS) --courier $(COURIER_HEX) \
           --images $(wildcard $(foreach board,$(ARDUINOS),$(call hex_of,$(board))) docs/ready/kazu-*.hex)

# In `make backup flash FILE=...`, FILE is the backup's.
FLASHES_FILE = $(if $(filter backup restore,$(MAKECMDGOALS)),,$(value FILE))

.PHONY: flash backup restore need-flashing-tools need-courier
flash: need-flashing-tools ## write the firmware, or FILE=, to a chip (BOARD=, PROGRAMMER=, PORT=)
ifeq ($(FLASHES_FILE),)
	@.make/need gcc libc6-dev gcc-avr avr-libc binutils-avr
	@$(MAKE) --silent $(HEX)
	@$(FLASHING) --built-hex $(HEX)
else
	@$(FLASHING)
endif

backup: need-flashing-tools need-courier ## copy a chip's saved data to FILE=kazu-eeprom.bin
	@$(FLASHING)

restore: need-flashing-tools need-courier ## copy FILE=kazu-eeprom.bin to a chip
	@$(FLASHING)

need-flashing-tools:
	@[ -n "$$AVRDUDE" ] || command -v avrdude >/dev/null || .make/need avrdude
	@$(PYTHON) -c 'import intelhex, serial' 2>/dev/null || .make/need $(FLASHING_PACKAGES)

need-courier:
ifneq ($($(BOARD).BOOTLOADER_BAUDS),)
	@command -v $(AVR_CC) >/dev/null || .make/need gcc-avr avr-libc binutils-avr
	@$(MAKE) --silent $(COURIER_HEX)
endif

$(WEB_PAGE): $(COURIER_HEX)
$(COURIER_HEX): board/flashing/courier.S
	@mkdir -p $(@D)
	@$(AVR_CC) -mmcu=atmega328p -nostdlib $< -o $(@:.hex=.elf)
	@avr-objcopy -O ihex -j .text $(@:.hex=.elf) $@
