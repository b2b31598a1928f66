# Installing kazu-sim, its images and its library, and taking them away again.

PREFIX ?= /usr/local
INSTALLED := bin/kazu-sim share/man/man1/kazu-sim.1 share/kazu share/doc/kazu \
             include/kazusim lib/libkazusim.a lib/pkgconfig/kazusim.pc

# $(call installed,PATH): one word for the shell, whatever spaces and quotes the prefix has.
installed = '$(subst ','\'',$(DESTDIR)$(PREFIX))/$(1)'
# $(call install_in,FOLDER,MODE,FILES)
install_in = install -D -t $(call installed,$(1)) -m $(2) $(3)

.PHONY: install uninstall
install: ## install kazu-sim, its images, library and man page (PREFIX=, DESTDIR=)
install: $(BUILD)/kazu-sim $(ALL_HEXES) $(BUILD)/lib/libkazusim.a $(BUILD)/lib/kazusim.pc
	$(call install_in,bin,755,$(BUILD)/kazu-sim)
	$(call install_in,share/kazu,644,$(ALL_HEXES))
	$(call install_in,share/man/man1,644,sim/kazu-sim.1)
	$(call install_in,share/doc/kazu,644,docs/manual.md docs/simulator.md)
	$(call install_in,share/doc/kazu/examples,644,sim/examples/bot.c)
	$(call install_in,share/doc/kazu/examples,755,sim/examples/bot.py)
	$(call install_in,include/kazusim/sim,644,$(KAZUSIM_HEADERS))
	$(call install_in,lib,644,$(BUILD)/lib/libkazusim.a)
	$(call install_in,lib/pkgconfig,644,$(BUILD)/lib/kazusim.pc)

uninstall: ## remove what install put there
	rm -rf $(foreach path,$(INSTALLED),$(call installed,$(path)))
