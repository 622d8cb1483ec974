#include "asset/quake/level_load.h"

#include "asset/quake/level_builder.h"
#include "asset/serial.h"

static bool read_bsp(SkLoad *load, SkBsp *bsp, SkError *err)
{
    SkText bytes = {0};
    bool is_read = sk_load_read(load, sk_load_path(load), SK_BSP_MAX_FILE_BYTES, &bytes, err) &&
                   sk_bsp_read(bsp, sk_text_string(&bytes), bytes.length, err);
    sk_text_release(&bytes);
    return is_read;
}

static SkBounds bounds_of_drawn_surfaces(const SkLevel *level)
{
    SkBounds bounds = sk_bounds_empty();
    for (size_t i = 0; i < level->surfaces.count; i++) {
        if (level->surfaces.items[i].is_drawn)
            bounds = sk_bounds_union(bounds, level->surfaces.items[i].bounds);
    }
    return bounds;
}

static bool build(SkLevelBuilder *builder, SkError *err)
{
    sk_build_structure(builder);
    if (!sk_build_entities(builder, err) || !sk_build_surfaces(builder, err))
        return false;
    sk_build_light_grid(builder);
    sk_build_looks(builder);
    builder->level->bounds = bounds_of_drawn_surfaces(builder->level);
    if (!sk_level_files_decode_images(builder->files, builder->level))
        return sk_fail(err, "cancelled");
    sk_build_lightmaps(builder);
    return true;
}

static void *load_level(SkLoad *load, SkError *err)
{
    SkBsp bsp = {0};
    SkLevelBuilder builder = {
        .bsp = &bsp, .level = SK_NEW(SkLevel, 1), .files = sk_level_files_create(load)};
    builder.level->serial = sk_serial_next();
    if (!read_bsp(load, &bsp, err) || !build(&builder, err)) {
        sk_level_destroy(builder.level);
        builder.level = NULL;
    }
    sk_level_files_destroy(builder.files);
    sk_bsp_release(&bsp);
    return builder.level;
}

static void destroy_level(void *level)
{
    sk_level_destroy(level);
}

const SkAssetKind sk_level_kind = {.noun = "level", .load = load_level, .destroy = destroy_level};
