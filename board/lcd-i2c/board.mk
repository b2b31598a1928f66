BOARD_NUMBER := 5
BOARD_TITLE_EN := Starter kit: LCD with an I2C backpack (4 pins)
BOARD_TITLE_JA := スターターキット：I2C つきの LCD（4ピン）
BOARD_GUIDE := docs/starter-kit.md
BOARD_DISPLAY := hd44780_i2c
BOARD_KEYS := matrix
include board/arduino.mk
