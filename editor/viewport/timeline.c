#include "editor/viewport/timeline.h"

#include "core/platform.h"
#include "editor/model/gesture.h"
#include "editor/model/prefabs.h"
#include "editor/model/selection.h"
#include "editor/viewport/skeleton.h"
#include "scene/targets/mesh.h"

#include <math.h>

#define DEFAULT_SECONDS 20
/* Of replaying, before the window gets a turn. */
#define SEEK_SLICE_SECONDS 0.1
/* A frame that took longer slows the clock, rather than make the next one longer still. */
#define LONGEST_FRAME_SECONDS 0.25

static bool is_game(const EdTimeline *timeline)
{
    return sk_world_mode(ed_world(timeline->editor)) == SK_WORLD_PLAYING;
}

void ed_timeline_init(EdTimeline *timeline, EdEditor *editor)
{
    *timeline = (EdTimeline){
        .editor = editor,
        .length = sk_steps_in(DEFAULT_SECONDS),
        .speed = 1,
        .loops = true,
        .previews = true,
    };
    ed_timeline_restart(timeline);
}

void ed_timeline_apply(EdTimeline *timeline)
{
    SkPreview preview = {
        .rest_pose = timeline->shows_rest_pose,
        .no_particles = !timeline->previews,
        .simulates = timeline->simulates,
        .stage_light = ed_waiting_scene_title(timeline->editor) != NULL,
    };
    sk_world_set_preview(ed_world(timeline->editor), preview);
    if (!timeline->previews && !is_game(timeline))
        ed_timeline_seek(timeline, 0);
    else
        ed_timeline_correct(timeline);
}

void ed_timeline_restart(EdTimeline *timeline)
{
    timeline->phase = 1;
    timeline->is_seeking = false;
    timeline->is_running = true;
    ed_timeline_apply(timeline);
}

/* Asking for any time but the start is asking for the preview. */
static void wake_preview(EdTimeline *timeline)
{
    SkWorld *world = ed_world(timeline->editor);
    if (timeline->previews || is_game(timeline))
        return;
    timeline->previews = true;
    SkPreview preview = sk_world_preview(world);
    preview.no_particles = false;
    sk_world_set_preview(world, preview);
}

static bool is_past(void *deadline)
{
    return sk_clock_seconds() > *(const double *)deadline;
}

static void go_on_seeking(EdTimeline *timeline)
{
    double deadline = sk_clock_seconds() + SEEK_SLICE_SECONDS;
    timeline->is_seeking =
        !sk_world_seek(ed_world(timeline->editor), timeline->target, is_past, &deadline);
}

static void stop_on_step(EdTimeline *timeline)
{
    timeline->is_running = false;
    timeline->phase = 1;
    sk_world_set_blend(ed_world(timeline->editor), 1);
}

void ed_timeline_seek(EdTimeline *timeline, uint64_t step)
{
    if (step > 0)
        wake_preview(timeline);
    stop_on_step(timeline);
    timeline->target = step;
    go_on_seeking(timeline);
}

void ed_timeline_run(EdTimeline *timeline)
{
    wake_preview(timeline);
    if (!is_game(timeline) && ed_timeline_step(timeline) >= timeline->length)
        ed_timeline_seek(timeline, 0);
    timeline->is_running = true;
}

void ed_timeline_pause(EdTimeline *timeline)
{
    stop_on_step(timeline);
    ed_timeline_correct(timeline);
}

void ed_timeline_nudge(EdTimeline *timeline, int steps)
{
    if (is_game(timeline)) {
        stop_on_step(timeline);
        for (int i = 0; i < steps; i++)
            sk_world_step(ed_world(timeline->editor));
        return;
    }
    double step = (double)ed_timeline_step(timeline) + steps;
    ed_timeline_seek(timeline, (uint64_t)fmin(fmax(step, 0), (double)timeline->length));
}

void ed_timeline_correct(EdTimeline *timeline)
{
    if (!timeline->is_running && !is_game(timeline) && !ed_is_in_gesture(timeline->editor) &&
        !sk_world_is_exact(ed_world(timeline->editor))) {
        timeline->target = ed_timeline_step(timeline);
        timeline->is_seeking = true;
    }
}

void ed_timeline_set_length(EdTimeline *timeline, double seconds)
{
    timeline->length = sk_steps_in(fmin(fmax(seconds, SK_STEP_SECONDS), ED_TIMELINE_MAX_SECONDS));
    if (!timeline->is_running && !is_game(timeline) &&
        ed_timeline_step(timeline) > timeline->length)
        ed_timeline_seek(timeline, timeline->length);
}

uint64_t ed_timeline_step(const EdTimeline *timeline)
{
    return timeline->is_seeking ? timeline->target
                                : sk_world_step_count(ed_world(timeline->editor));
}

bool ed_timeline_is_busy(const EdTimeline *timeline)
{
    return timeline->is_seeking ||
           (timeline->is_running && !timeline->is_held &&
            (is_game(timeline) || sk_world_is_moving(ed_world(timeline->editor))));
}

void ed_timeline_advance(EdTimeline *timeline, double seconds)
{
    SkWorld *world = ed_world(timeline->editor);
    if (timeline->is_seeking) {
        go_on_seeking(timeline);
        return;
    }
    if (!ed_timeline_is_busy(timeline))
        return;
    timeline->phase +=
        (float)fmin(seconds, LONGEST_FRAME_SECONDS) * timeline->speed * SK_STEPS_PER_SECOND;
    while (timeline->phase > 1) {
        if (!is_game(timeline) && sk_world_step_count(world) >= timeline->length) {
            if (!timeline->loops) {
                ed_timeline_pause(timeline);
                return;
            }
            sk_world_reset(world);
        }
        sk_world_step(world);
        timeline->phase -= 1;
    }
    sk_world_set_blend(world, timeline->phase);
}

double ed_timeline_clip_steps(const EdTimeline *timeline, const char **name)
{
    EdEditor *editor = timeline->editor;
    SkIdList meshes = {0};
    ed_skeletons_near(editor, ed_primary(editor), &meshes);
    double steps = 0;
    for (size_t i = 0; i < meshes.count && steps == 0; i++) {
        const SkClip *clip = sk_world_clip(ed_world(editor), meshes.items[i]);
        const SkMeshNode *mesh = sk_scene_data(ed_scene(editor), meshes.items[i], &sk_mesh_target);
        if (!clip || mesh->clip_speed == 0)
            continue;
        steps = (double)clip->duration / fabsf(mesh->clip_speed) * SK_STEPS_PER_SECOND;
        if (name)
            *name = clip->name;
    }
    SK_RELEASE(&meshes);
    return steps;
}
