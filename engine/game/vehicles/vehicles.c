#include "game/actors/events.h"
#include "game/sharing.h"
#include "game/vehicles/rig.h"

typedef struct Garage {
    uint64_t revision; /* Rises when any vehicle's parts may have changed. */
} Garage;

static const SkVehicleNode *tuning_of(SkWorld *world, const SkRig *rig)
{
    return sk_scene_data(sk_world_scene(world), rig->item.id, &sk_vehicle_target);
}

static SkId find_part(const SkScene *scene, SkId actor, const SkTarget *target)
{
    SkId id = sk_rig_walk(scene, actor, actor);
    while (!sk_id_is_none(id) && sk_scene_target(scene, id) != target)
        id = sk_rig_walk(scene, id, actor);
    return id;
}

SkRig *sk_rig_of(SkWorld *world, SkId actor)
{
    const SkScene *scene = sk_world_scene(world);
    return sk_scene_has(scene, actor) ? sk_world_item(world, &sk_vehicle_system,
                                                      find_part(scene, actor, &sk_vehicle_target))
                                      : NULL;
}

static void react(SkWorld *world, const SkReacting *reacting)
{
    SkRig *rig = sk_rig_of(world, reacting->id);
    if (!rig) /* With nothing to say how it handles, it is pushed about as an object is. */
        sk_reaction_of(SK_KIND_OBJECT)->react(world, reacting);
    if (!rig || !reacting->is_controlled)
        return;
    rig->decision = reacting->decision;
    rig->is_controlled = true;
    if (reacting->pressed & SK_BUTTON_ATTACK)
        sk_events_tell(world, (SkEvent){SK_EVENT_ATTACKED, reacting->id, SK_NO_ID,
                                        sk_world_transform(world, reacting->id).position, 0});
}

const SkReaction sk_vehicle_reaction = {.react = react};

static SkRigMotion motion_of(SkWorld *world, const SkRig *rig)
{
    SkTransform pose = sk_world_transform(world, rig->actor);
    SkRigMotion motion = {
        .tuning = tuning_of(world, rig),
        .pose = {pose.rotation, pose.position},
        .right = glms_quat_rotatev(pose.rotation, GLMS_XUP),
        .forward = glms_quat_rotatev(pose.rotation, GLMS_YUP),
        .up = glms_quat_rotatev(pose.rotation, GLMS_ZUP),
        .velocity = sk_body_velocity(world, rig->actor),
        .spin = sk_body_angular_velocity(world, rig->actor),
        .mass = sk_body_mass(world, rig->actor),
    };
    motion.speed = glms_vec3_dot(motion.velocity, motion.forward);
    return motion;
}

static void step_rig(SkWorld *world, SkRig *rig, uint64_t revision)
{
    static SkDriveFn *const drivers[] = {
        [SK_VEHICLE_CAR] = sk_drive_car,
        [SK_VEHICLE_TRAILER] = sk_drive_trailer,
        [SK_VEHICLE_TANK] = sk_drive_tank,
        [SK_VEHICLE_HELICOPTER] = sk_fly_helicopter,
    };
    const SkVehicleNode *tuning = tuning_of(world, rig);
    if (rig->revision != revision) {
        rig->revision = revision;
        rig->actor = sk_actor_of(world, rig->item.id);
        sk_rig_build(world, rig, tuning);
    }
    if (sk_id_is_none(rig->actor) || sk_actor_is_asleep(world, rig->actor))
        return;
    rig->engine =
        sk_approach(rig->engine, rig->is_controlled, SK_STEP_SECONDS / tuning->spin_up_time);
    SkRigMotion motion = motion_of(world, rig);
    if (sk_world_is_puppet(world, rig->actor)) {
        sk_rig_show_tracks(world, rig, &motion);
        return;
    }
    if (motion.mass > 0)
        drivers[tuning->type](world, rig, &motion);
    if (rig->engine > 0 || sk_world_step_count(world) == 0 ||
        !sk_body_is_at_rest(world, rig->actor))
        sk_rig_show(world, rig, &motion);
}

static void step(SkWorld *world)
{
    const Garage *garage = sk_world_state(world, &sk_vehicle_system);
    size_t count;
    SkRig *rigs = sk_world_items(world, &sk_vehicle_system, &count);
    /* A trailer brakes as its tractor does in this step. */
    for (int trailers = 0; trailers < 2; trailers++) {
        for (SkRig *rig = rigs; rig < rigs + count; rig++) {
            if ((tuning_of(world, rig)->type == SK_VEHICLE_TRAILER) != trailers)
                continue;
            step_rig(world, rig, garage->revision + 1);
            rig->decision = (SkDecision){0};
            rig->is_controlled = false;
        }
    }
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    SkId id = ((SkRig *)data)->item.id;
    const SkScene *scene = sk_world_scene(world);
    const SkVehicleNode *tuning = tuning_of(world, data);
    SkId owner = sk_actor_of(world, id);
    const SkActor *actor = sk_scene_data(scene, owner, &sk_actor_target);
    const char *fault = NULL;
    if (!actor)
        fault = "it is under no actor";
    else if (!sk_id_equal(find_part(scene, owner, &sk_vehicle_target), id))
        fault = "its actor has another before it";
    else if (actor->is_static)
        fault = "its actor is static";
    else if (tuning->type != SK_VEHICLE_TRAILER && sk_actor_kind(actor) != SK_KIND_VEHICLE)
        fault = "its actor's role is not \"vehicle\"";
    else if (tuning->type != SK_VEHICLE_HELICOPTER &&
             sk_id_is_none(find_part(scene, owner, &sk_wheel_target)))
        fault = "its actor has no wheels";
    if (fault)
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, NULL),
                      "the vehicle '%s' will not move: %s", sk_scene_name(scene, id), fault);
}

static bool refresh(SkWorld *world, void *rig)
{
    (void)world;
    ((SkRig *)rig)->revision = 0;
    return false;
}

static void teleport(SkWorld *world, void *rig)
{
    refresh(world, rig);
}

static void reset(SkWorld *world, void *data)
{
    (void)world;
    SkRig *rig = data;
    SK_RELEASE(&rig->wheels);
    SK_RELEASE(&rig->others);
    *rig = (SkRig){.item = rig->item};
}

/* The chassis and the hitch end with the actor's body. */
const SkSystem sk_vehicle_system = {
    .target = &sk_vehicle_target,
    .item_size = sizeof(SkRig),
    .state_size = sizeof(Garage),
    .phase = SK_PHASE_REACTIONS,
    .is_simulation = true,
    .refresh = refresh,
    .release = reset,
    .check = check,
    .step = step,
    .reset = reset,
    .teleport = teleport,
};

static void note_lost_part(SkWorld *world, void *part)
{
    (void)part;
    ((Garage *)sk_world_state(world, &sk_vehicle_system))->revision++;
}

static void note_part(SkWorld *world, void *part)
{
    SkRig *rig = sk_rig_of(world, sk_actor_of(world, ((SkItem *)part)->id));
    if (rig)
        rig->revision = 0;
}

static bool refresh_part(SkWorld *world, void *part)
{
    note_part(world, part);
    return false;
}

#define PART_SYSTEM(part_target)                                                     \
    {                                                                                \
        .target = (part_target), .refresh = refresh_part, .release = note_lost_part, \
        .teleport = note_part                                                        \
    }

const SkSystem sk_wheel_system = PART_SYSTEM(&sk_wheel_target);
const SkSystem sk_track_system = PART_SYSTEM(&sk_track_target);
const SkSystem sk_turret_system = PART_SYSTEM(&sk_turret_target);
const SkSystem sk_rotor_system = PART_SYSTEM(&sk_rotor_target);
