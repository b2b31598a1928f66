# The proof of the stack's bound, and the check that an image fits its board.

STACK_PROGRAMS := FRAMES PLAIN_FRAMES ARGUMENTS_ON_THE_STACK SWITCH_TABLE POINTERS INTERRUPT \
                  FAR_CALLS LAST_CALLS \
                  RECURSION RECURSION_BY_POINTER NESTED_INTERRUPT VARYING_ARRAY PUSH_IN_A_LOOP
STACK_TESTS := $(BUILD)/tests/tools/stack
STACK_ELFS := $(foreach way,plain packed,$(STACK_PROGRAMS:%=$(STACK_TESTS)/$(way)/%.elf))

TESTS += tests/tools/stack/test_stack.sh
tests/tools/stack/test_stack.sh: | $(STACK_ELFS:.elf=.hex) $(DEFAULT_HEX) $(BUILD)/kazu-sim

$(STACK_TESTS)/plain/%: private PACK :=
$(filter %/PLAIN_FRAMES.elf,$(STACK_ELFS)): private AVR_FLAGS += -mno-call-prologues
$(STACK_ELFS): tests/tools/stack/avr/programs.c $(PACK)
	@mkdir -p $(@D) && rm -f $@.*.optimized
	@PACK=$(PACK) $(AVR_CC) $(AVR_FLAGS) $(PACK_FLAGS) $(STACK_PROOF_FLAGS) \
	    -D$(basename $(@F)) $< -o $@
