# What a release stored must open in this one.

TESTS += tests/released/test_stored_toys.sh
tests/released/test_stored_toys.sh: | $(ALL_HEXES) $(BUILD)/kazu-sim
