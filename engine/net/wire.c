#include "net/wire.h"

#include "core/unicode.h"

#include <math.h>
#include <string.h>

void sk_put_count(SkText *out, uint32_t value)
{
    for (; value > 0x7F; value >>= 7)
        sk_put_u8(out, (uint8_t)(value | 0x80));
    sk_put_u8(out, (uint8_t)value);
}

uint32_t sk_take_count(SkReader *reader, uint32_t most)
{
    uint64_t value = 0;
    uint8_t byte = 0x80;
    for (int shift = 0; byte & 0x80 && shift < 35; shift += 7) {
        byte = sk_take_u8(reader);
        value |= (uint64_t)(byte & 0x7F) << shift;
    }
    reader->failed |= byte & 0x80 || value > most;
    return reader->failed ? 0 : (uint32_t)value;
}

void sk_put_signed(SkText *out, int32_t value)
{
    sk_put_count(out, (uint32_t)value << 1 ^ (value < 0 ? UINT32_MAX : 0));
}

int32_t sk_take_signed(SkReader *reader)
{
    uint32_t folded = sk_take_count(reader, UINT32_MAX);
    return (int32_t)(folded >> 1 ^ (folded & 1 ? UINT32_MAX : 0));
}

float sk_take_float_within(SkReader *reader, float most)
{
    float value = sk_take_float(reader);
    reader->failed |= !(fabsf(value) <= most);
    return reader->failed ? 0 : value;
}

void sk_put_text(SkText *out, const char *text)
{
    sk_text_add(out, text ? text : "");
    sk_put_u8(out, 0);
}

const char *sk_take_text(SkReader *reader, size_t longest)
{
    const char *start = (const char *)reader->next;
    const char *end = reader->failed || !reader->left ? NULL : memchr(start, 0, reader->left);
    if (!end || (size_t)(end - start) > longest || !sk_string_is_utf8(start)) {
        reader->failed = true;
        return "";
    }
    return sk_take_bytes(reader, (size_t)(end - start) + 1);
}

bool sk_reader_is_done(const SkReader *reader)
{
    return !reader->failed && !reader->left;
}

static bool is_plain(uint32_t letter)
{
    bool is_control = letter < ' ' || (letter >= 0x7F && letter < 0xA0);
    bool turns_or_breaks = (letter >= 0x2028 && letter <= 0x202E) ||
                           (letter >= 0x2066 && letter <= 0x2069) || letter == 0x200E ||
                           letter == 0x200F;
    return letter != SK_BAD_CODE_POINT && !is_control && !turns_or_breaks;
}

void sk_copy_plain_line(char *out, size_t size, const char *text)
{
    size_t length = 0;
    while (text && *text) {
        const char *start = text;
        uint32_t letter = sk_utf8_next(&text);
        size_t width = (size_t)(text - start);
        if (!is_plain(letter) || (letter == ' ' && !length))
            continue;
        if (length + width >= size)
            break;
        memcpy(out + length, start, width);
        length += width;
    }
    while (length && out[length - 1] == ' ')
        length--;
    out[length] = '\0';
}

bool sk_rate_allows(SkRateLimit *limit, SkRate rate, double now)
{
    double until = fmax(limit->spent_until, now) + 1 / rate.per_second;
    if ((until - now) * rate.per_second > rate.burst + 1e-3)
        return false;
    limit->spent_until = until;
    return true;
}
