# The tool that makes the image's assembly smaller. Each program here is built twice from the same
# assembly: into packed/, and into plain/ with `true` for a packer.

PACK_TESTS := $(BUILD)/tests/tools/pack
both_ways = $(foreach way,plain packed,$(addprefix $(PACK_TESTS)/$(way)/,$(1)))
$(PACK_TESTS)/plain/%: private PACK := true

TESTS += $(PACK_TESTS)/test_cases $(PACK_TESTS)/test_games tests/tools/pack/test_image.sh
$(call tests_take,$(PACK_TESTS)/test_games,15)

$(PACK_TESTS)/test_cases: $(call host_objects,tests/tools/pack/test_cases.c) $(SUPPORT_LIBRARIES) \
                          | $(call both_ways,cases.elf)
	$(LINK_TEST)

$(call both_ways,cases.elf): $(wildcard tests/tools/pack/avr/*) firmware/compiler.mk $(PACK)
	@mkdir -p $(@D) && echo "  AVR   $@"
	@PACK=$(PACK) $(AVR_CC) $(AVR_FLAGS) $(PACK_FLAGS) $(call flags_of,$(DEFAULT_BOARD)) $(filter %.c,$^) -o $@

# The chip cannot hold all six games unpacked, so there are two images, named after their games.
HALF_HEXES := $(call both_ways,hit-duel-coins.hex read-safe-cards.hex)
$(HALF_HEXES:.hex=.elf): private IMAGE_BOARD := $(DEFAULT_BOARD)
$(HALF_HEXES:.hex=.elf): private WANTED_GAMES = $(subst -, ,$(basename $(@F)))
$(HALF_HEXES:.hex=.elf): $(BUILD)/kazu.elf # which is made again whenever these should be
	@mkdir -p $(@D) && echo "  AVR   $@"
	@env $(LINK_IMAGE)

$(PACK_TESTS)/test_games: private LDFLAGS += -Wl,--wrap=avr_run_one
$(PACK_TESTS)/test_games: $(call host_objects,$(addprefix tests/tools/pack/,test_games.c even_clock.c)) \
                          $(HEX_LIBRARIES) | $(HALF_HEXES)
	$(LINK_TEST)

tests/tools/pack/test_image.sh: | $(HALF_HEXES) $(PACK_TESTS)/packed/cases.hex
$(call tests_need,tests/tools/pack/test_image.sh,gdb-avr)
