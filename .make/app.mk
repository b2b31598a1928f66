# The files that make the page an app, when a web site serves them from one folder.

APP := $(BUILD)/app
# What the service worker keeps, for a start without a network.
APP_OFFLINE := kazu.html index.html kazu.webmanifest kazu-icon-192.png kazu-icon-512.png
APP_FILES := $(addprefix $(APP)/,$(APP_OFFLINE) kazu-worker.js)

.PHONY: app
app: web ## build the page as an app for a web site, in build/app
	@$(MAKE) $(APP_FILES) PAGE_HEXES='$$(wildcard $$(ALL_HEXES))'

$(APP)/kazu.html: $(WEB_PAGE)
	@install -D -m 644 $< $@

$(APP)/index.html $(APP)/kazu.webmanifest: $(APP)/%: sim/web/app/%
	@install -D -m 644 $< $@

$(APP)/kazu-worker.js: sim/web/app/worker.ts .make/app.mk $(WEB_MODULES)
	@sim/web/node_modules/.bin/esbuild $< --bundle --target=es2022 --log-level=warning \
	    --define:APP_FILES='"$(APP_OFFLINE)"' --outfile=$@

$(BUILD)/web/icon.cjs: sim/web/app/icon.ts $(WEB_TOOLS) $(BOARD_LIST)
	@$(RUN_WEB_BUILDER) program $< $@

$(APP)/kazu-icon-%.png: $(BUILD)/web/icon.cjs
	@mkdir -p $(@D)
	@node $< $* $@

$(BUILD)/web/test/test_app.cjs: | $(APP_FILES)
