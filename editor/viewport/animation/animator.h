/* The animation editor without its window: the clip being edited, its tracks and the selected keys.
 * Every edit is one undo step. A refusal changes nothing, and `err` says why. */
#pragma once

#include "anim/curve.h"
#include "editor/model/gesture.h"
#include "editor/viewport/viewport.h"
#include "scene/targets/clip.h"
#include "scene/targets/curve.h"

typedef struct EdAnimator EdAnimator;

/* The viewport has one, which adds the actions of the Animate menu. */
EdAnimator *ed_animator_create(EdViewport *viewport);
void ed_animator_destroy(EdAnimator *animator);
EdAnimator *ed_viewport_animator(const EdViewport *viewport);
/* Has the world show the clip, and a pane that looks through a camera follow its cuts. */
void ed_animator_follow(EdAnimator *animator);

/* Clips. None stands for the curves that run on the scene's time. */

SkId ed_animator_clip(const EdAnimator *animator);
void ed_animator_set_clip(EdAnimator *animator, SkId clip);
/* Makes a clip for the selected actor, or else one that the scene plays at its start, and edits it.
 */
bool ed_animator_add_clip(EdAnimator *animator, SkError *err);
/* Adds an event at the playhead: of an emitter, an actor or a camera. */
bool ed_animator_add_event(EdAnimator *animator, SkClipList list, SkId object, SkError *err);
bool ed_animator_add_take(EdAnimator *animator, SkId mesh, const char *clip, SkError *err);

/* Seconds. */
float ed_animator_time(const EdAnimator *animator);
/* Goes to the nearest step, lengthening the timeline if need be. */
void ed_animator_seek(EdAnimator *animator, float seconds);
/* To the nearest key before (-1) or after (1) the playhead, if there is one. */
void ed_animator_seek_key(EdAnimator *animator, int direction);
/* Frames a second, to which keys snap; 0 if they do not. */
int ed_animator_frame_rate(const EdAnimator *animator);
extern const int ed_frame_rates[5];

/* Keying. An edit of a property that has a curve in this clip makes a key at the playhead and
 * leaves the authored value alone. With ED_OPTION_AUTO_KEY, so does an edit of any other number. */

typedef enum EdKeyState {
    ED_KEY_IMPOSSIBLE,
    ED_KEY_UNANIMATED,
    ED_KEY_BETWEEN,
    ED_KEY_HERE,
} EdKeyState;

/* Of the primary's row. */
EdKeyState ed_key_state(EdAnimator *animator, const SkProperty *row);
/* Keys the row of each selected object as it is shown, or removes the keys at the playhead. */
bool ed_toggle_key(EdAnimator *animator, const SkProperty *row, SkError *err);
/* Keys the position and rotation of the selection, and whatever else of it has curves. */
bool ed_key_selection(EdAnimator *animator, SkError *err);
/* Inside a gesture: gives a row, of the object or of its bone, these numbers at the playhead. The
 * socket's component does not count. `before` is NULL, or what a new curve starts from at time 0.
 */
bool ed_put_key(EdAnimator *animator, SkSocket socket, const float *numbers, const float *before,
                SkError *err);

/* The bone being posed; its mesh is none if there is none. */
SkBone ed_animator_bone(EdAnimator *animator);
void ed_animator_set_bone(EdAnimator *animator, SkBone bone);

/* Tracks: the clip's lists, then its curves. */

typedef struct EdTrack {
    SkId object;           /* A curve, or the clip. */
    const SkProperty *row; /* Its list of keys, takes or events. */
    SkId subject;          /* What a curve drives. */
    char *label;
    const char *icon;
    SkCurve curve;       /* No channels unless it is a curve with keys. */
    int first_component; /* Of a row that has several; otherwise -1. */
    bool is_picked;      /* If any are, the graph shows only those. */
} EdTrack;

typedef SK_ARRAY(EdTrack) EdTrackList;

/* Borrowed until the scene, the selection or the clip changes. */
const EdTrackList *ed_animator_tracks(EdAnimator *animator);
/* It changes whenever there are other tracks, or others are picked. */
uint64_t ed_animator_track_serial(EdAnimator *animator);
const SkList *ed_track_entries(const EdAnimator *animator, const EdTrack *track);
/* NULL picks none. */
void ed_animator_pick(EdAnimator *animator, const EdTrack *track, bool toggles);
bool ed_track_is_plotted(EdAnimator *animator, const EdTrack *track);

/* Selected keys. A take or an event counts as a key. */

enum {
    ED_ALL_CHANNELS = (1 << SK_CURVE_MAX_CHANNELS) - 1
};

/* A bit for each selected channel of the key. */
unsigned ed_key_selected(const EdAnimator *animator, const EdTrack *track, size_t entry);
/* No channels deselect it. */
void ed_key_select(EdAnimator *animator, const EdTrack *track, size_t entry, unsigned channels);
void ed_keys_select_all(EdAnimator *animator, bool on);

typedef struct EdKeyBounds {
    size_t count;
    float first, last; /* Inputs. */
    float low, high;   /* Values; low > high if only events are selected. */
} EdKeyBounds;

EdKeyBounds ed_keys_bounds(EdAnimator *animator);

/* Scales about the pivots, then shifts. */
typedef struct EdKeyMove {
    float time_pivot, time_scale, time_shift;
    float value_pivot, value_scale, value_shift;
    float value_step; /* Changed values are rounded to this, unless it is 0. */
    bool snaps;       /* To frames. */
} EdKeyMove;

#define ED_NO_KEY_MOVE ((EdKeyMove){.time_scale = 1, .value_scale = 1})

/* A drag: begin, preview any number of times, each from where the keys began, and end. */
void ed_keys_begin(EdAnimator *animator, const char *label);
bool ed_keys_are_held(const EdAnimator *animator);
void ed_keys_end(EdAnimator *animator, bool commits);
/* A key that lands on another takes its place. */
void ed_keys_preview_move(EdAnimator *animator, EdKeyMove move);

typedef struct EdTangent {
    SkId curve;
    size_t entry;
    int channel;
    SkKeySide side;
    float slope;
    float weight;   /* 0 leaves it. */
    bool is_broken; /* Otherwise the other side turns with it. */
} EdTangent;

/* These need their key or take to be selected. */
void ed_keys_preview_tangent(EdAnimator *animator, EdTangent tangent);
/* Moves one end of the selected takes by so many seconds. What they play at each time stays. */
void ed_keys_preview_trim(EdAnimator *animator, SkKeySide side, float seconds);
void ed_keys_preview_fade(EdAnimator *animator, SkKeySide side, float seconds);

void ed_keys_set_segment(EdAnimator *animator, SkSegment segment);
/* Level tangents, or else those that the curve works out. */
void ed_keys_set_tangents(EdAnimator *animator, bool is_flat);
/* A curve goes with its last key. */
bool ed_keys_delete(EdAnimator *animator, SkError *err);
void ed_keys_copy(EdAnimator *animator);
bool ed_keys_can_paste(const EdAnimator *animator);
/* At the playhead: into the curves for the same things, or from one curve into the picked one. */
bool ed_keys_paste(EdAnimator *animator, SkError *err);
/* Adds a key that lies on the curve, and selects it. */
bool ed_keys_insert(EdAnimator *animator, const EdTrack *track, float input, SkError *err);
