# Each test_*.c is a cmocka program, under sanitizers; the other files here are their helpers.
# The long runs are built for speed, into $(BUILD)/tests/unit/fast.

UNIT_NAMES := $(filter-out test_wear,$(basename $(notdir $(wildcard tests/unit/test_*.c))))
UNIT_TESTS := $(addprefix $(BUILD)/tests/unit/,$(UNIT_NAMES))
FAST_TESTS := $(addprefix $(BUILD)/tests/unit/fast/,test_random_keys test_wear)
UNIT_HELPERS := $(filter-out tests/unit/test_%,$(wildcard tests/unit/*.c)) \
                $(wildcard tests/support/host/*.c) $(filter-out %/chip.c,$(SUPPORT_SOURCES)) \
                sim/text.c sim/words.c sim/keys.c sim/error.c $(HELP_SOURCE) sim/utf8.c \
                firmware/tools/undrawable.c
TESTS += $(FAST_TESTS) $(UNIT_TESTS) tests/unit/mutants
ONE_GAME_TESTS += $(addprefix $(BUILD)/tests/unit/test_,help random_keys restarts slips texts)

$(BUILD)/checked/libunit.a: $(call checked_objects,$(UNIT_HELPERS))
	$(ARCHIVE)

$(BUILD)/host/libunit.a: $(call host_objects,$(UNIT_HELPERS))
	$(ARCHIVE)

$(UNIT_TESTS): $(BUILD)/%: $(BUILD)/checked/%.o $(BUILD)/checked/libunit.a \
                           $(BUILD)/checked/libfirmware.a
	@mkdir -p $(@D)
	@$(CC) $(SANITIZE) $(LDFLAGS) $^ -lcmocka -lm -o $@

$(FAST_TESTS): $(BUILD)/tests/unit/fast/%: $(BUILD)/host/tests/unit/%.o $(BUILD)/host/libunit.a \
                                           $(BUILD)/host/libfirmware.a
	@mkdir -p $(@D)
	@$(CC) $(LDFLAGS) $^ -lcmocka -lm -o $@

tests/unit/mutants: $(call host_objects,$(addprefix tests/unit/test_,store.c damage.c power_cuts.c)) \
                    $(BUILD)/host/libunit.a $(BUILD)/host/libfirmware.a

BENCHES += bench-wear bench-opponents
.PHONY: bench-wear bench-opponents fuzz-save fuzz-keys

bench-wear: $(BUILD)/tests/unit/fast/test_wear ## the writes to EEPROM in a year of play
	@$<

bench-opponents: $(BUILD)/tests/unit/test_opponents ## the calls that EASy and FAIr need
	@$<

fuzz-save: $(BUILD)/tests/unit/test_damage ## fuzz the loading of saved data for some minutes
	@FUZZ_ROUNDS=100000 $<

fuzz-keys: $(BUILD)/tests/unit/fast/test_random_keys ## press ten million random keys on the host
	@KEY_SEEDS=200 $<
