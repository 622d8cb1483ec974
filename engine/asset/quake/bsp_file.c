#include "asset/quake/bsp_file.h"

#include "asset/quake/bsp_check.h"
#include "core/bytes.h"
#include "core/memory.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "records are copied as they lie");
_Static_assert(sizeof(SkBspVertex) == 44 && sizeof(SkBspFace) == 104, "records have no padding");

enum {
    HEADER_SIZE = 8 + SK_LUMP_COUNT * 8
};

typedef struct LumpFormat {
    const char *name;
    size_t record_size;
    size_t limit; /* Records. Each is far beyond what Quake III itself loads. */
} LumpFormat;

static const LumpFormat formats[SK_LUMP_COUNT] = {
    [SK_LUMP_ENTITIES] = {"entities", 1, 1 << 24},
    [SK_LUMP_SHADERS] = {"shaders", sizeof(SkBspShader), 1 << 13},
    [SK_LUMP_PLANES] = {"planes", sizeof(SkBspPlane), 1 << 22},
    [SK_LUMP_NODES] = {"nodes", sizeof(SkBspNode), 1 << 20},
    [SK_LUMP_LEAVES] = {"leaves", sizeof(SkBspLeaf), 1 << 20},
    [SK_LUMP_LEAF_FACES] = {"leaf faces", sizeof(int32_t), 1 << 22},
    [SK_LUMP_LEAF_BRUSHES] = {"leaf brushes", sizeof(int32_t), 1 << 22},
    [SK_LUMP_MODELS] = {"models", sizeof(SkBspModel), 1 << 14},
    [SK_LUMP_BRUSHES] = {"brushes", sizeof(SkBspBrush), 1 << 20},
    [SK_LUMP_BRUSH_SIDES] = {"brush sides", sizeof(SkBspBrushSide), 1 << 22},
    [SK_LUMP_VERTICES] = {"vertices", sizeof(SkBspVertex), 1 << 22},
    [SK_LUMP_INDICES] = {"indices", sizeof(int32_t), 1 << 24},
    [SK_LUMP_FOGS] = {"fogs", sizeof(SkBspFog), 1 << 10},
    [SK_LUMP_FACES] = {"faces", sizeof(SkBspFace), 1 << 20},
    [SK_LUMP_LIGHTMAPS] = {"lightmaps", sizeof(SkBspLightmap), 1 << 12},
    [SK_LUMP_LIGHT_GRID] = {"light grid", 8, 1 << 24},
    [SK_LUMP_VISIBILITY] = {"visibility", 1, 1 << 28},
};

size_t sk_bsp_record_size(SkBspLumpId lump)
{
    return formats[lump].record_size;
}

bool sk_bsp_fail(SkError *err, SkBspLumpId lump, const char *format, ...)
{
    SkText cause = {0};
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&cause, format, arguments);
    va_end(arguments);
    sk_fail(err, "lump %d (%s): %s", (int)lump, formats[lump].name, sk_text_string(&cause));
    sk_text_release(&cause);
    return false;
}

static bool read_version(SkReader *header, SkError *err)
{
    const char *magic = sk_take_bytes(header, 4);
    uint32_t version = sk_take_u32(header);
    if (!magic || memcmp(magic, "IBSP", 4) != 0)
        return sk_fail(err, "header: not a Quake III level, which starts with \"IBSP\"");
    if (!header->failed && version != SK_BSP_VERSION)
        return sk_fail(err, "header: BSP version %u, but only version %d (Quake III) is read",
                       (unsigned)version, SK_BSP_VERSION);
    if (header->failed || header->left < HEADER_SIZE - 8)
        return sk_fail(err, "header: the file ends inside the list of lumps");
    return true;
}

static bool check_lump_place(SkBspLumpId lump, size_t offset, size_t size, size_t file_size,
                             SkError *err)
{
    const LumpFormat *format = &formats[lump];
    if (offset > file_size || size > file_size - offset)
        return sk_bsp_fail(err, lump, "%zu bytes at offset %zu run past the end of the file (%zu)",
                           size, offset, file_size);
    if (size > 0 && offset < HEADER_SIZE)
        return sk_bsp_fail(err, lump, "offset %zu is inside the header", offset);
    if (size % format->record_size != 0)
        return sk_bsp_fail(err, lump, "%zu bytes are not a whole number of %zu-byte records", size,
                           format->record_size);
    if (size / format->record_size > format->limit)
        return sk_bsp_fail(err, lump, "%zu records are more than the limit of %zu",
                           size / format->record_size, format->limit);
    return true;
}

bool sk_bsp_read(SkBsp *bsp, const void *bytes, size_t length, SkError *err)
{
    *bsp = (SkBsp){0};
    SkReader header = sk_reader(bytes, length);
    if (!read_version(&header, err))
        return false;
    for (SkBspLumpId lump = 0; lump < SK_LUMP_COUNT; lump++) {
        size_t offset = sk_take_u32(&header);
        size_t size = sk_take_u32(&header);
        if (!check_lump_place(lump, offset, size, length, err))
            return false;
        bsp->lumps[lump] = sk_alloc(size + 1, 1);
        memcpy(bsp->lumps[lump], (const char *)bytes + offset, size);
        bsp->counts[lump] = size / formats[lump].record_size;
    }
    return sk_bsp_check(bsp, err);
}

void sk_bsp_release(SkBsp *bsp)
{
    for (SkBspLumpId lump = 0; lump < SK_LUMP_COUNT; lump++)
        free(bsp->lumps[lump]);
    *bsp = (SkBsp){0};
}
