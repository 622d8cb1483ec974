#include "game/emitters.h"

#include "particles/spray.h"
#include "scene/targets/emitter.h"

enum {
    EMITTERS_PER_JOB = 8
};

typedef struct EmitterItem {
    SkItem item;
    SkAssetLink texture;
    SkSprayDef def;
    SkSpray spray;
    bool has_started; /* The spray has its seed and its place. */
    size_t burst;     /* Particles that are due at once. */
    SkSprayPoints points;
    SkParticleBatch look; /* All of a batch that does not change from frame to frame. */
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
}

static void describe_look(SkParticleBatch *look, const SkEmitterNode *node)
{
    look->softness = node->softness;
    look->light_intensity = node->light_intensity;
    look->light_range = node->light_range;
    look->is_line = node->type == SK_EMITTER_LINE;
    look->is_additive = node->blend == SK_EMITTER_ADDITIVE;
    vec3s color = sk_color_to_linear(node->color);
    for (int i = 0; i < SK_PARTICLE_RAMP; i++) {
        float life = (float)i / (SK_PARTICLE_RAMP - 1);
        look->colors[i] = glms_vec4(color, node->opacity * (1 - glm_smoothstep(0.5F, 1, life)));
        look->sizes[i] = glm_lerp(1, node->growth, life);
    }
}

static bool refresh(SkWorld *world, void *data)
{
    EmitterItem *item = data;
    const SkEmitterNode *node = node_of(world, item);
    item->def = (SkSprayDef){
        .max_particles = (size_t)node->max_particles,
        .lifetime = node->lifetime,
        .rate = node->emitting_rate,
        .speed = node->emitting_velocity,
        .speed_variation = node->random_speed,
        .cone = node->random_angle,
        .radius = node->radius,
        .gravity = node->gravity,
        .is_local = node->is_local,
    };
    sk_asset_link_update(&item->texture, world, &sk_image_kind, node->texture);
    item->look.texture = sk_asset_link_data(&item->texture);
    describe_look(&item->look, node);
    if (sk_world_preview(world).no_particles)
        reset(world, item);
    return false;
}

static void release(SkWorld *world, void *data)
{
    EmitterItem *item = data;
    reset(world, item);
    sk_spray_points_release(&item->points);
    sk_asset_link_release(&item->texture);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    EmitterItem *item = data;
    sk_asset_link_report(&item->texture, world, item->item.id, "texture", report);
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
    }
    sk_jobs_run(job.jobs, count, EMITTERS_PER_JOB, step_range, &job);
}

static bool is_moving(SkWorld *world, void *data)
{
    const EmitterItem *item = data;
    bool emits = item->def.rate > 0 && item->def.lifetime > 0 && item->def.max_particles > 0;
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

static SkBounds padded(SkBounds bounds, const SkEmitterNode *node)
{
    vec3s size = glms_vec3_abs(node->node.scale);
    float reach = node->type == SK_EMITTER_LINE ? size.z + size.x / 2 : hypotf(size.x, size.y) / 2;
    reach *= fmaxf(1, node->growth);
    return (SkBounds){glms_vec3_subs(bounds.min, reach), glms_vec3_adds(bounds.max, reach)};
}

static void add_batch(const EmitterItem *item, const SkEmitterNode *node, SkDrawList *list)
{
    SK_PUSH(&list->particles, item->look);
    SkParticleBatch *batch = &SK_LAST(&list->particles);
    batch->points = item->points.points.items;
    batch->velocities = batch->is_line ? item->points.velocities.items : NULL;
    batch->count = (uint32_t)item->points.points.count;
    batch->size = glms_vec3_abs(node->node.scale);
    batch->bounds = padded(item->points.bounds, node);
}

static void collect(SkWorld *world, SkDrawList *list)
{
    size_t count;
    EmitterItem *items = sk_world_items(world, &sk_emitter_system, &count);
    for (size_t i = 0; i < count; i++) {
        EmitterItem *item = &items[i];
        item->is_shown = item->spray.pool.count > 0 && sk_world_is_shown(world, item->item.id);
        item->view.rewind = (1 - sk_world_blend(world)) * SK_STEP_SECONDS;
        item->view.wants_velocities = item->look.is_line;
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
    return padded(sk_spray_reach(&item->def, pose_of(world, item->item.id)), node_of(world, item));
}

const SkSystem sk_emitter_system = {
    .target = &sk_emitter_target,
    .item_size = sizeof(EmitterItem),
    .uses_assets = true,
    .phase = SK_PHASE_EFFECTS,
    .refresh = refresh,
    .release = release,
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

size_t sk_world_particle_count(SkWorld *world, SkId emitter)
{
    sk_world_settle(world);
    const EmitterItem *item = sk_world_item(world, &sk_emitter_system, emitter);
    return item ? item->spray.pool.count : 0;
}

vec3s sk_world_particle_centre(SkWorld *world, SkId emitter)
{
    SkSprayPose pose = pose_of(world, emitter);
    const EmitterItem *item = sk_world_item(world, &sk_emitter_system, emitter);
    return item && item->spray.pool.count ? sk_spray_centre(&item->spray) : pose.position;
}
