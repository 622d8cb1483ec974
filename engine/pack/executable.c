/* Offsets are those of Microsoft's "PE Format", for PE32+. */
#include "pack/executable.h"

#include "core/bytes.h"

#define PE_SIGNATURE 0x4550U
#define PE32_PLUS 0x20BU
#define IS_SUBDIRECTORY 0x80000000U

enum {
    PE_HEADER_AT = 0x3C,
    SECTION_COUNT_AT = 6,
    OPTIONAL_SIZE_AT = 20,
    OPTIONAL_HEADER_AT = 24,
    DIRECTORIES_AT = OPTIONAL_HEADER_AT + 112,
    SECTION_SIZE = 40,
    IMPORT_DIRECTORY = 1,
    IMPORT_SIZE = 20,
    IMPORT_NAME_AT = 12,
    RESOURCE_DIRECTORY = 2,
    RESOURCE_TABLE_SIZE = 16,
    RESOURCE_TYPE_ICON = 3,
    BITMAP_HEADER_SIZE = 40,
    LARGEST_ICON = 256,
};

/* 0 past the end of the file. */
static uint32_t u32_at(const SkText *file, size_t offset)
{
    SkReader reader = sk_reader(file->data, file->length);
    sk_take_bytes(&reader, offset);
    return sk_take_u32(&reader);
}

static uint32_t u16_at(const SkText *file, size_t offset)
{
    return u32_at(file, offset) & UINT16_MAX;
}

/* From an address in the loaded program to an offset in the file, or to its end. */
static size_t offset_of(const SkText *file, uint32_t address)
{
    size_t header = u32_at(file, PE_HEADER_AT);
    size_t section = header + OPTIONAL_HEADER_AT + u16_at(file, header + OPTIONAL_SIZE_AT);
    for (uint32_t left = u16_at(file, header + SECTION_COUNT_AT); left > 0; left--) {
        uint32_t start = u32_at(file, section + 12), size = u32_at(file, section + 16);
        size_t offset = (size_t)u32_at(file, section + 20) + (address - start);
        if (address >= start && address - start < size && offset < file->length)
            return offset;
        section += SECTION_SIZE;
    }
    return file->length;
}

static size_t find_directory(const SkText *file, size_t index)
{
    return offset_of(file, u32_at(file, u32_at(file, PE_HEADER_AT) + DIRECTORIES_AT + 8 * index));
}

bool sk_executable_list_imports(const SkText *program, SkPathList *names)
{
    size_t header = u32_at(program, PE_HEADER_AT);
    if (u32_at(program, header) != PE_SIGNATURE ||
        u16_at(program, header + OPTIONAL_HEADER_AT) != PE32_PLUS)
        return false;
    size_t import = find_directory(program, IMPORT_DIRECTORY);
    for (uint32_t name; (name = u32_at(program, import + IMPORT_NAME_AT)); import += IMPORT_SIZE)
        SK_PUSH(names, sk_strdup(program->data + offset_of(program, name)));
    return true;
}

/* The mean, weighted by alpha, of the part of the image that one pixel of the icon covers. */
static void sample(const SkImage *image, int side, int x, int y, uint8_t bgra[4])
{
    int span = image->width > image->height ? image->width : image->height;
    int left = x * span / side - (span - image->width) / 2;
    int top = y * span / side - (span - image->height) / 2;
    int reach = span > side ? span / side : 1;
    uint64_t sums[4] = {0};
    for (int row = top; row < top + reach; row++) {
        for (int column = left; column < left + reach; column++) {
            if (row < 0 || row >= image->height || column < 0 || column >= image->width)
                continue;
            const uint8_t *rgba = image->pixels + 4 * ((size_t)row * image->width + column);
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += (uint64_t)rgba[2 - channel] * rgba[3];
            sums[3] += rgba[3];
        }
    }
    for (int channel = 0; channel < 3; channel++)
        bgra[channel] = sums[3] ? (uint8_t)(sums[channel] / sums[3]) : 0;
    bgra[3] = (uint8_t)(sums[3] / ((uint64_t)reach * reach));
}

/* A header, the pixels from the bottom row up, and a mask that alpha makes needless. */
static bool paint_icon(SkText *file, size_t data_entry, const SkImage *image)
{
    size_t bitmap = offset_of(file, u32_at(file, data_entry));
    size_t size = u32_at(file, data_entry + 4);
    size_t side = u32_at(file, bitmap + 4);
    if (u32_at(file, bitmap) != BITMAP_HEADER_SIZE || u16_at(file, bitmap + 14) != 32 ||
        side > LARGEST_ICON || size < BITMAP_HEADER_SIZE + 4 * side * side ||
        size > file->length - bitmap)
        return false;
    uint8_t *pixel = (uint8_t *)file->data + bitmap + BITMAP_HEADER_SIZE;
    memset(pixel, 0, size - BITMAP_HEADER_SIZE);
    for (int y = (int)side - 1; y >= 0; y--) {
        for (int x = 0; x < (int)side; x++, pixel += 4)
            sample(image, (int)side, x, y, pixel);
    }
    return true;
}

/* Resources are three levels of tables: by type, by name and by language. */
static bool paint_icons(SkText *file, size_t root, size_t table, int level, const SkImage *image)
{
    size_t count = u16_at(file, table + 12) + u16_at(file, table + 14);
    bool has_painted = false;
    for (size_t i = 0; i < count; i++) {
        size_t entry = table + RESOURCE_TABLE_SIZE + 8 * i;
        size_t below = root + (u32_at(file, entry + 4) & ~IS_SUBDIRECTORY);
        if (level == 2)
            has_painted |= paint_icon(file, below, image);
        else if (level == 1 || u32_at(file, entry) == RESOURCE_TYPE_ICON)
            has_painted |= paint_icons(file, root, below, level + 1, image);
    }
    return has_painted;
}

bool sk_executable_set_icon(SkText *program, const SkImage *image)
{
    size_t root = find_directory(program, RESOURCE_DIRECTORY);
    return paint_icons(program, root, root, 0, image);
}
