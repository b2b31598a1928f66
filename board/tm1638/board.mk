BOARD_NUMBER := 3
BOARD_TITLE_EN := Nano or Uno, with the TM1638 module
BOARD_TITLE_JA := Nano か Uno ＋ TM1638 モジュール
BOARD_GUIDE := docs/five-wires.md
BOARD_DISPLAY := tm1638
BOARD_KEYS := tm1638
include board/arduino.mk
