# What the two drivers of an LCD share.
BOARD_SOURCES += $(wildcard firmware/avr/lcd/*.c)
BOARD_FEATURES += HAS_SEGMENTS=0 HAS_BRIGHTNESS=0
