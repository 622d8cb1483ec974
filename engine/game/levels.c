#include "game/levels.h"

#include "asset/quake/level_load.h"
#include "scene/targets/import.h"

typedef struct LevelItem {
    SkItem item;
    SkAssetLink file;
} LevelItem;

static const SkLevel *level_of(const LevelItem *item)
{
    return item ? sk_asset_link_data(&item->file) : NULL;
}

static bool refresh(SkWorld *world, void *data)
{
    LevelItem *item = data;
    const SkImport *import = sk_scene_data(sk_world_scene(world), item->item.id, &sk_import_target);
    return sk_asset_link_update(&item->file, world, &sk_level_kind, import->file);
}

static void release(SkWorld *world, void *data)
{
    (void)world;
    sk_asset_link_release(&((LevelItem *)data)->file);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    LevelItem *item = data;
    sk_asset_link_report(&item->file, world, item->item.id, "file", report);
}

/* Time moves water, flames and skies. */
static bool is_moving(SkWorld *world, void *data)
{
    (void)world;
    const SkLevel *level = level_of(data);
    for (size_t i = 0; level && i < level->materials.count; i++) {
        if (sk_level_material_is_animated(&level->materials.items[i]))
            return true;
    }
    return false;
}

static void collect(SkWorld *world, SkDrawList *list)
{
    const SkScene *scene = sk_world_scene(world);
    for (SkId id = sk_scene_first_of(scene, &sk_import_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        const SkLevel *level = level_of(sk_world_item(world, &sk_level_system, id));
        if (level && sk_world_is_shown(world, id))
            SK_PUSH(&list->levels, (SkLevelPlacement){level});
    }
}

static SkBounds bounds(SkWorld *world, void *data)
{
    (void)world;
    return level_of(data) ? level_of(data)->bounds : sk_bounds_empty();
}

static bool cast_ray(SkWorld *world, void *data, SkRay ray, SkHit *hit)
{
    (void)world;
    SkLevelHit found;
    if (!level_of(data) || !sk_level_ray_cast(level_of(data), ray, &found) ||
        found.distance >= hit->distance)
        return false;
    hit->distance = found.distance;
    hit->normal = found.normal;
    return true;
}

const SkSystem sk_level_system = {
    .target = &sk_import_target,
    .item_size = sizeof(LevelItem),
    .uses_assets = true,
    .refresh = refresh,
    .release = release,
    .check = check,
    .is_moving = is_moving,
    .collect = collect,
    .bounds = bounds,
    .cast_ray = cast_ray,
};

const SkLevel *sk_world_level(SkWorld *world, SkId import)
{
    sk_world_settle(world);
    return level_of(sk_world_item(world, &sk_level_system, import));
}
