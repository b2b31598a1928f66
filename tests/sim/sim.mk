# Tests of the simulator itself, on a test firmware of its own.

RIG_HEX := $(BUILD)/tests/sim/rig.hex
SIM_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/sim/test_*.c))
SIM_SHELL_TESTS := $(wildcard tests/sim/test_*.sh)
TESTS += $(SIM_TESTS) $(SIM_SHELL_TESTS)
$(call tests_need,$(patsubst %,tests/sim/test_%.sh,terminal recording quitting locales),tmux)
$(call tests_need,tests/sim/test_bots.sh tests/sim/test_locales.sh,python3)
$(call tests_need,tests/sim/test_locales.sh,locales)
$(call tests_need,tests/sim/test_debugging.sh,gdb-avr)
BENCHES += bench-sim
BENCH_PACKAGES += python3
$(call tests_take,bench-sim,30)

$(RIG_HEX:.hex=.elf): $(wildcard tests/sim/avr/*) tests/sim/scenarios.h board/kazu/pins.h
	@mkdir -p $(@D)
	@echo "  AVR   $@"
	@$(AVR_CC) -mmcu=atmega328p -std=gnu11 $(WARNINGS) -I. -Os -g $(filter %.c,$^) -o $@

$(SIM_TESTS): $(BUILD)/%: $(BUILD)/checked/%.o \
        $(call checked_objects,tests/sim/rig.c tests/sim/fuzz.c sim/terminal/wrap.c) \
        $(BUILD)/checked/libkazusim.a | $(RIG_HEX)
	@$(CC) $(SANITIZE) $(LDFLAGS) $^ $(KAZUSIM_LIBS) -lcmocka -o $@

$(SIM_SHELL_TESTS): | $(RIG_HEX) $(BUILD)/kazu-sim

$(BUILD)/tests/sim/test_topics: | $(DEFAULT_HEX)
$(patsubst %,tests/sim/test_%.sh,bots expecting recording terminal): | $(ALL_HEXES)
tests/sim/test_debugging.sh: | debug-hit

tests/sim/test_bots.sh tests/sim/test_locales.sh: | $(BUILD)/tests/sim/bot $(DEFAULT_HEX)
$(BUILD)/tests/sim/bot: $(call host_objects,sim/examples/bot.c tests/sim/keep_memory.c) \
                        $(BUILD)/lib/libkazusim.a
	@mkdir -p $(@D)
	@$(CC) $(LDFLAGS) -Wl,--wrap=sim_destroy $^ $(INSTALLED_LIBS) -lm -o $@

tests/sim/test_locales.sh: | $(addprefix $(BUILD)/tests/sim/locales/,ja_JP.UTF-8 ja_JP.EUC-JP de_DE.UTF-8)
$(BUILD)/tests/sim/locales/%:
	@mkdir -p $(@D)
	@localedef -i $(basename $*) -f $(subst .,,$(suffix $*)) $@

.PHONY: debug-hit
debug-hit: $(BUILD)/kazu-sim
	@$(MAKE) debug GAMES=hit BOARD=$(DEFAULT_BOARD)

$(BUILD)/tests/sim/sim.symbols: $(call host_objects,$(KAZUSIM_SOURCES) $(KAZU_SIM_SOURCES))
	@mkdir -p $(@D)
	@nm -A -P $^ >$@

# The image is linked in one go, so its drivers are compiled apart for this.
$(BUILD)/tests/sim/%.symbols: $(call checked_objects,$(PORTABLE_SOURCES)) \
                              $(wildcard firmware/avr/*.[ch] firmware/avr/*/*.[ch] firmware/avr/*/*/*.[ch])
	@rm -rf $@.objects && mkdir -p $@.objects
	@for source in $(wildcard firmware/avr/*.c) $($*.SOURCES); do \
	    $(AVR_CC) $(AVR_FLAGS) -fno-lto $(call flags_of,$*) -c $$source \
	        -o $@.objects/$$(echo $$source | tr / -).o || exit; done
	@{ nm -A -P $(filter %.o,$^) && avr-nm -A -P $@.objects/*.o; } >$@

tests/sim/test_circles.sh: | $(patsubst %,$(BUILD)/tests/sim/%.symbols,sim $(BOARDS))

$(BUILD)/tests/sim/speed: $(BUILD)/host/tests/sim/speed.o $(BUILD)/host/libkazusim.a
	@mkdir -p $(@D)
	@$(CC) $(LDFLAGS) $^ $(KAZUSIM_LIBS) -o $@

.PHONY: bench-sim fuzz-sim
bench-sim: $(BUILD)/tests/sim/speed $(DEFAULT_HEX) $(BUILD)/kazu-sim ## kazu-sim's speed, and a bot's
	@$< $(DEFAULT_HEX)
	@tests/sim/bench_bot.sh $(BUILD)/kazu-sim

FUZZ_SECONDS ?= 300
FUZZ_FOLDER := $(BUILD)/fuzz-sim
fuzz-sim: ## fuzz the script and HEX readers and the chip model (FUZZ_SECONDS=300)
	@.make/need $(BUILD_PACKAGES) clang libclang-rt-dev
	@$(MAKE) $(HELP_SOURCE)
	@mkdir -p $(FUZZ_FOLDER)/corpus
	@clang $(HOST_FLAGS) -w -O1 -g $(SANITIZE) -fsanitize=fuzzer tests/sim/fuzz.c \
	    $(KAZUSIM_SOURCES) $(KAZUSIM_LIBS) -o $(FUZZ_FOLDER)/fuzzer
	$(FUZZ_FOLDER)/fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=10 \
	    -artifact_prefix=$(FUZZ_FOLDER)/ $(FUZZ_FOLDER)/corpus tests/sim/corpus
