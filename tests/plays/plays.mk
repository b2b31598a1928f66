# The scripts in this folder, played on each board's image.

TESTS += tests/plays/test_plays.sh
tests/plays/test_plays.sh: | $(ALL_HEXES) $(BUILD)/kazu-sim
$(call tests_take,tests/plays/test_plays.sh,40)

ONE_GAME_TESTS += tests/plays/one_game.sh
tests/plays/one_game.sh: | $(DEFAULT_HEX) $(BUILD)/kazu-sim
