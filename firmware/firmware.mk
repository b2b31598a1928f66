# The images for the chip, and the same portable source as host libraries for tests.

# A board has one image. It is what kazu-sim runs, what the tests play and what is flashed.
hex_of = $(BUILD)/$($(1).IMAGE).hex
HEX := $(call hex_of,$(BOARD))
DEFAULT_HEX := $(call hex_of,$(DEFAULT_BOARD))
ALL_HEXES := $(foreach board,$(BOARDS),$(call hex_of,$(board)))

flags_of = -iquote board/$(1) -DF_CPU=$($(1).CLOCK_HZ)UL $(addprefix -D,$($(1).FEATURES)) \
           $(if $($(1).BOOTLOADER_BAUDS),-DHAS_BOOTLOADER)

include firmware/games.mk firmware/compiler.mk firmware/limits.mk

LIB_SOURCES := $(sort $(wildcard firmware/lib/*.c firmware/lib/*/*.c))
PORTABLE_SOURCES := $(LIB_SOURCES) \
                    $(sort $(wildcard firmware/games/*.c firmware/games/*/*.c firmware/core/*.c \
                                      firmware/core/*/*.c))
LIB_ASSEMBLY := $(sort $(wildcard firmware/lib/*.S firmware/lib/*/*.S))
CHIP_SOURCES := $(sort $(wildcard firmware/avr/*.c)) $(PORTABLE_SOURCES) $(LIB_ASSEMBLY)
CHIP_HEADERS := $(wildcard board/*.h board/*/*.h firmware/*/*.h firmware/*/*/*.h firmware/*/*/*/*.h)

# $(call image,BOARD): tells the rules for an image's files whose they are.
define image
$(addprefix $(BUILD)/$($(1).IMAGE),.hex .elf .settings): private IMAGE_BOARD := $(1)
$(BUILD)/$($(1).IMAGE).elf: $($(1).SOURCES)
endef
$(foreach board,$(BOARDS),$(eval $(call image,$(board))))
IMAGE_BYTES = $($(IMAGE_BOARD).FLASH_BYTES)
IMAGE_FLAGS = $(call flags_of,$(IMAGE_BOARD))

# Linked in one go: with link-time optimisation, separate objects would save little.
LINK_IMAGE = GAMES='$(WANTED_GAMES)' SPARE_GAME=$(SPARE_GAME) FLASH_BYTES=$(IMAGE_BYTES) \
    TOOLS=$(TOOLS) PACK=$(PACK) firmware/tools/link $(basename $@).elf \
    $(AVR_CC) $(AVR_FLAGS) $(PACK_FLAGS) $(LIMITS_FLAGS) $(IMAGE_FLAGS) \
    $($(IMAGE_BOARD).SOURCES) $(CHIP_SOURCES)

$(ALL_HEXES:.hex=.settings): private SETTINGS = $(LINK_IMAGE) $(AVR_VERSION)
$(ALL_HEXES:.hex=.elf): %.elf: %.settings $(CHIP_SOURCES) $(CHIP_HEADERS) $(GENERATED_HEADERS) \
                               $(PACK) firmware/tools/link | $(CHECKS_OF_GAMES)
	@echo "  AVR   $@"
	@$(NOTING_WARNINGS) env $(LINK_IMAGE)

$(BUILD)/host/libfirmware.a: $(call host_objects,$(PORTABLE_SOURCES))
	$(ARCHIVE)

$(BUILD)/checked/libfirmware.a: $(call checked_objects,$(PORTABLE_SOURCES))
	$(ARCHIVE)
