/* The default character and camera, for a scene that is played without its own. */
#include "core/text.h"
#include "game/actors/player_state.h"
#include "scene/targets/shape.h"

#define KEY_PREFIX "DEFAULT_PLAYER"
#define CAMERA_KEY KEY_PREFIX "_CAMERA"

typedef struct Part {
    const char *key;
    SkShapeType type;
    vec3s position, size, color;
} Part;

/* A figure 1.8 m tall, whose visor shows which way it faces. */
static const Part parts[] = {
    {KEY_PREFIX "_BODY",
     SK_SHAPE_CAPSULE,
     {{0, 0, 0.7F}},
     {{0.3F, 0.3F, 0.7F}},
     {{0.95F, 0.55F, 0.15F}}},
    {KEY_PREFIX "_HEAD",
     SK_SHAPE_SPHERE,
     {{0, 0, 1.58F}},
     {{0.22F, 0.22F, 0.22F}},
     {{0.93F, 0.93F, 0.9F}}},
    {KEY_PREFIX "_VISOR",
     SK_SHAPE_SPHERE,
     {{0, 0.12F, 1.6F}},
     {{0.17F, 0.13F, 0.09F}},
     {{0.1F, 0.16F, 0.25F}}},
    {KEY_PREFIX "_PACK",
     SK_SHAPE_BOX,
     {{0, -0.3F, 0.95F}},
     {{0.19F, 0.09F, 0.23F}},
     {{0.25F, 0.3F, 0.38F}}},
};

bool sk_is_stand_in(const SkScene *scene, SkId id)
{
    return sk_scene_has(scene, id) && sk_starts_with(sk_scene_key(scene, id), KEY_PREFIX);
}

static SkId add_numbered(SkScene *scene, const SkTarget *target, const char *key, uint32_t number,
                         SkId parent)
{
    char *numbered = sk_format("%s_%u", key, (unsigned)number);
    SkId id = sk_scene_add(scene, target, number ? numbered : key, parent, NULL);
    free(numbered);
    return id;
}

SkId sk_make_stand_in_character(SkWorld *world, const char *team, uint32_t number)
{
    sk_world_begin_changes(world);
    SkScene *scene = sk_world_scene(world);
    SkId actor = add_numbered(scene, &sk_actor_target, KEY_PREFIX, number, SK_NO_ID);
    if (sk_id_is_none(actor))
        return actor;
    sk_scene_set_named(scene, actor, "AI_index", (SkValue){.integer = SK_ROLE_PLAYER}, NULL);
    sk_scene_set_named(scene, actor, "team", (SkValue){.text = team}, NULL);
    for (size_t i = 0; i < SK_COUNT(parts); i++) {
        SkId part = add_numbered(scene, &sk_shape_target, parts[i].key, number, actor);
        sk_scene_set_named(scene, part, "type", (SkValue){.integer = parts[i].type}, NULL);
        sk_scene_set_named(scene, part, "position", sk_value_vec3(parts[i].position), NULL);
        sk_scene_set_named(scene, part, "scale", sk_value_vec3(parts[i].size), NULL);
        sk_scene_set_named(scene, part, "color", sk_value_vec3(parts[i].color), NULL);
    }
    return actor;
}

void sk_make_stand_in_camera(SkWorld *world)
{
    sk_world_begin_changes(world);
    SkScene *scene = sk_world_scene(world);
    SkId camera = sk_scene_add(scene, &sk_camera_target, CAMERA_KEY, SK_NO_ID, NULL);
    sk_scene_set_named(scene, camera, "mode", (SkValue){.integer = SK_CAMERA_THIRD_PERSON}, NULL);
}
