/* Numbers that identify a mesh or an image for as long as the process runs. */
#pragma once

#include <stdint.h>

/* Never 0 and never repeated, so a copy on the GPU can be keyed on it. Any thread may call it. */
uint64_t sk_serial_next(void);
