# What the page's Inside tab takes from the firmware, and the tab's picture.

INSIDE := $(BUILD)/web/inside
INSIDE_JSON := $(INSIDE).json
INSIDE_ELF := $(basename $(DEFAULT_HEX)).elf
ENGINE_SOURCES := sim/web/inside/avr/engine.c $(LIB_SOURCES) $(LIB_ASSEMBLY) \
                  firmware/games/cards/rules.c firmware/games/cards/tracker.c

# With the image's own flags and choice of games, so that its structures are laid out alike.
$(INSIDE)/layout.s: sim/web/inside/avr/layout.c $(INSIDE_ELF)
	@mkdir -p $(@D)
	@$(AVR_CC) -iquote $(INSIDE_ELF).include $(AVR_FLAGS) $(call flags_of,$(DEFAULT_BOARD)) -fno-lto -S $< -o $@

$(INSIDE)/engine.bin: $(ENGINE_SOURCES) $(CHIP_HEADERS)
	@mkdir -p $(@D)
	@echo "  AVR   $@"
	@$(AVR_CC) $(AVR_FLAGS) $(ENGINE_SOURCES) -o $(@:.bin=.elf)
	@$(call avr_tool,objcopy) -O binary -j .text -j .data $(@:.bin=.elf) $@

$(INSIDE)/tables: $(call host_objects,sim/web/inside/tables.c $(LIB_SOURCES))
	@mkdir -p $(@D)
	@$(CC) $(LDFLAGS) $^ -o $@

$(INSIDE)/tables.json: $(INSIDE)/tables
	@$< >$@

$(INSIDE_JSON): sim/web/inside/gather $(INSIDE_ELF) $(addprefix $(INSIDE)/,layout.s engine.bin tables.json)
	@$< $(call avr_tool,nm) $(call avr_tool,objcopy) $(wordlist 2,5,$^) >$@

$(call tests_take,$(BUILD)/web/test/test_inside_page.cjs,30)

.PHONY: inside-picture
inside-picture: ## remake docs/images/inside.png from the page
	@.make/need $(BUILD_PACKAGES) $(NODE_PACKAGES) $(BROWSER_PACKAGES)
	@$(MAKE) $(WEB_PAGE) $(BUILD)/web/test/inside_picture.cjs
	@BUILD=$(BUILD) $(BUILD)/web/test/inside_picture.cjs docs/images/inside.png
