/* The clips' items: their time, their weight and their events. */
#include "core/nearest.h"
#include "game/actors/events.h"
#include "game/curves/state.h"
#include "game/emitters.h"
#include "game/meshes.h"
#include "game/sound/sounds.h"
#include "game/world_state.h"
#include "scene/list.h"
#include "scene/targets/camera.h"

/* Seconds. An event's time is a float, so it may lie just after the step that it was put on. */
#define EVENT_SLACK 1e-4

static const SkClipObject *object_of(SkWorld *world, SkId clip)
{
    return sk_scene_data(sk_world_scene(world), clip, &sk_clip_target);
}

static SkClipItem *item_of(SkWorld *world, SkId clip)
{
    return sk_world_item(world, &sk_clip_system, clip);
}

static bool is_auditioned(SkWorld *world, SkId clip)
{
    return sk_world_mode(world) == SK_WORLD_EDITING &&
           sk_id_equal(sk_playing(world)->auditioned, clip);
}

static void unlist(SkWorld *world, SkId clip)
{
    SkIdList *clips = &sk_playing(world)->clips;
    for (size_t i = clips->count; i-- > 0;) {
        if (sk_id_equal(clips->items[i], clip))
            SK_REMOVE(clips, i);
    }
}

static void start(SkWorld *world, SkClipItem *item, float speed, SkClipEnding end)
{
    item->is_running = item->is_fresh = true;
    item->is_stopping = false;
    item->end = end;
    item->speed = speed;
    item->played = speed < 0 ? (double)item->length * SK_STEPS_PER_SECOND : 0;
    item->stride = 0;
    if (object_of(world, item->item.id)->fade == 0)
        item->weight = item->last_weight = 1;
    unlist(world, item->item.id);
    SK_PUSH(&sk_playing(world)->clips, item->item.id);
}

static float measure(SkWorld *world, const SkClipItem *item)
{
    const SkClipObject *object = object_of(world, item->item.id);
    if (object->length > 0)
        return object->length;
    size_t count;
    const SkCurveItem *curves = sk_world_items(world, &sk_curve_system, &count);
    float length = 0;
    for (size_t i = 0; i < item->curves.count; i++) {
        const SkCurveItem *curve = &curves[sk_playing(world)->order.items[item->curves.first + i]];
        length = fmaxf(length, SK_LAST(&curve->curve.keys).input);
    }
    for (size_t i = 0; i < sk_list_count(object->takes); i++)
        length = fmaxf(length, sk_take_read(world, &object->takes->items[i]).end);
    for (SkClipList kind = SK_CLIP_BURSTS; kind < SK_CLIP_LIST_COUNT; kind++) {
        const SkList *events = sk_property_read(sk_clip_row(kind), object).list;
        if (sk_list_count(events))
            length = fmaxf(length, (float)SK_LAST(events).cells[0].number);
    }
    return length;
}

typedef struct Starter {
    SkClipItem *item;
    const char *key; /* NULL for the one that is auditioned, which goes last. */
} Starter;

static int compare_starters(const void *left, const void *right)
{
    const Starter *a = left;
    const Starter *b = right;
    return a->key && b->key ? strcmp(a->key, b->key) : !a->key - !b->key;
}

void sk_clips_prepare(SkWorld *world)
{
    size_t count;
    SkClipItem *items = sk_world_items(world, &sk_clip_system, &count);
    SK_ARRAY(Starter) starters = {0};
    for (size_t i = 0; i < count; i++) {
        SkId id = items[i].item.id;
        items[i].length = measure(world, &items[i]);
        if (!items[i].is_prepared && is_auditioned(world, id))
            SK_PUSH(&starters, (Starter){&items[i], NULL});
        else if (!items[i].is_prepared && object_of(world, id)->plays_at_start)
            SK_PUSH(&starters, (Starter){&items[i], sk_scene_key(sk_world_scene(world), id)});
        items[i].is_prepared = true;
    }
    if (starters.count)
        qsort(starters.items, starters.count, sizeof(Starter), compare_starters);
    for (size_t i = 0; i < starters.count; i++) {
        SkClipItem *item = starters.items[i].item;
        const SkClipObject *object = object_of(world, item->item.id);
        start(world, item, 1, (SkClipEnding)object->end);
        item->weight = item->last_weight = 1;
        /* An author sees it as a fresh run has it. */
        if (!sk_world_is_stepping(world) && sk_world_step_count(world) > 0) {
            item->played =
                (double)sk_world_step_count(world) * (starters.items[i].key ? object->speed : 1);
            item->is_fresh = false;
        }
    }
    SK_RELEASE(&starters);
}

/* Stepping. */

/* Seconds of the clip, counted on through its rounds: from `after`, and up to `until`. */
typedef struct Window {
    double after, until;
    double round; /* 0 unless it loops. */
    double length;
} Window;

static bool is_due(const SkTuple *event, Window window)
{
    double time = event->cells[0].number;
    if (time > window.length + EVENT_SLACK)
        return false;
    if (window.round > 0)
        time += floor((window.until - time) / window.round) * window.round;
    return time > window.after && time <= window.until;
}

static void send_events(SkWorld *world, SkId clip, Window window)
{
    const SkClipObject *object = object_of(world, clip);
    for (size_t i = 0; i < sk_list_count(object->bursts); i++) {
        const SkTuple *burst = &object->bursts->items[i];
        if (is_due(burst, window))
            sk_emitter_burst(world, burst->cells[1].object,
                             (size_t)sk_entry_get(sk_clip_row(SK_CLIP_BURSTS), burst, 2).integer);
    }
    for (size_t i = 0; i < sk_list_count(object->sounds); i++) {
        if (is_due(&object->sounds->items[i], window))
            sk_sound_play(world, object->sounds->items[i].cells[1].object, 0);
    }
    for (size_t i = 0; i < sk_list_count(object->calls); i++) {
        const SkTuple *call = &object->calls->items[i];
        const SkProperty *row = sk_clip_row(SK_CLIP_CALLS);
        if (!is_due(call, window))
            continue;
        SkId actor = sk_entry_get(row, call, 2).object;
        const char *function = sk_entry_get(row, call, 1).text;
        SK_PUSH(&sk_playing(world)->calls,
                (SkClipCall){clip, sk_id_is_none(actor) ? object->actor : actor,
                             sk_strdup(function ? function : "")});
    }
}

static void run_on(SkWorld *world, SkClipItem *item)
{
    bool is_endless = is_auditioned(world, item->item.id);
    bool loops = item->end == SK_ENDING_LOOP && !is_endless;
    double end = (double)item->length * SK_STEPS_PER_SECOND;
    double from = item->played;
    item->played += is_endless ? 1 : (double)item->speed * object_of(world, item->item.id)->speed;
    if (!loops && !is_endless && (item->played < 0 || item->played > end)) {
        item->played = fmin(fmax(item->played, 0), end);
        item->is_running = false;
        item->is_stopping = item->end == SK_ENDING_STOP;
        SkId actor = object_of(world, item->item.id)->actor;
        if (sk_world_entry(world, actor) && sk_world_preview(world).simulates)
            sk_events_tell(world, (SkEvent){.kind = SK_EVENT_CLIP_ENDED, .actor = actor});
    }
    item->stride = item->played - from;

    double slack = item->speed < 0 ? -EVENT_SLACK : EVENT_SLACK;
    double a = from / SK_STEPS_PER_SECOND + (item->is_fresh ? -slack : slack);
    double b = item->played / SK_STEPS_PER_SECOND + slack;
    send_events(world, item->item.id,
                (Window){fmin(a, b), fmax(a, b), loops ? item->length : 0, item->length});
    item->is_fresh = false;
}

void sk_clip_calls_clear(SkPlaying *playing)
{
    while (playing->calls.count > 0)
        free(playing->calls.items[--playing->calls.count].function);
}

/* Its curves let go, whether or not anything was shown while it had no weight. */
static void retire(SkWorld *world, SkClipItem *item)
{
    SkPlaying *playing = sk_playing(world);
    size_t count;
    SkCurveItem *curves = sk_world_items(world, &sk_curve_system, &count);
    for (size_t i = 0; i < item->curves.count; i++) {
        SkCurveItem *curve = &curves[playing->order.items[item->curves.first + i]];
        if (curve->is_applied)
            SK_PUSH(&playing->abandoned, curve->output);
        curve->is_applied = false;
    }
    *item = (SkClipItem){item->item, item->curves, item->length, .is_prepared = true};
    unlist(world, item->item.id);
}

void sk_clips_step(SkWorld *world)
{
    SkPlaying *playing = sk_playing(world);
    sk_playing_prepare(world);
    sk_clip_calls_clear(playing);
    for (size_t i = 0; i < playing->clips.count; i++) {
        SkClipItem *item = item_of(world, playing->clips.items[i]);
        if (item->is_stopping && item->weight == 0) {
            retire(world, item);
            i--;
            continue;
        }
        item->stride = 0;
        if (item->is_running)
            run_on(world, item);
        float fade = object_of(world, item->item.id)->fade;
        float change = fade > 0 ? SK_STEP_SECONDS / fade : 1;
        item->last_weight = item->weight;
        item->weight = glm_clamp_zo(item->weight + (item->is_stopping ? -change : change));
        if (fade == 0)
            item->last_weight = item->weight;
    }
    playing->is_shown = false;
}

/* Showing. */

static float time_shown(SkWorld *world, const SkClipItem *item)
{
    double time =
        (item->played - (1 - (double)sk_world_blend(world)) * item->stride) / SK_STEPS_PER_SECOND;
    if (is_auditioned(world, item->item.id))
        return (float)time;
    if (item->end == SK_ENDING_LOOP && item->length > 0)
        return (float)(time - floor(time / item->length) * item->length);
    return fminf((float)time, item->length);
}

void sk_clips_show(SkWorld *world)
{
    SkPlaying *playing = sk_playing(world);
    playing->camera = SK_NO_ID;
    for (size_t i = 0; i < playing->clips.count; i++) {
        SkClipItem *item = item_of(world, playing->clips.items[i]);
        item->shown_time = time_shown(world, item);
        item->shown_weight = glm_lerp(item->last_weight, item->weight, sk_world_blend(world));
        const SkList *cuts = item->is_stopping ? NULL : object_of(world, item->item.id)->cuts;
        for (size_t at = 0; at < sk_list_count(cuts); at++) {
            if ((float)cuts->items[at].cells[0].number <= item->shown_time)
                playing->camera =
                    sk_entry_get(sk_clip_row(SK_CLIP_CUTS), &cuts->items[at], 1).object;
        }
    }
}

/* The system. */

static void reset(SkWorld *world, void *data)
{
    SkClipItem *item = data;
    *item = (SkClipItem){item->item, item->curves, .length = item->length};
    unlist(world, item->item.id);
    sk_playing(world)->has_lengths = false;
    sk_playing_touch(world);
}

static bool refresh(SkWorld *world, void *data)
{
    SkClipItem *item = data;
    SkPlaying *playing = sk_playing(world);
    playing->has_order &= item->is_prepared;
    playing->has_lengths = false;
    /* An author's change of `plays_at_start` or `end` shows at once. */
    if (!sk_world_preview(world).simulates && playing->has_order) {
        retire(world, item);
        item->is_prepared = false;
    }
    sk_playing_touch(world);
    return false;
}

static void release(SkWorld *world, void *data)
{
    unlist(world, ((SkClipItem *)data)->item.id);
    sk_playing(world)->has_order = false;
    sk_playing_touch(world);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    SkId id = ((SkClipItem *)data)->item.id;
    const SkScene *scene = sk_world_scene(world);
    const SkList *takes = object_of(world, id)->takes;
    const SkProperty *row = sk_clip_row(SK_CLIP_TAKES);
    for (size_t i = 0; i < sk_list_count(takes); i++) {
        SkTake take = sk_take_read(world, &takes->items[i]);
        const SkPose *pose = sk_mesh_loaded_pose(world, take.mesh);
        if (!pose || take.clip)
            continue;
        const char *name = sk_entry_get(row, &takes->items[i], SK_TAKE_CLIP).text;
        SkNearest nearest = {.typed = name ? name : ""};
        for (uint32_t clip = 0; clip < pose->model->clip_count; clip++)
            sk_nearest_offer(&nearest, pose->model->clips[clip].name);
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, row),
                      "'%s' has no clip '%s'%s%s%s", sk_scene_name(scene, take.mesh), nearest.typed,
                      nearest.best ? "; did you mean '" : "", nearest.best ? nearest.best : "",
                      nearest.best ? "'?" : "");
    }
}

static bool is_moving(SkWorld *world, void *data)
{
    (void)world;
    const SkClipItem *item = data;
    return item->is_running || item->is_stopping;
}

const SkSystem sk_clip_system = {
    .target = &sk_clip_target,
    .item_size = sizeof(SkClipItem),
    .phase = SK_PHASE_CURVES,
    .refresh = refresh,
    .release = release,
    .check = check,
    .reset = reset,
    .is_moving = is_moving,
};

/* For the game. */

static SkClipItem *prepared_item(SkWorld *world, SkId clip)
{
    sk_world_request_assets(world);
    sk_playing_prepare(world);
    return item_of(world, clip);
}

SkId sk_clip_find(SkWorld *world, SkId actor, const char *name)
{
    const SkScene *scene = sk_world_scene(world);
    for (SkId id = sk_scene_first_of(scene, &sk_clip_target); name && !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        if (sk_id_equal(object_of(world, id)->actor, actor) &&
            sk_equal_nocase(sk_scene_name(scene, id), name))
            return id;
    }
    return SK_NO_ID;
}

void sk_clip_stop(SkWorld *world, SkId clip)
{
    SkClipItem *item = prepared_item(world, clip);
    if (!item || (!item->is_running && item->weight == 0))
        return;
    item->is_running = false;
    item->is_stopping = true;
    sk_playing_touch(world);
}

void sk_clips_stop_actor(SkWorld *world, SkId actor)
{
    prepared_item(world, SK_NO_ID);
    const SkIdList *clips = &sk_playing(world)->clips;
    for (size_t i = 0; i < clips->count && !sk_id_is_none(actor); i++) {
        if (sk_id_equal(object_of(world, clips->items[i])->actor, actor))
            sk_clip_stop(world, clips->items[i]);
    }
}

bool sk_clip_play(SkWorld *world, SkId clip, float speed, SkClipEnding end)
{
    SkClipItem *item = prepared_item(world, clip);
    if (!item || !isfinite(speed))
        return false;
    sk_clips_stop_actor(world, object_of(world, clip)->actor);
    start(world, item, speed, end);
    sk_playing_touch(world);
    return true;
}

SkClipProgress sk_clip_progress(SkWorld *world, SkId clip)
{
    const SkClipItem *item = prepared_item(world, clip);
    if (!item || item->is_stopping || (!item->is_running && item->weight == 0))
        return (SkClipProgress){0};
    return (SkClipProgress){true, item->end, item->speed,
                            (float)(item->played / SK_STEPS_PER_SECOND)};
}

void sk_clip_resume(SkWorld *world, SkId clip, SkClipProgress progress)
{
    SkClipItem *item = prepared_item(world, clip);
    if (!item)
        return;
    if (progress.has_say) {
        start(world, item, progress.speed, progress.end);
        item->played = (double)progress.seconds * SK_STEPS_PER_SECOND;
        item->is_fresh = false;
    } else {
        sk_clip_stop(world, clip);
    }
    item->weight = item->last_weight = progress.has_say;
    sk_playing_touch(world);
}

float sk_clip_length(SkWorld *world, SkId clip)
{
    const SkClipItem *item = prepared_item(world, clip);
    return item ? item->length : 0;
}

void sk_clip_audition(SkWorld *world, SkId clip)
{
    SkPlaying *playing = sk_playing(world);
    SkId changed[] = {playing->auditioned, clip};
    if (sk_id_equal(playing->auditioned, clip))
        return;
    for (size_t i = 0; i < SK_COUNT(changed); i++) {
        SkClipItem *item = prepared_item(world, changed[i]);
        if (item)
            retire(world, item);
    }
    for (size_t i = 0; i < SK_COUNT(changed); i++) {
        SkClipItem *item = item_of(world, changed[i]);
        if (item)
            item->is_prepared = false;
    }
    playing->auditioned = clip;
    playing->has_lengths = false;
    sk_world_note_edit(world);
    sk_playing_touch(world);
}

const SkClipCall *sk_clip_calls(SkWorld *world, size_t *count)
{
    *count = sk_playing(world)->calls.count;
    return sk_playing(world)->calls.items;
}

SkId sk_clips_camera(SkWorld *world)
{
    SkId camera = sk_playing(world)->camera;
    return sk_scene_data(sk_world_scene(world), camera, &sk_camera_target) ? camera : SK_NO_ID;
}
