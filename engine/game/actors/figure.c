/* An actor's size and place, whatever its kind. */
#include "game/actors/walking.h"
#include "game/brushes/brushes.h"
#include "scene/targets/shape.h"

#define EYE_SHARE 0.9F /* Of its height. */

static SkBounds own_bounds(SkWorld *world, SkId part)
{
    const SkModel *model = sk_world_model(world, part);
    if (model)
        return model->bounds;
    if (sk_scene_data(sk_world_scene(world), part, &sk_shape_target))
        return (SkBounds){{{-1, -1, -1}}, {{1, 1, 1}}};
    const SkBrush *brush = sk_world_brush(world, part);
    return brush ? brush->bounds : sk_bounds_empty();
}

/* Around the actor's own shapes and meshes at rest, in metres along its axes. What it holds on a
 * bone or carries as another actor does not count. */
static SkBounds bounds_of_parts(SkWorld *world, SkId actor)
{
    const SkScene *scene = sk_world_scene(world);
    SkTransform pose = sk_world_transform(world, actor);
    pose.scale = glms_vec3_one();
    mat4s into_actor = glms_mat4_inv(sk_transform_matrix(pose));
    SkBounds bounds = sk_bounds_empty();
    for (SkId id = sk_scene_walk(scene, actor, actor); !sk_id_is_none(id);) {
        if (sk_scene_node(scene, id)->bone || sk_scene_target(scene, id) == &sk_actor_target) {
            id = sk_scene_walk_past(scene, id, actor);
            continue;
        }
        SkBounds own = own_bounds(world, id);
        const SkShape *shape = sk_scene_data(scene, id, &sk_shape_target);
        if (!sk_bounds_is_empty(own) && (!shape || shape->node.visible)) {
            mat4s matrix = glms_mat4_mul(into_actor, sk_world_matrix(world, id));
            bounds = sk_bounds_union(bounds, sk_bounds_transformed(own, matrix));
        }
        id = sk_scene_walk(scene, id, actor);
    }
    return bounds;
}

SkBuild sk_measure_build(SkWorld *world, const SkLife *life)
{
    SkBuild build = {.radius = SK_HUMANOID_RADIUS, .height = SK_HUMANOID_HEIGHT};
    SkBounds parts = bounds_of_parts(world, life->id);
    if (!sk_bounds_is_empty(parts)) {
        vec3s size = glms_vec3_sub(parts.max, parts.min);
        /* Parts that begin well above the origin are a head or a banner, not feet. */
        build.lift = parts.min.z < 0.1F ? -parts.min.z : 0;
        if (life->kind == SK_KIND_ANIMAL) {
            build.height = fmaxf(parts.max.z + build.lift, 0.05F);
            build.radius = fmaxf(sqrtf(size.x * size.y) / 2, 0.02F);
        }
    }
    const SkWalkerRows *rows = &life->actor->walker;
    if (rows->height > 0)
        build.height = fmaxf(rows->height, 0.02F);
    if (rows->radius > 0)
        build.radius = fmaxf(rows->radius, 0.01F);
    build.radius = fminf(build.radius, build.height / 2);
    return build;
}

static SkFigure figure_of_body(SkWorld *world, SkId actor)
{
    SkTransform pose = sk_world_transform(world, actor);
    SkBounds parts = bounds_of_parts(world, actor);
    if (sk_bounds_is_empty(parts))
        parts = (SkBounds){0};
    vec3s size = glms_vec3_sub(parts.max, parts.min);
    vec3s eye = {{0, 0, parts.min.z + EYE_SHARE * size.z}};
    return (SkFigure){
        .feet = pose.position,
        .eye = glms_vec3_add(pose.position, eye),
        .velocity = sk_body_velocity(world, actor),
        .yaw = sk_yaw_of(glms_quat_rotatev(pose.rotation, GLMS_YUP)),
        .radius = fmaxf(size.x, size.y) / 2,
        .height = size.z,
    };
}

SkFigure sk_actor_figure(SkWorld *world, SkId actor)
{
    sk_world_settle(world);
    if (!sk_scene_data(sk_world_scene(world), actor, &sk_actor_target))
        return (SkFigure){0};
    SkLife *life = sk_life_find(world, actor);
    const SkWalker *walker =
        life && life->state && sk_world_blend(world) < 1 && sk_actor_walks(life->actor)
            ? life->state
            : sk_walker_of(world, life);
    if (!life || !walker)
        return figure_of_body(world, actor);
    vec3s eye = glms_vec3_add(walker->feet, walker->drift);
    eye.z += walker->build.height * (life->is_dead ? 0.25F : EYE_SHARE) + walker->sag;
    return (SkFigure){
        .feet = walker->feet,
        .eye = eye,
        .velocity = glms_vec3_add(walker->velocity, walker->carried),
        .yaw = walker->yaw,
        .radius = walker->build.radius,
        .height = walker->build.height,
        .is_grounded = walker->is_grounded,
    };
}

vec3s sk_actor_aim(SkWorld *world, SkId actor)
{
    SkDecision decision = sk_actor_decision(world, actor);
    bool has_aim = (decision.buttons & SK_BUTTON_FACE) || decision.yaw != 0 || decision.pitch != 0;
    return has_aim ? sk_aim_direction(decision.yaw, decision.pitch)
                   : sk_aim_direction(sk_actor_figure(world, actor).yaw, 0);
}

void sk_actor_place(SkWorld *world, SkId actor, vec3s feet, float yaw)
{
    SkLife *life = sk_life_of(world, actor);
    if (!life)
        return;
    SkWalker *walker = sk_walker_of(world, life);
    versors rotation = sk_rotation_from_degrees((vec3s){{0, 0, yaw}});
    vec3s position = feet;
    if (walker) {
        position.z += walker->build.lift;
        *walker = (SkWalker){.build = walker->build,
                             .feet = feet,
                             .placed = position,
                             .yaw = yaw,
                             .attacks = walker->attacks,
                             .is_started = true,
                             .is_ragdoll = walker->is_ragdoll};
        if (!walker->is_ragdoll)
            sk_walker_show(world, life, walker);
    }
    if (life->has_fallen_out) {
        life->has_fallen_out = false;
        sk_actor_set_asleep(world, actor, false);
    }
    sk_body_teleport(world, actor, position, rotation);
    sk_body_set_velocity(world, actor, glms_vec3_zero());
    sk_body_set_angular_velocity(world, actor, glms_vec3_zero());
}

void sk_actor_push(SkWorld *world, SkId actor, vec3s velocity)
{
    if (glms_vec3_norm2(velocity) == 0 || !isfinite(glms_vec3_norm2(velocity)))
        return;
    SkWalker *walker = sk_walker_of(world, sk_life_find(world, actor));
    if (walker && !walker->is_ragdoll)
        walker->velocity = glms_vec3_add(walker->velocity, velocity);
    else if (sk_body_mass(world, actor) > 0)
        sk_body_set_velocity(world, actor, glms_vec3_add(sk_body_velocity(world, actor), velocity));
}
