/* Rays, sweeps, overlaps and layers. */
#include "game/physics/simulation.h"

enum {
    NAMED_LAYERS = 31
};

static uint32_t layer_bit(SkSimulation *simulation, const char *name)
{
    if (sk_equal_nocase(name, "default"))
        return 1;
    size_t at = 0;
    while (at < simulation->layers.count && !sk_equal_nocase(simulation->layers.items[at], name))
        at++;
    if (at == NAMED_LAYERS)
        return 0;
    if (at == simulation->layers.count)
        SK_PUSH(&simulation->layers, sk_strdup(name));
    return 2U << at;
}

uint32_t sk_bodies_layers(SkWorld *world, const char *names)
{
    SkSimulation *simulation = sk_world_state(world, &sk_body_system);
    uint32_t bits = 0;
    while (names && *(names += strspn(names, ", "))) {
        size_t length = strcspn(names, ",");
        while (names[length - 1] == ' ')
            length--;
        sk_text_truncate(&simulation->layer_name, 0);
        sk_text_add_bytes(&simulation->layer_name, names, length);
        bits |= layer_bit(simulation, simulation->layer_name.data);
        names += length;
    }
    return bits;
}

typedef struct Query {
    const SkScene *scene;
    SkBodyFilter filter;
    uint32_t own_layers; /* Of the actor on whose behalf it asks. */
    SkBodyHits *hits;
} Query;

static bool accept(void *user, const SkRigid *rigid)
{
    const Query *query = user;
    const SkRigidDef *def = sk_rigid_def(rigid);
    SkId owner = sk_id_of_tag(def->owner);
    SkId ignored = query->filter.ignored_actor;
    if (!sk_id_is_none(ignored) &&
        (sk_id_equal(owner, ignored) || sk_scene_is_ancestor(query->scene, ignored, owner)))
        return false;
    return !(def->ignored_layers & query->own_layers) &&
           (!query->filter.accept || query->filter.accept(query->filter.user, owner));
}

static SkRigidFilter prepare(SkWorld *world, const SkBodyFilter *filter, Query *query)
{
    query->scene = sk_world_scene(world);
    query->filter = filter ? *filter : (SkBodyFilter){0};
    SkRigidFilter result = {query->filter.kinds ? query->filter.kinds : SK_BODIES_SOLID,
                            query->filter.ignored_layers, accept, query};
    const SkActor *actor =
        sk_scene_data(query->scene, query->filter.ignored_actor, &sk_actor_target);
    if (actor && query->filter.as_ignored_actor) {
        query->own_layers = actor->layer ? sk_bodies_layers(world, actor->layer) : 1;
        result.ignored_layers |= sk_bodies_layers(world, actor->ignored_layers);
    }
    return result;
}

static SkBodyHit hit_of(const SkRigidHit *hit)
{
    const SkRigidDef *def = sk_rigid_def(hit->rigid);
    return (SkBodyHit){
        .actor = sk_actor_of_owner(def->owner),
        .part = sk_id_of_tag(hit->tag),
        .bone = def->detail < 0 ? SK_NO_INDEX : (uint32_t)def->detail,
        .kind = def->kind,
        .position = hit->position,
        .normal = hit->normal,
        .velocity = sk_rigid_velocity_at(hit->rigid, hit->position),
        .fraction = hit->fraction,
        .depth = hit->depth,
    };
}

bool sk_bodies_cast(SkWorld *world, const SkProbe *probe, vec3s from, vec3s to,
                    const SkBodyFilter *filter, SkBodyHit *hit)
{
    SkPhysics *physics = sk_simulation_ready(world)->physics;
    Query query = {0};
    SkRigidFilter rigid_filter = prepare(world, filter, &query);
    SkRigidHit found;
    if (!sk_physics_cast(physics, probe, from, to, &rigid_filter, &found))
        return false;
    if (hit)
        *hit = hit_of(&found);
    return true;
}

bool sk_bodies_cast_ray(SkWorld *world, vec3s from, vec3s to, const SkBodyFilter *filter,
                        SkBodyHit *hit)
{
    return sk_bodies_cast(world, NULL, from, to, filter, hit);
}

static bool has_no_bones(void *user, SkId actor)
{
    const SkScene *scene = user;
    for (SkId id = actor; !sk_id_is_none(id); id = sk_actor_next_node(scene, actor, id)) {
        if (sk_part_of(scene, id).has_bones)
            return false;
    }
    return true;
}

bool sk_bodies_cast_ray_at_bones(SkWorld *world, vec3s from, vec3s to, SkId ignored_actor,
                                 SkBodyHit *hit)
{
    SkBodyFilter parts = {.kinds = (SK_BODIES_SOLID & ~SK_BODY_CHARACTER) | SK_BODY_HITBOX,
                          .ignored_actor = ignored_actor};
    SkBodyFilter capsules = {.kinds = SK_BODY_CHARACTER,
                             .ignored_actor = ignored_actor,
                             .accept = has_no_bones,
                             .user = sk_world_scene(world)};
    bool has_hit = sk_bodies_cast_ray(world, from, to, &parts, hit);
    SkBodyHit capsule;
    if (!sk_bodies_cast_ray(world, from, to, &capsules, &capsule))
        return has_hit;
    if (!has_hit || capsule.fraction < hit->fraction)
        *hit = capsule;
    return true;
}

static void add_hit(void *user, const SkRigidHit *hit)
{
    const Query *query = user;
    SK_PUSH(query->hits, hit_of(hit));
}

SkBodyHits *sk_bodies_overlap(SkWorld *world, const SkProbe *probe, vec3s position,
                              const SkBodyFilter *filter)
{
    SkSimulation *simulation = sk_simulation_ready(world);
    Query query = {.hits = &simulation->overlaps};
    SkRigidFilter rigid_filter = prepare(world, filter, &query);
    query.hits->count = 0;
    sk_physics_overlap(simulation->physics, probe, position, &rigid_filter, add_hit, &query);
    return query.hits;
}
