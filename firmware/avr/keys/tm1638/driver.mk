BOARD_SOURCES += firmware/avr/bus/tm1638.c
