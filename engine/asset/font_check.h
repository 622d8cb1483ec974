/* stb_truetype trusts its file, so every offset that it will follow is checked first. */
#pragma once

#include "core/error.h"

#include <stddef.h>
#include <stdint.h>

/* The zeros that must follow the file. No chain of 16-bit offsets and counts reaches past them, so
 * only those of 32 bits need a check. */
#define SK_FONT_PADDING ((size_t)1 << 20)

/* `length` leaves the padding out. */
bool sk_font_check(const uint8_t *bytes, size_t length, SkError *err);
