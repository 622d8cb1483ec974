#include "asset/font_check.h"

#include <string.h>

enum {
    MOST_PARTS = 64, /* Of one glyph, with the parts of its parts. */
    PART_HAS_WORDS = 1 << 0,
    PART_HAS_OFFSETS = 1 << 1,
    PART_HAS_SCALE = 1 << 3,
    PART_IS_FOLLOWED = 1 << 5,
    PART_HAS_TWO_SCALES = 1 << 6,
    PART_HAS_MATRIX = 1 << 7,
};

typedef struct File {
    const uint8_t *bytes;
    size_t length;
    size_t locations, outlines; /* Offsets of tables. */
    uint32_t glyph_count;
    bool has_long_locations;
} File;

static uint32_t read_16(const File *file, size_t at)
{
    return (uint32_t)file->bytes[at] << 8 | file->bytes[at + 1];
}

static uint32_t read_32(const File *file, size_t at)
{
    return read_16(file, at) << 16 | read_16(file, at + 2);
}

/* Gives its offset, or 0 if there is none. It is the first of that name, as for stb_truetype. */
static size_t find_table(const File *file, const char *name)
{
    for (size_t i = 0; i < read_16(file, 4); i++) {
        if (memcmp(file->bytes + 12 + 16 * i, name, 4) == 0)
            return read_32(file, 12 + 16 * i + 8);
    }
    return 0;
}

static bool check_tables(const File *file, SkError *err)
{
    static const char *const needed[] = {"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp"};
    size_t count = read_16(file, 4);
    if (12 + 16 * count > file->length)
        return sk_fail(err, "its list of tables is cut short");
    for (size_t i = 0; i < count; i++) {
        size_t entry = 12 + 16 * i;
        if ((uint64_t)read_32(file, entry + 8) + read_32(file, entry + 12) > file->length)
            return sk_fail(err, "table %zu lies past the end of the file", i + 1);
    }
    for (size_t i = 0; i < sizeof needed / sizeof *needed; i++) {
        if (!find_table(file, needed[i]))
            return sk_fail(err, "it has no '%s' table", needed[i]);
    }
    return true;
}

static bool check_letter_maps(const File *file, SkError *err)
{
    size_t table = find_table(file, "cmap");
    for (size_t i = 0; i < read_16(file, table + 2); i++) {
        uint64_t map = (uint64_t)table + read_32(file, table + 4 + 8 * i + 4);
        if (map >= file->length)
            return sk_fail(err, "a map of its letters lies past the end of the file");
        uint32_t format = read_16(file, map);
        bool has_groups = format == 12 || format == 13;
        if (has_groups && map + 16 + (uint64_t)12 * read_32(file, map + 12) > file->length)
            return sk_fail(err, "a map of its letters is cut short");
    }
    return true;
}

static uint64_t outline_of(const File *file, size_t glyph)
{
    if (file->has_long_locations)
        return (uint64_t)file->outlines + read_32(file, file->locations + 4 * glyph);
    return file->outlines + (uint64_t)2 * read_16(file, file->locations + 2 * glyph);
}

static bool are_contours_in_order(const File *file, size_t outline, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (read_16(file, outline + 10 + 2 * i) <= read_16(file, outline + 8 + 2 * i))
            return false;
    }
    return true;
}

static size_t part_length(uint32_t flags)
{
    size_t length = 4;
    if (flags & PART_HAS_OFFSETS)
        length += flags & PART_HAS_WORDS ? 4 : 2;
    if (flags & PART_HAS_SCALE)
        return length + 2;
    if (flags & PART_HAS_TWO_SCALES)
        return length + 4;
    return length + (flags & PART_HAS_MATRIX ? 8 : 0);
}

/* The limit on parts also ends a glyph that is made of itself. */
static bool is_glyph_sound(const File *file, uint32_t whole)
{
    uint32_t parts[MOST_PARTS] = {whole};
    for (size_t next = 0, count = 1; next < count; next++) {
        uint32_t glyph = parts[next];
        if (glyph >= file->glyph_count || outline_of(file, glyph) == outline_of(file, glyph + 1))
            continue;
        uint64_t outline = outline_of(file, glyph);
        if (outline >= file->length)
            return false;
        int contours = (int16_t)read_16(file, outline);
        if (contours > 0 && !are_contours_in_order(file, outline, (size_t)contours))
            return false;
        uint32_t flags = contours < 0 ? PART_IS_FOLLOWED : 0;
        for (size_t at = outline + 10; flags & PART_IS_FOLLOWED; at += part_length(flags)) {
            if (count == MOST_PARTS)
                return false;
            flags = read_16(file, at);
            parts[count++] = read_16(file, at + 2);
        }
    }
    return true;
}

static bool check_glyphs(File *file, SkError *err)
{
    size_t head = find_table(file, "head");
    file->locations = find_table(file, "loca");
    file->outlines = find_table(file, "glyf");
    file->glyph_count = read_16(file, find_table(file, "maxp") + 4);
    file->has_long_locations = read_16(file, head + 50) != 0;
    if (read_16(file, head + 18) < 16 || read_16(file, find_table(file, "hhea") + 34) == 0)
        return sk_fail(err, "its measurements are damaged");
    for (uint32_t glyph = 0; glyph < file->glyph_count; glyph++) {
        if (!is_glyph_sound(file, glyph))
            return sk_fail(err, "glyph %u is damaged", glyph);
    }
    return true;
}

bool sk_font_check(const uint8_t *bytes, size_t length, SkError *err)
{
    File file = {.bytes = bytes, .length = length};
    if (memcmp(bytes, "OTTO", 4) == 0)
        return sk_fail(err, "it has PostScript outlines; use the font's .ttf form");
    if (read_32(&file, 0) != 0x10000 && memcmp(bytes, "true", 4) != 0)
        return sk_fail(err, "it is no TrueType font");
    return check_tables(&file, err) && check_letter_maps(&file, err) && check_glyphs(&file, err);
}
