/* What the parts of the glTF importer share. Nodes, skins and materials keep the file's indices. */
#pragma once

#include "asset/model_build.h"

#include <cgltf.h>

/* The meshes that one glTF mesh became: one for each primitive that has triangles. */
typedef struct SkGltfMeshRange {
    uint32_t first, count;
    uint32_t morph_count;
} SkGltfMeshRange;

typedef struct SkGltf {
    SkLoad *load;
    cgltf_data *data;
    SkModel *model;
    SkGltfMeshRange *mesh_ranges;
    size_t spent; /* For sk_model_charge. */
    SkError *err;
} SkGltf;

/* Loads the buffers, checks the views against them, and unpacks compressed views. */
bool sk_gltf_load_buffers(SkGltf *gltf);
/* The bytes of a "data:" URI. */
bool sk_gltf_decode_data_uri(const char *uri, SkText *out, SkError *err);
/* Any other URI as a path, which the caller frees. */
char *sk_gltf_uri_path(const char *uri);

/* A new array of `width` floats for each element, which the caller frees. Components that the
 * accessor lacks are 1, as a colour's alpha is. NULL if the accessor is damaged. */
float *sk_gltf_read_floats(SkGltf *gltf, const cgltf_accessor *accessor, size_t width);
uint32_t *sk_gltf_read_indices(SkGltf *gltf, const cgltf_accessor *accessor);

bool sk_gltf_read_materials(SkGltf *gltf);
bool sk_gltf_read_meshes(SkGltf *gltf);
bool sk_gltf_read_nodes(SkGltf *gltf);
bool sk_gltf_read_skins(SkGltf *gltf);
bool sk_gltf_read_clips(SkGltf *gltf);
