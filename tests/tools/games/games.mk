# Choosing the games of an image, adding one as the guide says, and moving them, in scratch copies.

GAME_TOOL_TESTS := $(addprefix tests/tools/games/,test_choosing.sh test_adding.sh test_saves.sh)
TESTS += $(GAME_TOOL_TESTS)
$(GAME_TOOL_TESTS): | $(BUILD)/kazu.hex $(BUILD)/kazu-sim
$(call tests_take,$(GAME_TOOL_TESTS),40)
$(call tests_need,tests/tools/games/test_adding.sh,git)
