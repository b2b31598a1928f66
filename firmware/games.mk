# Which games an image has, and the tables that the build makes for them in $(GENERATED).

ALL_GAMES := $(sort $(notdir $(patsubst %/,%,$(dir $(wildcard firmware/games/*/*.c)))))
comma := ,
override GAMES := $(strip $(subst $(comma), ,$(GAMES)))
ifneq ($(filter-out $(ALL_GAMES),$(GAMES)),)
$(error GAMES names no game "$(filter-out $(ALL_GAMES),$(GAMES))"; choose among: $(ALL_GAMES))
endif

OUR_GAMES := hit duel coins read safe cards
USERS_GAMES := $(filter-out $(OUR_GAMES),$(ALL_GAMES))
WANTED_GAMES := $(or $(GAMES),$(ALL_GAMES))

# An image that turns out too large goes without this game, unless GAMES names it.
SPARE_GAME := $(if $(GAMES),,cards)

TOOLS := $(BUILD)/tools
TOOL_HEADERS := $(wildcard firmware/tools/*.h)
define COMPILE_TOOL
@mkdir -p $(@D)
@$(NOTING_WARNINGS) $(CC) -std=gnu11 -D_GNU_SOURCE $(WARNINGS) -Ifirmware -I$(GENERATED) \
    $(filter %.c,$^) -o $@
endef

# Every item's id and pages. This rule alone reads and writes the lock file, which lies among the
# users' games so that it outlasts `make clean` and goes wherever they go. It runs each time, since
# that file may have come or gone, and touches the header only if it changes.
PLACED_ITEMS := $(GENERATED)/placed_items.h
$(TOOLS)/place_items: firmware/tools/place_items.c firmware/tools/grants.c $(TOOL_HEADERS) \
                      firmware/core/items.h
	$(COMPILE_TOOL)
$(PLACED_ITEMS): $(TOOLS)/place_items always
	@mkdir -p $(@D)
	@placed=$$($< firmware/games/saves.lock) && \
	    { [ "$$(cat $@ 2>/dev/null)" = "$$placed" ] || printf '%s\n' "$$placed" >$@; }

$(TOOLS)/%: firmware/tools/%.c firmware/tools/listed_items.c $(TOOL_HEADERS) $(PLACED_ITEMS)
	$(COMPILE_TOOL)
.PRECIOUS: $(TOOLS)/%

# The host's library has every game. tools/link makes each image its own list.
$(GENERATED)/chosen_items.h: $(TOOLS)/choose_items
	@mkdir -p $(@D)
	@$< >$@

# The help of every game, in or out, so that a topic has the same number in all images. Ours come
# first, since they count on the order of their topics, whatever names a user's game shares.
HELP_FILES := firmware/core/help.txt $(wildcard $(OUR_GAMES:%=firmware/games/%/help.txt)) \
              $(wildcard $(USERS_GAMES:%=firmware/games/%/help.txt))
$(TOOLS)/gather_help: firmware/tools/read_help.c
$(GENERATED)/topics.h $(HELP_SOURCE) $(HELP_JSON): $(TOOLS)/gather_help $(HELP_FILES)
	@mkdir -p $(@D)
	@for file in $(HELP_FILES); do iconv -f UTF-8 -t UTF-8 $$file >/dev/null || \
	    { echo "$$file: save it as UTF-8" >&2; exit 1; }; done
	@$< $(subst .,,$(suffix $@)) $(HELP_FILES) >$@

# Mistakes that leave a game playable, and so are only warned of.
TEXT_SOURCES := $(wildcard firmware/games/*.c firmware/games/*/*.[ch]) firmware/core/items.h
CHECKS_OF_GAMES := $(GENERATED)/letters.checked $(GENERATED)/help.checked
$(TOOLS)/check_letters: firmware/tools/undrawable.c firmware/lib/ui/font.c
$(GENERATED)/letters.checked: $(TOOLS)/check_letters $(TEXT_SOURCES)
	@mkdir -p $(@D)
	@$(NOTING_WARNINGS) $^ && touch $@
$(GENERATED)/help.checked: $(TOOLS)/gather_help $(HELP_FILES) $(GENERATED)/topics.h
	@$(NOTING_WARNINGS) $< warnings $(HELP_FILES) && touch $@
	$(if $(STRICT),@test ! -e $@.warned)
