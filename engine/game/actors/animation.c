/* Chooses and advances each actor's clips, by what its reaction did. It runs before the clock moves
 * on, so that a pose is worked out once in a step. */
#include "core/nearest.h"
#include "core/text.h"
#include "game/actors/walking.h"
#include "game/curves/clips.h"
#include "game/meshes.h"

#define STANDING_PACE 0.15F /* m/s */
/* Seconds in the air before it looks like a jump, so that a kerb does not. */
#define FALLING_SECONDS 0.15F
#define SLOWEST_RATE 0.3F
#define FASTEST_RATE 3.0F

static const char *const clip_rows[SK_MOTION_COUNT] = {
    [SK_MOTION_IDLE] = "idle_clip", [SK_MOTION_WALK] = "walk_clip",
    [SK_MOTION_RUN] = "run_clip",   [SK_MOTION_JUMP] = "jump_clip",
    [SK_MOTION_DIE] = "die_clip",   [SK_MOTION_ATTACK] = "attack_clip",
};

typedef struct Studied {
    const SkClip *clip;
    SkClipStudy study;
} Studied;

/* A crowd shares one model, so each clip is studied once. Any load forgets them all. */
typedef struct Studies {
    SK_ARRAY(Studied *) studied;
    uint64_t asset_revision;
} Studies;

static void release_state(void *state)
{
    Studies *studies = state;
    for (size_t i = 0; i < studies->studied.count; i++)
        free(studies->studied.items[i]);
    SK_RELEASE(&studies->studied);
}

static uint64_t asset_revision(SkWorld *world)
{
    return sk_assets_revision(sk_world_assets(world));
}

static const SkClipStudy *study_of(SkWorld *world, const SkModel *model, const SkClip *clip)
{
    Studies *studies = sk_world_state(world, &sk_animation_system);
    if (studies->asset_revision != asset_revision(world))
        release_state(studies);
    studies->asset_revision = asset_revision(world);
    for (size_t i = 0; i < studies->studied.count; i++) {
        if (studies->studied.items[i]->clip == clip)
            return &studies->studied.items[i]->study;
    }
    Studied *studied = SK_NEW(Studied, 1);
    *studied = (Studied){clip, sk_study_clip(model, clip)};
    SK_PUSH(&studies->studied, studied);
    return &studied->study;
}

/* Binding. */

SkId sk_actor_animated_mesh(SkWorld *world, SkId actor)
{
    const SkScene *scene = sk_world_scene(world);
    if (!sk_scene_data(scene, actor, &sk_actor_target))
        return SK_NO_ID;
    for (SkId id = sk_scene_walk(scene, actor, actor); !sk_id_is_none(id);) {
        const SkModel *model = sk_world_model(world, id);
        if (model && model->clip_count)
            return id;
        id = sk_scene_target(scene, id) == &sk_actor_target ? sk_scene_walk_past(scene, id, actor)
                                                            : sk_scene_walk(scene, id, actor);
    }
    return SK_NO_ID;
}

static const SkClip *clip_for(const SkModel *model, const SkActor *actor, SkMotion motion)
{
    if (actor->animation.clips[motion])
        return sk_model_named_clip(model, actor->animation.clips[motion]);
    uint32_t guess = sk_guess_clip(model, motion);
    return guess == SK_NO_INDEX ? NULL : &model->clips[guess];
}

static void set_clip(SkWorld *world, const SkModel *model, SkLayer *layer, const SkClip *clip)
{
    layer->clip = clip ? (uint32_t)(clip - model->clips) + 1 : 0;
    layer->study = clip ? study_of(world, model, clip) : NULL;
}

static uint32_t upper_body_of(const SkModel *model, const SkActor *actor)
{
    const char *name = actor->animation.upper_body_bone;
    return name ? sk_model_find_node(model, name)
                : sk_guess_upper_body(model, sk_actor_kind(actor) == SK_KIND_ANIMAL);
}

bool sk_animation_is_guessed(const SkProperty *row)
{
    bool is_actors = sk_target_find_property(&sk_actor_target, row->name, NULL) == row;
    return is_actors && (row->type == SK_TYPE_CLIP || row->type == SK_TYPE_BONE) &&
           row->offset - offsetof(SkActor, animation) < sizeof(SkAnimationRows);
}

const char *sk_animation_row_finds(SkWorld *world, SkId actor, const SkProperty *row)
{
    const SkModel *model = sk_world_model(world, sk_actor_animated_mesh(world, actor));
    const SkActor *rows = sk_scene_data(sk_world_scene(world), actor, &sk_actor_target);
    if (!model)
        return NULL;
    for (int motion = 0; motion < SK_MOTION_COUNT; motion++) {
        if (sk_equal(row->name, clip_rows[motion])) {
            const SkClip *clip = clip_for(model, rows, (SkMotion)motion);
            return clip ? clip->name : NULL;
        }
    }
    uint32_t bone = upper_body_of(model, rows);
    return bone == SK_NO_INDEX ? NULL : model->nodes[bone].name;
}

static float *make_upper_body(const SkModel *model, const SkLife *life)
{
    uint32_t top = upper_body_of(model, life->actor);
    if (top == SK_NO_INDEX)
        return NULL;
    float *mask = SK_NEW(float, model->node_count);
    mask[top] = 1;
    for (uint32_t node = top + 1; node < model->node_count; node++) {
        if (model->nodes[node].parent != SK_NO_INDEX)
            mask[node] = mask[model->nodes[node].parent];
    }
    return mask;
}

static void bind_clips(SkWorld *world, SkLife *life)
{
    SkAnimator *animator = &life->animator;
    const SkModel *model = animator->model;
    const SkClip *clips[SK_LAYER_COUNT] = {0};
    for (int motion = 0; sk_actor_walks(life->actor) && motion < SK_MOTION_COUNT; motion++)
        clips[motion] = clip_for(model, life->actor, (SkMotion)motion);
    if (!clips[SK_MOTION_WALK])
        clips[SK_MOTION_WALK] = clips[SK_MOTION_RUN];
    if (!clips[SK_MOTION_RUN])
        clips[SK_MOTION_RUN] = clips[SK_MOTION_WALK];
    for (int index = 0; index < SK_LAYER_COUNT; index++) {
        SkLayer *layer = &animator->layers[index];
        if (index >= SK_MOTION_COUNT && layer->clip && layer->clip <= model->clip_count)
            clips[index] = &model->clips[layer->clip - 1];
        set_clip(world, model, layer, clips[index]);
        if (index < SK_MOTION_COUNT)
            layer->loops = index <= SK_MOTION_RUN;
    }
}

static void bind(SkWorld *world, SkLife *life)
{
    SkAnimator *animator = &life->animator;
    if (animator->is_bound && animator->asset_revision == asset_revision(world) &&
        sk_world_model(world, animator->mesh) == animator->model)
        return;
    SkId mesh = sk_actor_animated_mesh(world, life->id);
    sk_animator_release(animator);
    if (!sk_id_equal(mesh, animator->mesh))
        *animator = (SkAnimator){.mesh = mesh, .layers[SK_MOTION_IDLE].weight = 1};
    animator->model = sk_world_model(world, mesh);
    animator->asset_revision = asset_revision(world);
    animator->is_bound = true;
    animator->is_posing = false;
    if (!animator->model)
        return;
    SkTransform pose = sk_world_transform(world, mesh);
    animator->scale = fmaxf(fabsf(pose.scale.y), 1e-6F);
    animator->to_actor = glms_quat_mul(
        glms_quat_conjugate(sk_world_transform(world, life->id).rotation), pose.rotation);
    animator->upper_body = make_upper_body(animator->model, life);
    animator->removes_travel =
        sk_actor_walks(life->actor) && life->actor->animation.root_motion != SK_ROOT_MOTION_KEEP;
    bind_clips(world, life);
}

void sk_animator_release(SkAnimator *animator)
{
    free(animator->upper_body);
    animator->upper_body = NULL;
}

void sk_animator_rest(SkWorld *world, SkAnimator *animator)
{
    const SkMeshItem *item = sk_world_item(world, &sk_mesh_system, animator->mesh);
    if (animator->is_posing && item && item->playback && !item->playback->clip)
        item->playback->is_reposed = false;
    animator->is_posing = false;
}

/* Stepping. */

static float duration_of(const SkAnimator *animator, const SkLayer *layer)
{
    return layer->clip ? fmaxf(animator->model->clips[layer->clip - 1].duration, 1e-3F) : 1;
}

static void advance(SkLayer *layer, float stride)
{
    float share = layer->share + stride;
    layer->stride = layer->loops ? stride : glm_clamp_zo(share) - layer->share;
    layer->share = layer->loops ? share - floorf(share) : glm_clamp_zo(share);
}

static void fade(SkLayer *layer, float wanted, float seconds)
{
    float most = seconds > SK_STEP_SECONDS ? SK_STEP_SECONDS / seconds : 1;
    layer->weight += glm_clamp(wanted - layer->weight, -most, most);
}

float sk_animator_root_pace(const SkAnimator *animator, SkMotion motion, float fallback)
{
    return animator->root_paces[motion == SK_MOTION_RUN] > 0
               ? animator->root_paces[motion == SK_MOTION_RUN]
               : fallback;
}

/* Cycles a second, for a gait at the animator's pace. */
static float cadence(const SkLife *life, SkMotion gait)
{
    const SkAnimator *animator = &life->animator;
    const SkAnimationRows *rows = &life->actor->animation;
    const SkLayer *layer = &animator->layers[gait];
    float shown = gait == SK_MOTION_RUN ? rows->run_clip_speed : rows->walk_clip_speed;
    if (shown <= 0 && layer->clip)
        shown = layer->study->pace * animator->scale;
    if (shown <= 0)
        shown =
            gait == SK_MOTION_RUN ? life->actor->walker.run_speed : life->actor->walker.walk_speed;
    float rate = rows->matches_speed && shown > 0
                     ? glm_clamp(fabsf(animator->pace) / shown, SLOWEST_RATE, FASTEST_RATE)
                     : 1;
    return copysignf(rate, animator->pace) / duration_of(animator, layer);
}

static void want_motions(const SkLife *life, const SkWalker *walker, float *wanted)
{
    const SkAnimator *animator = &life->animator;
    bool is_airborne = walker->has_jumped || walker->air_time > FALLING_SECONDS;
    if (life->is_dead) {
        wanted[sk_animator_has(animator, SK_MOTION_DIE) ? SK_MOTION_DIE : SK_MOTION_IDLE] = 1;
    } else if (is_airborne && sk_animator_has(animator, SK_MOTION_JUMP)) {
        wanted[SK_MOTION_JUMP] = 1;
    } else if (fabsf(animator->pace) < STANDING_PACE ||
               !sk_animator_has(animator, SK_MOTION_WALK)) {
        wanted[SK_MOTION_IDLE] = 1;
    } else {
        float walk = life->actor->walker.walk_speed, run = life->actor->walker.run_speed;
        if (life->actor->animation.root_motion == SK_ROOT_MOTION_MOVE) {
            walk = sk_animator_root_pace(animator, SK_MOTION_WALK, walk);
            run = sk_animator_root_pace(animator, SK_MOTION_RUN, run);
        }
        float between = run > walk ? (fabsf(animator->pace) - walk) / (run - walk) : 0;
        wanted[SK_MOTION_RUN] = glm_smoothstep(0.1F, 0.6F, between);
        wanted[SK_MOTION_WALK] = 1 - wanted[SK_MOTION_RUN];
    }
    wanted[SK_MOTION_ATTACK] =
        walker->attack_left > life->actor->animation.action_blend_time / 2 ? 1 : 0;
}

static void advance_motions(SkLife *life, const SkWalker *walker)
{
    SkAnimator *animator = &life->animator;
    SkLayer *layers = animator->layers;
    /* The two gaits keep in step, so that the feet agree while one blends into the other. */
    float both = layers[SK_MOTION_WALK].weight + layers[SK_MOTION_RUN].weight;
    float running = both > 0 ? layers[SK_MOTION_RUN].weight / both : 0;
    float cycles = glm_lerp(cadence(life, SK_MOTION_WALK), cadence(life, SK_MOTION_RUN), running);
    if (animator->attacks != walker->attacks)
        layers[SK_MOTION_ATTACK].share = 0;
    animator->attacks = walker->attacks;
    for (int motion = 0; motion < SK_MOTION_COUNT; motion++) {
        float rate = 1 / duration_of(animator, &layers[motion]);
        if (motion == SK_MOTION_WALK || motion == SK_MOTION_RUN)
            rate = walker->air_time > FALLING_SECONDS ? 0 : cycles;
        else if (motion == SK_MOTION_ATTACK)
            rate = 1 / life->actor->combat.time;
        advance(&layers[motion], rate * SK_STEP_SECONDS);
    }
}

static void follow_walker(SkLife *life, const SkWalker *walker)
{
    SkAnimator *animator = &life->animator;
    const SkAnimationRows *rows = &life->actor->animation;
    animator->pace = glm_lerp(animator->pace, walker->pace, 0.4F);
    animator->sag = walker->sag;
    vec3s ahead = sk_aim_direction(walker->yaw, 0), normal = walker->ground_normal;
    bool leans = life->kind == SK_KIND_ANIMAL && walker->is_grounded;
    float slope = leans ? glm_deg(atan2f(-glms_vec3_dot(normal, ahead), fmaxf(normal.z, 0.1F))) : 0;
    animator->pitch = glm_lerp(animator->pitch, slope, 0.15F);

    float wanted[SK_MOTION_COUNT] = {0};
    want_motions(life, walker, wanted);
    for (int motion = 0; motion < SK_MOTION_COUNT; motion++) {
        SkLayer *layer = &animator->layers[motion];
        if (!layer->loops && layer->weight == 0)
            layer->share = 0;
        fade(layer, wanted[motion],
             motion == SK_MOTION_ATTACK || life->is_dead ? rows->action_blend_time
                                                         : rows->blend_time);
    }
    advance_motions(life, walker);
}

static void follow_played(SkWorld *world, SkLife *life)
{
    SkAnimator *animator = &life->animator;
    SkLayer *played = &animator->layers[SK_LAYER_PLAYED];
    SkLayer *outgoing = &animator->layers[SK_LAYER_OUTGOING];
    float blend_time = life->actor->animation.action_blend_time;
    animator->is_playing &= !life->is_dead;
    fade(played, animator->is_playing ? 1 : 0, blend_time);
    if (played->weight == 1 || !animator->is_playing)
        fade(outgoing, 0, blend_time);
    if (!played->clip)
        return;
    float end = animator->options.speed < 0 ? 0 : 1;
    bool had_ended = played->share == end;
    advance(played, animator->options.speed * SK_STEP_SECONDS / duration_of(animator, played));
    if (animator->is_playing && !played->loops && !had_ended && played->share == end) {
        animator->is_playing = animator->options.end == SK_CLIP_HOLDS;
        sk_life_tell(world, life->id, SK_EVENT_CLIP_ENDED, SK_NO_ID, 0);
    }
}

static vec3s root_step_of(const SkAnimator *animator, int index)
{
    const SkLayer *layer = &animator->layers[index];
    if (!layer->clip || layer->is_upper_body)
        return glms_vec3_zero();
    vec2s way = layer->loops
                    ? glms_vec2_scale(layer->study->travel[SK_STUDY_SPANS], layer->stride)
                    : glms_vec2_sub(sk_study_travel(layer->study, layer->share),
                                    sk_study_travel(layer->study, layer->share - layer->stride));
    return glms_vec3_scale(glms_quat_rotatev(animator->to_actor, (vec3s){{way.x, way.y, 0}}),
                           layer->weight * animator->scale);
}

static void follow_root(SkLife *life)
{
    SkAnimator *animator = &life->animator;
    animator->root_step = glms_vec3_zero();
    if (life->actor->animation.root_motion != SK_ROOT_MOTION_MOVE)
        return;
    animator->root_step = glms_vec3_add(root_step_of(animator, SK_MOTION_ATTACK),
                                        root_step_of(animator, SK_LAYER_PLAYED));
    for (int runs = 0; runs < 2; runs++) {
        const SkLayer *gait = &animator->layers[runs ? SK_MOTION_RUN : SK_MOTION_WALK];
        bool travels = gait->clip && glms_vec2_norm2(gait->study->travel[SK_STUDY_SPANS]) > 0;
        animator->root_paces[runs] = travels ? gait->study->pace * animator->scale : 0;
    }
}

static void step(SkWorld *world)
{
    size_t count;
    const SkId *awake = sk_actors_awake(world, &count);
    for (size_t i = 0; i < count; i++) {
        SkLife *life = sk_life_find(world, awake[i]);
        if (!life || life->is_asleep)
            continue;
        const SkWalker *walker = sk_actor_walks(life->actor) ? life->state : NULL;
        if (walker ? walker->is_ragdoll : !life->animator.layers[SK_LAYER_PLAYED].clip)
            continue;
        bind(world, life);
        if (!life->animator.model)
            continue;
        if (walker)
            follow_walker(life, walker);
        follow_played(world, life);
        follow_root(life);
        if (!life->animator.is_posing)
            sk_world_repose(world, life->animator.mesh);
        life->animator.is_posing = true;
    }
}

static void pose(SkWorld *world, SkId mesh, SkPose *pose)
{
    const SkLife *life = sk_life_find(world, sk_actor_of(world, mesh));
    const SkAnimator *animator = life ? &life->animator : NULL;
    if (animator && sk_id_equal(animator->mesh, mesh) && animator->model == pose->model &&
        animator->asset_revision == asset_revision(world))
        sk_animator_pose(animator, 1 - sk_world_blend(world), pose);
}

const SkSystem sk_animation_system = {
    .state_size = sizeof(Studies),
    .phase = SK_PHASE_REACTIONS,
    .is_simulation = true,
    .release_state = release_state,
    .step = step,
    .pose = pose,
};

/* Clips played by name. */

static bool play_authored(SkWorld *world, SkId actor, SkId clip, SkClipOptions options)
{
    const SkClipObject *object = sk_scene_data(sk_world_scene(world), clip, &sk_clip_target);
    SkClipEnding end = options.end == SK_CLIP_HOLDS ? SK_ENDING_HOLD : SK_ENDING_LOOP;
    sk_actor_stop_clip(world, actor);
    return sk_clip_play(world, clip, options.speed == 0 ? 1 : options.speed,
                        options.end == SK_CLIP_FADES ? (SkClipEnding)object->end : end);
}

bool sk_actor_play_clip(SkWorld *world, SkId actor, const char *clip, SkClipOptions options)
{
    SkLife *life = sk_life_of(world, actor);
    if (!life)
        return false;
    SkId authored = sk_clip_find(world, actor, clip);
    if (!sk_id_is_none(authored))
        return play_authored(world, actor, authored, options);
    bind(world, life);
    SkAnimator *animator = &life->animator;
    const SkClip *found = animator->model ? sk_model_named_clip(animator->model, clip) : NULL;
    if (!found || !isfinite(options.speed))
        return false;
    sk_clips_stop_actor(world, actor);
    options.speed = options.speed == 0 ? 1 : options.speed;
    SkLayer *played = &animator->layers[SK_LAYER_PLAYED];
    animator->layers[SK_LAYER_OUTGOING] = *played;
    animator->layers[SK_LAYER_OUTGOING].stride = 0;
    *played = (SkLayer){.share = options.speed < 0 ? 1 : 0,
                        .loops = options.end == SK_CLIP_LOOPS,
                        .is_upper_body = options.is_upper_body};
    set_clip(world, animator->model, played, found);
    animator->options = options;
    animator->is_playing = true;
    sk_actor_set_asleep(world, actor, false);
    return true;
}

void sk_actor_stop_clip(SkWorld *world, SkId actor)
{
    SkLife *life = sk_life_find(world, actor);
    if (life)
        life->animator.is_playing = false;
    sk_clips_stop_actor(world, actor);
}

const char *sk_actor_played_clip(SkWorld *world, SkId actor, SkClipOptions *options, float *share)
{
    SkLife *life = sk_life_find(world, actor);
    if (!life || !life->animator.is_playing)
        return NULL;
    bind(world, life);
    const SkAnimator *animator = &life->animator;
    const SkLayer *played = &animator->layers[SK_LAYER_PLAYED];
    *options = animator->options;
    *share = played->share;
    return animator->model && played->clip ? animator->model->clips[played->clip - 1].name : NULL;
}

void sk_actor_seek_clip(SkWorld *world, SkId actor, float share)
{
    SkLife *life = sk_life_find(world, actor);
    if (life)
        life->animator.layers[SK_LAYER_PLAYED].share = glm_clamp_zo(share);
}

/* Checking. */

static void warn(SkWorld *world, SkId actor, const char *row, const char *noun,
                 const SkNearest *nearest, SkReport *report)
{
    const SkScene *scene = sk_world_scene(world);
    SkWhere where =
        sk_scene_where(scene, actor, sk_target_find_property(&sk_actor_target, row, NULL));
    char *hint = nearest->best ? sk_format("; did you mean '%s'?", nearest->best) : NULL;
    sk_report_add(report, SK_WARNING, where, "'%s' has no %s '%s' for its %s%s",
                  sk_scene_name(scene, actor), noun, nearest->typed, row, hint ? hint : "");
    free(hint);
}

void sk_animation_check(SkWorld *world, SkId actor, SkReport *report)
{
    const SkAnimationRows *rows = &sk_life_find(world, actor)->actor->animation;
    const SkModel *model = sk_world_model(world, sk_actor_animated_mesh(world, actor));
    if (!model && sk_assets_progress(sk_world_assets(world)).pending)
        return;
    for (int motion = 0; motion < SK_MOTION_COUNT; motion++) {
        SkNearest nearest = {.typed = rows->clips[motion]};
        if (!nearest.typed || (model && sk_model_named_clip(model, nearest.typed)))
            continue;
        for (uint32_t i = 0; model && i < model->clip_count; i++)
            sk_nearest_offer(&nearest, model->clips[i].name);
        warn(world, actor, clip_rows[motion], "clip", &nearest, report);
    }
    SkNearest nearest = {.typed = rows->upper_body_bone};
    if (!nearest.typed || (model && sk_model_find_node(model, nearest.typed) != SK_NO_INDEX))
        return;
    for (uint32_t i = 0; model && i < model->node_count; i++)
        sk_nearest_offer(&nearest, model->nodes[i].name);
    warn(world, actor, "upper_body_bone", "bone", &nearest, report);
}
