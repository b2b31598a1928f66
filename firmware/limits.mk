# An image becomes a HEX only if it fits its board: the flash, and the RAM with the deepest stack
# that any run could have. $(BUILD)/kazu.stack then says how deep that is, and by which calls.

RAM_BYTES := 2048
SPARE_RAM_BYTES := 32

# The proof reads the ELF's relocations, and the compiler's dumps beside it. Neither changes the code.
STACK_PROOF_FLAGS := -fdump-tree-optimized -Wl,--emit-relocs
# The linker is told of more memory than there is, so that it is `fits` that says what is too much.
LIMITS_FLAGS := $(STACK_PROOF_FLAGS) \
                -Wl,--defsym=__TEXT_REGION_LENGTH__=64k,--defsym=__DATA_REGION_LENGTH__=8k

$(ALL_HEXES:.hex=.stack): %.stack: %.elf $(wildcard firmware/tools/stack/*)
	@firmware/tools/stack/bound $< >$@

MAKE_HEX = @$(call avr_tool,objcopy) -O ihex -j .text -j .data $< $@

$(ALL_HEXES): %.hex: %.elf %.stack firmware/limits.mk firmware/tools/fits
	@rm -f $@
	@BOARD=$(IMAGE_BOARD) FLASH_BYTES=$(IMAGE_BYTES) RAM_BYTES=$(RAM_BYTES) \
	    SPARE_RAM_BYTES=$(SPARE_RAM_BYTES) GAMES="$(or $(GAMES),$$(cat $<.games))" \
	    OUR_GAMES='$(OUR_GAMES)' firmware/tools/fits $< $(AVR_CC) $(AVR_FLAGS) $(IMAGE_FLAGS)
	$(MAKE_HEX)

%.hex: %.elf
	$(MAKE_HEX)
