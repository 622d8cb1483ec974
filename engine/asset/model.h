/* A model as plain data, whatever file it came from. It never changes once loaded, every index in
 * it is in range, and every number is finite.
 *
 * With L(n) the local matrix of node n, its matrix in the space of whatever shows the model is
 *     M(n) = M(parent) * L(n), or root * L(n) for a node with no parent.
 * A part without a skin is drawn with M(node). One with a skin ignores its node, and joint j has
 * the skin matrix M(joints[j]) * inverse_binds[j]. */
#pragma once

#include "asset/image.h"
#include "asset/mesh.h"

#define SK_NO_INDEX UINT32_MAX

typedef enum SkWrap {
    SK_WRAP_REPEAT,
    SK_WRAP_CLAMP,
    SK_WRAP_MIRROR
} SkWrap;

typedef enum SkMapKind {
    SK_MAP_BASE_COLOR,  /* sRGB, with alpha. */
    SK_MAP_METAL_ROUGH, /* Linear: roughness in green, metal in blue. */
    SK_MAP_SPECULAR,    /* sRGB. */
    SK_MAP_NORMAL,      /* Linear, in tangent space. */
    SK_MAP_EMISSIVE,    /* sRGB. */
    SK_MAP_OCCLUSION,   /* Linear, in red. */
    SK_MAP_COUNT,
} SkMapKind;

/* A texture as a material uses it. It is read at offset + rotate(uv * tiling), where as in glTF
 * rotate(u, v) = (u cos + v sin, v cos - u sin). */
typedef struct SkTextureMap {
    const SkImage *image; /* NULL for no map. */
    uint32_t uv_set;      /* 0 or 1. */
    SkWrap wrap_u, wrap_v;
    bool is_nearest; /* Magnified as square pixels. */
    vec2s tiling;
    vec2s offset;
    float rotation; /* Degrees. */
} SkTextureMap;

typedef enum SkAlphaMode {
    SK_ALPHA_OPAQUE,
    SK_ALPHA_MASK,
    SK_ALPHA_BLEND
} SkAlphaMode;

enum {
    SK_GROUND_LAYERS = 4
};

/* Tiling textures, blended by a map of weights. Each is read at the first set of coordinates, with
 * its tiling and offset, and each has an image. */
typedef struct SkLayers {
    SkTextureMap weights; /* Red, green and blue are layers 1 to 3; layer 0 has what they leave. */
    SkTextureMap maps[SK_GROUND_LAYERS];
    vec4s colors[SK_GROUND_LAYERS]; /* Linear. Each multiplies its map. */
} SkLayers;

/* Colours are linear. Each map multiplies its factor. */
typedef struct SkModelMaterial {
    char *name;
    vec4s base_color;
    vec3s emissive; /* May exceed 1. */
    vec3s specular; /* Scales the 4% that a non-metal reflects; white by default. */
    float metallic;
    float roughness;
    float normal_scale;
    float occlusion_strength;
    SkAlphaMode alpha_mode;
    float alpha_cutoff;
    bool is_double_sided;
    bool is_unlit;
    SkTextureMap maps[SK_MAP_COUNT];
    const SkLayers *layers; /* For a terrain, in place of all those maps; otherwise NULL. */
} SkModelMaterial;

/* Every node is a bone that things can hang on. Parents come before their children. */
typedef struct SkModelNode {
    SkTransform rest;
    char *name;          /* Unique: node_N if it had none, NAME#N if it was taken. */
    uint32_t parent;     /* SK_NO_INDEX at the top. */
    uint32_t file_index; /* That N: its place in the source file. */
    bool is_joint;       /* Some skin uses it. */
    /* Its range of the model's morph weights: one for each morph target of its meshes. */
    uint32_t first_weight, weight_count;
} SkModelNode;

/* A mesh on a node: one draw. */
typedef struct SkModelPart {
    uint32_t node;
    uint32_t mesh;
    uint32_t skin; /* SK_NO_INDEX if rigid; otherwise the mesh has joints and weights. */
} SkModelPart;

typedef struct SkSkin {
    uint32_t *joints; /* Nodes. */
    mat4s *inverse_binds;
    uint32_t joint_count;
} SkSkin;

typedef enum SkChannelPath {
    SK_CHANNEL_POSITION, /* 3 floats. */
    SK_CHANNEL_ROTATION, /* x, y, z, w; of unit length unless the channel is cubic. */
    SK_CHANNEL_SCALE,    /* 3 floats. */
    SK_CHANNEL_WEIGHTS,  /* The node's weight_count floats. */
} SkChannelPath;

typedef enum SkInterpolation {
    SK_INTERPOLATE_STEP,
    SK_INTERPOLATE_LINEAR,
    SK_INTERPOLATE_CUBIC,
} SkInterpolation;

/* The keys of one property of one node. The first and last hold outside their times. */
typedef struct SkChannel {
    uint32_t node;
    SkChannelPath path;
    SkInterpolation interpolation;
    uint32_t width;     /* Floats in one value. */
    uint32_t key_count; /* At least 1. */
    float *times;       /* Seconds, strictly rising. */
    /* A value for each key; if cubic, three: in-tangent, value, out-tangent, as in glTF. */
    float *values;
} SkChannel;

typedef struct SkClip {
    char *name;     /* Unique; clip_N, counted from 1, if it had none. */
    float duration; /* The time of its last key, which may be 0. A clip starts at 0. */
    SkChannel *channels;
    uint32_t channel_count;
} SkClip;

typedef enum SkModelLightType {
    SK_MODEL_LIGHT_DIRECTIONAL,
    SK_MODEL_LIGHT_POINT,
    SK_MODEL_LIGHT_SPOT,
} SkModelLightType;

/* It shines along its node's -Z. */
typedef struct SkModelLight {
    uint32_t node;
    SkModelLightType type;
    vec3s color;                    /* Linear. */
    float intensity;                /* As a scene's light: 1 shows a surface in its own colour. */
    float range;                    /* Metres. */
    float inner_angle, outer_angle; /* A spot's half angles, in degrees. */
} SkModelLight;

/* It looks along its node's -Z with +Y up, unlike a scene's camera. */
typedef struct SkModelCamera {
    uint32_t node;
    float fov; /* Vertical, in degrees. */
    float near_plane, far_plane;
} SkModelCamera;

typedef struct SkModelTexture {
    char *name;
    const SkImage *image; /* Held by the model. */
} SkModelTexture;

typedef struct SkModel {
    mat4s root;      /* From the file's axes and unit to Z up and metres: a turn and a scale. */
    SkBounds bounds; /* Of the rest pose, with `root` applied; empty if there are no parts. */
    uint64_t triangle_count; /* Of all the parts, at level 0. */
    SkModelNode *nodes;
    SkModelPart *parts;
    SkModelMesh *meshes;
    SkModelMaterial *materials;
    SkModelTexture *textures; /* Every image that the materials point to. */
    SkSkin *skins;
    SkClip *clips;
    SkModelLight *lights;
    SkModelCamera *cameras;
    float *rest_weights; /* Morph weights. */
    uint32_t node_count, part_count, mesh_count, material_count, texture_count;
    uint32_t skin_count, clip_count, light_count, camera_count, weight_count;
} SkModel;

/* Accepts NULL. */
void sk_model_destroy(SkModel *model);
void sk_clip_release(SkClip *clip);
/* The length of its `values`. */
size_t sk_channel_float_count(const SkChannel *channel);

/* SK_NO_INDEX if there is none. An exact match wins over one in another letter case. */
uint32_t sk_model_find_node(const SkModel *model, const char *name);
uint32_t sk_model_find_clip(const SkModel *model, const char *name);
/* Fills `matrices` with M(n) for every node in the rest pose. */
void sk_model_rest_matrices(const SkModel *model, mat4s *matrices);

/* White, opaque, fairly rough and not metal, with no name and no maps. */
SkModelMaterial sk_material_default(void);
