#include "game/emitters.h"

#include "game/emitter_look.h"
#include "game/emitter_source.h"
#include "game/physics/bodies.h"
#include "particles/spray.h"
#include "scene/targets/emitter.h"

/* Times are floats, so a burst that is meant for the end of a step may lie just after it. */
#define BURST_SLACK_SECONDS 1e-4

enum {
    EMITTERS_PER_JOB = 8
};

typedef struct PlacedBurst {
    SkSprayEvent place;
    size_t count;
} PlacedBurst;

typedef struct EmitterItem {
    SkItem item;
    SkAssetLink texture;
    SkSprayDef def;
    SkSpray spray;
    bool has_started;                    /* The spray has its seed and its place. */
    size_t burst;                        /* Particles that are due at once. */
    uint64_t emitting_steps;             /* Since `is_emitting` came on: the clock of the bursts. */
    SK_ARRAY(PlacedBurst) placed_bursts; /* Due too, but away from the emitter. */
    bool is_emitting;
    bool is_plain; /* It has no bursts, source, collision or sub-emitter to look after. */
    SkEmitterSource source;
    SkSprayPoints points;
    float greatest_growth; /* The largest factor on the size that a particle can have. */
    SkParticleBatch look;  /* All of a batch that does not change from frame to frame. */
    /* For the jobs, which may not ask the world. */
    SkSprayView view;
    bool is_shown;
} EmitterItem;

static const SkEmitterNode *node_of(SkWorld *world, const EmitterItem *item)
{
    return sk_scene_data(sk_world_scene(world), item->item.id, &sk_emitter_target);
}

static SkSprayPose pose_of(SkWorld *world, SkId id)
{
    SkTransform transform = sk_world_transform(world, id);
    return (SkSprayPose){transform.rotation, transform.position};
}

static void reset(SkWorld *world, void *data)
{
    (void)world;
    EmitterItem *item = data;
    sk_spray_release(&item->spray);
    item->has_started = false;
    item->burst = 0;
    SK_RELEASE(&item->placed_bursts);
    item->emitting_steps = 0;
}

static bool refresh(SkWorld *world, void *data)
{
    EmitterItem *item = data;
    const SkEmitterNode *node = node_of(world, item);
    item->def = (SkSprayDef){
        .max_particles = (size_t)node->max_particles,
        .lifetime = node->lifetime,
        .rate = node->is_emitting ? node->emitting_rate : 0,
        .speed = node->emitting_velocity,
        .speed_variation = node->random_speed,
        .cone = node->random_angle,
        .radius = node->born_in == SK_BORN_IN_SPHERE ? node->radius : 0,
        .gravity = node->gravity,
        .is_local = node->is_local,
        .box = glms_vec3_scale(node->box_size, node->born_in == SK_BORN_IN_BOX ? 0.5F : 0),
        .drag = node->drag,
        .turbulence = node->turbulence,
        .turbulence_size = node->turbulence_size,
        .inherit_velocity = node->inherit_velocity,
        .reports_deaths = !sk_id_is_none(node->death_emitter),
        .is_ribbon = node->type == SK_EMITTER_RIBBON,
    };
    item->is_plain = sk_list_count(node->bursts) == 0 && node->born_in != SK_BORN_ON_MESH &&
                     node->collision == SK_EMITTER_PASSES && !item->def.reports_deaths;
    if (!node->is_emitting)
        item->emitting_steps = 0;
    item->is_emitting = node->is_emitting;
    sk_asset_link_update(&item->texture, world, &sk_image_kind, node->texture);
    item->look.texture = sk_asset_link_data(&item->texture);
    item->greatest_growth = sk_emitter_describe_look(node, &item->look);
    if (sk_world_preview(world).no_particles)
        reset(world, item);
    return false;
}

static void release(SkWorld *world, void *data)
{
    EmitterItem *item = data;
    reset(world, item);
    sk_spray_points_release(&item->points);
    sk_surface_release(&item->source.surface);
    sk_asset_link_release(&item->texture);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    EmitterItem *item = data;
    sk_asset_link_report(&item->texture, world, item->item.id, "texture", report);
    sk_emitter_source_check(world, item->item.id, report);
}

/* When the game moves an emitter, the spray judges by the size of the move. */
static void teleport(SkWorld *world, void *data)
{
    EmitterItem *item = data;
    if (!item->has_started || !sk_world_is_stepping(world))
        sk_spray_teleport(&item->spray, pose_of(world, item->item.id));
}

typedef struct StepJob {
    EmitterItem *items;
    SkJobs *jobs;
} StepJob;

static void step_range(void *user, size_t begin, size_t end)
{
    const StepJob *job = user;
    for (EmitterItem *item = job->items + begin; item < job->items + end; item++) {
        sk_spray_step(&item->spray, &item->def, item->view.pose, SK_STEP_SECONDS, job->jobs);
        if (item->burst)
            sk_spray_burst(&item->spray, &item->def, item->burst);
        item->burst = 0;
        for (size_t i = 0; i < item->placed_bursts.count; i++) {
            const PlacedBurst *burst = &item->placed_bursts.items[i];
            sk_spray_burst_at(&item->spray, &item->def, &burst->place, burst->count);
        }
        item->placed_bursts.count = 0;
        item->def.surface = NULL; /* It points into the item, which may move. */
    }
}

/* The seed comes from the key, so no other object, and no order of editing, has a say in it. */
static void start(SkWorld *world, EmitterItem *item)
{
    const char *key = sk_scene_key(sk_world_scene(world), item->item.id);
    SkSprayPose from = sk_world_step_count(world) == 1 ? item->spray.pose : item->view.pose;
    sk_spray_init(&item->spray, sk_hash(key, strlen(key)), from);
    item->has_started = true;
}

/* How many particles the bursts have asked for by the end of so many steps. */
static double burst_total(const SkEmitterNode *node, uint64_t steps)
{
    double total = 0;
    for (size_t i = 0; steps > 0 && i < sk_list_count(node->bursts); i++) {
        const SkCell *cells = node->bursts->items[i].cells;
        double since = (double)steps / SK_STEPS_PER_SECOND - cells[0].number + BURST_SLACK_SECONDS;
        double repeats = node->burst_period > 0
                             ? floor(since / fmax(node->burst_period, BURST_SLACK_SECONDS))
                             : 0;
        if (since >= 0)
            total += (1 + repeats) * cells[1].number;
    }
    return total;
}

static void prepare(SkWorld *world, EmitterItem *item)
{
    const SkEmitterNode *node = node_of(world, item);
    if (node->is_emitting)
        item->burst += (size_t)(burst_total(node, item->emitting_steps) -
                                burst_total(node, item->emitting_steps - 1));
    if (node->born_in == SK_BORN_ON_MESH && (item->def.rate > 0 || item->burst > 0))
        item->def.surface = sk_emitter_source_update(&item->source, world, node->source);
}

static bool cast(void *world, vec3s from, vec3s to, SkSprayEvent *event)
{
    SkBodyHit hit;
    if (!sk_bodies_cast_ray(world, from, to, NULL, &hit))
        return false;
    event->position = hit.position;
    event->normal = hit.normal;
    return true;
}

static void collide(SkWorld *world, EmitterItem *item)
{
    const SkEmitterNode *node = node_of(world, item);
    SkSprayCollider collider = {.cast = cast,
                                .user = world,
                                .kills = node->collision == SK_EMITTER_DIES,
                                .bounce = node->bounce,
                                .friction = node->friction};
    if (node->collision != SK_EMITTER_PASSES && !node->is_local)
        sk_spray_collide(&item->spray, &item->def, &collider, SK_STEP_SECONDS);
}

typedef struct Parent {
    const char *key;
    const EmitterItem *item;
} Parent;

/* The system's state, which lasts only so that a step allocates nothing. */
typedef SK_ARRAY(Parent) ParentList;

static void release_parents(void *parents)
{
    SK_RELEASE((ParentList *)parents);
}

static int compare_parents(const void *a, const void *b)
{
    return strcmp(((const Parent *)a)->key, ((const Parent *)b)->key);
}

static void set_off(SkWorld *world, SkId emitter, const SkSprayEvents *events, int32_t count)
{
    EmitterItem *child = sk_world_item(world, &sk_emitter_system, emitter);
    for (size_t i = 0; child && child->is_emitting && i < events->count; i++)
        sk_spray_burst_at(&child->spray, &child->def, &events->items[i], (size_t)count);
}

/* Several may set off one emitter, so they go by their keys, which no order of editing changes. */
static void follow_up(SkWorld *world, EmitterItem *items, size_t count)
{
    ParentList *parents = sk_world_state(world, &sk_emitter_system);
    parents->count = 0;
    for (EmitterItem *item = items; item < items + count; item++) {
        if (item->is_plain)
            continue;
        collide(world, item);
        if (item->spray.deaths.count > 0 || item->spray.hits.count > 0)
            SK_PUSH(parents, (Parent){sk_scene_key(sk_world_scene(world), item->item.id), item});
    }
    if (parents->count > 1)
        qsort(parents->items, parents->count, sizeof(Parent), compare_parents);
    for (size_t i = 0; i < parents->count; i++) {
        const EmitterItem *item = parents->items[i].item;
        const SkEmitterNode *node = node_of(world, item);
        set_off(world, node->death_emitter, &item->spray.deaths, node->sub_particles);
        set_off(world, node->hit_emitter, &item->spray.hits, node->sub_particles);
    }
}

static void step(SkWorld *world)
{
    if (sk_world_preview(world).no_particles)
        return;
    size_t count;
    StepJob job = {sk_world_items(world, &sk_emitter_system, &count), sk_world_jobs(world)};
    for (EmitterItem *item = job.items; item < job.items + count; item++) {
        item->view.pose = pose_of(world, item->item.id);
        if (!item->has_started)
            start(world, item);
        item->emitting_steps += item->is_emitting;
        if (!item->is_plain)
            prepare(world, item);
    }
    sk_jobs_run(job.jobs, count, EMITTERS_PER_JOB, step_range, &job);
    follow_up(world, job.items, count);
}

static bool is_moving(SkWorld *world, void *data)
{
    const EmitterItem *item = data;
    const SkEmitterNode *node = node_of(world, item);
    bool will_burst = node->is_emitting && sk_list_count(node->bursts) > 0 &&
                      burst_total(node, UINT32_MAX) > burst_total(node, item->emitting_steps);
    bool emits = (item->def.rate > 0 || item->burst > 0 || will_burst) && item->def.lifetime > 0 &&
                 item->def.max_particles > 0;
    return !sk_world_preview(world).no_particles && (emits || item->spray.pool.count > 0);
}

static void pack_range(void *user, size_t begin, size_t end)
{
    EmitterItem *items = user;
    for (EmitterItem *item = items + begin; item < items + end; item++) {
        if (item->is_shown)
            sk_spray_pack(&item->spray, &item->def, &item->view, &item->points);
    }
}

static SkBounds padded(SkBounds bounds, const EmitterItem *item, const SkEmitterNode *node)
{
    vec3s size = glms_vec3_abs(node->node.scale);
    float reach = node->type == SK_EMITTER_LINE ? size.z + size.x / 2 : hypotf(size.x, size.y) / 2;
    reach *= item->greatest_growth;
    return (SkBounds){glms_vec3_subs(bounds.min, reach), glms_vec3_adds(bounds.max, reach)};
}

static void add_batch(const EmitterItem *item, const SkEmitterNode *node, SkDrawList *list)
{
    SK_PUSH(&list->particles, item->look);
    SkParticleBatch *batch = &SK_LAST(&list->particles);
    batch->points = item->points.points.items;
    batch->velocities = item->view.wants_velocities ? item->points.velocities.items : NULL;
    batch->numbers = item->view.wants_numbers ? item->points.numbers.items : NULL;
    batch->count = (uint32_t)item->points.points.count;
    batch->size = glms_vec3_abs(node->node.scale);
    batch->bounds = padded(item->points.bounds, item, node);
}

static void collect(SkWorld *world, SkDrawList *list)
{
    size_t count;
    EmitterItem *items = sk_world_items(world, &sk_emitter_system, &count);
    for (size_t i = 0; i < count; i++) {
        EmitterItem *item = &items[i];
        item->is_shown = item->spray.pool.count > 0 && sk_world_is_shown(world, item->item.id);
        item->view.rewind = (1 - sk_world_blend(world)) * SK_STEP_SECONDS;
        item->view.wants_velocities = item->look.is_line || item->look.is_ribbon;
        item->view.wants_numbers = sk_particle_variety_shows(&item->look.variety);
        if (item->spray.is_local)
            item->view.pose = pose_of(world, item->item.id);
    }
    sk_jobs_run(sk_world_jobs(world), count, EMITTERS_PER_JOB, pack_range, items);
    for (size_t i = 0; i < count; i++) {
        if (items[i].is_shown && items[i].points.points.count > 0)
            add_batch(&items[i], node_of(world, &items[i]), list);
    }
}

static SkBounds bounds(SkWorld *world, void *data)
{
    const EmitterItem *item = data;
    return padded(sk_spray_reach(&item->def, pose_of(world, item->item.id)), item,
                  node_of(world, item));
}

const SkSystem sk_emitter_system = {
    .target = &sk_emitter_target,
    .item_size = sizeof(EmitterItem),
    .state_size = sizeof(ParentList),
    .uses_assets = true,
    .phase = SK_PHASE_EFFECTS,
    .refresh = refresh,
    .release = release,
    .release_state = release_parents,
    .check = check,
    .step = step,
    .reset = reset,
    .teleport = teleport,
    .is_moving = is_moving,
    .collect = collect,
    .bounds = bounds,
};

void sk_emitter_burst(SkWorld *world, SkId emitter, size_t count)
{
    EmitterItem *item = sk_world_item(world, &sk_emitter_system, emitter);
    if (item && !sk_world_preview(world).no_particles)
        item->burst += count;
}

void sk_emitter_burst_at(SkWorld *world, SkId emitter, size_t count, vec3s point, vec3s way)
{
    sk_world_settle(world);
    EmitterItem *item = sk_world_item(world, &sk_emitter_system, emitter);
    SkSprayEvent place = {.position = point, .normal = glms_vec3_normalize(way)};
    if (item && !sk_world_preview(world).no_particles)
        SK_PUSH(&item->placed_bursts, (PlacedBurst){place, count});
}

size_t sk_world_particle_count(SkWorld *world, SkId emitter)
{
    sk_world_settle(world);
    const EmitterItem *item = sk_world_item(world, &sk_emitter_system, emitter);
    return item ? item->spray.pool.count - item->spray.spent : 0;
}

vec3s sk_world_particle_centre(SkWorld *world, SkId emitter)
{
    SkSprayPose pose = pose_of(world, emitter);
    const EmitterItem *item = sk_world_item(world, &sk_emitter_system, emitter);
    return item && item->spray.pool.count > item->spray.spent ? sk_spray_centre(&item->spray)
                                                              : pose.position;
}
