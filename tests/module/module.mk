# The module build: its models against small programs that keep or break each rule, its drivers on
# those models, and the power-cut tests of tests/hex once more on its image.

MODULE_MODEL_TESTS := $(addprefix $(BUILD)/tests/module/,test_tm1638_model test_ws2812_model)
MODULE_DRIVER_TEST := $(BUILD)/tests/module/test_driver
MODULE_CUT_TESTS := $(patsubst tests/hex/%.c,$(BUILD)/tests/module/%,\
                               $(wildcard tests/hex/test_cuts_*.c))
MODULE_SHELL_TESTS := $(wildcard tests/module/test_*.sh)
ON_MODULE := $(BUILD)/host/tests/module/on_module.o $(HEX_LIBRARIES)
TESTS += $(MODULE_MODEL_TESTS) $(MODULE_DRIVER_TEST) $(MODULE_CUT_TESTS) $(MODULE_SHELL_TESTS)
$(call tests_take,$(filter-out %_after_screens,$(MODULE_CUT_TESTS)),30)

$(MODULE_MODEL_TESTS): $(BUILD)/%: $(BUILD)/checked/%.o $(BUILD)/checked/tests/module/program.o \
                                   $(BUILD)/checked/libkazusim.a
	@mkdir -p $(@D)
	@$(CC) $(SANITIZE) $(LDFLAGS) $^ $(KAZUSIM_LIBS) -lcmocka -o $@

$(MODULE_DRIVER_TEST): $(BUILD)/%: $(BUILD)/host/%.o $(ON_MODULE) | $(ALL_HEXES)
	$(LINK_TEST)

$(MODULE_CUT_TESTS): $(BUILD)/tests/module/%: $(BUILD)/host/tests/hex/%.o $(ON_MODULE) | $(ALL_HEXES)
	$(LINK_TEST)

$(MODULE_SHELL_TESTS): | $(ALL_HEXES) $(BUILD)/kazu-sim
