#include "particles/surface.h"

void sk_surface_release(SkSurface *surface)
{
    SK_RELEASE(&surface->triangles);
}

void sk_surface_add(SkSurface *surface, const SkModelMesh *mesh, const vec3s *positions,
                    bool is_mirrored)
{
    double total = surface->triangles.count > 0 ? SK_LAST(&surface->triangles).area_so_far : 0;
    for (uint32_t i = 0; i + 2 < mesh->lods[0].index_count; i += 3) {
        const uint32_t *corners = &mesh->indices[i];
        SkSurfaceTriangle triangle = {.corner = positions[corners[0]]};
        triangle.sides[is_mirrored] = glms_vec3_sub(positions[corners[1]], triangle.corner);
        triangle.sides[!is_mirrored] = glms_vec3_sub(positions[corners[2]], triangle.corner);
        float area = glms_vec3_norm(glms_vec3_cross(triangle.sides[0], triangle.sides[1])) / 2;
        if (!isnormal(area))
            continue;
        total += area;
        triangle.area_so_far = total;
        SK_PUSH(&surface->triangles, triangle);
    }
}

vec3s sk_surface_sample(const SkSurface *surface, SkRandom *random, vec3s *normal)
{
    const SkSurfaceTriangle *triangles = surface->triangles.items;
    size_t low = 0;
    size_t high = surface->triangles.count - 1;
    double area = sk_random_float(random) * triangles[high].area_so_far;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (triangles[middle].area_so_far <= area)
            low = middle + 1;
        else
            high = middle;
    }
    const SkSurfaceTriangle *triangle = &triangles[low];
    float u = sk_random_float(random);
    float v = sk_random_float(random);
    if (u + v > 1) { /* The other half of the parallelogram folds onto the triangle. */
        u = 1 - u;
        v = 1 - v;
    }
    vec3s cross = glms_vec3_cross(triangle->sides[0], triangle->sides[1]);
    *normal = glms_vec3_divs(cross, glms_vec3_norm(cross));
    return glms_vec3_muladds(triangle->sides[1], v,
                             glms_vec3_muladds(triangle->sides[0], u, triangle->corner));
}
