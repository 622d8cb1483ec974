#include "game/ai/nearby.h"

#include "game/actors/actors.h"
#include "game/actors/events.h"
#include "game/ai/box_grid.h"
#include "game/physics/bodies.h"

/* An actor sleeps only this much beyond the range at which it wakes, so that none flickers. */
#define SLEEP_SHARE 1.1F
#define WOKEN_SECONDS 10.0F /* After being hurt. */

enum {
    STEPS_PER_ROUND = 15, /* Of deciding who sleeps. */
    /* A curve or a parent may move a sleeper, so a few are looked at again in each round. */
    SLEEPERS_PER_ROUND = 64,
};

typedef struct Presence {
    SkItem item;
    uint64_t awake_until;
    versors rotation;
    SkBounds extent; /* About its position and along the world's axes, at that rotation. */
    bool is_round;   /* Turning it leaves its box as it is. */
    bool is_stale;   /* It is to be measured. */
    bool is_asleep, is_listed;
} Presence;

typedef struct Nearby {
    SkBoxGrid grid; /* By the index of an id. */
    SkIdList awake; /* Those `is_listed`, and some that are gone. */
    SkIdList stale;
    SkGridHits hits;
    SkIdList found, players; /* Kept for their memory. */
    SkId player;
    bool is_current; /* Within this step. */
    bool has_sleepers;
    size_t next_sleeper;
} Nearby;

static Presence *presence_of(SkWorld *world, SkId id)
{
    return sk_world_item(world, &sk_nearby_system, id);
}

static const SkActor *actor_of(SkWorld *world, SkId id)
{
    return sk_scene_data(sk_world_scene(world), id, &sk_actor_target);
}

static void enlist(Nearby *nearby, Presence *presence)
{
    if (!presence->is_listed)
        SK_PUSH(&nearby->awake, presence->item.id);
    presence->is_listed = true;
}

static void mark_stale(SkWorld *world, void *item)
{
    Nearby *nearby = sk_world_state(world, &sk_nearby_system);
    Presence *presence = item;
    if (!presence->is_stale)
        SK_PUSH(&nearby->stale, presence->item.id);
    presence->is_stale = true;
    if (!presence->is_asleep)
        enlist(nearby, presence);
}

/* The boxes. */

static SkBounds bounds_of_parts(SkWorld *world, SkId id)
{
    if (!sk_actor_walks(actor_of(world, id)))
        return sk_world_tree_bounds(world, id);
    SkFigure figure = sk_actor_figure(world, id);
    return (SkBounds){
        glms_vec3_sub(figure.feet, (vec3s){{figure.radius, figure.radius, 0}}),
        glms_vec3_add(figure.feet, (vec3s){{figure.radius, figure.radius, figure.height}})};
}

static void measure(SkWorld *world, Presence *presence)
{
    const SkActor *actor = actor_of(world, presence->item.id);
    presence->is_stale = presence->is_round = false;
    if (glms_vec3_max(actor->half_extent) > 0) {
        presence->extent = (SkBounds){glms_vec3_negate(actor->half_extent), actor->half_extent};
        presence->rotation = glms_quat_identity();
        return;
    }
    SkTransform pose = sk_world_transform(world, presence->item.id);
    SkBounds bounds = bounds_of_parts(world, presence->item.id);
    if (sk_bounds_is_empty(bounds))
        bounds = (SkBounds){pose.position, pose.position};
    presence->extent = (SkBounds){glms_vec3_sub(bounds.min, pose.position),
                                  glms_vec3_sub(bounds.max, pose.position)};
    presence->rotation = pose.rotation;
    presence->is_round = sk_actor_walks(actor);
}

static void place(SkWorld *world, Nearby *nearby, const Presence *presence)
{
    SkId id = presence->item.id;
    SkBounds box = presence->extent;
    if (!presence->is_round) {
        versors turn = glms_quat_mul(sk_world_transform(world, id).rotation,
                                     glms_quat_conjugate(presence->rotation));
        if (fabsf(turn.w) < 1 - 1e-6F)
            box = sk_bounds_transformed(box, glms_quat_mat4(turn));
    }
    vec3s position = glms_vec3(sk_world_matrix(world, id).col[3]);
    sk_box_grid_put(&nearby->grid, id.index,
                    (SkBounds){glms_vec3_add(box.min, position), glms_vec3_add(box.max, position)});
}

/* Nothing is done in a step in which nobody asks. */
static Nearby *current_index(SkWorld *world)
{
    Nearby *nearby = sk_world_state(world, &sk_nearby_system);
    sk_world_settle(world);
    for (size_t i = 0; i < nearby->stale.count; i++) {
        Presence *presence = presence_of(world, nearby->stale.items[i]);
        if (!presence || !presence->is_stale)
            continue;
        measure(world, presence);
        place(world, nearby, presence);
    }
    nearby->stale.count = 0;
    if (nearby->is_current && sk_world_is_stepping(world))
        return nearby;
    nearby->is_current = true;
    size_t kept = 0;
    for (size_t i = 0; i < nearby->awake.count; i++) {
        Presence *presence = presence_of(world, nearby->awake.items[i]);
        if (!presence)
            continue;
        presence->is_listed = !presence->is_asleep;
        if (presence->is_listed)
            nearby->awake.items[kept++] = presence->item.id;
        place(world, nearby, presence);
    }
    nearby->awake.count = kept;
    return nearby;
}

static int compare_hits(const void *first, const void *second)
{
    const SkGridHit *a = first, *b = second;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static void sort_hits(SkGridHits *hits)
{
    if (hits->count > 1)
        qsort(hits->items, hits->count, sizeof(SkGridHit), compare_hits);
}

const SkIdList *sk_actors_near(SkWorld *world, vec3s point, float radius)
{
    Nearby *nearby = current_index(world);
    SkIdList *actors = &nearby->found;
    nearby->hits.count = actors->count = 0;
    sk_box_grid_find(&nearby->grid, point, radius, &nearby->hits);
    sort_hits(&nearby->hits);
    for (size_t i = 0; i < nearby->hits.count; i++)
        SK_PUSH(actors, sk_scene_id_at(sk_world_scene(world), nearby->hits.items[i].number));
    return actors;
}

SkBounds sk_actor_box(SkWorld *world, SkId actor)
{
    if (!actor_of(world, actor))
        return sk_bounds_empty();
    return current_index(world)->grid.boxes.items[actor.index].bounds;
}

/* Sleep. An actor and those that it carries sleep and wake as one. */

static SkId carrier_of(SkWorld *world, SkId actor)
{
    for (SkId above = actor; !sk_id_is_none(above);) {
        actor = above;
        above = sk_actor_of(world, sk_scene_parent(sk_world_scene(world), actor));
    }
    return actor;
}

static void set_asleep(SkWorld *world, Nearby *nearby, SkId root, bool asleep)
{
    for (SkId id = root; !sk_id_is_none(id); id = sk_scene_walk(sk_world_scene(world), id, root)) {
        Presence *presence = presence_of(world, id);
        if (!presence || presence->is_asleep == asleep)
            continue;
        presence->is_asleep = asleep;
        if (!asleep)
            enlist(nearby, presence);
        sk_actor_set_asleep(world, id, asleep);
        sk_body_set_asleep(world, id, asleep);
    }
    nearby->has_sleepers |= asleep;
}

static void hold_awake(SkWorld *world, SkId actor, uint64_t steps)
{
    Presence *presence = presence_of(world, carrier_of(world, actor));
    uint64_t until = sk_world_step_count(world) + steps;
    if (presence && presence->awake_until < until)
        presence->awake_until = until;
}

void sk_actor_keep_awake(SkWorld *world, SkId actor, float seconds)
{
    const Presence *presence = presence_of(world, actor);
    if (!presence)
        return;
    hold_awake(world, actor, sk_steps_in(seconds) + 1);
    if (presence->is_asleep)
        set_asleep(world, sk_world_state(world, &sk_nearby_system), carrier_of(world, actor),
                   false);
}

static void wake_around(SkWorld *world, Nearby *nearby, SkId player)
{
    sk_actor_keep_awake(world, player, 0);
    float range = actor_of(world, player)->ai.wake_range;
    SkGridHits *hits = &nearby->hits;
    hits->count = 0;
    sk_box_grid_find(&nearby->grid, sk_world_transform(world, player).position,
                     range > 0 ? range * SLEEP_SHARE : INFINITY, hits);
    size_t waking = 0;
    for (size_t i = 0; i < hits->count; i++) {
        SkId id = sk_scene_id_at(sk_world_scene(world), hits->items[i].number);
        if (!presence_of(world, id)->is_asleep)
            hold_awake(world, id, 1);
        else if (hits->items[i].distance <= range || range == 0)
            hits->items[waking++] = hits->items[i];
    }
    hits->count = waking;
    sort_hits(hits); /* They decide in the order in which they wake. */
    for (size_t i = 0; i < waking; i++)
        sk_actor_keep_awake(world, sk_scene_id_at(sk_world_scene(world), hits->items[i].number), 0);
}

static void put_far_to_sleep(SkWorld *world, Nearby *nearby)
{
    for (size_t i = 0; i < nearby->awake.count; i++) {
        SkId id = nearby->awake.items[i];
        if (actor_of(world, id)->ai.is_always_awake || sk_actor_current_order(world, id).is_given)
            hold_awake(world, id, 1);
    }
    for (size_t i = 0; i < nearby->awake.count; i++) {
        SkId id = nearby->awake.items[i];
        if (presence_of(world, id)->awake_until <= sk_world_step_count(world) &&
            sk_id_equal(carrier_of(world, id), id))
            set_asleep(world, nearby, id, true);
    }
}

static void look_at_sleepers(SkWorld *world, Nearby *nearby)
{
    size_t slots = sk_scene_slot_count(sk_world_scene(world));
    for (int i = 0; nearby->has_sleepers && i < SLEEPERS_PER_ROUND; i++) {
        SkId id = sk_scene_id_at(sk_world_scene(world), nearby->next_sleeper++ % slots);
        const Presence *presence = presence_of(world, id);
        if (presence && presence->is_asleep)
            place(world, nearby, presence);
    }
}

static void wake_all(SkWorld *world, Nearby *nearby)
{
    const SkScene *scene = sk_world_scene(world);
    for (SkId id = sk_scene_first_child(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id))
        set_asleep(world, nearby, id, false);
    nearby->has_sleepers = false;
}

static void run_round(SkWorld *world, Nearby *nearby)
{
    SkIdList *players = &nearby->players;
    players->count = 0;
    if (actor_of(world, nearby->player))
        SK_PUSH(players, nearby->player);
    size_t count;
    const SkId *awake = sk_actors_awake(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (sk_actor_controller(world, awake[i]) == SK_CONTROLLER_REMOTE)
            SK_PUSH(players, awake[i]);
    }
    if (players->count > 0) {
        look_at_sleepers(world, current_index(world));
        for (size_t i = 0; i < players->count; i++)
            wake_around(world, nearby, players->items[i]);
        put_far_to_sleep(world, nearby);
    } else if (nearby->has_sleepers) {
        wake_all(world, nearby);
    }
}

static void step(SkWorld *world)
{
    Nearby *nearby = sk_world_state(world, &sk_nearby_system);
    nearby->is_current = false;
    size_t count;
    const SkEvent *events = sk_events(world, &count);
    for (size_t i = 0; nearby->has_sleepers && i < count; i++) {
        if (events[i].kind == SK_EVENT_DAMAGED)
            sk_actor_keep_awake(world, events[i].actor, WOKEN_SECONDS);
    }
    SkId before = nearby->player;
    nearby->player = sk_player_actor(world);
    if (sk_world_step_count(world) % STEPS_PER_ROUND == 0 || !sk_id_equal(before, nearby->player))
        run_round(world, nearby);
}

static bool refresh(SkWorld *world, void *item)
{
    mark_stale(world, item);
    return false;
}

static void release(SkWorld *world, void *item)
{
    Nearby *nearby = sk_world_state(world, &sk_nearby_system);
    const Presence *presence = item;
    sk_box_grid_remove(&nearby->grid, presence->item.id.index);
}

static void release_state(void *state)
{
    Nearby *nearby = state;
    sk_box_grid_release(&nearby->grid);
    SK_RELEASE(&nearby->awake);
    SK_RELEASE(&nearby->stale);
    SK_RELEASE(&nearby->hits);
    SK_RELEASE(&nearby->found);
    SK_RELEASE(&nearby->players);
    *nearby = (Nearby){0};
}

static void restart(SkWorld *world)
{
    release_state(sk_world_state(world, &sk_nearby_system));
}

static void reset(SkWorld *world, void *item)
{
    Presence *presence = item;
    *presence = (Presence){.item = presence->item};
    mark_stale(world, item);
}

const SkSystem sk_nearby_system = {
    .target = &sk_actor_target,
    .item_size = sizeof(Presence),
    .state_size = sizeof(Nearby),
    .uses_assets = true,
    .phase = SK_PHASE_DECISIONS,
    .is_simulation = true,
    .refresh = refresh,
    .release = release,
    .release_state = release_state,
    .step = step,
    .restart = restart,
    .reset = reset,
    .teleport = mark_stale,
};
