"""What every board has."""

KEYS = (
    *("1", "2", "3", "UP"),
    *("4", "5", "6", "DOWN"),
    *("7", "8", "9", "HINT"),
    *("DEL", "0", "OK", "MENU"),
)
COIN_ROWS = (1, 2, 3, 4, 5)
