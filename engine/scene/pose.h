/* World transforms worked out on demand from authored values, and edits that keep them. Each costs
 * the node's depth; the running world has its own flat arrays. */
#pragma once

#include "scene/scene.h"

/* Gives a bone's matrix, scale included, in the space of the mesh node that shows the model (after
 * that node's own scale). False if the model has no such bone. */
typedef bool SkBonePoseFn(void *user, const SkScene *scene, SkId mesh, const char *bone,
                          mat4s *pose);

/* Wherever this is NULL or zeroed no bone is found, and a node on a missing bone sits on its
 * parent. */
typedef struct SkPoses {
    SkBonePoseFn *bone;
    void *user;
} SkPoses;

/* The mesh whose bone a child of `parent` would ride: the parent itself, else the first of its
 * children that has the bone, else the first below them. What rides a bone itself is passed over.
 */
SkId sk_scene_bone_owner(const SkScene *scene, const SkPoses *poses, SkId parent, const char *bone);

/* The space in which a child of `parent` (or none), on `bone` (or NULL), has its position. */
mat4s sk_scene_child_space(const SkScene *scene, const SkPoses *poses, SkId parent,
                           const char *bone, bool inherit_scale);
/* The same, for the place where the node is now. */
mat4s sk_scene_parent_space(const SkScene *scene, const SkPoses *poses, SkId id);
/* With the node's own scale, even where that is a size. */
mat4s sk_scene_world_matrix(const SkScene *scene, const SkPoses *poses, SkId id);

/* The same, taken apart. The rotation holds even for a size of zero. */
SkTransform sk_scene_world_transform(const SkScene *scene, const SkPoses *poses, SkId id);

/* Sets position, rotation and scale so that the node has this world matrix, as nearly as they can.
 * A value that is right to within rounding keeps its exact bits. */
bool sk_scene_set_world_matrix(SkScene *scene, const SkPoses *poses, SkId id, mat4s world,
                               SkError *err);

typedef struct SkReparent {
    SkPlace place;
    const char *bone; /* May be NULL. */
    const SkPoses *poses;
    SkReport *report; /* Hears of shear that could not be kept. May be NULL. */
} SkReparent;

/* Moves the node, keeping its world pose. */
bool sk_scene_reparent(SkScene *scene, SkId id, const SkReparent *move, SkError *err);
