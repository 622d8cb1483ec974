#include "core/unicode.h"

#include "core/memory.h"

#include <string.h>

enum {
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATES_END = 0xE000,
    REPLACEMENT = 0xFFFD,
    LAST_CODE_POINT = 0x10FFFF,
};

static bool is_surrogate(uint32_t code_point)
{
    return code_point >= HIGH_SURROGATES && code_point < SURROGATES_END;
}

uint32_t sk_utf8_next(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*cursor;
    (*cursor)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return SK_BAD_CODE_POINT;

    int trailing = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code_point = bytes[0] & (0x3FU >> trailing);
    for (int i = 1; i <= trailing; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return SK_BAD_CODE_POINT;
        code_point = code_point << 6 | (bytes[i] & 0x3FU);
    }
    if (code_point < smallest[trailing] || code_point > LAST_CODE_POINT || is_surrogate(code_point))
        return SK_BAD_CODE_POINT;
    *cursor += trailing;
    return code_point;
}

void sk_text_add_code_point(SkText *text, uint32_t code_point)
{
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int trailing = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    char *bytes = sk_text_extend(text, (size_t)trailing + 1);
    for (int i = trailing; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
        code_point >>= 6;
    }
    bytes[0] = (char)(leads[trailing] | code_point);
}

static bool is_utf8(const char *cursor, size_t length)
{
    const char *end = cursor + length;
    while (cursor < end) {
        /* Scenes are megabytes of ASCII, so that goes a word at a time. */
        uint64_t word = UINT64_MAX;
        if (end - cursor >= (ptrdiff_t)sizeof word)
            memcpy(&word, cursor, sizeof word);
        if (!(word & 0x8080808080808080U))
            cursor += sizeof word;
        else if (sk_utf8_next(&cursor) == SK_BAD_CODE_POINT)
            return false;
    }
    return true;
}

bool sk_utf8_is_valid(const SkText *text)
{
    return is_utf8(sk_text_string(text), text->length);
}

size_t sk_utf8_cut(const char *string, size_t most)
{
    size_t length = strnlen(string, most);
    while (length > 0 && (string[length] & 0xC0) == 0x80)
        length--;
    return length;
}

bool sk_string_is_utf8(const char *string)
{
    return is_utf8(string, strlen(string));
}

uint32_t sk_code_point_lower(uint32_t code_point)
{
    /* Runs of capitals, `stride` apart, whose small letters lie `shift` further on. */
    static const struct {
        uint16_t first, last, stride, shift;
    } capitals[] = {
        {'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},
        {0x132, 0x136, 2, 1},  {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1},
        {0x218, 0x21A, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38A, 1, 37}, {0x38C, 0x38C, 1, 64},
        {0x38E, 0x38F, 1, 63}, {0x391, 0x3AB, 1, 32}, {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32},
        {0x490, 0x4BE, 2, 1},
    };
    for (size_t i = 0; i < SK_COUNT(capitals) && code_point >= capitals[i].first; i++) {
        if (code_point <= capitals[i].last &&
            (code_point - capitals[i].first) % capitals[i].stride == 0)
            return code_point + capitals[i].shift;
    }
    return code_point;
}

static uint32_t utf16_unit(const unsigned char *bytes, bool is_big_endian)
{
    return is_big_endian ? (uint32_t)bytes[0] << 8 | bytes[1] : (uint32_t)bytes[1] << 8 | bytes[0];
}

static SkText from_utf16(const unsigned char *bytes, size_t length, bool is_big_endian)
{
    SkText text = {0};
    for (size_t i = 0; i + 2 <= length; i += 2) {
        uint32_t unit = utf16_unit(bytes + i, is_big_endian);
        uint32_t next = i + 4 <= length ? utf16_unit(bytes + i + 2, is_big_endian) : 0;
        if (is_surrogate(unit) && unit < LOW_SURROGATES && is_surrogate(next) &&
            next >= LOW_SURROGATES) {
            unit = 0x10000 + ((unit - HIGH_SURROGATES) << 10) + (next - LOW_SURROGATES);
            i += 2;
        }
        sk_text_add_code_point(&text, is_surrogate(unit) ? REPLACEMENT : unit);
    }
    return text;
}

static SkText from_windows_1252(const unsigned char *bytes, size_t length)
{
    /* Only 0x80 to 0x9F differ from Latin-1. */
    static const uint16_t upper[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    SkText text = {0};
    for (size_t i = 0; i < length; i++)
        sk_text_add_code_point(&text,
                               (bytes[i] & 0xE0) == 0x80 ? upper[bytes[i] - 0x80] : bytes[i]);
    return text;
}

static void replace(SkText *text, SkText decoded)
{
    sk_text_release(text);
    *text = decoded;
}

void sk_text_decode(SkText *text)
{
    static const char mark[] = "\xEF\xBB\xBF";
    const unsigned char *bytes = (const unsigned char *)sk_text_string(text);
    if (text->length >= 2) {
        /* Unmarked UTF-16 shows in the zero half of its first, ASCII, character. */
        bool is_little = (bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]);
        bool is_big = (bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1]);
        if (is_little || is_big)
            replace(text, from_utf16(bytes, text->length, is_big));
    }
    while (text->data && sk_starts_with(text->data, mark)) {
        text->length -= strlen(mark);
        memmove(text->data, text->data + strlen(mark), text->length + 1);
    }
    if (!sk_utf8_is_valid(text))
        replace(text, from_windows_1252((const unsigned char *)sk_text_string(text), text->length));
}
