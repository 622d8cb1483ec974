/* A model at one moment of a clip: where its nodes are, and the matrices that skin it. All of it is
 * in the space of whatever shows the model. */
#pragma once

#include "asset/model.h"

/* What it takes to draw one of the model's parts. */
typedef struct SkPosedPart {
    const mat4s *matrix;  /* Its node's; NULL if it is skinned. */
    const mat4s *joints;  /* Its skin's matrices; NULL if it is rigid. */
    const float *weights; /* For its morph targets; NULL if it has none. */
    uint32_t joint_count;
    SkBounds bounds; /* Holds every posed vertex, with some slack. */
} SkPosedPart;

/* The arrays stay where they are until the pose is released. */
typedef struct SkPose {
    const SkModel *model; /* Borrowed. */
    const SkClip *clip;   /* The last one sampled. */
    SkTransform *locals;  /* For each node. */
    mat4s *matrices;      /* For each node. */
    mat4s *joints;        /* The skin matrices of one skin after another. */
    float *weights;
    bool *is_pinned;   /* For each node: its matrix was given, and its local does not count. */
    uint32_t *cursors; /* For each channel of the clip. */
    SkPosedPart *parts;
} SkPose;

/* The rest pose, solved. */
void sk_pose_init(SkPose *pose, const SkModel *model);
/* Accepts a zeroed pose. */
void sk_pose_release(SkPose *pose);

/* Puts every local and weight at rest, and unpins every node. */
void sk_pose_rest(SkPose *pose);
/* Sets the locals and weights that the clip drives. On a change of clip, and for NULL, the others
 * go to rest. */
void sk_pose_sample(SkPose *pose, const SkClip *clip, float time);
/* Moves what the clip drives towards it, by a weight from 0 to 1. `mask` is NULL, or has a further
 * factor for each node. Call sk_pose_rest before sampling a pose that has been blended. */
void sk_pose_blend(SkPose *pose, const SkClip *clip, float time, float weight, const float *mask);
/* Holds a node at this matrix until sk_pose_rest. The nodes under it follow. */
void sk_pose_pin(SkPose *pose, uint32_t node, mat4s matrix);
/* Works out the matrices, skins and bounds from the locals and weights. */
void sk_pose_solve(SkPose *pose);

/* One part's posed vertices, after `world`. The caller frees them. */
vec3s *sk_pose_part_vertices(const SkPose *pose, uint32_t part, mat4s world);
/* The exact box around the posed vertices, after `world`. It visits every vertex. */
SkBounds sk_pose_exact_bounds(const SkPose *pose, mat4s world);

/* Finds the nearest posed triangle, after `world`, that is nearer than `distance`, and sets that.
 * The normal has unit length, and is on the side that the ray came from. */
bool sk_pose_cast_ray(const SkPose *pose, mat4s world, SkRay ray, float *distance, vec3s *normal);
/* The same for a mesh that has no pose. */
bool sk_mesh_cast_ray(const SkModelMesh *mesh, mat4s world, SkRay ray, float *distance,
                      vec3s *normal);
