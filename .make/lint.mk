# Format and lint for C and shell. C in a folder named avr is read as the chip's code.

find_sources = $(shell find .ci .make board firmware sim tests -name node_modules -prune -o \
                       -type f \( $(1) \) -print)
C_FILES = $(call find_sources,-name '*.[ch]')
SHELL_FILES = $(shell grep -lE '^\#!.*\b(ba)?sh$$' $(call find_sources,-perm -u+x -o -name '*.sh'))
AVR_LIBC_INCLUDE = $(dir $(realpath $(shell $(AVR_CC) -print-file-name=libc.a)))../include
TIDY_AVR_FLAGS = --target=avr -mmcu=atmega328p -std=gnu11 -Os -D__HAS_DELAY_CYCLES=1 $(INCLUDES) \
                 $(call flags_of,$(TIDY_BOARD)) -isystem $(AVR_LIBC_INCLUDE) -Wno-avr-rtlib-linking-quirks
# A driver is read with the pins of the first board that has it.
TIDY_BOARD = $(firstword $(foreach board,$(BOARDS),$(if $(filter $*,$($(board).SOURCES)),$(board))) $(BOARD))

LINTS += lint-format lint-tidy lint-shell
.PHONY: lint-format lint-tidy lint-shell format

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-tidy: $(addprefix tidy/,$(filter %.c,$(C_FILES)))

tidy/%: $(GENERATED_HEADERS)
	@said=$$(clang-tidy --quiet $* -- \
	    $(if $(findstring /avr/,$*),$(TIDY_AVR_FLAGS),$(HOST_FLAGS) -Wno-error) 2>&1) || \
	    { echo "$$said"; exit 1; }

lint-shell:
	@shellcheck -x $(SHELL_FILES)

format: ## lay out the C sources
	@clang-format -i $(C_FILES)
