# The release archive and `make install`, tried outside the checkout, and the files in docs/ready.

TESTS += tests/tools/release/test_release.sh
$(call tests_need,tests/tools/release/test_release.sh,$(NODE_PACKAGES) g++)
tests/tools/release/test_release.sh: | $(ALL_HEXES) $(BUILD)/kazu.html

TESTS += tests/tools/release/test_ready.sh
$(call tests_need,tests/tools/release/test_ready.sh,$(NODE_PACKAGES))
tests/tools/release/test_ready.sh: | $(BUILD)/kazu-sim
