/* What other systems ask of one actor's body. */
#include "game/physics/simulation.h"

#include "game/world_state.h"

/* Metres: under the lowest thing that the run began with, and from the origin. */
static const float DEEPEST_FALL = 500;
static const float FURTHEST = 1e6F;

/* An actor's one body, or a ragdoll's many. */
typedef struct Bodies {
    SkRigid *single;
    const SkSkeleton *ragdoll;
    size_t count;
} Bodies;

static Bodies bodies_of(SkWorld *world, SkId id)
{
    SkSimulation *simulation = sk_simulation_ready(world);
    const SkSkeleton *ragdoll = sk_actor_ragdoll(simulation, id);
    if (ragdoll)
        return (Bodies){NULL, ragdoll, ragdoll->limbs.count};
    const SkBodyRecord *record = sk_record_find(simulation, id);
    if (record && record->is_fused)
        record = sk_record_find(simulation, record->actor);
    /* An actor that only follows its node moves as any of its parts does. */
    bool is_actor = sk_scene_data(world->scene, id, &sk_actor_target) != NULL;
    for (SkId below = id; is_actor && !sk_id_is_none(below) && (!record || !record->rigid);
         below = sk_actor_next_node(world->scene, id, below))
        record = sk_record_find(simulation, below);
    SkRigid *rigid = record ? record->rigid : NULL;
    return (Bodies){rigid, NULL, rigid != NULL};
}

static SkRigid *body_at(Bodies bodies, size_t index)
{
    return bodies.ragdoll ? bodies.ragdoll->limbs.items[index].rigid : bodies.single;
}

static SkRigid *body_near(Bodies bodies, vec3s point)
{
    return bodies.ragdoll ? sk_ragdoll_limb_near(bodies.ragdoll, point) : bodies.single;
}

static float mass_of(Bodies bodies)
{
    float mass = 0;
    for (size_t i = 0; i < bodies.count; i++)
        mass += sk_rigid_mass(body_at(bodies, i));
    return mass;
}

/* Of the whole mass. */
static float share_of(Bodies bodies, size_t index)
{
    return bodies.ragdoll ? sk_rigid_mass(body_at(bodies, index)) / mass_of(bodies) : 1;
}

static vec3s mean_of(Bodies bodies, vec3s (*measure)(const SkRigid *))
{
    vec3s mean = {0};
    for (size_t i = 0; i < bodies.count; i++)
        mean = glms_vec3_muladds(measure(body_at(bodies, i)), share_of(bodies, i), mean);
    return mean;
}

static vec3s velocity_of(const SkRigid *rigid)
{
    return sk_rigid_velocity_at(rigid, sk_rigid_centre(rigid));
}

float sk_body_mass(SkWorld *world, SkId actor)
{
    return mass_of(bodies_of(world, actor));
}

vec3s sk_body_velocity(SkWorld *world, SkId id)
{
    return mean_of(bodies_of(world, id), velocity_of);
}

vec3s sk_body_angular_velocity(SkWorld *world, SkId id)
{
    return mean_of(bodies_of(world, id), sk_rigid_angular_velocity);
}

bool sk_body_is_at_rest(SkWorld *world, SkId actor)
{
    Bodies bodies = bodies_of(world, actor);
    return !bodies.count || sk_rigid_is_at_rest(body_at(bodies, 0));
}

void sk_body_set_velocity(SkWorld *world, SkId actor, vec3s velocity)
{
    Bodies bodies = bodies_of(world, actor);
    for (size_t i = 0; i < bodies.count; i++)
        sk_rigid_set_velocity(body_at(bodies, i), velocity);
}

void sk_body_set_angular_velocity(SkWorld *world, SkId actor, vec3s degrees_per_second)
{
    Bodies bodies = bodies_of(world, actor);
    for (size_t i = 0; i < bodies.count; i++)
        sk_rigid_set_angular_velocity(body_at(bodies, i), degrees_per_second);
}

static void push(Bodies bodies, void (*add)(SkRigid *, vec3s, vec3s), vec3s amount,
                 const vec3s *point)
{
    if (point && bodies.count)
        add(body_near(bodies, *point), amount, *point);
    for (size_t i = 0; !point && i < bodies.count; i++) {
        SkRigid *rigid = body_at(bodies, i);
        add(rigid, glms_vec3_scale(amount, share_of(bodies, i)), sk_rigid_centre(rigid));
    }
}

void sk_body_add_impulse(SkWorld *world, SkId actor, vec3s impulse, const vec3s *point)
{
    push(bodies_of(world, actor), sk_rigid_add_impulse, impulse, point);
}

void sk_body_add_force(SkWorld *world, SkId actor, vec3s force, const vec3s *point)
{
    push(bodies_of(world, actor), sk_rigid_add_force, force, point);
}

void sk_body_teleport(SkWorld *world, SkId actor, vec3s position, versors rotation)
{
    if (!sk_scene_node(world->scene, actor) || !(glms_vec3_norm(position) < FURTHEST))
        return;
    sk_world_move(world, actor, position, glms_quat_normalize(rotation));
    sk_world_jump(world, actor);
    sk_simulation_mark_dirty(sk_simulation_of(world), actor);
}

/* NULL unless it is an actor. */
static SkBodyRecord *actor_record(SkWorld *world, SkId id)
{
    if (!sk_scene_data(world->scene, id, &sk_actor_target))
        return NULL;
    return sk_record_get(sk_simulation_of(world), id);
}

void sk_body_drive(SkWorld *world, SkId actor, const SkDrivenCapsule *capsule)
{
    SkBodyRecord *record = actor_record(world, actor);
    SkDrivenCapsule wanted = capsule ? *capsule : (SkDrivenCapsule){0};
    if (!record || memcmp(&record->capsule, &wanted, sizeof wanted) == 0)
        return;
    record->capsule = wanted;
    record->is_taken_over = false;
    sk_simulation_mark_dirty(sk_simulation_of(world), actor);
}

bool sk_body_set_ragdoll(SkWorld *world, SkId actor, bool on)
{
    SkBodyRecord *record = actor_record(world, actor);
    if (!record)
        return false;
    SkRagdollWish wish = on ? SK_RAGDOLL_ON : SK_RAGDOLL_OFF;
    if (record->ragdoll != wish)
        sk_simulation_mark_dirty(sk_simulation_of(world), actor);
    record->ragdoll = wish;
    sk_simulation_ready(world);
    return sk_actor_has_bones(world, actor);
}

bool sk_body_is_ragdoll(SkWorld *world, SkId actor)
{
    return sk_actor_ragdoll(sk_simulation_ready(world), actor) != NULL;
}

void sk_body_set_asleep(SkWorld *world, SkId actor, bool asleep)
{
    SkSimulation *simulation = sk_simulation_of(world);
    SkBodyRecord *record = asleep ? actor_record(world, actor) : sk_record_find(simulation, actor);
    if (!record || record->is_asleep == asleep)
        return;
    record->is_asleep = asleep;
    sk_actor_switch(simulation, record);
}

bool sk_actor_keep_in_world(SkSimulation *simulation, SkBodyRecord *actor, vec3s position)
{
    if (position.z > simulation->lowest - DEEPEST_FALL && glms_vec3_norm(position) < FURTHEST)
        return true;
    SkWorld *world = simulation->world;
    actor->is_lost = true;
    sk_actor_switch(simulation, actor);
    sk_report_add(
        sk_world_messages(world), SK_WARNING, sk_scene_where(world->scene, actor->id, NULL),
        "'%s' has left the world, and was put to sleep", sk_scene_name(world->scene, actor->id));
    return false;
}
