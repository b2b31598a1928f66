# Renewing what is ready to use, and packing a release.

DIST_BOARD ?= board case
RELEASE := kazu-$(VERSION)
DIST := $(BUILD)/$(RELEASE).tar.gz
STAGE := $(BUILD)/dist/$(RELEASE)

# What git tracks, and a new game that is not committed yet, since the menu already names it. In an
# unpacked release, all but what was built.
LIST_SOURCES = if [ -e .git ]; then git ls-files -z; \
    git ls-files -z --others --exclude-standard firmware/games tests/plays; else \
    find . \( -path ./build -o -path './$(BUILD)' -o -path ./ready -o -name node_modules \) -prune \
         -o -type f -print0; fi

.PHONY: ready dist
READY := docs/ready
READY_FILES = $(APP_FILES) $(ALL_HEXES) $(IMAGE_LICENCES) $(BUILD)/board/kazu-*-diagram.json \
              $(addprefix $(BUILD)/board/kazu-,gerbers.zip parts.csv full-size.pdf key-labels.pdf) \
              $(BUILD)/board/kazu-score-pad.pdf $(BUILD)/kazu-card.pdf \
              $(patsubst %,$(BUILD)/case/kazu-%.stl,front back caps door tray tray-hood)
# A row of a table for each board's image.
LIST_IMAGES = awk '$$2 == "TITLE_EN" { title = substr($$0, length($$1 $$2) + 3) } \
    $$2 == "IMAGE" { print "| `" $$3 ".hex` | " title " |" }' $(BOARD_LIST)
ready: ## at a release: renew docs/ready, the files that need no tools
	@$(MAKE) GAMES= app
	@$(MAKE) GAMES= $(ALL_HEXES) $(IMAGE_LICENCES)
	@$(MAKE) GAMES= card board case
	@rm -rf $(READY) && mkdir $(READY) && cp $(READY_FILES) $(READY)
	@cd $(READY) && sha256sum $(notdir $(READY_FILES)) >SHA256SUMS
	@$(LIST_IMAGES) | sed -e 's/@VERSION@/$(VERSION)/' -e '/@IMAGES@/{r /dev/stdin' -e 'd}' \
	    .make/ready.md >$(READY)/README.md

dist: ## pack the source, each board's HEX, the page and the board files
	@.make/need $(BUILD_PACKAGES)
	@$(MAKE) $(ALL_HEXES) $(IMAGE_LICENCES)
	@$(MAKE) app $(DIST_BOARD)
	@rm -rf $(STAGE) && mkdir -p $(STAGE)/ready
	@$(LIST_SOURCES) | xargs -0 cp --parents -t $(STAGE)
	@cp -r $(ALL_HEXES) $(IMAGE_LICENCES) $(APP_FILES) $(addprefix $(BUILD)/,$(DIST_BOARD)) \
	    $(STAGE)/ready
	@cp .make/archive.md $(STAGE)/ready/README.md
	@tar -C $(STAGE)/.. --sort=name --owner=0 --group=0 --numeric-owner -czf $(DIST) $(RELEASE)
	@echo "  DIST  $(DIST)"
