/* The circuit is that of the Kazu board. */
#include "../kazu/pins.h"
