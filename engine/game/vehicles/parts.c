/* Finds a vehicle's wheels, tracks, turrets and rotors, and moves their nodes. */
#include "game/vehicles/rig.h"

SkId sk_rig_walk(const SkScene *scene, SkId id, SkId actor)
{
    id = sk_scene_walk(scene, id, actor);
    while (sk_scene_data(scene, id, &sk_actor_target))
        id = sk_scene_walk_past(scene, id, actor);
    return id;
}

const SkWheelNode *sk_rig_wheel(SkWorld *world, const SkRig *rig, size_t index)
{
    return sk_scene_data(sk_world_scene(world), rig->wheels.items[index].id, &sk_wheel_target);
}

static SkRigPart measure_part(SkWorld *world, SkId actor, SkId id, const SkRigParts *before)
{
    const SkScene *scene = sk_world_scene(world);
    const SkTarget *target = sk_scene_target(scene, id);
    sk_world_clear_running(world, id, sk_target_property(target, SK_ROW_POSITION));
    sk_world_clear_running(world, id, sk_target_property(target, SK_ROW_ROTATION));
    const SkNode *node = sk_scene_node(scene, id);
    SkTransform body = sk_world_transform(world, actor);
    vec3s offset = glms_vec3_sub(sk_world_transform(world, id).position, body.position);
    SkRigPart part = {id,
                      target,
                      {sk_rotation_from_degrees(node->rotation), node->position},
                      glms_quat_rotatev(glms_quat_conjugate(body.rotation), offset),
                      0};
    for (size_t i = 0; i < before->count; i++) {
        if (sk_id_equal(before->items[i].id, id))
            part.angle = before->items[i].angle;
    }
    return part;
}

/* The springs are set so that, under the body's weight, each wheel is where it was placed. */
static void mount_wheels(SkWorld *world, SkRig *rig, const SkVehicleNode *tuning)
{
    size_t count = rig->wheels.count;
    SkWheelDef *wheels = SK_NEW(SkWheelDef, count);
    for (size_t i = 0; i < count; i++) {
        wheels[i] = (SkWheelDef){
            .mount = rig->wheels.items[i].in_body,
            .radius = sk_rig_wheel(world, rig, i)->radius,
            .rest_length = tuning->travel + tuning->sag,
            .travel = tuning->travel + tuning->sag,
            .stiffness = SK_VEHICLE_GRAVITY / ((float)count * tuning->sag),
            .damping = 2 * tuning->damping / sqrtf((float)count),
            .grip = tuning->grip,
            .roll = tuning->lean,
        };
        wheels[i].mount.z += tuning->travel;
    }
    rig->chassis = sk_vehicle_add(world, rig->actor, wheels, count);
    free(wheels);
}

void sk_rig_build(SkWorld *world, SkRig *rig, const SkVehicleNode *tuning)
{
    const SkScene *scene = sk_world_scene(world);
    SkRigParts before = rig->others;
    rig->others = (SkRigParts){0};
    rig->wheels.count = 0;
    sk_vehicle_remove(world, rig->chassis);
    rig->chassis = 0;
    if (sk_rig_of(world, rig->actor) != rig)
        rig->actor = SK_NO_ID;
    for (SkId id = rig->actor; !sk_id_is_none(id); id = sk_rig_walk(scene, id, rig->actor)) {
        const SkTarget *target = sk_scene_target(scene, id);
        bool is_wheel = target == &sk_wheel_target;
        if (!is_wheel && target != &sk_track_target && target != &sk_turret_target &&
            target != &sk_rotor_target)
            continue;
        SkRigPart part = measure_part(world, rig->actor, id, &before);
        SK_PUSH(is_wheel ? &rig->wheels : &rig->others, part);
    }
    SK_RELEASE(&before);
    if (rig->wheels.count)
        mount_wheels(world, rig, tuning);
    if (tuning->type != SK_VEHICLE_TRAILER) {
        sk_joint_remove(world, rig->hitch);
        rig->hitched_to = SK_NO_ID;
    }
}

/* Showing. */

static versors turn_about(vec3s axis, float degrees)
{
    return glms_quatv(glm_rad(degrees), axis);
}

static void place_in(SkWorld *world, SkId id, SkTransform parent, SkPlacement local)
{
    sk_world_move(world, id, glms_mat4_mulv3(sk_transform_matrix(parent), local.position, 1),
                  glms_quat_mul(parent.rotation, local.rotation));
}

static SkTransform parent_of(SkWorld *world, const SkRigPart *part)
{
    return sk_transform_from_matrix(sk_world_parent_space(world, part->id));
}

static void turn_part(SkWorld *world, const SkRigPart *part, vec3s axis)
{
    versors rotation = glms_quat_mul(part->rest.rotation, turn_about(axis, part->angle));
    place_in(world, part->id, parent_of(world, part), (SkPlacement){rotation, part->rest.position});
}

static void show_wheel(SkWorld *world, SkRig *rig, const SkRigMotion *motion, size_t index)
{
    const SkRigPart *part = &rig->wheels.items[index];
    SkWheelState state = sk_vehicle_wheel(world, rig->chassis, index);
    float steering = rig->lock * sk_rig_wheel(world, rig, index)->steering;
    versors turn =
        glms_quat_mul(turn_about(motion->up, steering), turn_about(motion->right, -state.spin));
    versors rest = glms_quat_mul(parent_of(world, part).rotation, part->rest.rotation);
    /* Before the first step of physics the spring has not been measured. */
    vec3s centre = sk_world_step_count(world) ? state.centre : part->in_body;
    sk_world_move(
        world, part->id,
        glms_vec3_add(motion->pose.position, glms_quat_rotatev(motion->pose.rotation, centre)),
        glms_quat_mul(turn, rest));
}

static void show_turret(SkWorld *world, const SkRig *rig, SkRigPart *part)
{
    const SkTurretNode *turret = sk_scene_data(sk_world_scene(world), part->id, &sk_turret_target);
    bool yaws = turret->axis == SK_TURRET_YAW;
    if (rig->is_controlled) {
        versors rest = glms_quat_mul(parent_of(world, part).rotation, part->rest.rotation);
        vec3s aim = glms_quat_rotatev(glms_quat_conjugate(rest),
                                      sk_aim_direction(rig->decision.yaw, rig->decision.pitch));
        float goal = yaws ? sk_yaw_between(0, sk_yaw_of(aim)) : sk_pitch_of(aim);
        if (turret->max_angle - turret->min_angle >= 360)
            goal = part->angle + sk_yaw_between(part->angle, goal);
        else
            goal = glm_clamp(goal, turret->min_angle, turret->max_angle);
        part->angle =
            remainderf(sk_approach(part->angle, goal, turret->turn_rate * SK_STEP_SECONDS), 360);
    }
    turn_part(world, part, yaws ? GLMS_ZUP : GLMS_XUP);
}

static void show_rotor(SkWorld *world, const SkRig *rig, SkRigPart *part)
{
    const SkRotorNode *rotor = sk_scene_data(sk_world_scene(world), part->id, &sk_rotor_target);
    part->angle = remainderf(part->angle + rotor->turn_rate * rig->engine * SK_STEP_SECONDS, 360);
    turn_part(world, part, GLMS_ZUP);
}

/* The loop starts at the back of its top run, and goes forwards. A link's +Z faces out. */
static SkPlacement link_at(const SkTrackNode *track, float along)
{
    float half_loop = track->length + GLM_PIf * track->radius;
    along -= 2 * half_loop * floorf(along / (2 * half_loop));
    bool is_below = along >= half_loop;
    along -= is_below ? half_loop : 0;
    float bend = fmaxf(along - track->length, 0) / track->radius;
    vec3s position = {{0,
                       fminf(along, track->length) - track->length / 2 + track->radius * sinf(bend),
                       track->radius * cosf(bend)}};
    return (SkPlacement){glms_quatv(-bend - (is_below ? GLM_PIf : 0), GLMS_XUP),
                         is_below ? glms_vec3_negate(position) : position};
}

static void show_track(SkWorld *world, const SkRigMotion *motion, SkRigPart *part)
{
    const SkScene *scene = sk_world_scene(world);
    const SkTrackNode *track = sk_scene_data(scene, part->id, &sk_track_target);
    float loop = 2 * (track->length + GLM_PIf * track->radius);
    float speed =
        motion->speed + glm_rad(glms_vec3_dot(motion->spin, motion->up)) * part->in_body.x;
    part->angle = remainderf(part->angle + speed * SK_STEP_SECONDS, loop);

    float count = 0, place = 0;
    SkId first = sk_scene_first_child(scene, part->id);
    for (SkId id = first; !sk_id_is_none(id); id = sk_scene_next_sibling(scene, id))
        count++;
    SkTransform space = sk_world_transform(world, part->id);
    for (SkId id = first; !sk_id_is_none(id); id = sk_scene_next_sibling(scene, id))
        place_in(world, id, space, link_at(track, part->angle + loop * place++ / count));
}

void sk_rig_show(SkWorld *world, SkRig *rig, const SkRigMotion *motion)
{
    for (size_t i = 0; rig->chassis && i < rig->wheels.count; i++)
        show_wheel(world, rig, motion, i);
    for (size_t i = 0; i < rig->others.count; i++) {
        SkRigPart *part = &rig->others.items[i];
        if (part->target == &sk_turret_target)
            show_turret(world, rig, part);
        else if (part->target == &sk_rotor_target)
            show_rotor(world, rig, part);
        else
            show_track(world, motion, part);
    }
}

void sk_rig_show_tracks(SkWorld *world, SkRig *rig, const SkRigMotion *motion)
{
    for (size_t i = 0; i < rig->others.count; i++) {
        if (rig->others.items[i].target == &sk_track_target)
            show_track(world, motion, &rig->others.items[i]);
    }
}
