/* What the animator's own files share. */
#pragma once

#include "editor/viewport/animation/animator.h"

/* The selected entries of one list. */
typedef struct EdKeySet {
    SkId object;
    const SkProperty *row;
    SK_ARRAY(uint8_t) channels; /* By entry; it may be longer or shorter than the list. */
    /* During a drag: the list and its selection as they were. */
    SkValue start;
    uint8_t *start_channels;
} EdKeySet;

/* Entries of one list, on the clipboard. */
typedef struct EdCopiedKeys {
    const SkProperty *row;
    SkValue drives; /* Empty for a clip's list. */
    SkList entries;
} EdCopiedKeys;

/* A row whose edit would make a key. */
typedef struct EdWatchedRow {
    SkId object;
    const SkProperty *row;
    SkValue authored, shown;
    bool was_overridden;
} EdWatchedRow;

struct EdAnimator {
    EdViewport *viewport;
    EdEditor *editor;
    SkId clip;
    SkId bone_mesh;
    uint32_t bone;
    bool follows_cut;

    EdTrackList tracks;
    SkIdList picked;
    uint64_t track_serial;
    bool has_tracks;
    SkIdList selection_curves; /* This clip's, that drive a selected object by the time. */
    bool has_selection_curves;

    SK_ARRAY(EdKeySet) sets;
    EdGesture drag;
    SK_ARRAY(EdCopiedKeys) copied;
    SK_ARRAY(EdWatchedRow) watched;
};

/* Whether the curve belongs to the clip being edited. */
bool ed_is_in_clip(const EdAnimator *animator, const SkCurveObject *curve);
SkSocket ed_curve_output(const SkScene *scene, SkId curve);
/* The curve of this clip that drives just that, by the time; or a new one. None on failure. */
SkId ed_curve_for(EdAnimator *animator, SkSocket socket, SkError *err);
/* Adds the entry to a list in its place, instead of a key that is there, and gives the place. */
size_t ed_entries_put(SkList *list, const SkProperty *row, const SkTuple *entry);
/* The caller releases it. */
SkList ed_entries_copy(const SkScene *scene, SkId object, const SkProperty *row);
/* A key for a new place on the curve, in the manner of the key before it. */
SkCurveKey ed_key_on_curve(const SkCurve *curve, float input);

void ed_tracks_release(EdAnimator *animator);
void ed_key_sets_release(EdAnimator *animator);
void ed_copied_keys_release(EdAnimator *animator);
void ed_keying_start(EdAnimator *animator);
void ed_animator_add_actions(EdAnimator *animator);
void ed_animator_remove_actions(EdAnimator *animator);
