#include "game/look.h"
#include "scene/targets/environment.h"

_Static_assert((int)SK_ENVIRONMENT_BOX == (int)SK_SKY_BOX, "skies and kinds share an order");

typedef struct EnvironmentItem {
    SkItem item;
    SkAssetLink panorama;
    SkAssetLink faces[SK_SKY_FACES];
} EnvironmentItem;

static const SkEnvironment *object_of(SkWorld *world, const EnvironmentItem *item)
{
    return sk_scene_data(sk_world_scene(world), item->item.id, &sk_environment_target);
}

static bool refresh(SkWorld *world, void *data)
{
    EnvironmentItem *item = data;
    const SkEnvironment *object = object_of(world, item);
    sk_asset_link_update(&item->panorama, world, &sk_image_kind,
                         object->sky == SK_ENVIRONMENT_PANORAMA ? object->panorama : NULL);
    for (int i = 0; i < SK_SKY_FACES; i++)
        sk_asset_link_update(&item->faces[i], world, &sk_image_kind,
                             object->sky == SK_ENVIRONMENT_BOX ? object->faces[i] : NULL);
    return false;
}

static void release(SkWorld *world, void *data)
{
    (void)world;
    EnvironmentItem *item = data;
    sk_asset_link_release(&item->panorama);
    for (int i = 0; i < SK_SKY_FACES; i++)
        sk_asset_link_release(&item->faces[i]);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    static const char *const faces[SK_SKY_FACES] = {"box_right", "box_left", "box_front",
                                                    "box_back",  "box_top",  "box_bottom"};
    EnvironmentItem *item = data;
    sk_asset_link_report(&item->panorama, world, item->item.id, "panorama", report);
    for (int i = 0; i < SK_SKY_FACES; i++)
        sk_asset_link_report(&item->faces[i], world, item->item.id, faces[i], report);
}

static SkAtmosphere atmosphere_of(const SkEnvironment *object, const EnvironmentItem *item)
{
    SkAtmosphere atmosphere = {
        .sky = (SkSkyKind)object->sky,
        .zenith = sk_color_to_linear(object->zenith_color),
        .horizon = sk_color_to_linear(object->horizon_color),
        .ground = sk_color_to_linear(object->ground_color),
        .sky_rotation = object->sky_rotation,
        .shows_sun = object->shows_sun && object->sky == SK_ENVIRONMENT_GRADIENT,
        .ambient = glms_vec3_scale(sk_color_to_linear(object->ambient_color), object->ambient),
        .reflections = object->reflections,
        .exposure = exp2f(object->exposure),
        .fog_color = sk_color_to_linear(object->fog_color),
        .fog_density = object->fog_density,
        .fog_start = object->fog_start,
    };
    for (int i = 0; i < SK_SKY_FACES; i++)
        atmosphere.images[i] = sk_asset_link_data(&item->faces[i]);
    if (object->sky == SK_ENVIRONMENT_PANORAMA)
        atmosphere.images[0] = sk_asset_link_data(&item->panorama);
    return atmosphere;
}

/* By key, which unlike the order of making survives an export. */
static void collect(SkWorld *world, SkDrawList *list)
{
    const SkScene *scene = sk_world_scene(world);
    size_t count = 0;
    const EnvironmentItem *items = sk_world_items(world, &sk_environment_system, &count);
    const EnvironmentItem *first = NULL;
    for (const EnvironmentItem *item = items; count > 0; item++, count--) {
        if (object_of(world, item)->is_enabled &&
            (!first ||
             strcmp(sk_scene_key(scene, item->item.id), sk_scene_key(scene, first->item.id)) < 0))
            first = item;
    }
    list->atmosphere =
        first ? atmosphere_of(object_of(world, first), first) : sk_default_atmosphere();
}

const SkSystem sk_environment_system = {
    .target = &sk_environment_target,
    .item_size = sizeof(EnvironmentItem),
    .uses_assets = true,
    .refresh = refresh,
    .release = release,
    .check = check,
    .collect = collect,
};
