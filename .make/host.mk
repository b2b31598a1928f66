# Compiling for the host: $(BUILD)/host is optimised, $(BUILD)/checked has the sanitizers.

GENERATED := $(BUILD)/generated
BOARD_LIST := $(GENERATED)/boards.txt
BOARD_NAMES := $(GENERATED)/sim/board_names.h
BOARD_TABLE := $(GENERATED)/board_table.c
GENERATED_HEADERS := $(GENERATED)/chosen_items.h $(GENERATED)/topics.h $(BOARD_NAMES)
HELP_SOURCE := $(GENERATED)/help_lines.c
HELP_JSON := $(GENERATED)/help.json
INCLUDES := -I. -Ifirmware -I$(GENERATED) -DKAZU_VERSION='"$(VERSION)"'
DEPFLAGS = -MMD -MP -MF $@.d
CFLAGS ?= -O2 -g
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
SIMAVR_CFLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags simavr 2>/dev/null))
SIMAVR_LIBS = $(shell pkg-config --libs simavr 2>/dev/null) -lelf
HOST_FLAGS = -std=gnu11 -D_GNU_SOURCE $(WARNINGS) $(INCLUDES) $(SIMAVR_CFLAGS) $(CPPFLAGS)

host_objects = $(patsubst %.c,$(BUILD)/host/%.o,$(1))
checked_objects = $(patsubst %.c,$(BUILD)/checked/%.o,$(1))

$(BUILD)/host.settings: SETTINGS := $(CC) $(WARNINGS) $(INCLUDES) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
$(BUILD)/checked.settings: SETTINGS := $(CC) $(WARNINGS) $(INCLUDES) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) \
                                       $(SANITIZE)

$(BUILD)/host/%.o: %.c $(BUILD)/host.settings | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(NOTING_WARNINGS) $(CC) $(HOST_FLAGS) $(CFLAGS) $(DEPFLAGS) -c $< -o $@

$(BUILD)/checked/%.o: %.c $(BUILD)/checked.settings | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	@echo "  CC    $< (checked)"
	@$(NOTING_WARNINGS) $(CC) $(HOST_FLAGS) $(CFLAGS) $(SANITIZE) $(DEPFLAGS) -c $< -o $@

# The recipe of an archive, from which a program takes only what it uses.
ARCHIVE = @rm -f $@ && $(AR) rcs $@ $^
