BOARD_SOURCES += firmware/avr/bus/tm1638.c
# Some modules have their halves swapped, and none has coins.
BOARD_FEATURES += DISPLAY_HAS_SETTING=1 HELD_KEY_SAYS_WHERE=1
