/* The one stream of changes to a scene. Undo, the running world and the panels all listen to it. */
#pragma once

#include "scene/buffer.h"

typedef enum SkChangeKind {
    /* The object is there, with no children yet. After an undo or redo it already has values. */
    SK_CHANGE_CREATE,
    /* The object is gone; those under it went first, each with its own change. */
    SK_CHANGE_DELETE,
    SK_CHANGE_SET, /* Never of `parent`, which is a move. */
    SK_CHANGE_MOVE,
    SK_CHANGE_KEY,   /* A new object took its lasting key, and so maybe a new name. */
    SK_CHANGE_PATCH, /* Of a buffer that the object names: see scene/buffer.h. */
} SkChangeKind;

typedef struct SkChange {
    SkChangeKind kind;
    /* It follows from another change, as a prefab's parts do, so history leaves it out. */
    bool is_derived;
    SkId object;
    const SkProperty *property; /* For a set. */
    union {
        struct {
            SkValue before, after; /* For a set. */
        };
        struct {
            SkPlace from; /* For a delete or a move. */
            SkPlace to;   /* For a create or a move. */
        };
        SkPatch patch;
    };
} SkChange;

/* Called once the change is made, in the order of listening. It must not change the scene. */
typedef void SkChangeFn(const SkScene *scene, const SkChange *change, void *user);

void sk_scene_listen(SkScene *scene, SkChangeFn *listener, void *user);
void sk_scene_unlisten(SkScene *scene, SkChangeFn *listener, void *user);

/* Repeats in a clone the change that `source` has just made, derived ones included. The clone's own
 * listeners hear it. */
void sk_scene_mirror(SkScene *clone, const SkScene *source, const SkChange *change);
