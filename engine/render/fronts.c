#include "render/fronts.h"

#include <string.h>

bool sk_fronts_init(SkFronts *fronts, const SkModelMesh *mesh, uint32_t lod)
{
    fronts->indices = mesh->indices + mesh->lods[lod].first_index;
    fronts->triangle_count = mesh->lods[lod].index_count / 3;
    if (mesh->vertex_count > SK_FRONTS_MOST || fronts->triangle_count > SK_FRONTS_MOST)
        return false;
    for (size_t i = 0; i < fronts->triangle_count; i++) {
        const uint32_t *corners = fronts->indices + 3 * i;
        vec3s first = mesh->positions[corners[0]];
        vec3s normal = glms_vec3_cross(glms_vec3_sub(mesh->positions[corners[1]], first),
                                       glms_vec3_sub(mesh->positions[corners[2]], first));
        fronts->planes[i] = glms_vec4(normal, -glms_vec3_dot(normal, first));
    }
    for (int i = 0; i < SK_FRONTS_KEPT; i++) {
        SkFront *front = &fronts->kept[i];
        front->triangles = front->vertex_count = front->index_count = 0;
    }
    return true;
}

static void fill_front(SkFront *front, const SkFronts *fronts, uint64_t triangles)
{
    uint8_t places[SK_FRONTS_MOST];
    memset(places, UINT8_MAX, sizeof places);
    front->triangles = triangles;
    front->vertex_count = front->index_count = 0;
    for (uint32_t i = 0; i < 3 * fronts->triangle_count; i++) {
        if (!(triangles >> i / 3 & 1))
            continue;
        uint32_t vertex = fronts->indices[i];
        if (places[vertex] == UINT8_MAX) {
            places[vertex] = (uint8_t)front->vertex_count;
            front->vertices[front->vertex_count++] = (uint8_t)vertex;
        }
        front->indices[front->index_count++] = places[vertex];
    }
}

const SkFront *sk_fronts_facing(SkFronts *fronts, vec4s eye)
{
    uint64_t triangles = 0;
    for (uint32_t i = 0; i < fronts->triangle_count; i++)
        triangles |= (uint64_t)(glms_vec4_dot(fronts->planes[i], eye) >= 0) << i;
    SkFront *front = &fronts->kept[(triangles * 0x9E3779B97F4A7C15ULL >> 32) % SK_FRONTS_KEPT];
    if (front->triangles != triangles)
        fill_front(front, fronts, triangles);
    return front;
}
