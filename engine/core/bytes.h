/* Little-endian fields of binary formats. */
#pragma once

#include "core/text.h"

#include <stdint.h>

void sk_put_u8(SkText *out, uint8_t value);
void sk_put_u32(SkText *out, uint32_t value);
void sk_put_u64(SkText *out, uint64_t value);
void sk_put_float(SkText *out, float value);
/* A 32-bit length, the bytes and a NUL. NULL is written as "". */
void sk_put_string(SkText *out, const char *string);

/* A cursor over untrusted bytes. A read past the end sets `failed` and gives zeros from then on,
 * so a run of reads needs one check. */
typedef struct SkReader {
    const uint8_t *next;
    size_t left;
    bool failed;
} SkReader;

SkReader sk_reader(const void *bytes, size_t length);
/* Borrowed from the reader's bytes, and not aligned; NULL on failure. */
const void *sk_take_bytes(SkReader *reader, size_t length);
uint8_t sk_take_u8(SkReader *reader);
uint32_t sk_take_u32(SkReader *reader);
uint64_t sk_take_u64(SkReader *reader);
float sk_take_float(SkReader *reader);
/* Borrowed from the reader's bytes; "" on failure. */
const char *sk_take_string(SkReader *reader);
