/* A running instance of a scene: a private copy of it, under the same ids, with poses and
 * particles. The player, the editor and the command line all step the same world.
 *
 * Work is put off until an answer needs it, so the queries take no const, and what they return is
 * always up to date with every change, step and finished load. Pointers are borrowed until the next
 * of those. An id that names nothing gives none, NULL, empty bounds or the identity. */
#pragma once

#include "asset/cache.h"
#include "core/jobs.h"
#include "core/log.h"
#include "render/camera.h"
#include "render/draw_list.h"
#include "scene/change.h"
#include "scene/pose.h"

#define SK_STEPS_PER_SECOND 60
#define SK_STEP_SECONDS (1.0F / SK_STEPS_PER_SECOND)

typedef struct SkWorld SkWorld;
typedef struct SkWorldWatch SkWorldWatch;

typedef enum SkWorldMode {
    SK_WORLD_PLAYING,
    SK_WORLD_EDITING, /* The preview switches and the nodes' editor flags apply. */
} SkWorldMode;

typedef struct SkWorldDef {
    SkAssets *assets; /* Borrowed. Paths are looked up from the folder of sk_scene_file. */
    SkJobs *jobs;     /* Borrowed; NULL does all the work on the caller's thread. */
    SkWorldMode mode;
    /* Files are requested and not waited for; each shows once sk_assets_update has taken it in. */
    bool loads_in_background;
    /* Borrowed: where scripts keep their store while playing. With NULL it is in memory alone. */
    const char *settings_folder;
    /* Borrowed. sk_world_messages are moved to it as it steps; with NULL they stay. */
    SkLog *log;
} SkWorldDef;

/* Copies the scene. */
SkWorld *sk_world_create(const SkScene *scene, const SkWorldDef *def);
/* Takes the scene over instead, for a caller who has no more use for it. */
SkWorld *sk_world_adopt(SkScene *scene, const SkWorldDef *def);
/* Accepts NULL. */
void sk_world_destroy(SkWorld *world);
/* Starts again at step 0 from a fresh copy: after playing, or when the scene's file has moved. The
 * mode and the preview stay, and so do the editor flags of the ids that the scene has. */
void sk_world_reload(SkWorld *world, const SkScene *scene);

/* The private copy, which holds running values (game/system.h) in place of authored ones. The
 * world follows what is done to it. */
SkScene *sk_world_scene(SkWorld *world);
/* Repeats a change of the source scene, at the cost of what it touches; clips and particles run on.
 * To follow the source:  sk_scene_listen(source, sk_world_mirror, world). */
void sk_world_mirror(const SkScene *source, const SkChange *change, void *world);
/* Starts loading what the scene names. Any query does so too. */
void sk_world_request_assets(SkWorld *world);
/* Waits for all that it names, and for what that names in turn. */
void sk_world_finish_loading(SkWorld *world);
/* Does the work put off, as every query does: for reading running values from the scene. */
void sk_world_settle(SkWorld *world);
/* Adds a warning for each file, bone and clip that is missing or damaged. What is still loading is
 * not judged. */
void sk_world_check(SkWorld *world, SkReport *report);
/* What went wrong while running. A note with no file is a line that a script printed. */
SkReport *sk_world_messages(SkWorld *world);
/* May be NULL, which sk_log accepts. */
SkLog *sk_world_log(const SkWorld *world);
/* Moves the messages to the log, if there is one. A step does so after each system. */
void sk_world_flush_messages(SkWorld *world, SkSubsystem subsystem);
/* Whether the game has gone on to another scene, which a reset undoes. */
bool sk_world_has_changed_scene(const SkWorld *world);

/* Time. */

void sk_world_step(SkWorld *world);
/* Back to step 0, with the scene as it is now, less its running values and what the game did. */
void sk_world_reset(SkWorld *world);
uint64_t sk_world_step_count(const SkWorld *world);
/* The steps nearest to a time. */
uint64_t sk_steps_in(double seconds);

/* Asked before each step of a seek; true stops it. */
typedef bool SkCancelFn(void *user);
/* Leaves the world exactly as running from the start to `step` would, replaying if it must. False
 * if `cancel`, which may be NULL, stopped it on the way; calling again goes on from there. */
bool sk_world_seek(SkWorld *world, uint64_t step, SkCancelFn *cancel, void *user);
/* False once an edit, a load or a preview switch has come since step 0: the world then runs on from
 * where it was, which a fresh run would not repeat. The next seek replays. */
bool sk_world_is_exact(const SkWorld *world);
/* Whether a step would change the picture. If not, an editor may rest. */
bool sk_world_is_moving(SkWorld *world);

/* Shows a moment between the step before (0) and the last one (1): the queries and the draw list
 * all answer for it. It never changes what later steps do, and each step sets it back to 1. */
void sk_world_set_blend(SkWorld *world, float blend);
/* The seconds of game time at the moment shown. */
double sk_world_time(const SkWorld *world);

/* Editing. */

/* Zeroed shows everything. */
typedef struct SkPreview {
    bool rest_pose;
    bool no_particles;
    bool simulates;   /* Physics, AI and scripts run too, as they do when playing. */
    bool stage_light; /* The default sun shines beside the scene's own lights. */
} SkPreview;

void sk_world_set_mode(SkWorld *world, SkWorldMode mode);
SkWorldMode sk_world_mode(const SkWorld *world);
void sk_world_set_preview(SkWorld *world, SkPreview preview);
/* The switches in effect: while playing, only `simulates` is on. */
SkPreview sk_world_preview(const SkWorld *world);

/* Each also covers what is under the node, as `visible` does. A delete forgets them. */
typedef enum SkEditorFlag {
    SK_EDITOR_HIDDEN = 1 << 0,
    SK_EDITOR_OUTLINED = 1 << 1,
} SkEditorFlag;

void sk_world_set_flag(SkWorld *world, SkId id, SkEditorFlag flag, bool on);
/* Neither it nor a node above it is invisible or hidden. */
bool sk_world_is_shown(SkWorld *world, SkId id);

/* Where things are. */

/* With the node's own scale, even where that is a size. */
mat4s sk_world_matrix(SkWorld *world, SkId id);
/* The same, taken apart. The rotation holds even for a size of zero. */
SkTransform sk_world_transform(SkWorld *world, SkId id);
/* The space in which the node has its position: its parent's, or its bone's. */
mat4s sk_world_parent_space(SkWorld *world, SkId id);

/* Around what the object itself draws, shown or not; empty for an actor, a light or a camera. A
 * skinned mesh's are loose, and an emitter's are where its particles may be expected. */
SkBounds sk_world_bounds(SkWorld *world, SkId id);
/* Around an object and all that is shown under it. Those that draw nothing count as points. */
SkBounds sk_world_tree_bounds(SkWorld *world, SkId id);
/* Around all that is drawn; failing that, around the nodes; empty for an empty scene. */
SkBounds sk_world_scene_bounds(SkWorld *world);

typedef struct SkHit {
    SkId object;    /* A shape, a mesh or an import. */
    float distance; /* In lengths of the ray's direction. */
    vec3s position;
    vec3s normal; /* Of unit length, on the side that the ray came from. */
} SkHit;

typedef bool SkAcceptFn(void *user, SkId id);
/* The nearest surface that is shown, as posed. `accept` may be NULL. */
bool sk_world_cast_ray(SkWorld *world, SkRay ray, SkAcceptFn *accept, void *user, SkHit *hit);

/* Meshes and bones. A bone is an index into the model's nodes. */

/* It lists the bones and the clips. NULL unless `mesh` is a mesh whose file has loaded. */
const SkModel *sk_world_model(SkWorld *world, SkId mesh);
/* The clip that the mesh's `clip` names, or NULL. */
const SkClip *sk_world_clip(SkWorld *world, SkId mesh);
/* In the world, scale included. */
mat4s sk_world_bone_matrix(SkWorld *world, SkId mesh, uint32_t bone);
/* Around the posed vertices; it visits them all. */
SkBounds sk_world_exact_bounds(SkWorld *world, SkId mesh);

typedef struct SkBone {
    SkId mesh;
    uint32_t index;
    const char *name;
} SkBone;

typedef SK_ARRAY(SkBone) SkBoneList;

/* The bone that a node rides. Its mesh is none if the node names no bone, or a missing one. */
SkBone sk_world_ridden_bone(SkWorld *world, SkId id);
/* Appends the bones that a child of `parent` could name, each name once. */
void sk_world_list_bones(SkWorld *world, SkId parent, SkBoneList *bones);
/* Bones at the moment shown, for scene/pose.h and the sk calls, on the copy or on a source scene
 * that the world follows. Asking about a model that is still loading waits for it. Where there is
 * no world, see game/start_poses.h. */
SkPoses sk_world_poses(SkWorld *world);

/* Emitters. */

size_t sk_world_particle_count(SkWorld *world, SkId emitter);
/* The emitter's own position if it has no particles. */
vec3s sk_world_particle_centre(SkWorld *world, SkId emitter);

/* Drawing. */

/* The camera that a clip has cut to, else the first with `is_active`, else the first, else none. */
SkId sk_world_active_camera(SkWorld *world);
SkView sk_world_camera_view(SkWorld *world, SkId camera);
/* The bounds from the front, right and above. `aspect` is width over height. */
SkView sk_framing_view(SkBounds bounds, float fov, float aspect);

/* The world's own list, brought up to date. It lasts as long as the world. */
SkDrawList *sk_world_draw_list(SkWorld *world);
