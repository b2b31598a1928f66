# The images for the chip, and the same portable source as host libraries for tests.

BOARD ?= kazu
BOARDS := kazu uno nano tm1638
ARDUINOS := $(filter-out kazu,$(BOARDS))
ifeq ($(filter $(BOARD),$(BOARDS)),)
$(error BOARD=$(BOARD) is unknown; choose one of: $(BOARDS))
endif

# Each board has an image with the commentary, from which emulators take their help and score sheet.
# An Arduino has less flash, so the real one gets a second image, with no commentary and one game more.
hex_of = $(BUILD)/kazu$(if $(filter kazu,$(1)),,-$(1)).hex
real_hex_of = $(if $(filter kazu,$(1)),$(call hex_of,kazu),$(BUILD)/real/kazu-$(1).hex)
HEX := $(call hex_of,$(BOARD))
REAL_HEX := $(call real_hex_of,$(BOARD))
ALL_HEXES := $(foreach board,$(BOARDS),$(call hex_of,$(board)))
REAL_HEXES := $(foreach board,$(BOARDS),$(call real_hex_of,$(board)))
EVERY_HEX := $(sort $(ALL_HEXES) $(REAL_HEXES))

flags_of = $(if $(filter kazu,$(1)),-DF_CPU=8000000UL,-DF_CPU=16000000UL -DHAS_BOOTLOADER)
# The switches are those of lib/ui/features.h.
real_flags_of = -DHAS_COMMENTARY=0 $(if $(filter tm1638,$(1)),-DHELD_KEY_SAYS_WHERE=1)
# The drivers of a board's display and keys.
panel_of = $(sort $(wildcard firmware/avr/$(if $(filter tm1638,$(1)),tm1638,scanned)/*.c))
BOARD_FLAGS := $(call flags_of,$(BOARD))

include firmware/games.mk firmware/compiler.mk firmware/limits.mk

LIB_SOURCES := $(sort $(wildcard firmware/lib/*.c firmware/lib/*/*.c))
PORTABLE_SOURCES := $(LIB_SOURCES) \
                    $(sort $(wildcard firmware/games/*.c firmware/games/*/*.c firmware/core/*.c \
                                      firmware/core/*/*.c))
LIB_ASSEMBLY := $(sort $(wildcard firmware/lib/*.S firmware/lib/*/*.S))
CHIP_SOURCES := $(sort $(wildcard firmware/avr/*.c)) $(PORTABLE_SOURCES) $(LIB_ASSEMBLY)
CHIP_HEADERS := board/pins.h $(wildcard firmware/*/*.h firmware/*/*/*.h)

# $(call image,HEX,BOARD,GAMES,FLASH BYTES,FLAGS): tells the rules for an image's files what it is.
define image
$(addprefix $(basename $(1)),.hex .elf .settings): private IMAGE_BOARD := $(2)
$(addprefix $(basename $(1)),.hex .elf .settings): private IMAGE_GAMES := $(3)
$(addprefix $(basename $(1)),.hex .elf .settings): private IMAGE_BYTES := $(4)
$(addprefix $(basename $(1)),.hex .elf .settings): private IMAGE_FLAGS := $(call flags_of,$(2)) $(5) \
    $(if $(filter tm1638,$(2)),-DDISPLAY_HAS_SETTING=1)
endef
$(foreach board,$(BOARDS),$(eval $(call image,$(call hex_of,$(board)),$(board),\
    $(call games_of,$(board)),$(call flash_limit_of,$(board)))))
$(foreach board,$(ARDUINOS),$(eval $(call image,$(call real_hex_of,$(board)),$(board),\
    $(WANTED_GAMES),$(call real_flash_limit_of,$(board)),$(call real_flags_of,$(board)))))

# Linked in one go: with link-time optimisation, separate objects would save little.
LINK_IMAGE = GAMES='$(strip $(IMAGE_GAMES))' SPARE_GAME=$(SPARE_GAME) FLASH_BYTES=$(IMAGE_BYTES) \
    TOOLS=$(TOOLS) PACK=$(PACK) firmware/tools/link $(basename $@).elf \
    $(AVR_CC) $(AVR_FLAGS) $(PACK_FLAGS) $(LIMITS_FLAGS) -g $(IMAGE_FLAGS) \
    $(call panel_of,$(IMAGE_BOARD)) $(CHIP_SOURCES)

$(EVERY_HEX:.hex=.settings): private SETTINGS = $(LINK_IMAGE) $(AVR_VERSION)
$(EVERY_HEX:.hex=.elf): %.elf: %.settings $(CHIP_SOURCES) $(wildcard firmware/avr/*/*.c) \
                               $(CHIP_HEADERS) $(GENERATED_HEADERS) $(PACK) firmware/tools/link \
                               | $(CHECKS_OF_GAMES)
	@echo "  AVR   $@"
	@$(NOTING_WARNINGS) env $(LINK_IMAGE)

$(BUILD)/host/libfirmware.a: $(call host_objects,$(PORTABLE_SOURCES))
	$(ARCHIVE)

$(BUILD)/checked/libfirmware.a: $(call checked_objects,$(PORTABLE_SOURCES))
	$(ARCHIVE)
