/* What the parts of the reader (asset/assimp/link.h) share. */
#pragma once

#include "asset/assimp/link.h"
#include "asset/model_build.h"
#include "core/name_map.h"

#include <assimp/scene.h>

/* The origin of one of the model's nodes. assimp spells out FBX pivots as a chain of helper nodes
 * above the real one, and ours stands for the whole chain. */
typedef struct SkNodeSource {
    const struct aiNode *node; /* NULL for one that only aims a light or a camera. */
    uint32_t helper_count;
    mat4s aim; /* Applied last: turns -Z to where its light or camera points. */
} SkNodeSource;

typedef struct SkAssimp {
    SkLink host;
    const struct aiScene *scene;
    const char *stem; /* Of the file's name. */
    bool has_linear_colors;
    SkModel *model;
    SK_ARRAY(SkNodeSource) sources;
    SkNameMap nodes_by_name; /* By assimp's names; the first of each. */
    uint32_t *mesh_indices;  /* For each of assimp's meshes; SK_NO_INDEX if it has no triangles. */
    size_t spent;            /* For sk_model_charge. */
    SkError *err;
} SkAssimp;

void sk_assimp_report(SkAssimp *reader, SkSeverity severity, const char *format, ...) SK_PRINTF(3);
/* Whether assimp made the node up. */
bool sk_assimp_is_helper(const char *name);
mat4s sk_assimp_matrix(const struct aiMatrix4x4 *matrix);

static inline vec3s sk_assimp_vector(struct aiVector3D vector)
{
    return (vec3s){{vector.x, vector.y, vector.z}};
}

/* In this order. */
bool sk_assimp_read_nodes(SkAssimp *reader);
void sk_assimp_read_lights_and_cameras(SkAssimp *reader);
void sk_assimp_read_materials(SkAssimp *reader);
bool sk_assimp_read_meshes(SkAssimp *reader);
bool sk_assimp_read_parts(SkAssimp *reader);
bool sk_assimp_read_clips(SkAssimp *reader);
