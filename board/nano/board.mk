BOARD_NUMBER := 2
BOARD_TITLE_EN := Nano on breadboards
BOARD_TITLE_JA := Nano ＋ ブレッドボード
BOARD_GUIDE := docs/build.md
BOARD_DISPLAY := scanned
BOARD_KEYS := matrix
include board/arduino.mk
