/* Indexed triangles with one material. Front faces wind counter-clockwise; (0, 0) is the top left
 * of a texture, so an SkImage is uploaded as it lies. */
#pragma once

#include "core/maths.h"

#include <stddef.h>
#include <stdint.h>

#define SK_MAX_LODS 6
#define SK_JOINTS_PER_VERTEX 4

typedef enum SkAttribute {
    SK_ATTRIBUTE_POSITION,
    SK_ATTRIBUTE_NORMAL,
    SK_ATTRIBUTE_TANGENT,
    SK_ATTRIBUTE_UV0,
    SK_ATTRIBUTE_UV1,
    SK_ATTRIBUTE_COLOR,
    SK_ATTRIBUTE_JOINTS,
    SK_ATTRIBUTE_WEIGHTS,
    SK_ATTRIBUTE_COUNT,
} SkAttribute;

typedef enum SkComponentType {
    SK_COMPONENT_FLOAT,
    SK_COMPONENT_U16, /* Whole numbers, not fractions. */
} SkComponentType;

typedef struct SkAttributeFormat {
    const char *name; /* "position", "normal", "tangent", "uv0", "uv1", "color", ... */
    SkComponentType type;
    int components;
    size_t size; /* Bytes for one vertex. */
} SkAttributeFormat;

/* The vertex layout: a mesh has one tightly packed array for each row that it uses. */
extern const SkAttributeFormat sk_attribute_formats[SK_ATTRIBUTE_COUNT];

typedef struct SkVertexJoints {
    uint16_t index[SK_JOINTS_PER_VERTEX]; /* Into the skin's joints; valid even at weight 0. */
} SkVertexJoints;

/* Offsets for every vertex, which are multiplied by a weight and added before skinning. */
typedef struct SkMorphTarget {
    vec3s *positions;
    vec3s *normals; /* May be NULL. */
    SkBounds reach; /* Around those offsets of position. */
} SkMorphTarget;

/* One level of detail: a range of the indices. All levels share the vertices. */
typedef struct SkLod {
    uint32_t first_index;
    uint32_t index_count;
    float error; /* How far the surface strays from level 0, in the mesh's own units. */
} SkLod;

typedef struct SkModelMesh {
    uint64_t serial; /* See asset/serial.h. */
    uint32_t vertex_count;
    /* The same arrays by name and by SkAttribute. All but the first two may be NULL. */
    union {
        struct {
            vec3s *positions;
            vec3s *normals;
            /* Present with `uv0`. As in glTF, cross(normal, xyz) * w is the way
             * that the map's green points: up the image. */
            vec4s *tangents;
            vec2s *uv0;
            vec2s *uv1;
            vec4s *colors;          /* Linear RGBA; multiplies the base colour. */
            SkVertexJoints *joints; /* Present exactly when the weights are. */
            vec4s *weights;         /* They add up to 1. */
        };
        void *attributes[SK_ATTRIBUTE_COUNT];
    };
    uint32_t *indices;
    uint32_t index_count;    /* Of all the levels together. */
    SkLod lods[SK_MAX_LODS]; /* Finest first; level 0 starts at index 0. */
    uint32_t lod_count;      /* At least 1. */
    SkMorphTarget *morphs;
    uint32_t morph_count;
    uint32_t material; /* Into the model's materials; always valid. */
    SkBounds bounds;   /* Of the vertices, neither skinned nor morphed. */
    /* For each joint, the box around the vertices that it moves, at any morph weights from 0 to 1;
     * empty if there are none. The union of these boxes, each moved by its joint's skin matrix,
     * holds the posed mesh. */
    SkBounds *joint_bounds;
    uint32_t joint_count; /* No more than the joints of any skin that the mesh is used with. */
} SkModelMesh;

/* Frees the arrays, and leaves the mesh zeroed. */
void sk_mesh_release(SkModelMesh *mesh);

/* The coarsest level that strays by no more than a pixel. `pixels_per_unit` is the size on screen
 * of one of the mesh's own units, at its nearest point. */
uint32_t sk_mesh_pick_lod(const SkModelMesh *mesh, float pixels_per_unit);
