BOARD_NUMBER := 1
BOARD_TITLE_EN := Uno and breadboards
BOARD_TITLE_JA := Uno ＋ ブレッドボード
BOARD_GUIDE := docs/build.md
BOARD_DISPLAY := scanned
BOARD_KEYS := matrix
include board/arduino.mk
