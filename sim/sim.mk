# The board model as a library for tests and benches, and kazu-sim on top of it.

KAZUSIM_SOURCES := $(filter-out sim/main.c,\
                       $(sort $(wildcard sim/*.c sim/base/*.c sim/chip/*.c sim/parts/*.c \
                                         sim/parts/*/*.c sim/script/*.c))) \
                   $(BOARD_TABLE) $(HELP_SOURCE) firmware/tools/listed_items.c
KAZU_SIM_SOURCES := sim/main.c $(sort $(wildcard sim/cli/*.c sim/terminal/*.c))

# simavr is linked statically: its inner loop runs faster, and --wrap reaches its call of bind.
KAZUSIM_LIBS = $(patsubst -lsimavr,-l:libsimavr.a,$(SIMAVR_LIBS))
KAZU_SIM_LIBS = -Wl,--wrap=bind $(KAZUSIM_LIBS) $(shell pkg-config --libs ncursesw)

$(BUILD)/host/libkazusim.a: $(call host_objects,$(KAZUSIM_SOURCES))
	$(ARCHIVE)

$(BUILD)/checked/libkazusim.a: $(call checked_objects,$(KAZUSIM_SOURCES))
	$(ARCHIVE)

$(BUILD)/kazu-sim: $(call host_objects,$(KAZU_SIM_SOURCES)) $(BUILD)/host/libkazusim.a
	@echo "  LD    $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(KAZU_SIM_LIBS) -o $@

# The library as it is installed: one object, with simavr in it. Only the names that begin with sim_
# or avr_ stay global, so that no other, such as simavr's `crash`, can clash with a user's.
INSTALLED_LIBS = $(filter-out -lsimavr,$(SIMAVR_LIBS))
KAZUSIM_HEADERS := $(addprefix sim/,kazusim.h error.h hex.h keys.h text.h) $(BOARD_NAMES)
OBJCOPY ?= objcopy
$(BUILD)/lib/libkazusim.a: $(call host_objects,$(KAZUSIM_SOURCES))
	@mkdir -p $(@D)
	@echo "  LD    $@"
	@$(CC) -r -nostdlib $^ $(filter -L% -l:%,$(KAZUSIM_LIBS)) -o $(@D)/kazusim.o
	@$(OBJCOPY) --wildcard --keep-global-symbol='sim_*' --keep-global-symbol='avr_*' $(@D)/kazusim.o
	@rm -f $@ && $(AR) rcs $@ $(@D)/kazusim.o

$(BUILD)/lib/kazusim.pc: sim/kazusim.pc.in sim/sim.mk Makefile
	@mkdir -p $(@D)
	@sed 's|@VERSION@|$(VERSION)|; s|@LIBS@|$(strip $(INSTALLED_LIBS))|' $< >$@

.PHONY: bot
bot: $(BUILD)/bot $(DEFAULT_HEX) ## build sim/examples/bot.c, which plays duels against the toy
$(BUILD)/bot: $(call host_objects,sim/examples/bot.c) $(BUILD)/lib/libkazusim.a
	@echo "  LD    $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(INSTALLED_LIBS) -lm -o $@

# Link-time optimisation renames and merges functions, so that gdb cannot find them by name.
# Where games are left out, there is room for whole backtraces too.
EASY_TO_DEBUG := -g2 -fno-lto $(if $(GAMES),-mno-call-prologues -fno-inline-functions-called-once)
DEBUG_ELF := $(patsubst $(BUILD)/%.hex,$(BUILD)/debug/%.elf,$(HEX))
.PHONY: debug
debug: $(BUILD)/kazu-sim ## build an image for avr-gdb in build/debug
	@$(MAKE) BUILD=$(BUILD)/debug DEBUG_FLAGS='$(EASY_TO_DEBUG)' LIMITS_FLAGS= $(DEBUG_ELF) || \
	    { echo 'If it is too large, choose games: make debug GAMES=hit' >&2; exit 1; }
