#include "game/look.h"
#include "scene/targets/light.h"

static SkDrawLight light_of(const SkLightNode *node, SkTransform transform)
{
    static const SkDrawLightKind kinds[] = {
        [SK_LIGHT_NODE_DIRECTIONAL] = SK_DRAW_LIGHT_SUN,
        [SK_LIGHT_NODE_POINT] = SK_DRAW_LIGHT_POINT,
        [SK_LIGHT_NODE_SPOT] = SK_DRAW_LIGHT_SPOT,
    };
    return (SkDrawLight){
        .kind = kinds[node->type],
        .color = glms_vec3_scale(sk_color_to_linear(node->color), node->intensity),
        .position = transform.position,
        .direction = glms_quat_rotatev(transform.rotation, (vec3s){{0, 0, -1}}),
        .range = node->range,
        .inner_angle = node->spot_angle * (1.0F - node->spot_softness),
        .outer_angle = node->spot_angle,
        .specular = node->specular,
        .casts_shadow = node->casts_shadow,
        .shadow_distance = node->shadow_distance,
        .fade_distance = node->fade_distance,
    };
}

static void collect(SkWorld *world, SkDrawList *list)
{
    size_t count = 0;
    const SkItem *items = sk_world_items(world, &sk_light_system, &count);
    for (size_t i = 0; i < count; i++) {
        SkId id = items[i].id;
        if (!sk_world_is_shown(world, id))
            continue;
        const SkLightNode *node = sk_scene_data(sk_world_scene(world), id, &sk_light_target);
        SK_PUSH(&list->lights, light_of(node, sk_world_transform(world, id)));
    }
    /* A level brings light of its own. */
    if ((count == 0 && list->levels.count == 0) ||
        (sk_world_mode(world) == SK_WORLD_EDITING && sk_world_preview(world).stage_light))
        SK_PUSH(&list->lights, sk_default_sun());
}

const SkSystem sk_light_system = {.target = &sk_light_target, .collect = collect};
