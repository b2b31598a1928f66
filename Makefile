# The front door. Each folder's rules are in a .mk file of its own; `make help` lists the targets.

VERSION := 2.0.0
BUILD ?= build
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules --no-print-directory

# What the tools print is read by scripts, so it must not be translated. Only the game speaks the
# user's language.
USERS_LOCALE := LC_ALL='$(LC_ALL)'
export LC_ALL := C.UTF-8
unexport LANGUAGE

# A ZIP may have lost the scripts' run bits. Each file that begins with #! then gets its own back.
$(shell [ -x .make/need ] || find .ci .make board firmware sim tests -name node_modules -prune -o \
    -type f -exec awk '/^.!\// { print FILENAME } { nextfile }' {} + | xargs -r -d '\n' chmod +x)

include .make/rebuild.mk .make/host.mk board/boards.mk

# What the .mk files add to: Debian packages by purpose, programs that print TAP, and the
# targets behind `make bench` and `make lint`. TEST_PACKAGES are those that any test may use.
# ONE_GAME_TESTS can keep to the game that ONLY_GAME names in their environment.
BUILD_PACKAGES := gcc libc6-dev pkg-config gcc-avr avr-libc binutils-avr libsimavr-dev \
                  libelf-dev libncurses-dev
TEST_PACKAGES := libcmocka-dev
LINT_PACKAGES := clang-format clang-tidy shellcheck
BENCH_PACKAGES :=
TESTS :=
ONE_GAME_TESTS :=
BENCHES :=
LINTS :=

# $(call tests_need,TESTS,PACKAGES): packages that are installed only for these tests.
tests_need = $(foreach test,$(1),$(eval PACKAGES_OF_$(test) += $(2)))
packages_of = $(foreach test,$(1),$(PACKAGES_OF_$(test)))

# $(call tests_take,TESTS,SECONDS): roughly how long these tests or benchmarks run, if that is long.
tests_take = $(foreach test,$(1),$(eval SECONDS_OF_$(test) := $(2)))
longest_first = $$(printf '%s %s\n' $(foreach test,$(1),$(or $(SECONDS_OF_$(test)),0) $(test)) | \
                   sort -srn | cut -d' ' -f2)

include firmware/firmware.mk
include $(filter-out $(MAKEFILE_LIST),$(wildcard sim/*.mk sim/*/*.mk firmware/*/*.mk board/*.mk board/*/*.mk))
include tests/support.mk $(wildcard tests/*/*.mk tests/*/*/*.mk)
include $(filter-out $(MAKEFILE_LIST),$(wildcard .make/*.mk))

JOBS = -j$(shell getconf _NPROCESSORS_ONLN)

.PHONY: all play test run-tests lint clean help
all: $(HEX) $(BUILD)/kazu-sim ## build the HEX and kazu-sim (the default)

play: ## install what is missing, build, and play in the terminal
	@.make/need $(BUILD_PACKAGES)
	@$(MAKE) $(JOBS) $(HEX) $(BUILD)/kazu-sim
	@$(USERS_LOCALE) $(BUILD)/kazu-sim --board $(BOARD)

test: ## install what is missing, and run every test (ONLY=word picks by file name, or a game)
	@.make/need $(BUILD_PACKAGES) $(TEST_PACKAGES) $(call packages_of,$(CHOSEN_TESTS))
	@$(MAKE) $(JOBS) STRICT=yes run-tests

ONLY_GAME = $(filter $(ONLY),$(ALL_GAMES))
CHOSEN_TESTS = $(foreach test,$(TESTS),$(if $(findstring $(or $(ONLY),/),$(test)),$(test))) \
               $(if $(ONLY_GAME),$(ONE_GAME_TESTS))
run-tests: all $(CHOSEN_TESTS)
	@BUILD=$(BUILD) ONLY_GAME=$(ONLY_GAME) tests/run $(call longest_first,$(CHOSEN_TESTS))

lint: ## check format, lint and types
	@.make/need $(BUILD_PACKAGES) $(TEST_PACKAGES) $(LINT_PACKAGES)
	@$(MAKE) $(JOBS) STRICT=yes --output-sync $(LINTS)

clean: ## remove everything built
	rm -rf $(BUILD) sim/web/node_modules

help: ## list these targets
	@grep -hE '^[a-z-]+:.* ## ' $(MAKEFILE_LIST) | sed 's/:.* ## /\t/' | expand -t 14

-include $(shell find $(BUILD) -name node_modules -prune -o -name '*.o.d' -print 2>/dev/null)
