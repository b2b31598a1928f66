# The interpreter, and format, lint and types for all Python.
# Debian 12 has no ruff, so it comes from conda-forge.

# Debian's packages are for this one, which need not be the first on the PATH.
PYTHON := /usr/bin/python3

RUFF_VERSION := 0.16.9
OWN_RUFF := $(BUILD)/ruff-$(RUFF_VERSION)/bin/ruff
RUFF ?= $(OWN_RUFF)
PYTHON_FILES = $(call find_sources,-name '*.py')

LINT_PACKAGES += mypy
LINTS += lint-python

.PHONY: lint-python
lint-python: $(filter $(OWN_RUFF),$(RUFF))
	@$(RUFF) format --no-cache --quiet --diff $(PYTHON_FILES)
	@$(RUFF) check --no-cache --quiet $(PYTHON_FILES)
	@$(PYTHON) -m mypy --cache-dir $(BUILD)/mypy --no-error-summary $(PYTHON_FILES)

$(OWN_RUFF):
	@command -v micromamba >/dev/null || { \
	    echo "Linting Python needs ruff $(RUFF_VERSION). Install micromamba, which will fetch it,"; \
	    echo "or install ruff yourself and run: make lint RUFF=ruff"; exit 1; } >&2
	@micromamba create --quiet --yes --prefix $(abspath $(@D)/..) --override-channels \
	    --channel conda-forge ruff=$(RUFF_VERSION) || \
	    { echo "micromamba could not fetch ruff. With one of your own: make lint RUFF=ruff" >&2; exit 1; }
