/* Shows models. Meshes at rest share one pose for each model, and cost nothing in a step; one that
 * plays a clip has a playback with a pose of its own. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_mesh_system;

typedef struct SkPlayback {
    SkId mesh;
    size_t position; /* In the list of playbacks. */
    SkPose pose;
    const SkClip *clip; /* NULL only if it is reposed, or has been. */
    double played;      /* Steps at a speed of 1, up to the end of the last step. */
    float stride;       /* What the last step added to that. */
    float speed;
    bool loops;
    float posed_time;  /* Into the clip. */
    double reposed_at; /* Seconds of game time. */
    bool is_stale;     /* The pose needs working out, even if the time is the same. */
    bool is_reposed;   /* Systems have a say in it. */
} SkPlayback;

typedef struct SkMeshItem {
    SkItem item;
    SkAssetLink file;
    const SkPose *pose;   /* Its playback's or a shared one; NULL while there is no model. */
    SkPlayback *playback; /* May be NULL. */
    const SkClip *clip;
    SkDrawId *draws; /* One for each part of the model. */
    uint32_t draw_count;
} SkMeshItem;

/* The pose of a mesh whose file has loaded, as it stands: this does no work that was put off. */
const SkPose *sk_mesh_loaded_pose(SkWorld *world, SkId mesh);

/* playbacks.c */

typedef struct SkRestPose {
    SkPose pose;
    size_t holders;
} SkRestPose;

/* The mesh system's state. */
typedef struct SkMeshPoses {
    SK_ARRAY(SkRestPose *) rests;
    SK_ARRAY(SkPlayback *) playbacks;
    SK_ARRAY(SkPlayback *) due; /* Scratch: those that are being posed. */
} SkMeshPoses;

/* Gives an item that has no pose the shared one of its model. */
void sk_mesh_hold_rest_pose(SkWorld *world, SkMeshItem *item, const SkModel *model);
/* Gives an item that has a pose a playback, if it has none. */
SkPlayback *sk_mesh_playback(SkWorld *world, SkMeshItem *item);
/* Leaves the item with no pose. Its model may be gone already. */
void sk_mesh_drop_pose(SkWorld *world, SkMeshItem *item);
void sk_mesh_poses_release(void *state);

void sk_playbacks_step(SkWorld *world);
void sk_playbacks_animate(SkWorld *world);
void sk_playbacks_restart(SkWorld *world);
/* Has the next query look at the playbacks again. */
void sk_playbacks_touch(SkWorld *world);
bool sk_playback_is_moving(const SkPlayback *playback);

/* The clip that a mesh's `clip` names: by name, or else by its number from 1. May be NULL. */
const SkClip *sk_model_named_clip(const SkModel *model, const char *name);
/* Where a clip is after `played` steps at a speed of 1. Backwards, it starts from its end. */
float sk_played_clip_time(const SkClip *clip, double played, float speed, bool loops);
