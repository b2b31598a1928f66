# The KiCad project's tools and checks.

# Debian 12's own KiCad is too old; there, board/kazu/kicad-cli unpacks a private one.
KICAD_PACKAGE := $(shell grep -qsx VERSION_CODENAME=bookworm /etc/os-release || echo kicad)
KICAD_PACKAGES := $(KICAD_PACKAGE) gerbv librsvg2-bin fonts-dejavu-core fonts-ipaexfont-gothic \
                  python3-sexpdata python3-pil

BOARD_TESTS := tests/tools/board/test_checks.py tests/tools/board/test_outputs.py
TESTS += $(BOARD_TESTS)
$(call tests_need,$(BOARD_TESTS),$(KICAD_PACKAGES) python3-tap poppler-utils)
LINT_PACKAGES += python3-sexpdata python3-pil python3-tap

.PHONY: board-check kicad
kicad:
	@.make/need $(KICAD_PACKAGES)
	@BUILD=$(BUILD) board/kazu/kicad-cli version >/dev/null

board board-docs: kicad

board-check: kicad ## run ERC and DRC, and compare schematic, PCB and pin map
	@$(BOARD_PYTHON) board/kazu/scripts/check.py board/kazu
