# The chip's compiler, its flags, and the packer.

AVR_CC := avr-gcc
AVR_VERSION = $(shell $(AVR_CC) -dumpversion)
# $(call avr_tool,NAME): the one that lies beside the compiler, if AVR_CC gives its folder.
avr_tool = $(firstword $(wildcard $(dir $(AVR_CC))avr-$(1)) avr-$(1))
AVR_SIZE := $(call avr_tool,size)
export AVR_CC AVR_SIZE

AVR_FLAGS = -mmcu=atmega328p -std=gnu11 $(WARNINGS) -Waddr-space-convert $(INCLUDES) \
             -Os -flto -mrelax -mcall-prologues -mstrict-X -fshort-enums \
             -fno-inline-small-functions -fno-partial-inlining -fno-tree-loop-optimize \
             -fno-move-loop-invariants -fno-ssa-phiopt \
             -fno-tree-switch-conversion -ffunction-sections -fdata-sections -Wl,--gc-sections

# The smallest code comes from other flags with avr-gcc 14 than with 5, by some 900 bytes.
IS_OLD_AVR_CC = $(filter 4.% 5.% 6.% 7.%,$(AVR_VERSION))
AVR_FLAGS += $(AVR_SIZE_FLAGS)
AVR_SIZE_FLAGS = $(if $(IS_OLD_AVR_CC),-fira-algorithm=priority,-fno-split-wide-types -fno-tree-dominator-opts)

# gdb finds no source files in avr-gcc's usual stabs. Later kinds of DWARF cost flash, and so does
# more than the table of lines, so only `make debug` describes variables.
AVR_FLAGS += -gdwarf-2 -gstrict-dwarf -g1 $(DEBUG_FLAGS)
# The linker's shortening of code can be swayed by offsets in that data, so no path may be in it.
AVR_FLAGS += -fdebug-prefix-map="$$PWD"=. -gno-record-gcc-switches

# The image's assembly goes through tools/pack on its way to the assembler. PACK= leaves that out.
PACK := $(BUILD)/tools/pack
PACK_FLAGS = $(if $(PACK),-flto-partition=one -Bfirmware/tools/pack/)
$(BUILD)/tools/pack: $(wildcard firmware/tools/pack/*)
	@mkdir -p $(@D)
	@$(NOTING_WARNINGS) $(CC) -std=gnu11 -D_GNU_SOURCE -O2 $(WARNINGS) -Ifirmware $(filter %.c,$^) -o $@
