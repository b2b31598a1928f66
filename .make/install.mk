# Installing kazu-sim, its images and its library, and taking them away again.

PREFIX ?= /usr/local
INSTALLED := bin/kazu-sim share/man/man1/kazu-sim.1 share/kazu share/doc/kazu \
             include/kazusim lib/libkazusim.a lib/pkgconfig/kazusim.pc

# The notices that go wherever an image goes, in one file.
IMAGE_LICENCES := $(BUILD)/kazu-licences.txt
$(IMAGE_LICENCES): LICENSE licences/avr-libc.txt
	@mkdir -p $(@D)
	@{ cat LICENSE && echo && cat licences/avr-libc.txt; } >$@

# $(call installed,PATH): one word for the shell, whatever spaces and quotes the prefix has.
installed = '$(subst ','\'',$(DESTDIR)$(PREFIX))/$(1)'
# $(call install_in,FOLDER,MODE,FILES)
install_in = install -D -t $(call installed,$(1)) -m $(2) $(3)

# What root builds in a user's folder is given to that user, who could otherwise not clean or build
# there again. A $(BUILD) that root made goes to the owner of the folder above it.
HAND_BACK := chown --quiet --from=0 --reference=$(BUILD)/.. $(BUILD); \
             chown --quiet --from=0 --reference=$(BUILD) --recursive $(BUILD)/; \
             chown --quiet --from=0 --reference=firmware/games --no-dereference firmware/games/saves.lock

.PHONY: install uninstall built-to-install
built-to-install: $(BUILD)/kazu-sim $(ALL_HEXES) $(BUILD)/lib/libkazusim.a $(BUILD)/lib/kazusim.pc \
                  $(IMAGE_LICENCES)
	@:

install: ## install kazu-sim, its images, library and man page (PREFIX=, DESTDIR=)
install: $(filter all,$(MAKECMDGOALS))
	@trap '$(HAND_BACK)' EXIT; trap 'exit 1' HUP INT TERM; $(MAKE) built-to-install
	$(call install_in,bin,755,$(BUILD)/kazu-sim)
	$(call install_in,share/kazu,644,$(ALL_HEXES) $(IMAGE_LICENCES))
	$(call install_in,share/man/man1,644,sim/kazu-sim.1)
	$(call install_in,share/doc/kazu,644,docs/manual.md docs/simulator.md LICENSE NOTICE.md)
	$(call install_in,share/doc/kazu/licences,644,licences/*)
	$(call install_in,share/doc/kazu/examples,644,sim/examples/bot.c)
	$(call install_in,share/doc/kazu/examples,755,sim/examples/bot.py)
	$(call install_in,include/kazusim/sim,644,$(KAZUSIM_HEADERS))
	$(call install_in,lib,644,$(BUILD)/lib/libkazusim.a)
	$(call install_in,lib/pkgconfig,644,$(BUILD)/lib/kazusim.pc)

uninstall: ## remove what install put there
	rm -rf $(foreach path,$(INSTALLED),$(call installed,$(path)))
