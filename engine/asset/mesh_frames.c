/* Normals and tangents for meshes whose files give none. */
#include "asset/mesh_build.h"

#include "core/array.h"

/* Scaled first, so that neither a tiny nor a huge vector is lost in squaring. */
static vec3s unit_or(vec3s vector, vec3s fallback)
{
    float largest = glms_vec3_max(glms_vec3_abs(vector));
    if (!(largest > 1e-35f && largest < 1e38f))
        return fallback;
    vec3s scaled = glms_vec3_divs(vector, largest);
    return glms_vec3_divs(scaled, glms_vec3_norm(scaled));
}

static vec3s edge(const SkModelMesh *mesh, const uint32_t *triangle, int from, int to)
{
    return glms_vec3_sub(mesh->positions[triangle[to % 3]], mesh->positions[triangle[from % 3]]);
}

static vec3s face_normal(const SkModelMesh *mesh, const uint32_t *triangle)
{
    return unit_or(glms_vec3_cross(edge(mesh, triangle, 0, 1), edge(mesh, triangle, 0, 2)),
                   GLMS_ZUP);
}

void sk_mesh_mend_normals(SkModelMesh *mesh)
{
    if (!mesh->normals) {
        sk_mesh_gather(mesh, mesh->indices, mesh->index_count);
        for (uint32_t i = 0; i < mesh->index_count; i++)
            mesh->indices[i] = i;
        mesh->normals = SK_NEW(vec3s, mesh->vertex_count);
    }
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        vec3s *normal = &mesh->normals[mesh->indices[i]];
        if (fabsf(glms_vec3_norm2(*normal) - 1) > 1e-4f)
            *normal = unit_or(*normal, face_normal(mesh, &mesh->indices[i - i % 3]));
    }
}

static bool has_sound_tangents(const SkModelMesh *mesh)
{
    for (uint32_t i = 0; mesh->tangents && i < mesh->vertex_count; i++) {
        vec4s tangent = mesh->tangents[i];
        if (fabsf(glms_vec3_norm2(glms_vec3(tangent)) - 1) > 0.1f || fabsf(tangent.w) < 0.5f)
            return false;
    }
    return mesh->tangents != NULL;
}

/* The way that u grows across a triangle; w is its handedness, or 0 if its UVs have no area. */
static vec4s face_tangent(const SkModelMesh *mesh, const uint32_t *triangle)
{
    vec2s first = glms_vec2_sub(mesh->uv0[triangle[1]], mesh->uv0[triangle[0]]);
    vec2s second = glms_vec2_sub(mesh->uv0[triangle[2]], mesh->uv0[triangle[0]]);
    float area = first.x * second.y - second.x * first.y;
    if (area == 0)
        return glms_vec4_zero();
    float sign = area > 0 ? 1 : -1;
    vec3s along_u = glms_vec3_sub(glms_vec3_scale(edge(mesh, triangle, 0, 1), second.y * sign),
                                  glms_vec3_scale(edge(mesh, triangle, 0, 2), first.y * sign));
    /* v runs down the image, so an unmirrored face has a negative area. */
    return glms_vec4(unit_or(along_u, glms_vec3_zero()), -sign);
}

/* Where mirrored halves of a texture meet, one vertex cannot serve both, so it is doubled. */
static void split_mirror_seams(SkModelMesh *mesh)
{
    float *handedness = SK_NEW(float, mesh->vertex_count);
    uint32_t *twins = SK_NEW(uint32_t, mesh->vertex_count);
    uint32_t *sources = SK_NEW(uint32_t, (size_t)mesh->vertex_count * 2);
    uint32_t count = 0;
    for (; count < mesh->vertex_count; count++)
        sources[count] = count;
    for (uint32_t first = 0; first < mesh->index_count; first += 3) {
        float wanted = face_tangent(mesh, &mesh->indices[first]).w;
        for (uint32_t i = first; wanted != 0 && i < first + 3; i++) {
            uint32_t vertex = mesh->indices[i];
            if (handedness[vertex] != -wanted) {
                handedness[vertex] = wanted;
                continue;
            }
            if (!twins[vertex]) {
                twins[vertex] = count;
                sources[count++] = vertex;
            }
            mesh->indices[i] = twins[vertex];
        }
    }
    if (count > mesh->vertex_count)
        sk_mesh_gather(mesh, sources, count);
    free(sources);
    free(twins);
    free(handedness);
}

static vec3s flatten(vec3s vector, vec3s normal)
{
    return glms_vec3_sub(vector, glms_vec3_scale(normal, glms_vec3_dot(vector, normal)));
}

/* Weighted by the corner's angle, as in MikkTSpace, which bakers of normal maps assume. */
static void add_face_tangent(SkModelMesh *mesh, const uint32_t *triangle)
{
    vec4s tangent = face_tangent(mesh, triangle);
    for (int corner = 0; tangent.w != 0 && corner < 3; corner++) {
        vec3s next = unit_or(edge(mesh, triangle, corner, corner + 1), glms_vec3_zero());
        vec3s previous = unit_or(edge(mesh, triangle, corner, corner + 2), glms_vec3_zero());
        float angle = acosf(glm_clamp(glms_vec3_dot(next, previous), -1, 1));
        vec3s flat = flatten(glms_vec3(tangent), mesh->normals[triangle[corner]]);
        vec4s *sum = &mesh->tangents[triangle[corner]];
        *sum = glms_vec4(glms_vec3_muladds(unit_or(flat, glms_vec3_zero()), angle, glms_vec3(*sum)),
                         tangent.w);
    }
}

void sk_mesh_mend_tangents(SkModelMesh *mesh)
{
    if (has_sound_tangents(mesh))
        return;
    free(mesh->tangents);
    mesh->tangents = NULL;
    if (!mesh->uv0)
        return;
    split_mirror_seams(mesh);
    mesh->tangents = SK_NEW(vec4s, mesh->vertex_count);
    for (uint32_t first = 0; first < mesh->index_count; first += 3)
        add_face_tangent(mesh, &mesh->indices[first]);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        vec3s normal = mesh->normals[i];
        vec3s any = flatten(fabsf(normal.x) < 0.9f ? GLMS_XUP : GLMS_YUP, normal);
        vec4s sum = mesh->tangents[i];
        mesh->tangents[i] =
            glms_vec4(unit_or(glms_vec3(sum), unit_or(any, GLMS_XUP)), sum.w < 0 ? -1 : 1);
    }
}
