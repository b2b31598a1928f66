"""make flash, backup and restore, which drive avrdude. See docs/flashing.md."""
