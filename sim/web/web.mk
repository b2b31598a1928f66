# The web page: the HEX on avr8js in one HTML file, with its tests, its pictures and the card.

unless_on_path = $(if $(shell $(foreach program,$(1),command -v $(program) ||) true),,$(2))
NODE_PACKAGES := $(call unless_on_path,node,nodejs) $(call unless_on_path,npm,npm)
BROWSER_PACKAGES := $(call unless_on_path,chromium chromium-browser google-chrome,chromium) \
                    fonts-ipaexfont-gothic
OTHER_BROWSER_PACKAGES := firefox-esr webkit2gtk-driver xvfb xauth fonts-ipaexfont-gothic
LINT_PACKAGES += $(NODE_PACKAGES)

WEB_PAGE := $(BUILD)/kazu.html
PAGE_HEXES := $(ALL_HEXES)
WEB_MODULES := sim/web/node_modules/.installed
WEB_BUILDER := $(BUILD)/web/build.cjs
WEB_TOOLS := $(WEB_MODULES) $(WEB_BUILDER)
WEB_SOURCES := $(wildcard $(addprefix sim/web/,board/* chip/* flasher/* inside/* inside/*/* page/* tools/* transfer/*)) \
               $(BOARD_LIST) firmware/core/items.h
WEB_TESTS := $(patsubst sim/web/test/%.ts,$(BUILD)/web/test/%.cjs,$(wildcard sim/web/test/test_*.ts))

TESTS += $(WEB_TESTS)
$(call tests_need,$(WEB_TESTS),$(NODE_PACKAGES) $(BROWSER_PACKAGES))
$(call tests_take,$(filter $(addprefix %/test_,emulators.cjs memory.cjs page.cjs),$(WEB_TESTS)),30)
$(call tests_take,bench-web,120)
LINTS += lint-web-types lint-web-style
BENCHES += bench-web
.PHONY: web card web-picture web-browsers lint-web-types lint-web-style bench-web

web: ## install what is missing, and build the page, build/kazu.html
	@.make/need $(BUILD_PACKAGES) $(NODE_PACKAGES)
	@$(MAKE) $(DEFAULT_HEX)
	@$(MAKE) --keep-going $(ALL_HEXES) || echo "The page goes without the images that do not fit."
	@$(MAKE) $(WEB_PAGE) PAGE_HEXES='$$(wildcard $$(ALL_HEXES))'
	@echo "Open $(WEB_PAGE) in a browser."

card: ## print the player's card to build/kazu-card.pdf
	@.make/need $(BUILD_PACKAGES) $(NODE_PACKAGES) $(BROWSER_PACKAGES)
	@$(MAKE) $(WEB_PAGE) $(BUILD)/web/test/capture.cjs
	@BUILD=$(BUILD) $(BUILD)/web/test/capture.cjs card $(BUILD)/kazu-card.pdf

web-picture: ## remake docs/images/playing.png from the page
	@.make/need $(BUILD_PACKAGES) $(NODE_PACKAGES) $(BROWSER_PACKAGES)
	@$(MAKE) $(WEB_PAGE) $(BUILD)/web/test/capture.cjs
	@BUILD=$(BUILD) $(BUILD)/web/test/capture.cjs picture docs/images/playing.png

web-browsers: ## try the page in Firefox and WebKitGTK, with screenshots in build/browsers
	@.make/need $(BUILD_PACKAGES) $(NODE_PACKAGES) $(OTHER_BROWSER_PACKAGES)
	@$(MAKE) $(WEB_PAGE) $(BUILD)/web/test/other_browsers.cjs
	@BUILD=$(BUILD) xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24' \
	    $(BUILD)/web/test/other_browsers.cjs

# avr8js asks for Node 20, for its own tools; its code runs on 18, so the warning is not shown.
$(WEB_MODULES): sim/web/package.json sim/web/package-lock.json
	@node -e 'process.exit(+(parseInt(process.versions.node) < 18))' || \
	    { echo "The page needs Node.js 18 or later, and npm." >&2; exit 1; }
	@echo "  NPM   sim/web"
	@cd sim/web && npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

$(WEB_BUILDER): $(wildcard sim/web/tools/*) $(WEB_MODULES)
	@sim/web/node_modules/.bin/esbuild sim/web/tools/build.ts --bundle --platform=node \
	    --external:esbuild --log-level=warning --outfile=$@

RUN_WEB_BUILDER = BOARD_LIST=$(BOARD_LIST) NODE_PATH=sim/web/node_modules node $(WEB_BUILDER)

# For the tests' programs. With the host's objcopy, since the AVR one of Debian 13 cannot read a HEX.
$(BUILD)/web/kazu.bin: $(DEFAULT_HEX)
	@mkdir -p $(@D)
	@objcopy -I ihex -O binary --gap-fill 0xFF $< $@

GUIDES := $(wildcard $(sort $(foreach board,$(BOARDS),$($(board).GUIDE))))
GUIDE_PICTURES := $(shell grep -sho 'images/[[:alnum:]._-]*' $(GUIDES) </dev/null)
$(WEB_PAGE): $(DEFAULT_HEX) $(PAGE_HEXES) $(HELP_JSON) $(INSIDE_JSON) $(WEB_TOOLS) $(WEB_SOURCES) \
             board/kazu/kazu.kicad_pcb LICENSE licences/avr-libc.txt docs/card.md $(GUIDES) \
             $(wildcard $(addprefix docs/,$(GUIDE_PICTURES)))
	@echo "  WEB   $@"
	@$(RUN_WEB_BUILDER) page $(HELP_JSON) $@ $(INSIDE_JSON) \
	    $(DEFAULT_HEX) $(filter-out $(DEFAULT_HEX),$(PAGE_HEXES)) $(COURIER_HEX)

$(BUILD)/web/test/%.cjs: sim/web/test/%.ts $(WEB_TOOLS) $(WEB_SOURCES) \
                         $(filter-out sim/web/test/test_%,$(wildcard sim/web/test/*.ts)) \
                         | $(BUILD)/web/kazu.bin
	@mkdir -p $(@D)
	@$(RUN_WEB_BUILDER) program $< $@

$(WEB_TESTS): | $(WEB_PAGE) $(BUILD)/kazu-sim

lint-web-types: $(WEB_MODULES)
	@cd sim/web && node_modules/.bin/tsc

lint-web-style: $(WEB_MODULES)
	@cd sim/web && node_modules/.bin/prettier --check --log-level warn . && node_modules/.bin/eslint

bench-web: $(WEB_PAGE) $(BUILD)/web/test/bench.cjs ## the share of a core that the page takes
	@BUILD=$(BUILD) $(BUILD)/web/test/bench.cjs
