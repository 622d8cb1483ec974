/* Posed vertices on the CPU, for exact bounds and for picking. Drawing does not come this way. */
#include "anim/pose.h"
#include "core/memory.h"

static vec3s morphed(const SkModelMesh *mesh, const float *weights, uint32_t vertex)
{
    vec3s position = mesh->positions[vertex];
    for (uint32_t i = 0; weights && i < mesh->morph_count; i++)
        position = glms_vec3_muladds(mesh->morphs[i].positions[vertex], weights[i], position);
    return position;
}

static vec3s skinned(const SkModelMesh *mesh, const mat4s *joints, uint32_t vertex, vec3s position)
{
    vec3s sum = {0};
    for (int i = 0; i < SK_JOINTS_PER_VERTEX; i++) {
        vec3s moved = glms_mat4_mulv3(joints[mesh->joints[vertex].index[i]], position, 1);
        sum = glms_vec3_muladds(moved, mesh->weights[vertex].raw[i], sum);
    }
    return sum;
}

/* The caller frees the result. */
static vec3s *world_vertices(const SkModelMesh *mesh, const SkPosedPart *part, mat4s world)
{
    if (part->matrix)
        world = glms_mat4_mul(world, *part->matrix);
    vec3s *vertices = SK_NEW(vec3s, mesh->vertex_count);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        vec3s position = morphed(mesh, part->weights, i);
        if (part->joints)
            position = skinned(mesh, part->joints, i, position);
        vertices[i] = glms_mat4_mulv3(world, position, 1);
    }
    return vertices;
}

static const SkModelMesh *mesh_of_part(const SkPose *pose, uint32_t part)
{
    return &pose->model->meshes[pose->model->parts[part].mesh];
}

vec3s *sk_pose_part_vertices(const SkPose *pose, uint32_t part, mat4s world)
{
    return world_vertices(mesh_of_part(pose, part), &pose->parts[part], world);
}

SkBounds sk_pose_exact_bounds(const SkPose *pose, mat4s world)
{
    SkBounds bounds = sk_bounds_empty();
    for (uint32_t part = 0; part < pose->model->part_count; part++) {
        const SkModelMesh *mesh = mesh_of_part(pose, part);
        vec3s *vertices = world_vertices(mesh, &pose->parts[part], world);
        for (uint32_t i = 0; i < mesh->vertex_count; i++)
            bounds = sk_bounds_with_point(bounds, vertices[i]);
        free(vertices);
    }
    return bounds;
}

static bool hit_triangle(SkRay ray, vec3s a, vec3s b, vec3s c, float *distance, vec3s *normal)
{
    float along;
    if (!sk_ray_hits_triangle(ray, a, b, c, &along) || along >= *distance)
        return false;
    vec3s front = glms_vec3_crossn(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
    *distance = along;
    *normal = glms_vec3_dot(front, ray.direction) > 0 ? glms_vec3_negate(front) : front;
    return true;
}

static bool cast_at_part(const SkModelMesh *mesh, const SkPosedPart *part, mat4s world, SkRay ray,
                         float *distance, vec3s *normal)
{
    float entry;
    if (!sk_ray_hits_bounds(ray, sk_bounds_transformed(part->bounds, world), &entry) ||
        entry >= *distance)
        return false;
    vec3s *vertices = world_vertices(mesh, part, world);
    bool found = false;
    for (uint32_t i = 0; i + 2 < mesh->lods[0].index_count; i += 3) {
        const uint32_t *corners = mesh->indices + i;
        found |= hit_triangle(ray, vertices[corners[0]], vertices[corners[1]], vertices[corners[2]],
                              distance, normal);
    }
    free(vertices);
    return found;
}

bool sk_pose_cast_ray(const SkPose *pose, mat4s world, SkRay ray, float *distance, vec3s *normal)
{
    bool found = false;
    for (uint32_t i = 0; i < pose->model->part_count; i++)
        found |= cast_at_part(mesh_of_part(pose, i), &pose->parts[i], world, ray, distance, normal);
    return found;
}

bool sk_mesh_cast_ray(const SkModelMesh *mesh, mat4s world, SkRay ray, float *distance,
                      vec3s *normal)
{
    return cast_at_part(mesh, &(SkPosedPart){.bounds = mesh->bounds}, world, ray, distance, normal);
}
