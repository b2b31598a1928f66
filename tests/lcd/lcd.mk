# The two LCD builds: their models against wires that keep or break each rule, their drivers on
# those models and on simavr's, and the power-cut tests of tests/hex once more on each image.

LCD_MODEL_TEST := $(BUILD)/tests/lcd/test_models
LCD_DRIVER_TEST := $(BUILD)/tests/lcd/test_driver
LCD_SHELL_TESTS := $(wildcard tests/lcd/test_*.sh)
lcd_cut_tests = $(patsubst tests/hex/%.c,$(BUILD)/tests/lcd/$(1)/%,$(wildcard tests/hex/test_cuts_*.c))
LCD_CUT_TESTS := $(call lcd_cut_tests,bare) $(call lcd_cut_tests,i2c)
TESTS += $(LCD_MODEL_TEST) $(LCD_DRIVER_TEST) $(LCD_SHELL_TESTS) $(LCD_CUT_TESTS)
$(call tests_take,$(filter-out %_after_screens,$(LCD_CUT_TESTS)),15)

$(LCD_MODEL_TEST): $(BUILD)/%: $(BUILD)/checked/%.o $(BUILD)/checked/libkazusim.a
	@mkdir -p $(@D)
	@$(CC) $(SANITIZE) $(LDFLAGS) $^ $(KAZUSIM_LIBS) -lcmocka -o $@

$(LCD_DRIVER_TEST): private KAZUSIM_LIBS := -l:libsimavrparts.a $(KAZUSIM_LIBS)
$(LCD_DRIVER_TEST): $(BUILD)/%: $(BUILD)/host/%.o $(HEX_LIBRARIES) | $(ALL_HEXES)
	$(LINK_TEST)

$(call lcd_cut_tests,bare): $(BUILD)/tests/lcd/bare/%: $(BUILD)/host/tests/hex/%.o \
                            $(BUILD)/host/tests/lcd/on_bare.o $(HEX_LIBRARIES) | $(ALL_HEXES)
	$(LINK_TEST)

$(call lcd_cut_tests,i2c): $(BUILD)/tests/lcd/i2c/%: $(BUILD)/host/tests/hex/%.o \
                           $(BUILD)/host/tests/lcd/on_i2c.o $(HEX_LIBRARIES) | $(ALL_HEXES)
	$(LINK_TEST)

$(LCD_SHELL_TESTS): | $(ALL_HEXES) $(BUILD)/kazu-sim
