# kazu-solver's readable tree.

TREE_TEST := tests/players/race/test_tree.py
TESTS += $(TREE_TEST)
$(call tests_need,$(TREE_TEST),python3)
$(TREE_TEST): | $(BUILD)/kazu-solver $(BUILD)/kazu-sim $(DEFAULT_HEX)
