#include "game/emitter_source.h"

#include "game/meshes.h"
#include "game/shapes.h"
#include "scene/targets/emitter.h"
#include "scene/targets/mesh.h"
#include "scene/targets/shape.h"

static uint64_t stamp_of(const SkModelMesh *shape, const SkPose *pose, const mat4s *matrix)
{
    uint64_t parts[4] = {sk_hash(matrix, sizeof *matrix)};
    if (shape) {
        parts[1] = shape->serial;
    } else if (pose && pose->model->mesh_count > 0) {
        parts[1] = pose->model->meshes[0].serial;
        parts[2] = sk_hash(pose->matrices, pose->model->node_count * sizeof(mat4s));
        parts[3] = sk_hash(pose->weights, pose->model->weight_count * sizeof(float));
    }
    return sk_hash(parts, sizeof parts);
}

static void add_shape(SkSurface *surface, const SkModelMesh *mesh, mat4s matrix)
{
    vec3s *positions = SK_NEW(vec3s, mesh->vertex_count);
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        positions[i] = glms_mat4_mulv3(matrix, mesh->positions[i], 1);
    sk_surface_add(surface, mesh, positions, glms_mat4_det(matrix) < 0);
    free(positions);
}

static void add_pose(SkSurface *surface, const SkPose *pose, mat4s matrix)
{
    const SkModel *model = pose->model;
    for (uint32_t i = 0; i < model->part_count; i++) {
        const mat4s *own = pose->parts[i].matrix;
        bool is_mirrored = glms_mat4_det(own ? glms_mat4_mul(matrix, *own) : matrix) < 0;
        vec3s *positions = sk_pose_part_vertices(pose, i, matrix);
        sk_surface_add(surface, &model->meshes[model->parts[i].mesh], positions, is_mirrored);
        free(positions);
    }
}

const SkSurface *sk_emitter_source_update(SkEmitterSource *source, SkWorld *world, SkId node)
{
    if (!sk_scene_node(sk_world_scene(world), node))
        return NULL;
    mat4s matrix = sk_world_matrix(world, node);
    const SkModelMesh *shape = sk_shape_mesh(world, node);
    const SkPose *pose = sk_world_model(world, node) ? sk_mesh_loaded_pose(world, node) : NULL;
    uint64_t stamp = stamp_of(shape, pose, &matrix);
    if (stamp != source->stamp) {
        source->stamp = stamp;
        source->surface.triangles.count = 0;
        if (shape)
            add_shape(&source->surface, shape, matrix);
        else if (pose)
            add_pose(&source->surface, pose, matrix);
    }
    return source->surface.triangles.count > 0 ? &source->surface : NULL;
}

void sk_emitter_source_check(SkWorld *world, SkId emitter, SkReport *report)
{
    const SkScene *scene = sk_world_scene(world);
    const SkEmitterNode *node = sk_scene_data(scene, emitter, &sk_emitter_target);
    if (node->born_in != SK_BORN_ON_MESH || sk_scene_data(scene, node->source, &sk_mesh_target) ||
        sk_scene_data(scene, node->source, &sk_shape_target))
        return;
    sk_report_add(
        report, SK_WARNING, sk_scene_where(scene, emitter, NULL),
        "'%s' has no mesh or shape as its source, so its particles are born at the emitter",
        sk_scene_name(scene, emitter));
}
