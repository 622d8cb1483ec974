/* Scenes for the physics tests. */
#pragma once

#include "game/physics/bodies.h"
#include "tests/game/playground.h"

/* The script also gets this, whose tables set the actor and its shape, NAME_SHAPE:
 *     body('BALL', {position = {0, 0, 5}}, {type = 'sphere'})
 * A shape is a metre across unless it says otherwise. floor() makes one whose top is at z = 0. */
static inline Playground *physics_open(const char *script)
{
    static const char helpers[] =
        "function body(key, actor, shape) make('actor', key, actor) shape = shape or {} "
        " shape.parent = _G[key] shape.scale = shape.scale or {0.5, 0.5, 0.5} "
        " make('shape', key .. '_SHAPE', shape) end "
        "function floor() make('shape', 'FLOOR', {position = {0, 0, -1}, scale = {100, 100, 1}}) "
        "end ";
    return playground_open(test_format("%s%s", helpers, script));
}

static inline vec3s physics_velocity(Playground *playground, const char *key)
{
    return sk_body_velocity(playground->world, playground_id(playground, key));
}

/* Degrees about x, y and z. */
static inline vec3s physics_angles(Playground *playground, const char *key)
{
    SkTransform at = sk_world_transform(playground->world, playground_id(playground, key));
    return sk_rotation_to_degrees(at.rotation, glms_vec3_zero());
}

#define XYZ(x, y, z) ((vec3s){{(x), (y), (z)}})
