/* How cars, trailers and tanks turn a decision into forces on their wheels. */
#include "game/vehicles/rig.h"

/* Below this many m/s, the pedal that was the brake drives the other way. */
static const float walking_pace = 0.5F;
/* In m/s², with neither pedal down. A tank's is a share of its braking. */
static const float rolling_resistance = 0.7F, track_resistance = 0.4F;

/* Each in m/s², and at most one of them other than 0. */
typedef struct Pedals {
    float drive, brake;
} Pedals;

static Pedals read_pedals(const SkRig *rig, const SkRigMotion *motion, float resistance)
{
    const SkVehicleNode *tuning = motion->tuning;
    float throttle = rig->decision.move.y;
    if (throttle == 0) {
        bool is_parked = !rig->is_controlled || fabsf(motion->speed) < walking_pace;
        return (Pedals){.brake = is_parked ? tuning->braking : resistance};
    }
    if (copysignf(1, throttle) * motion->speed < -walking_pace)
        return (Pedals){.brake = tuning->braking * fabsf(throttle)};
    /* Half the pedal holds half the speed, which lets an AI or a stick cruise. */
    float limit = fabsf(throttle) * (throttle > 0 ? tuning->top_speed : tuning->reverse_speed);
    float share = motion->speed / fmaxf(limit, 0.01F);
    if (fabsf(share) >= 1)
        return (Pedals){.brake = resistance};
    return (Pedals){.drive = copysignf(tuning->acceleration * (1 - share * share), throttle)};
}

static void apply_pedals(SkWorld *world, SkRig *rig, const SkRigMotion *motion, Pedals pedals)
{
    bool pulls_handbrake = rig->decision.buttons & SK_BUTTON_JUMP;
    float driven = 0, count = (float)rig->wheels.count;
    for (size_t i = 0; i < rig->wheels.count; i++)
        driven += (float)sk_rig_wheel(world, rig, i)->is_driven;
    for (size_t i = 0; i < rig->wheels.count; i++) {
        const SkWheelNode *wheel = sk_rig_wheel(world, rig, i);
        SkWheelInput input = {
            .force = wheel->is_driven ? motion->mass * pedals.drive / driven : 0,
            .brake = motion->mass * pedals.brake / count,
            .steering = rig->lock * wheel->steering,
        };
        /* Several times the tyre's grip, so that the tail slides. */
        if (pulls_handbrake && wheel->has_handbrake) {
            input.force = 0;
            input.brake = 6 * motion->mass * motion->tuning->grip * SK_VEHICLE_GRAVITY / count;
        }
        sk_vehicle_set_input(world, rig->chassis, i, input);
    }
    rig->is_braking = pedals.brake > motion->tuning->braking / 2;
}

/* At speed, full lock would only skid: this is the share of it that the tyres can follow. */
static float useful_lock(SkWorld *world, const SkRig *rig, const SkRigMotion *motion)
{
    float front = -INFINITY, back = INFINITY, full_lock = 1;
    for (size_t i = 0; i < rig->wheels.count; i++) {
        front = fmaxf(front, rig->wheels.items[i].in_body.y);
        back = fminf(back, rig->wheels.items[i].in_body.y);
        full_lock = fmaxf(full_lock, fabsf(sk_rig_wheel(world, rig, i)->steering));
    }
    const float margin = 0.85F;
    float sideways = margin * motion->tuning->grip * SK_VEHICLE_GRAVITY;
    float angle =
        glm_deg(atan2f(fmaxf(front - back, 0.1F) * sideways, motion->speed * motion->speed));
    return fminf(angle / full_lock, 1);
}

void sk_drive_car(SkWorld *world, SkRig *rig, const SkRigMotion *motion)
{
    rig->steering = sk_approach(rig->steering, rig->decision.move.x,
                                SK_STEP_SECONDS / motion->tuning->steering_time);
    rig->lock = -rig->steering * useful_lock(world, rig, motion);
    apply_pedals(world, rig, motion, read_pedals(rig, motion, rolling_resistance));
}

static void hitch(SkWorld *world, SkRig *rig, SkId tractor)
{
    sk_joint_remove(world, rig->hitch);
    rig->hitch = 0;
    rig->hitched_to = tractor;
    if (sk_id_is_none(tractor) || sk_id_equal(tractor, rig->actor))
        return;
    SkTransform at = sk_world_transform(world, rig->item.id);
    SkJointSettings ball = {.type = SK_JOINT_BALL, .has_limits = true, .swing = 30, .twist = 85};
    rig->hitch =
        sk_joint_add(world, rig->actor, tractor, (SkPlacement){at.rotation, at.position}, &ball);
}

void sk_drive_trailer(SkWorld *world, SkRig *rig, const SkRigMotion *motion)
{
    SkId tractor = motion->tuning->towed_by;
    tractor = sk_scene_has(sk_world_scene(world), tractor) ? tractor : SK_NO_ID;
    if (!sk_id_equal(tractor, rig->hitched_to))
        hitch(world, rig, tractor);
    const SkRig *ahead = sk_rig_of(world, tractor);
    bool brakes = !sk_joint_holds(world, rig->hitch) || (ahead && ahead->is_braking);
    rig->lock = 0;
    apply_pedals(world, rig, motion, (Pedals){.brake = brakes ? motion->tuning->braking : 0});
}

void sk_drive_tank(SkWorld *world, SkRig *rig, const SkRigMotion *motion)
{
    /* In degrees a second squared, on top of what it takes to drag the tracks sideways. */
    const float turning_power = 600;
    const SkVehicleNode *tuning = motion->tuning;
    Pedals pedals = read_pedals(rig, motion, track_resistance * tuning->braking);
    float turn = rig->decision.move.x;
    /* Brakes would also fight the turn. */
    if (turn != 0 && rig->decision.move.y == 0)
        pedals =
            (Pedals){.drive = -glm_clamp(4 * motion->speed, -tuning->braking, tuning->braking)};
    rig->lock = 0;
    apply_pedals(world, rig, motion, pedals);

    float grounded = 0;
    for (size_t i = 0; i < rig->wheels.count; i++)
        grounded += (float)sk_vehicle_wheel(world, rig->chassis, i).is_on_ground;
    rig->steering = sk_approach(rig->steering, turn, 3 * SK_STEP_SECONDS);
    if (grounded == 0 || rig->steering == 0)
        return;
    /* It turns more widely at speed, as one track can then only slow down. */
    float goal =
        -rig->steering * tuning->turn_rate / (1 + fabsf(motion->speed) / tuning->top_speed);
    float now = glms_vec3_dot(motion->spin, motion->up);
    float most = turning_power * SK_STEP_SECONDS * grounded / (float)rig->wheels.count;
    vec3s change = glms_vec3_scale(motion->up, sk_approach(now, goal, most) - now);
    sk_body_set_angular_velocity(world, rig->actor, glms_vec3_add(motion->spin, change));
}
