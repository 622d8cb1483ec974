/* The edits behind menus, drags and drops. Each is one undo step, and selects what it makes. A
 * refusal changes nothing, and `err` says why. */
#pragma once

#include "editor/model/editor.h"

/* Where a new node goes. */
typedef struct EdPlacement {
    SkId parent;      /* None: at the top. */
    const char *bone; /* May be NULL. */
    bool has_point;   /* Otherwise it sits on its parent, or at the top on the spawn point. */
    vec3s point;      /* In the world. A shape rests on it. */
} EdPlacement;

/* The world point in the middle of the view, where new top-level nodes appear. */
typedef vec3s EdSpawnPointFn(void *user);
void ed_set_spawn_point_source(EdEditor *editor, EdSpawnPointFn *source, void *user);

/* Adds a target with values that show at once, and a name that no other object has. `preset` is
 * a target's name or one of presets.c, such as "sphere" or "smoke"; each has the action
 * "add.PRESET". With no placement it goes under the primary if that can carry it, else beside it.
 * Gives none on failure. */
SkId ed_add(EdEditor *editor, const char *preset, const EdPlacement *placement, SkError *err);
/* Adds a mesh for a model, an instance for a prefab or an import for a level. `path` is an asset's,
 * or absolute; a file from outside the project is copied in first, with those that it needs. */
SkId ed_place_asset(EdEditor *editor, const char *path, const EdPlacement *placement, SkError *err);
/* Whether ed_place_asset takes files of this name. */
bool ed_can_place_asset(const char *path);
/* Gives a shape or a mesh a material that shows this image, as when one is dropped on it. */
bool ed_apply_image(EdEditor *editor, SkId id, const char *path, SkError *err);

bool ed_rename(EdEditor *editor, SkId id, const char *name, SkError *err);

/* These act on the selection. */

bool ed_delete(EdEditor *editor, SkError *err);
bool ed_duplicate(EdEditor *editor, SkError *err);
/* The same inside a gesture that the caller has begun, such as an Alt-drag. */
bool ed_duplicate_in_gesture(EdEditor *editor, SkError *err);
/* Puts the nodes under a new actor at their centre. */
bool ed_group(EdEditor *editor, SkError *err);
/* Replaces actors by their children. */
bool ed_ungroup(EdEditor *editor, SkError *err);

/* Moves the nodes to a place in the tree, keeping their order and world poses; or objects of one
 * stack to a place in it. `place.previous` may be one of them. */
bool ed_reparent(EdEditor *editor, SkPlace place, SkError *err);
bool ed_can_reparent(EdEditor *editor, SkId parent);
/* Hangs the nodes on a bone of `parent`, a mesh or an actor that has one. They snap to the bone
 * unless they keep their world pose. A NULL bone takes them off theirs. */
bool ed_attach(EdEditor *editor, SkId parent, const char *bone, bool keeps_pose, SkError *err);

/* Through the host's clipboard, as an sk script. Pasted nodes go after the primary, or with
 * `as_children` under it. */
bool ed_copy(EdEditor *editor, SkError *err);
bool ed_cut(EdEditor *editor, SkError *err);
bool ed_paste(EdEditor *editor, bool as_children, SkError *err);

/* The icon for an object: its shape's type, "prefab", or its target's name. */
const char *ed_object_icon(const SkScene *scene, SkId id);
