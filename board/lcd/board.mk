BOARD_NUMBER := 4
BOARD_TITLE_EN := Starter kit: LCD with 16 pins
BOARD_TITLE_JA := スターターキット：16ピンの LCD
BOARD_GUIDE := docs/starter-kit.md
BOARD_DISPLAY := hd44780
BOARD_KEYS := matrix
include board/arduino.mk
