# Whether PEEr keeps level with modelled players, who play the whole toy through its keys.

PEER_FIGURES := $(BUILD)/tests/players/peer/level
TESTS += $(PEER_FIGURES)
BENCHES += bench-peer

$(PEER_FIGURES): $(call host_objects,tests/players/peer/level.c) $(BUILD)/host/libunit.a \
                 $(BUILD)/host/libfirmware.a
	@mkdir -p $(@D)
	@$(CC) $(LDFLAGS) $^ -lcmocka -lm -o $@

.PHONY: bench-peer
bench-peer: $(PEER_FIGURES) ## how often modelled players beat PEEr
	@$< full
