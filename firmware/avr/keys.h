/* The sixteen keys. Each folder in keys/ is a driver that provides all of this, and power_down. */
#ifndef KAZU_AVR_KEYS_H
#define KAZU_AVR_KEYS_H

#include "core/keys/keypad.h"

/* Makes the keypad's outputs, at their resting levels. Called once, before all else here. */
void keys_set_up(void);

/* The contacts as they were at one instant. Any ghost among them is a corner of a rectangle. */
Contacts keys_read(void);

/* Whether keys_read would no longer give `known`. Cheap enough to ask after every interrupt;
 * `ticked` says that a tick has passed since the last time. */
bool keys_have_changed(Contacts known, bool ticked);

#endif
