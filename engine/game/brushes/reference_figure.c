/* A mannequin 1.8 m tall, which faces +Y. */
#include "anim/affine.h"
#include "game/brushes/brushes.h"
#include "scene/targets/brush.h"

static const struct {
    SkPrimitive primitive;
    vec3s centre, half_size;
} limbs[] = {
    {SK_PRIMITIVE_SPHERE, {{0, 0, 1.68F}}, {{0.095F, 0.105F, 0.12F}}},
    {SK_PRIMITIVE_CYLINDER, {{0, 0, 1.54F}}, {{0.05F, 0.05F, 0.06F}}},
    {SK_PRIMITIVE_CAPSULE, {{0, 0, 1.17F}}, {{0.19F, 0.12F, 0.37F}}},
    {SK_PRIMITIVE_SPHERE, {{0, 0, 1.43F}}, {{0.26F, 0.1F, 0.09F}}},
    {SK_PRIMITIVE_CAPSULE, {{-0.23F, 0, 1.12F}}, {{0.05F, 0.055F, 0.37F}}},
    {SK_PRIMITIVE_CAPSULE, {{0.23F, 0, 1.12F}}, {{0.05F, 0.055F, 0.37F}}},
    {SK_PRIMITIVE_CAPSULE, {{-0.09F, 0, 0.54F}}, {{0.075F, 0.085F, 0.54F}}},
    {SK_PRIMITIVE_CAPSULE, {{0.09F, 0, 0.54F}}, {{0.075F, 0.085F, 0.54F}}},
    {SK_PRIMITIVE_BOX, {{-0.09F, 0.05F, 0.035F}}, {{0.05F, 0.12F, 0.035F}}},
    {SK_PRIMITIVE_BOX, {{0.09F, 0.05F, 0.035F}}, {{0.05F, 0.12F, 0.035F}}},
};

typedef struct FigureItem {
    SkItem item;
    SkDrawId draws[SK_COUNT(limbs)];
} FigureItem;

static SkDraw draw_of(SkWorld *world, SkId id, size_t limb)
{
    static const SkBounds unit = {{{-1, -1, -1}}, {{1, 1, 1}}};
    SkDraw draw = {
        .world = glms_scale(glms_translate(sk_world_matrix(world, id), limbs[limb].centre),
                            limbs[limb].half_size),
        .tint = {{0.08F, 0.3F, 0.8F, 1}},
        .mesh = sk_assets_primitive(sk_world_assets(world), limbs[limb].primitive),
        .owner = id.index,
    };
    draw.bounds = sk_affine_bounds(&unit, &draw.world);
    return draw;
}

static bool is_in_game(SkWorld *world)
{
    return sk_world_preview(world).simulates;
}

static void release(SkWorld *world, void *data)
{
    for (size_t i = 0; i < SK_COUNT(limbs); i++)
        sk_world_remove_draw(world, &((FigureItem *)data)->draws[i]);
}

static void place(SkWorld *world, void *data, SkDrawList *list)
{
    (void)list;
    FigureItem *item = data;
    for (size_t i = 0; i < SK_COUNT(limbs); i++) {
        SkDraw draw = draw_of(world, item->item.id, i);
        draw.flags =
            sk_world_draw_flags(world, item->item.id) | (is_in_game(world) ? SK_DRAW_HIDDEN : 0);
        sk_world_put_draw(world, &item->draws[i], &draw);
    }
}

static SkBounds bounds(SkWorld *world, void *data)
{
    SkBounds around = sk_bounds_empty();
    for (size_t i = 0; i < SK_COUNT(limbs) && !is_in_game(world); i++)
        around = sk_bounds_union(around, draw_of(world, ((SkItem *)data)->id, i).bounds);
    return around;
}

static bool cast_ray(SkWorld *world, void *data, SkRay ray, SkHit *hit)
{
    bool is_hit = false;
    for (size_t i = 0; i < SK_COUNT(limbs) && !is_in_game(world); i++) {
        SkDraw draw = draw_of(world, ((SkItem *)data)->id, i);
        float entry;
        is_hit |= sk_ray_hits_bounds(ray, draw.bounds, &entry) &&
                  sk_mesh_cast_ray(draw.mesh, draw.world, ray, &hit->distance, &hit->normal);
    }
    return is_hit;
}

const SkSystem sk_figure_system = {
    .target = &sk_reference_figure_target,
    .item_size = sizeof(FigureItem),
    .release = release,
    .place = place,
    .bounds = bounds,
    .cast_ray = cast_ray,
};
