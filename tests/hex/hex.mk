# The real HEX on the board model, through keys and pins alone. Each test_*.c is a cmocka program,
# and each file in figures/ makes one table of docs/figures.md. They are optimised and have no
# sanitizers: what is under test runs inside the emulator.

HEX_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/hex/test_*.c))
HEX_FIGURES := $(basename $(notdir $(wildcard tests/hex/figures/*.c)))
HEX_FIGURE_TESTS := $(HEX_FIGURES:%=$(BUILD)/tests/hex/figures-%)
HEX_BENCHES := $(HEX_FIGURES:%=bench-toy-%)
TESTS += $(HEX_TESTS) $(HEX_FIGURE_TESTS)
BENCHES += $(HEX_BENCHES)

$(HEX_TESTS) $(BUILD)/tests/hex/soak: $(BUILD)/%: $(BUILD)/host/%.o $(HEX_LIBRARIES) | $(ALL_HEXES)
	$(LINK_TEST)

$(HEX_FIGURE_TESTS): $(BUILD)/tests/hex/figures-%: $(BUILD)/host/tests/hex/figures/%.o \
                                                   $(HEX_LIBRARIES) | $(ALL_HEXES)
	$(LINK_TEST)

# More is asked of the images while they have just our games, from one of Debian's two compilers.
IS_AS_RELEASED = $(if $(GAMES)$(USERS_GAMES),0,$(if $(filter 5.4.% 14.%,$(AVR_VERSION)),1,0))
$(BUILD)/host/tests/hex/figures/memory.o: $(BUILD)/kazu.settings
$(BUILD)/host/tests/hex/figures/memory.o tidy/tests/hex/figures/memory.c: private CPPFLAGS += \
    -DRAM_BYTES=$(RAM_BYTES) -DSPARE_RAM_BYTES=$(SPARE_RAM_BYTES) -DIS_AS_RELEASED=$(IS_AS_RELEASED)

.PHONY: bench-toy $(HEX_BENCHES) soak
bench-toy: $(HEX_BENCHES) ## the whole toy's response times, memory and current
$(HEX_BENCHES): bench-toy-%: $(BUILD)/tests/hex/figures-%
	@BUILD=$(BUILD) $< full

soak: ## the long runs on the HEX: all 5,040 secrets of rEAd, and 100,000 random keys
	@.make/need $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) $(JOBS) $(BUILD)/tests/hex/soak
	@BUILD=$(BUILD) $(BUILD)/tests/hex/soak

$(call tests_take,$(filter %/test_abuse %/test_sleep %/test_thinking %/figures-keys %/figures-saving \
                           %/test_cuts_elsewhere %/test_cuts_in_games,$(TESTS)),15)
$(call tests_take,bench-toy-saving,70)
$(call tests_take,bench-toy-keys,120)
$(call tests_take,bench-toy-thinking,50)
