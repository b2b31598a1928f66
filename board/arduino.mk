# What a board's description includes if its chip is that of an Uno or a Nano.

BOARD_CLOCK_HZ := 16000000
BOARD_SUPPLY_MV := 5000
# The flash beneath a Nano's bootloader. An Uno has more, but a newer Nano answers just as an Uno
# does, and a larger image would overwrite the way into its bootloader.
BOARD_FLASH_BYTES := 30720
# optiboot answers at the first speed, and older Nanos' ATmegaBOOT at the second.
BOARD_BOOTLOADER_BAUDS := 115200 57600
BOARD_FEATURES += HAS_COMMENTARY=0
