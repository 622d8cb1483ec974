#include "game/look.h"
#include "scene/targets/material.h"

typedef struct MaterialItem {
    SkItem item;
    SkModelMaterial *material; /* Apart, since draws point to it and items move. */
    SkAssetLink maps[SK_MAP_COUNT];
} MaterialItem;

static const char *const map_parameters[SK_MAP_COUNT] = {
    [SK_MAP_BASE_COLOR] = "diffuse_map", [SK_MAP_METAL_ROUGH] = "metal_rough_map",
    [SK_MAP_SPECULAR] = "specular_map",  [SK_MAP_NORMAL] = "normal_map",
    [SK_MAP_EMISSIVE] = "emissive_map",  [SK_MAP_OCCLUSION] = "occlusion_map",
};

static SkModelMaterial factors_of(const SkMaterialObject *object)
{
    static const SkAlphaMode alpha_modes[] = {
        [SK_MATERIAL_OPAQUE] = SK_ALPHA_OPAQUE,
        [SK_MATERIAL_TEST] = SK_ALPHA_MASK,
        [SK_MATERIAL_BLEND] = SK_ALPHA_BLEND,
    };
    /* Whoever lowers the opacity or gives an emissive map expects to see it at once. */
    bool is_faded = object->alpha == SK_MATERIAL_OPAQUE && object->opacity < 1;
    bool map_glows_alone = object->emissive_map && glms_vec3_max(object->emissive) == 0;
    vec3s emissive = map_glows_alone ? GLMS_VEC3_ONE : sk_color_to_linear(object->emissive);
    return (SkModelMaterial){
        .base_color = glms_vec4(sk_color_to_linear(object->color), object->opacity),
        .emissive = glms_vec3_scale(emissive, object->emissive_intensity),
        .specular = glms_vec3_broadcast(object->specular),
        .metallic = object->metallic,
        .roughness = object->roughness,
        .normal_scale = object->normal_strength,
        .occlusion_strength = 1,
        .alpha_mode = is_faded ? SK_ALPHA_BLEND : alpha_modes[object->alpha],
        .alpha_cutoff = object->alpha_cutoff,
        .is_double_sided = object->is_double_sided,
        .is_unlit = object->is_unlit,
    };
}

static bool refresh(SkWorld *world, void *data)
{
    MaterialItem *item = data;
    const SkMaterialObject *object =
        sk_scene_data(sk_world_scene(world), item->item.id, &sk_material_target);
    const char *const paths[SK_MAP_COUNT] = {
        [SK_MAP_BASE_COLOR] = object->diffuse_map, [SK_MAP_METAL_ROUGH] = object->metal_rough_map,
        [SK_MAP_SPECULAR] = object->specular_map,  [SK_MAP_NORMAL] = object->normal_map,
        [SK_MAP_EMISSIVE] = object->emissive_map,  [SK_MAP_OCCLUSION] = object->occlusion_map,
    };
    if (!item->material)
        item->material = SK_NEW(SkModelMaterial, 1);
    *item->material = factors_of(object);
    for (int i = 0; i < SK_MAP_COUNT; i++) {
        SkAssetLink *link = &item->maps[i];
        sk_asset_link_update(link, world, &sk_image_kind, paths[i]);
        /* The placeholder is a picture, and would be nonsense as any other map. */
        bool is_usable = i == SK_MAP_BASE_COLOR ||
                         (link->asset && sk_asset_state(link->asset) == SK_ASSET_READY);
        item->material->maps[i] = (SkTextureMap){
            .image = is_usable ? sk_asset_link_data(link) : NULL,
            .is_nearest = object->is_pixelated,
            .tiling = object->tiling,
            .offset = object->offset,
        };
    }
    return true;
}

static void release(SkWorld *world, void *data)
{
    (void)world;
    MaterialItem *item = data;
    for (int i = 0; i < SK_MAP_COUNT; i++)
        sk_asset_link_release(&item->maps[i]);
    free(item->material);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    MaterialItem *item = data;
    for (int i = 0; i < SK_MAP_COUNT; i++)
        sk_asset_link_report(&item->maps[i], world, item->item.id, map_parameters[i], report);
}

const SkModelMaterial *sk_world_material(SkWorld *world, SkId material)
{
    const MaterialItem *item = sk_world_item(world, &sk_material_system, material);
    return item ? item->material : NULL;
}

const SkSystem sk_material_system = {
    .target = &sk_material_target,
    .item_size = sizeof(MaterialItem),
    .uses_assets = true,
    .refresh = refresh,
    .release = release,
    .check = check,
};
