/* How a kind of object comes alive in the world. A new kind is one file that defines an SkSystem,
 * and one line in systems.c. shapes.c is a short example. Several systems may share a target.
 *
 * The world keeps an item for each object of the system's target: a struct of the system's own that
 * starts with an SkItem, zeroed at first. Items move in memory when others come and go. */
#pragma once

#include "anim/pose.h"
#include "game/world.h"

typedef struct SkItem {
    SkId id;
    SkId uses; /* An object, such as a material, whose every change calls for `place` again. */
} SkItem;

/* The parts of a step, in order. Transforms have no phase: a query gives them as they follow from
 * all that has run so far, so physics reads this step's clips, and emitters this step's physics. */
typedef enum SkPhase {
    SK_PHASE_DECISIONS, /* Input and AI. */
    SK_PHASE_SCRIPTS,
    SK_PHASE_REACTIONS,
    SK_PHASE_CURVES, /* The clock moves on just before this one. */
    SK_PHASE_CLIPS,
    SK_PHASE_PHYSICS,
    SK_PHASE_RAGDOLLS,
    SK_PHASE_EFFECTS,
    SK_PHASE_AUDIO,
    SK_PHASE_COUNT,
} SkPhase;

/* Any function may be NULL. All but `refresh`, `release`, `release_state`, `animate` and `pose`
 * may use the world's queries; so may `step`, unless the system has an `animate`. */
typedef struct SkSystem {
    /* NULL for a system with no items, whose `check` and `is_moving` are called once, with NULL. */
    const SkTarget *target;
    size_t item_size;      /* 0 stands for a bare SkItem. */
    size_t state_size;     /* Of one struct for the whole system, zeroed at first. */
    bool uses_assets;      /* `refresh` is also called whenever any load ends. */
    SkPhase phase;         /* Within a phase, systems run in the order of systems.c. */
    bool is_simulation;    /* It does not step while an editor only previews. */
    bool is_authority;     /* It does not step on a client, which is told the outcome. */
    bool is_local;         /* What its step does on a server is not told to the clients. */
    SkSubsystem subsystem; /* Of what its step adds to sk_world_messages. */

    /* The object is new, or some of its own values have changed (for a node, other than the common
     * rows). Returns whether that matters to `place` and to the items that use this one. */
    bool (*refresh)(SkWorld *world, void *item);
    /* The object is gone from the scene, or the world is ending. */
    void (*release)(SkWorld *world, void *item);
    /* After the last item's release. */
    void (*release_state)(void *state);
    void (*check)(SkWorld *world, void *item, SkReport *report);

    /* Runs one step of every item. A system that has a target and no items is passed over. */
    void (*step)(SkWorld *world);
    /* Before transforms are worked out: shows every item at sk_world_time, which may lie between
     * two steps. It may be called any number of times for one moment, or not at all. */
    void (*animate)(SkWorld *world);
    /* Alters the pose of a mesh that was given to sk_world_repose, after its clip is sampled and
     * before it is solved: see sk_pose_blend and sk_pose_pin. */
    void (*pose)(SkWorld *world, SkId mesh, SkPose *pose);
    /* Back to step 0: first `restart`, then `reset` for each item. */
    void (*restart)(SkWorld *world);
    void (*reset)(SkWorld *world, void *item);
    /* The node is new, or a change to the scene or a reset has put it somewhere else. */
    void (*teleport)(SkWorld *world, void *item);
    /* Whether the item, which is shown, would look different after a step. */
    bool (*is_moving)(SkWorld *world, void *item);

    /* For an item that depends on more objects than its `uses`. */
    const SkIdList *(*also_uses)(const void *item);
    /* Updates the item's lasting draws, after a refresh, a move or a change of its draw flags. */
    void (*place)(SkWorld *world, void *item, SkDrawList *list);
    /* Adds every item's part of this frame to the list's lights, particles, levels and post layers,
     * which start empty, or sets its atmosphere or rooms. It is called even with no items. */
    void (*collect)(SkWorld *world, SkDrawList *list);

    SkBounds (*bounds)(SkWorld *world, void *item);
    /* Sets the distance and normal of a hit that is nearer than hit->distance, if there is one. */
    bool (*cast_ray)(SkWorld *world, void *item, SkRay ray, SkHit *hit);
} SkSystem;

/* Ends with NULL. At most 64. */
extern const SkSystem *const sk_systems[];

/* The system's items, packed, in no particular order. */
void *sk_world_items(SkWorld *world, const SkSystem *system, size_t *count);
/* NULL unless the id names a live object of the system's target. */
void *sk_world_item(SkWorld *world, const SkSystem *system, SkId id);
/* It stays where it is until sk_world_reload. */
void *sk_world_state(SkWorld *world, const SkSystem *system);
SkAssets *sk_world_assets(SkWorld *world);
/* May be NULL, which sk_jobs_run accepts. */
SkJobs *sk_world_jobs(SkWorld *world);
/* Whether a step is under way, so that a change comes from the game and not from the author. */
bool sk_world_is_stepping(const SkWorld *world);
/* As given to sk_world_set_blend. */
float sk_world_blend(const SkWorld *world);

/* SK_DRAW_HIDDEN and SK_DRAW_OUTLINED, as they apply to the object. */
uint32_t sk_world_draw_flags(SkWorld *world, SkId id);
/* For `place`: adds the draw if its id is 0, and otherwise replaces it. */
void sk_world_put_draw(SkWorld *world, SkDrawId *id, const SkDraw *draw);
/* Takes a draw out of the list, if the id is not 0, and zeroes the id. */
void sk_world_remove_draw(SkWorld *world, SkDrawId *draw);

/* NULL unless what the game saves should outlast the run. */
const char *sk_world_settings_folder(const SkWorld *world);

/* Call it before a step adds, deletes, moves or sets anything in the world's scene, which becomes
 * loose (scene/loose.h). A reset then makes every item anew, between `restart` and `reset`. */
void sk_world_begin_changes(SkWorld *world);
/* For `step`: deletes every object and adds those of `next`, which it destroys. Time runs on. */
bool sk_world_change_scene(SkWorld *world, SkScene *next, SkError *err);

/* Running values. They stand in the world's scene in place of the authored ones, which a reset
 * brings back. They are not changes: nothing is checked, and no listener hears of them. */

/* For a row of numbers, a colour, flags, an integer or a choice. The value must be in range. One
 * that is written in `step` is not interpolated; one written in `animate` needs no interpolation.
 */
void sk_world_set_running(SkWorld *world, SkId id, const SkProperty *property, SkValue value);
/* Brings the authored value back now. */
void sk_world_clear_running(SkWorld *world, SkId id, const SkProperty *property);
/* For `step`: sets a node's running position and rotation so that it has these in the world. Frames
 * between steps interpolate the move, and it is no teleport. */
void sk_world_move(SkWorld *world, SkId id, vec3s position, versors rotation);
/* From now until a reset, every system's `pose` has a say in this mesh. Call it again in a step
 * whenever what `pose` would do has changed. */
void sk_world_repose(SkWorld *world, SkId mesh);

/* An item's hold on a file. Zeroed is none. */
typedef struct SkAssetLink {
    SkAsset *asset; /* NULL for no path. */
    char *path;
    uint64_t revision;
} SkAssetLink;

/* For `refresh`: points the link at a path, which may be NULL, and loads it in the world's way.
 * True if its data is not what it was at the last call; the old data must not be touched again. */
bool sk_asset_link_update(SkAssetLink *link, SkWorld *world, const SkAssetKind *kind,
                          const char *path);
void sk_asset_link_release(SkAssetLink *link);
/* NULL for no path, and while loading. After a failure, the kind's placeholder if it has one. */
const void *sk_asset_link_data(const SkAssetLink *link);
/* For `check`: adds the file's problems, at the line that set the object's parameter. */
void sk_asset_link_report(const SkAssetLink *link, SkWorld *world, SkId id, const char *parameter,
                          SkReport *report);
