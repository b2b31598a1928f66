include firmware/avr/lcd/lcd.mk
