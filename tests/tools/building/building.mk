# The build on other people's machines and with their options, and the way that includes point.

BUILDING_TESTS := $(wildcard tests/tools/building/test_*.sh)
TESTS += $(BUILDING_TESTS)
$(BUILDING_TESTS): | $(BUILD)/kazu-sim
$(call tests_take,$(filter-out %/test_includes.sh,$(BUILDING_TESTS)),25)

$(call tests_need,tests/tools/building/test_machines.sh,git locales tmux)
tests/tools/building/test_machines.sh: | $(addprefix $(BUILD)/tests/sim/locales/,ja_JP.UTF-8 fr_FR.UTF-8)

$(call tests_need,tests/tools/building/test_download.sh,tmux avrdude $(FLASHING_PACKAGES))
$(call tests_take,tests/tools/building/test_download.sh,40)
