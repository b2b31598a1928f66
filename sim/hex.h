/* Reads a program, as Intel HEX or ELF, into an image of the flash. */
#ifndef KAZU_SIM_HEX_H
#define KAZU_SIM_HEX_H

#include <stdint.h>
#include <stdio.h>

#include "sim/error.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SIM_FLASH_BYTES = 32768, SIM_EEPROM_BYTES = 1024 };

typedef struct {
    uint8_t flash[SIM_FLASH_BYTES]; /* 0xFF where the file says nothing */
    unsigned used_bytes;
    uint8_t eeprom[SIM_EEPROM_BYTES]; /* the file's section for it; sim_create does not look here */
    unsigned eeprom_bytes;
} SimImage;

/* False, with the line and the cause, unless the file is whole, sound and fits the chip. Only
 * sim_image_load takes an ELF too. */
bool sim_image_load(SimImage *image, const char *path, SimError *error);
bool sim_image_read(SimImage *image, FILE *file, SimError *error);

#ifdef __cplusplus
}
#endif

#endif
