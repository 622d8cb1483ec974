/* The rows of the dope sheet. */
#include "editor/model/edit.h"
#include "editor/model/selection.h"
#include "editor/viewport/animation/state.h"
#include "game/curves/keys.h"

enum {
    /* A clip with more curves shows only those of the selection. */
    MOST_TRACKS = 300
};

bool ed_is_in_clip(const EdAnimator *animator, const SkCurveObject *curve)
{
    bool has_clip = sk_scene_has(ed_scene(animator->editor), curve->clip);
    return sk_id_equal(has_clip ? curve->clip : SK_NO_ID, animator->clip);
}

SkSocket ed_curve_output(const SkScene *scene, SkId curve)
{
    return sk_socket_read(scene, sk_scene_get(scene, curve, sk_curve_row(SK_CURVE_DRIVES)).list,
                          NULL);
}

void ed_tracks_release(EdAnimator *animator)
{
    for (size_t i = 0; i < animator->tracks.count; i++) {
        free(animator->tracks.items[i].label);
        sk_curve_release(&animator->tracks.items[i].curve);
    }
    SK_RELEASE(&animator->tracks);
}

static char *label_for(const SkScene *scene, SkId id, const SkSocket *output, int channels)
{
    if (!output->row || !sk_scene_has(scene, output->object))
        return sk_strdup(sk_scene_name(scene, id));
    SkText label = {0};
    sk_text_printf(&label, "%s · %s",
                   output->bone ? output->bone : sk_scene_name(scene, output->object),
                   output->row->label);
    const char *letters = output->row->type == SK_TYPE_COLOR ? "RGBA" : "XYZW";
    if (channels < sk_property_components(output->row))
        sk_text_printf(&label, " %.*s", channels, letters + output->component);
    SkSocket input =
        sk_socket_read(scene, sk_scene_get(scene, id, sk_curve_row(SK_CURVE_INPUT)).list, NULL);
    if (input.row)
        sk_text_printf(&label, ", by %s", input.row->label);
    return sk_text_take(&label);
}

static bool is_picked(const EdAnimator *animator, SkId curve)
{
    for (size_t i = 0; i < animator->picked.count; i++) {
        if (sk_id_equal(animator->picked.items[i], curve))
            return true;
    }
    return false;
}

static void add_curve(EdAnimator *animator, SkId id)
{
    const SkScene *scene = ed_scene(animator->editor);
    const SkCurveObject *curve = sk_scene_data(scene, id, &sk_curve_target);
    SkSocket output = ed_curve_output(scene, id);
    bool is_live = output.row && sk_scene_has(scene, output.object);
    EdTrack track = {
        .object = id,
        .row = sk_curve_row(SK_CURVE_KEYS),
        .subject = is_live ? output.object : SK_NO_ID,
        .icon = output.bone ? "bone" : ed_object_icon(scene, is_live ? output.object : id),
        .curve = {.pre = (SkBeyond)curve->pre, .post = (SkBeyond)curve->post},
        .first_component =
            is_live && sk_property_components(output.row) > 1 ? output.component : -1,
        .is_picked = is_picked(animator, id),
    };
    sk_curve_read_keys(&track.curve, curve->keys);
    track.label = label_for(scene, id, &output, track.curve.channels ? track.curve.channels : 1);
    SK_PUSH(&animator->tracks, track);
}

static int compare_tracks(const void *left, const void *right)
{
    const EdTrack *a = left;
    const EdTrack *b = right;
    if (a->subject.index != b->subject.index)
        return a->subject.index < b->subject.index ? -1 : 1;
    int order = strcmp(a->label, b->label);
    return order ? order
                 : (a->object.index > b->object.index) - (a->object.index < b->object.index);
}

static void add_curves(EdAnimator *animator)
{
    const SkScene *scene = ed_scene(animator->editor);
    SkIdList curves = {0};
    for (SkId id = sk_scene_first_of(scene, &sk_curve_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        if (ed_is_in_clip(animator, sk_scene_data(scene, id, &sk_curve_target)))
            SK_PUSH(&curves, id);
    }
    size_t first = animator->tracks.count;
    for (size_t i = 0; i < curves.count && animator->tracks.count < first + MOST_TRACKS; i++) {
        SkId id = curves.items[i];
        SkId subject = sk_curve_target.owner(sk_scene_data(scene, id, &sk_curve_target));
        if (curves.count <= MOST_TRACKS || ed_is_selected(animator->editor, subject) ||
            ed_is_selected(animator->editor, id))
            add_curve(animator, id);
    }
    if (animator->tracks.count > first)
        qsort(animator->tracks.items + first, animator->tracks.count - first, sizeof(EdTrack),
              compare_tracks);
    SK_RELEASE(&curves);
}

const EdTrackList *ed_animator_tracks(EdAnimator *animator)
{
    static const char *const icons[SK_CLIP_LIST_COUNT] = {"mesh", "emitter", "script", "camera",
                                                          "sound"};
    if (animator->has_tracks)
        return &animator->tracks;
    size_t count = animator->tracks.count;
    ed_tracks_release(animator);
    for (SkClipList list = 0; list < SK_CLIP_LIST_COUNT && !sk_id_is_none(animator->clip); list++) {
        const SkProperty *row = sk_clip_row(list);
        if (sk_scene_get(ed_scene(animator->editor), animator->clip, row).list)
            SK_PUSH(&animator->tracks, (EdTrack){.object = animator->clip,
                                                 .row = row,
                                                 .label = sk_strdup(row->label),
                                                 .icon = icons[list]});
    }
    add_curves(animator);
    animator->track_serial += count != animator->tracks.count;
    animator->has_tracks = true;
    return &animator->tracks;
}

uint64_t ed_animator_track_serial(EdAnimator *animator)
{
    ed_animator_tracks(animator);
    return animator->track_serial;
}

const SkList *ed_track_entries(const EdAnimator *animator, const EdTrack *track)
{
    return sk_scene_get(ed_scene(animator->editor), track->object, track->row).list;
}

void ed_animator_pick(EdAnimator *animator, const EdTrack *track, bool toggles)
{
    animator->picked.count = 0;
    for (size_t i = 0; i < animator->tracks.count; i++) {
        EdTrack *each = &animator->tracks.items[i];
        bool is_it = each == track && each->curve.channels > 0;
        each->is_picked = toggles ? each->is_picked != is_it : is_it;
        if (each->is_picked)
            SK_PUSH(&animator->picked, each->object);
    }
    animator->track_serial++;
}

bool ed_track_is_plotted(EdAnimator *animator, const EdTrack *track)
{
    if (track->curve.channels == 0 || track->is_picked)
        return track->is_picked;
    for (size_t i = 0; animator->picked.count && i < animator->tracks.count; i++) {
        if (animator->tracks.items[i].is_picked)
            return false;
    }
    return true;
}
