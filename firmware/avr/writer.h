/* Writes a slot to EEPROM in the background. */
#ifndef KAZU_AVR_WRITER_H
#define KAZU_AVR_WRITER_H

#include "core/save/store.h"

/* Call it only while the writer is idle. `write` must stay as it is until it is idle again. */
void writer_start(const SlotWrite *write);

bool writer_is_busy(void);

#endif
