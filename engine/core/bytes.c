#include "core/bytes.h"

#include <string.h>

static void put(SkText *out, uint64_t value, size_t size)
{
    char *bytes = sk_text_extend(out, size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (char)(value >> (8 * i));
}

void sk_put_u8(SkText *out, uint8_t value)
{
    put(out, value, sizeof value);
}

void sk_put_u32(SkText *out, uint32_t value)
{
    put(out, value, sizeof value);
}

void sk_put_u64(SkText *out, uint64_t value)
{
    put(out, value, sizeof value);
}

void sk_put_float(SkText *out, float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    sk_put_u32(out, bits);
}

void sk_put_string(SkText *out, const char *string)
{
    size_t length = string ? strlen(string) : 0;
    sk_put_u32(out, (uint32_t)length);
    sk_text_add_bytes(out, string, length);
    sk_put_u8(out, 0);
}

SkReader sk_reader(const void *bytes, size_t length)
{
    return (SkReader){.next = bytes ? bytes : "", .left = length};
}

const void *sk_take_bytes(SkReader *reader, size_t length)
{
    if (reader->failed || length > reader->left) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *bytes = reader->next;
    reader->next += length;
    reader->left -= length;
    return bytes;
}

static uint64_t take(SkReader *reader, size_t size)
{
    const uint8_t *bytes = sk_take_bytes(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++)
        value |= (uint64_t)bytes[i] << (8 * i);
    return value;
}

uint8_t sk_take_u8(SkReader *reader)
{
    return (uint8_t)take(reader, sizeof(uint8_t));
}

uint32_t sk_take_u32(SkReader *reader)
{
    return (uint32_t)take(reader, sizeof(uint32_t));
}

uint64_t sk_take_u64(SkReader *reader)
{
    return take(reader, sizeof(uint64_t));
}

float sk_take_float(SkReader *reader)
{
    uint32_t bits = sk_take_u32(reader);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

const char *sk_take_string(SkReader *reader)
{
    size_t length = sk_take_u32(reader);
    const char *string = sk_take_bytes(reader, length + 1);
    if (string && string[length] == '\0')
        return string;
    reader->failed = true;
    return "";
}
