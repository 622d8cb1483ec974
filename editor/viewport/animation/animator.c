/* The clip being edited, and the playhead. */
#include "editor/model/internal/names.h"
#include "editor/model/selection.h"
#include "editor/viewport/animation/state.h"
#include "game/curves/clips.h"
#include "scene/list.h"
#include "scene/targets/actor.h"

#include <math.h>

const int ed_frame_rates[] = {0, 60, 30, 20, 10};

static void forget_clip(EdAnimator *animator)
{
    ed_key_sets_release(animator);
    animator->clip = SK_NO_ID;
    animator->picked.count = 0;
    animator->has_tracks = animator->has_selection_curves = false;
    animator->track_serial++;
}

static void follow_change(EdAnimator *animator, const SkChange *change)
{
    const SkTarget *target = sk_scene_target(ed_scene(animator->editor), change->object);
    if (change->kind == SK_CHANGE_DELETE && sk_id_equal(change->object, animator->clip))
        animator->clip = SK_NO_ID;
    if (change->kind != SK_CHANGE_SET || target == &sk_curve_target || target == &sk_clip_target ||
        sk_property_is(change->property, SK_ROW_NAME))
        animator->has_tracks = animator->has_selection_curves = false;
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    EdAnimator *animator = user;
    if (event->kind == ED_EVENT_CHANGE) {
        follow_change(animator, event->change);
    } else if (event->kind == ED_EVENT_SELECTION) {
        animator->has_tracks = animator->has_selection_curves = false;
    } else if (event->kind == ED_EVENT_DOCUMENT_CLOSING || event->kind == ED_EVENT_DOCUMENT) {
        forget_clip(animator);
        ed_copied_keys_release(animator);
        animator->bone_mesh = SK_NO_ID;
    }
}

EdAnimator *ed_animator_create(EdViewport *viewport)
{
    EdAnimator *animator = SK_NEW(EdAnimator, 1);
    animator->viewport = viewport;
    animator->editor = ed_viewport_editor(viewport);
    ed_listen(animator->editor, on_editor_event, animator);
    ed_keying_start(animator);
    ed_animator_add_actions(animator);
    return animator;
}

void ed_animator_destroy(EdAnimator *animator)
{
    ed_animator_remove_actions(animator);
    ed_set_keyer(animator->editor, (EdKeyer){0});
    ed_unlisten(animator->editor, on_editor_event, animator);
    ed_tracks_release(animator);
    ed_key_sets_release(animator);
    ed_copied_keys_release(animator);
    SK_RELEASE(&animator->picked);
    SK_RELEASE(&animator->selection_curves);
    SK_RELEASE(&animator->watched);
    free(animator);
}

void ed_animator_follow(EdAnimator *animator)
{
    SkWorld *world = ed_world(animator->editor);
    if (sk_world_mode(world) == SK_WORLD_EDITING)
        sk_clip_audition(world, animator->clip);
    EdPane *pane = ed_viewport_pane(animator->viewport, 0);
    if (sk_id_is_none(pane->through)) {
        animator->follows_cut = false;
        return;
    }
    sk_world_settle(world);
    bool is_cut = !sk_id_is_none(sk_clips_camera(world));
    if (is_cut || animator->follows_cut)
        pane->through = sk_world_active_camera(world);
    animator->follows_cut = is_cut;
}

/* Clips. */

SkId ed_animator_clip(const EdAnimator *animator)
{
    return animator->clip;
}

void ed_animator_set_clip(EdAnimator *animator, SkId clip)
{
    if (sk_id_equal(animator->clip, clip))
        return;
    ed_interrupt_gesture(animator->editor);
    forget_clip(animator);
    animator->clip = clip;
    ed_animator_follow(animator);
    ed_animator_seek(animator, 0);
}

bool ed_animator_add_clip(EdAnimator *animator, SkError *err)
{
    EdEditor *editor = animator->editor;
    SkScene *scene = ed_scene(editor);
    SkId actor = ed_primary(editor);
    while (sk_scene_node(scene, actor) && sk_scene_target(scene, actor) != &sk_actor_target)
        actor = sk_scene_parent(scene, actor);
    EdGesture gesture = ed_gesture_begin(editor, "Add Clip");
    SkId clip = sk_scene_add(scene, &sk_clip_target, NULL, SK_NO_ID, err);
    bool ok =
        !sk_id_is_none(clip) && ed_name_uniquely(scene, clip, "Clip", err) &&
        (sk_scene_node(scene, actor)
             ? sk_scene_set_named(scene, clip, "actor", (SkValue){.object = actor}, err)
             : sk_scene_set_named(scene, clip, "plays_at_start", (SkValue){.flags = {true}}, err));
    if (!ed_gesture_end(editor, gesture, ok))
        return false;
    ed_animator_set_clip(animator, clip);
    ed_select(editor, clip, ED_SELECT_ONLY);
    return true;
}

static bool add_entry(EdAnimator *animator, const SkProperty *row, SkTuple *entry, SkError *err)
{
    EdEditor *editor = animator->editor;
    if (sk_id_is_none(animator->clip))
        return sk_fail(err, "takes and events belong to a clip: choose one, or make a new one");
    sk_entry_set(row, entry, 0, (SkValue){.numbers = {ed_animator_time(animator)}});
    char *label = sk_format("Add to %s", row->label);
    EdGesture gesture = ed_gesture_begin(editor, label);
    free(label);
    SkList list = ed_entries_copy(ed_scene(editor), animator->clip, row);
    size_t place = ed_entries_put(&list, row, entry);
    bool ok = sk_scene_set(ed_scene(editor), animator->clip, row, (SkValue){.list = &list}, err);
    sk_list_release(&list);
    if (ok) {
        ed_keys_select_all(animator, false);
        ed_key_select(animator, &(EdTrack){.object = animator->clip, .row = row}, place,
                      ED_ALL_CHANNELS);
        ed_select(editor, animator->clip, ED_SELECT_ONLY);
    }
    return ed_gesture_end(editor, gesture, ok);
}

bool ed_animator_add_event(EdAnimator *animator, SkClipList list, SkId object, SkError *err)
{
    const SkProperty *row = sk_clip_row(list);
    SkTuple entry = {0};
    if (list == SK_CLIP_CALLS && sk_id_is_none(object))
        sk_entry_set(row, &entry, 1, row->columns[1].initial);
    else
        sk_entry_set(row, &entry, list == SK_CLIP_CALLS ? 2 : 1, (SkValue){.object = object});
    return add_entry(animator, row, &entry, err);
}

bool ed_animator_add_take(EdAnimator *animator, SkId mesh, const char *clip, SkError *err)
{
    const SkProperty *row = sk_clip_row(SK_CLIP_TAKES);
    SkTuple entry = {0};
    sk_entry_set(row, &entry, SK_TAKE_MESH, (SkValue){.object = mesh});
    sk_entry_set(row, &entry, SK_TAKE_CLIP, (SkValue){.text = clip});
    return add_entry(animator, row, &entry, err);
}

/* Time. */

float ed_animator_time(const EdAnimator *animator)
{
    uint64_t step = ed_timeline_step(ed_viewport_timeline(animator->viewport));
    return (float)((double)step / SK_STEPS_PER_SECOND);
}

void ed_animator_seek(EdAnimator *animator, float seconds)
{
    EdTimeline *timeline = ed_viewport_timeline(animator->viewport);
    if (ed_viewport_play(animator->viewport)->is_playing)
        return;
    uint64_t step = sk_steps_in(fminf(seconds, ED_TIMELINE_MAX_SECONDS));
    if (step > timeline->length)
        ed_timeline_set_length(timeline, ceilf(seconds));
    ed_timeline_seek(timeline, step);
    ed_viewport_invalidate(animator->viewport);
}

void ed_animator_seek_key(EdAnimator *animator, int direction)
{
    const EdTrackList *tracks = ed_animator_tracks(animator);
    float now = ed_animator_time(animator);
    float nearest = INFINITY;
    for (size_t i = 0; i < tracks->count; i++) {
        const SkList *entries = ed_track_entries(animator, &tracks->items[i]);
        for (size_t at = 0; at < sk_list_count(entries); at++) {
            float distance = ((float)entries->items[at].cells[0].number - now) * (float)direction;
            if (distance > SK_STEP_SECONDS / 2)
                nearest = fminf(nearest, distance);
        }
    }
    if (isfinite(nearest))
        ed_animator_seek(animator, now + nearest * (float)direction);
}

int ed_animator_frame_rate(const EdAnimator *animator)
{
    return ed_frame_rates[ed_viewport_option(animator->viewport, ED_OPTION_FRAME_RATE)];
}

/* Bones. */

SkBone ed_animator_bone(EdAnimator *animator)
{
    const SkModel *model = sk_world_model(ed_world(animator->editor), animator->bone_mesh);
    if (!model || animator->bone >= model->node_count ||
        !ed_viewport_option(animator->viewport, ED_OPTION_POSE))
        return (SkBone){0};
    return (SkBone){animator->bone_mesh, animator->bone, model->nodes[animator->bone].name};
}

void ed_animator_set_bone(EdAnimator *animator, SkBone bone)
{
    animator->bone_mesh = bone.mesh;
    animator->bone = bone.index;
}
