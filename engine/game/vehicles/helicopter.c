/* A helicopter with a stabiliser: it holds its height and levels out when left alone. Its rotor
 * pushes only along its own Z, so it must lean to go anywhere. */
#include "game/vehicles/rig.h"

/* Each is the share of an error that is put right in a second. */
static const float climb_gain = 2.5F, attitude_gain = 3.5F, spin_gain = 8;
static const float side_drag = 0.9F, idle_drag = 0.35F;
static const float most_lift = 2; /* In weights. */
static const float touchdown_speed = 1.2F;

/* From the actor's origin, which should be at its skids, down to what is under it. */
static float height_of(SkWorld *world, const SkRig *rig, const SkRigMotion *motion)
{
    const float reach = 20, above = 0.5F;
    vec3s from = motion->pose.position, to = from;
    from.z += above;
    to.z -= reach;
    SkBodyHit hit;
    bool is_hit =
        sk_bodies_cast_ray(world, from, to, &(SkBodyFilter){.ignored_actor = rig->actor}, &hit);
    return is_hit ? motion->pose.position.z - hit.position.z : reach;
}

static void lift(SkWorld *world, const SkRig *rig, const SkRigMotion *motion, float height)
{
    float climb = fmaxf(rig->decision.move.z * motion->tuning->climb_speed,
                        -touchdown_speed - fmaxf(height, 0) / 2);
    float wanted = SK_VEHICLE_GRAVITY + climb_gain * (climb - motion->velocity.z);
    float most = most_lift * SK_VEHICLE_GRAVITY * rig->engine * rig->engine;
    float thrust = glm_clamp(wanted / fmaxf(motion->up.z, 0.5F), 0, most);
    sk_body_add_force(world, rig->actor, glms_vec3_scale(motion->up, thrust * motion->mass), NULL);
}

/* Ahead, drag balances the full lean at the top speed. The tail fin resists sliding sideways. */
static void drag(SkWorld *world, const SkRig *rig, const SkRigMotion *motion, versors heading)
{
    const SkVehicleNode *tuning = motion->tuning;
    vec3s slip = glms_quat_rotatev(glms_quat_conjugate(heading), motion->velocity);
    float ahead = SK_VEHICLE_GRAVITY * tanf(glm_rad(tuning->tilt)) / tuning->top_speed +
                  idle_drag * (1 - fabsf(rig->decision.move.y));
    vec3s force = {{-side_drag * slip.x, -fminf(ahead, SK_STEPS_PER_SECOND) * slip.y, 0}};
    sk_body_add_force(world, rig->actor,
                      glms_vec3_scale(glms_quat_rotatev(heading, force), motion->mass), NULL);
}

static void lean(SkWorld *world, const SkRig *rig, const SkRigMotion *motion, versors heading)
{
    const SkVehicleNode *tuning = motion->tuning;
    vec3s move = rig->decision.move;
    float turn = -move.x * tuning->turn_rate;
    /* It banks into a turn as far as its speed calls for. */
    float bank = glm_deg(atanf(-glm_rad(turn) * motion->speed / SK_VEHICLE_GRAVITY));
    bank = glm_clamp(bank, -tuning->tilt, tuning->tilt);
    vec3s up = {{tanf(glm_rad(bank)), tanf(glm_rad(move.y * tuning->tilt)), 1}};
    up = glms_quat_rotatev(heading, glms_vec3_normalize(up));

    vec3s spin = glms_vec3_scale(glms_vec3_cross(motion->up, up), glm_deg(attitude_gain));
    spin.z += turn;
    sk_body_set_angular_velocity(
        world, rig->actor,
        glms_vec3_lerp(motion->spin, spin, spin_gain * rig->engine * SK_STEP_SECONDS));
}

void sk_fly_helicopter(SkWorld *world, SkRig *rig, const SkRigMotion *motion)
{
    const float clearance = 0.15F;
    if (rig->engine <= 0)
        return;
    float height = height_of(world, rig, motion);
    if (height < clearance && rig->decision.move.z <= 0)
        return;
    lift(world, rig, motion, height);
    if (height < clearance && motion->up.z > 0.9F)
        return;
    versors heading = glms_quatv(glm_rad(sk_yaw_of(motion->forward)), GLMS_ZUP);
    drag(world, rig, motion, heading);
    lean(world, rig, motion, heading);
}
