/* How a kind of object comes alive in the world. A new kind is one file that defines an SkSystem,
 * and one line in systems.c. shapes.c is a short example.
 *
 * The world keeps an item for each object of the system's target: a struct of the system's own that
 * starts with an SkItem, zeroed at first. Items move in memory when others come and go. */
#pragma once

#include "game/world.h"

typedef struct SkItem {
    SkId id;
    SkId uses; /* An object, such as a material, whose every change calls for `place` again. */
} SkItem;

/* Any function may be NULL. All but `refresh`, `release` and `animate` may use the world's queries. */
typedef struct SkSystem {
    const SkTarget *target;
    size_t item_size; /* 0 stands for a bare SkItem. */
    bool uses_assets; /* `refresh` is also called whenever any load ends. */

    /* The object is new, or some of its own values have changed (for a node, other than the common
     * rows). Returns whether that matters to `place` and to the items that use this one. */
    bool (*refresh)(SkWorld *world, void *item);
    /* The object is gone from the scene, or the world is ending. */
    void (*release)(SkWorld *world, void *item);
    void (*check)(SkWorld *world, void *item, SkReport *report);

    /* Before transforms are worked out: poses every item for sk_world_time. */
    void (*animate)(SkWorld *world);
    /* Runs one step of every item. Systems step in the order of systems.c. */
    void (*step)(SkWorld *world);
    /* Back to step 0. */
    void (*reset)(SkWorld *world, void *item);
    /* The node is new, or an edit or a reset has put it somewhere else. */
    void (*teleport)(SkWorld *world, void *item);
    /* Whether the item, which is shown, would look different after a step. */
    bool (*is_moving)(SkWorld *world, void *item);

    /* Updates the item's lasting draws, after a refresh, a move or a change of its draw flags. */
    void (*place)(SkWorld *world, void *item, SkDrawList *list);
    /* Adds every item's part of this frame to the list's lights, particles, levels and post layers,
     * which start empty, or sets its atmosphere or rooms. It is called even with no items. */
    void (*collect)(SkWorld *world, SkDrawList *list);

    SkBounds (*bounds)(SkWorld *world, void *item);
    /* Sets the distance and normal of a hit that is nearer than hit->distance, if there is one. */
    bool (*cast_ray)(SkWorld *world, void *item, SkRay ray, SkHit *hit);
} SkSystem;

/* Ends with NULL. */
extern const SkSystem *const sk_systems[];

/* The system's items, packed, in no particular order. */
void *sk_world_items(SkWorld *world, const SkSystem *system, size_t *count);
/* NULL unless the id names a live object of the system's target. */
void *sk_world_item(SkWorld *world, const SkSystem *system, SkId id);
/* SK_DRAW_HIDDEN and SK_DRAW_OUTLINED, as they apply to the object. */
uint32_t sk_world_draw_flags(SkWorld *world, SkId id);
/* Takes a draw out of the list, if the id is not 0, and zeroes the id. */
void sk_world_remove_draw(SkWorld *world, SkDrawId *draw);

/* An item's hold on a file. Zeroed is none. */
typedef struct SkAssetLink {
    SkAsset *asset; /* NULL for no path. */
    char *path;
    uint64_t revision;
} SkAssetLink;

/* For `refresh`: points the link at a path, which may be NULL, and loads it in the world's way. True
 * if its data is not what it was at the last call; the old data must not be touched again. */
bool sk_asset_link_update(SkAssetLink *link, SkWorld *world, const SkAssetKind *kind,
                          const char *path);
void sk_asset_link_release(SkAssetLink *link);
/* NULL for no path, and while loading. After a failure, the kind's placeholder if it has one. */
const void *sk_asset_link_data(const SkAssetLink *link);
/* For `check`: adds the file's problems, at the line that set the object's parameter. */
void sk_asset_link_report(const SkAssetLink *link, SkWorld *world, SkId id, const char *parameter,
                          SkReport *report);
