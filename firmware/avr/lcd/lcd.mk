# What the two drivers of an LCD share.
BOARD_SOURCES += firmware/avr/lcd/display.c firmware/avr/lcd/layout.c
BOARD_FEATURES += HAS_SEGMENTS=0 HAS_BRIGHTNESS=0
