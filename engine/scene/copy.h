/* Copies of subtrees, within a scene or between two: duplicate, copy, paste and new prefabs. */
#pragma once

#include "scene/scene.h"

typedef struct SkCopy {
    const SkScene *source; /* May be the scene copied into. */
    /* Nodes, each with all that is under it, or other objects; none under another. NULL is
     * everything in the source. */
    const SkIdList *roots;
    SkPlace place;   /* Of the first node; the others follow it. They keep their own values. */
    bool keeps_keys; /* Otherwise each copy gets a random key, and keeps its name. */
    SkPathMapFn *map_path; /* May be NULL. */
    void *user;
} SkCopy;

/* References between the copied objects lead to the copies. Any other object that is no node, such
 * as a material, comes along unless the scene has it under the same key. An instance stays an
 * instance; a part of one becomes a plain object. Adds the roots' copies to `copies`, which may be
 * NULL. After a failure, cancel the transaction. */
bool sk_scene_copy(SkScene *scene, const SkCopy *copy, SkIdList *copies, SkError *err);
