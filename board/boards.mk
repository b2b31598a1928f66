# Reads each board's description, board/NAME/board.mk, and makes the tables of boards from them.
# A description sets BOARD_FACT for these facts, which the build then knows as $(NAME.FACT):
#
#   NUMBER              the next free one: its place in lists, and its SimBoard in the library
#   TITLE_EN, TITLE_JA  what the page and kazu-sim --help call it
#   GUIDE               the page of docs/ that says how to build it, for the Build tab
#   DISPLAY, KEYS       a folder each, in firmware/avr/display or keys, and in sim/parts
#   CLOCK_HZ, SUPPLY_MV
#   FLASH_BYTES         the room for its image
#   BOOTLOADER_BAUDS    the speeds to try, if it is an Arduino
#   FEATURES            switches of firmware/lib/ui/features.h, as NAME=VALUE
#   SOURCES             files to compile beside those in its two drivers' folders
#
# A driver's folder may have a driver.mk, which adds to the last two.
BOARD_FACTS := NUMBER TITLE_EN TITLE_JA GUIDE DISPLAY KEYS CLOCK_HZ SUPPLY_MV FLASH_BYTES \
               BOOTLOADER_BAUDS FEATURES SOURCES
DEFAULT_BOARD := kazu

# $(call driver_of,BOARD,display or keys,DRIVER): its folder.
driver_of = $(or $(wildcard firmware/avr/$(2)/$(or $(3),none)),$(error board/$(1)/board.mk: \
    the $(2) must be one of: $(notdir $(wildcard firmware/avr/$(2)/*))))

define read_board
$(foreach fact,$(BOARD_FACTS),$(eval BOARD_$(fact) :=))
include board/$(1)/board.mk
DRIVERS := $$(call driver_of,$(1),display,$$(BOARD_DISPLAY)) $$(call driver_of,$(1),keys,$$(BOARD_KEYS))
include $$(wildcard $$(DRIVERS:=/driver.mk))
BOARD_SOURCES := $$(sort $$(BOARD_SOURCES) $$(wildcard $$(DRIVERS:=/*.c)))
$$(foreach fact,$(BOARD_FACTS),$$(eval $(1).$$(fact) := $$$$(strip $$$$(BOARD_$$(fact)))))
$(1).IMAGE := kazu$(if $(filter $(DEFAULT_BOARD),$(1)),,-$(1))
endef
BOARDS := $(patsubst board/%/board.mk,%,$(wildcard board/*/board.mk))
$(foreach board,$(BOARDS),$(eval $(call read_board,$(board))))
BOARDS := $(shell printf '%s\n' $(foreach board,$(BOARDS),$($(board).NUMBER):$(board)) | sort -n | cut -d: -f2)

BOARD ?= $(DEFAULT_BOARD)
ifeq ($(filter $(BOARD),$(BOARDS)),)
$(error BOARD=$(BOARD) is unknown; choose one of: $(BOARDS))
endif

# For the page and the tests: lines of a board, a fact and its value. The pins and resistors of its
# pins.h are facts here too.
list_facts = printf '$(1) %s %s\n' $(foreach fact,$(BOARD_FACTS) IMAGE,$(fact) '$(subst ','\'',$($(1).$(fact)))'); \
    $(CC) -E -dM -I. board/$(1)/pins.h | sed -En 's/^.define (PIN_\w+|\w+_OHMS) /$(1) \1 /p' | sort;
LIST_BOARDS := $(foreach board,$(BOARDS),$(call list_facts,$(board)))
$(GENERATED)/boards.settings: SETTINGS := $(LIST_BOARDS)
$(BOARD_LIST): $(GENERATED)/boards.settings $(wildcard board/*/pins.h)
	@{ $(LIST_BOARDS) } >$@

$(BOARD_NAMES) $(BOARD_TABLE): $(BOARD_LIST) board/tables.awk
	@mkdir -p $(@D)
	@awk -v wanted=$(suffix $@) -f board/tables.awk $< >$@
