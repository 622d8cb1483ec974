#include "asset/serial.h"

#include <stdatomic.h>

uint64_t sk_serial_next(void)
{
    static atomic_uint_least64_t last;
    return atomic_fetch_add(&last, 1) + 1;
}
