#include "asset/mesh.h"

#include <stdlib.h>

const SkAttributeFormat sk_attribute_formats[SK_ATTRIBUTE_COUNT] = {
    [SK_ATTRIBUTE_POSITION] = {"position", SK_COMPONENT_FLOAT, 3, sizeof(vec3s)},
    [SK_ATTRIBUTE_NORMAL] = {"normal", SK_COMPONENT_FLOAT, 3, sizeof(vec3s)},
    [SK_ATTRIBUTE_TANGENT] = {"tangent", SK_COMPONENT_FLOAT, 4, sizeof(vec4s)},
    [SK_ATTRIBUTE_UV0] = {"uv0", SK_COMPONENT_FLOAT, 2, sizeof(vec2s)},
    [SK_ATTRIBUTE_UV1] = {"uv1", SK_COMPONENT_FLOAT, 2, sizeof(vec2s)},
    [SK_ATTRIBUTE_COLOR] = {"color", SK_COMPONENT_FLOAT, 4, sizeof(vec4s)},
    [SK_ATTRIBUTE_JOINTS] = {"joints", SK_COMPONENT_U16, 4, sizeof(SkVertexJoints)},
    [SK_ATTRIBUTE_WEIGHTS] = {"weights", SK_COMPONENT_FLOAT, 4, sizeof(vec4s)},
};

void sk_mesh_release(SkModelMesh *mesh)
{
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++)
        free(mesh->attributes[i]);
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        free(mesh->morphs[i].positions);
        free(mesh->morphs[i].normals);
    }
    free(mesh->morphs);
    free(mesh->indices);
    free(mesh->joint_bounds);
    *mesh = (SkModelMesh){0};
}

uint32_t sk_mesh_pick_lod(const SkModelMesh *mesh, float pixels_per_unit)
{
    uint32_t level = 0;
    while (level + 1 < mesh->lod_count && mesh->lods[level + 1].error * pixels_per_unit <= 1)
        level++;
    return level;
}
