#include "game/physics/bone_capsules.h"

#include "game/physics/simulation.h"
#include "scene/targets/mesh.h"

/* Of the model's diagonal: a bone whose flesh is shorter than this is part of its parent. */
static const float SHORTEST_LIMB = 0.085F;
static const float SWING = 50;
static const float TWIST = 20;

typedef SK_ARRAY(vec3s) Points;

static uint32_t strongest_bone(const SkModel *model, const SkModelPart *part, uint32_t vertex)
{
    if (part->skin == SK_NO_INDEX)
        return part->node;
    const SkModelMesh *mesh = &model->meshes[part->mesh];
    int strongest = 0;
    for (int i = 1; i < SK_JOINTS_PER_VERTEX; i++) {
        if (mesh->weights[vertex].raw[i] > mesh->weights[vertex].raw[strongest])
            strongest = i;
    }
    return model->skins[part->skin].joints[mesh->joints[vertex].index[strongest]];
}

/* Gives each bone the vertices that it moves most. A long face has none along it, so the middles
 * of the edges count too. */
static void share_out(const SkPose *rest, Points *flesh)
{
    const SkModel *model = rest->model;
    for (uint32_t i = 0; i < model->part_count; i++) {
        const SkModelPart *part = &model->parts[i];
        const SkModelMesh *mesh = &model->meshes[part->mesh];
        vec3s *vertices = sk_pose_part_vertices(rest, i, glms_mat4_identity());
        for (uint32_t corner = 0; corner < mesh->lods[0].index_count; corner++) {
            uint32_t own = mesh->indices[corner];
            uint32_t next = mesh->indices[corner - corner % 3 + (corner + 1) % 3];
            Points *points = &flesh[strongest_bone(model, part, own)];
            SK_PUSH(points, vertices[own]);
            SK_PUSH(points, glms_vec3_center(vertices[own], vertices[next]));
        }
        free(vertices);
    }
}

static SkBounds bounds_of(const Points *points)
{
    SkBounds bounds = sk_bounds_empty();
    for (size_t i = 0; i < points->count; i++)
        bounds = sk_bounds_with_point(bounds, points->items[i]);
    return bounds;
}

/* The direction in which the points spread most, by power iteration. */
static vec3s long_axis(const Points *points, vec3s middle)
{
    mat3s spread = {0};
    for (size_t i = 0; i < points->count; i++) {
        vec3s offset = glms_vec3_sub(points->items[i], middle);
        for (int axis = 0; axis < 3; axis++)
            spread.col[axis] = glms_vec3_muladds(offset, offset.raw[axis], spread.col[axis]);
    }
    vec3s axis = {{0.48F, 0.6F, 0.64F}};
    for (int i = 0; i < 40; i++) {
        vec3s next = glms_mat3_mulv(spread, axis);
        if (glms_vec3_norm(next) > 1e-18F)
            axis = glms_vec3_divs(next, glms_vec3_norm(next));
    }
    return axis;
}

static SkBoneCapsule fit(const Points *points, uint32_t bone, mat4s rest)
{
    vec3s middle = sk_bounds_centre(bounds_of(points));
    vec3s axis = long_axis(points, middle);
    float low = FLT_MAX;
    float high = -FLT_MAX;
    double squares = 0;
    for (size_t i = 0; i < points->count; i++) {
        vec3s offset = glms_vec3_sub(points->items[i], middle);
        float along = glms_vec3_dot(offset, axis);
        low = fminf(low, along);
        high = fmaxf(high, along);
        squares += fmaxf(glms_vec3_norm2(offset) - along * along, 0);
    }
    float half = (high - low) / 2;
    float radius = glm_clamp((float)sqrt(squares / (double)points->count), half / 20, half);
    /* The caps reach a little past the flesh, so that neighbours meet with no waist between. */
    float reach = half - 0.7F * radius;
    mat4s to_bone =
        glms_mat4_inv(sk_placement_matrix(sk_placement_of(sk_transform_from_matrix(rest))));
    SkBoneCapsule capsule = {.bone = bone, .radius = radius, .swing = SWING, .twist = TWIST};
    for (int end = 0; end < 2; end++) {
        float along = (low + high) / 2 + (end ? reach : -reach);
        capsule.ends[end] = glms_mat4_mulv3(to_bone, glms_vec3_muladds(axis, along, middle), 1);
    }
    return capsule;
}

void sk_bone_capsules_fit(const SkModel *model, SkBoneCapsules *capsules)
{
    if (!model->part_count)
        return;
    SkPose rest;
    sk_pose_init(&rest, model);
    Points *flesh = SK_NEW(Points, model->node_count);
    share_out(&rest, flesh);

    float shortest = SHORTEST_LIMB * glms_vec3_distance(model->bounds.min, model->bounds.max);
    for (uint32_t bone = model->node_count; bone-- > 0;) {
        uint32_t parent = model->nodes[bone].parent;
        SkBounds bounds = bounds_of(&flesh[bone]);
        if (!flesh[bone].count || parent == SK_NO_INDEX ||
            glms_vec3_distance(bounds.min, bounds.max) >= shortest)
            continue;
        for (size_t i = 0; i < flesh[bone].count; i++)
            SK_PUSH(&flesh[parent], flesh[bone].items[i]);
        flesh[bone].count = 0;
    }
    for (uint32_t bone = 0; bone < model->node_count; bone++) {
        if (flesh[bone].count) {
            SkBoneCapsule capsule = fit(&flesh[bone], bone, rest.matrices[bone]);
            if (capsule.radius > 0)
                SK_PUSH(capsules, capsule);
        }
        SK_RELEASE(&flesh[bone]);
    }
    free(flesh);
    sk_pose_release(&rest);
}

static SkBoneCapsule from_entry(const SkTuple *entry, uint32_t bone)
{
    const SkCell *cells = entry->cells;
    SkBoneCapsule capsule = {.bone = bone,
                             .radius = (float)cells[SK_CAPSULE_RADIUS].number,
                             .swing = (float)cells[SK_CAPSULE_SWING].number,
                             .twist = (float)cells[SK_CAPSULE_TWIST].number};
    for (int i = 0; i < 6; i++)
        capsule.ends[i / 3].raw[i % 3] = (float)cells[SK_CAPSULE_ENDS + i].number;
    return capsule;
}

SkTuple sk_bone_capsule_entry(const SkModel *model, const SkBoneCapsule *capsule)
{
    SkTuple entry = {.count = SK_CAPSULE_CELLS};
    for (int i = 0; i < SK_CAPSULE_CELLS; i++)
        entry.cells[i].kind = SK_CELL_NUMBER;
    entry.cells[SK_CAPSULE_BONE] =
        (SkCell){.kind = SK_CELL_TEXT, .text = model->nodes[capsule->bone].name};
    for (int i = 0; i < 6; i++)
        entry.cells[SK_CAPSULE_ENDS + i].number = capsule->ends[i / 3].raw[i % 3];
    entry.cells[SK_CAPSULE_RADIUS].number = capsule->radius;
    entry.cells[SK_CAPSULE_SWING].number = capsule->swing;
    entry.cells[SK_CAPSULE_TWIST].number = capsule->twist;
    return entry;
}

static void amend(SkBoneCapsules *capsules, SkBoneCapsule capsule)
{
    for (size_t i = 0; i < capsules->count; i++) {
        if (capsules->items[i].bone == capsule.bone)
            SK_REMOVE(capsules, i);
    }
    if (capsule.radius > 0)
        SK_PUSH(capsules, capsule);
}

static int compare_bones(const void *a, const void *b)
{
    return (int)((const SkBoneCapsule *)a)->bone - (int)((const SkBoneCapsule *)b)->bone;
}

void sk_bone_capsules_of(SkWorld *world, SkId mesh, SkBoneCapsules *capsules)
{
    capsules->count = 0;
    SkModelSolids *solids = sk_model_solids(world, mesh);
    if (!solids)
        return;
    const SkModel *model = sk_world_model(world, mesh);
    if (!solids->capsules.count)
        sk_bone_capsules_fit(model, &solids->capsules);
    for (size_t i = 0; i < solids->capsules.count; i++)
        SK_PUSH(capsules, solids->capsules.items[i]);

    const SkMeshNode *node = sk_scene_data(sk_world_scene(world), mesh, &sk_mesh_target);
    for (size_t i = 0; i < sk_list_count(node->bone_capsules); i++) {
        const SkTuple *entry = &node->bone_capsules->items[i];
        uint32_t bone = sk_model_find_node(model, entry->cells[SK_CAPSULE_BONE].text);
        if (bone != SK_NO_INDEX)
            amend(capsules, from_entry(entry, bone));
    }
    if (capsules->count)
        qsort(capsules->items, capsules->count, sizeof capsules->items[0], compare_bones);
}

SkTransform sk_bone_capsule_space(SkWorld *world, SkId mesh, uint32_t bone)
{
    SkTransform space = sk_transform_from_matrix(sk_world_bone_matrix(world, mesh, bone));
    vec3s rest = sk_model_solids(world, mesh)->rest[bone].scale;
    for (int axis = 0; axis < 3; axis++)
        space.scale.raw[axis] = rest.raw[axis] != 0 ? space.scale.raw[axis] / rest.raw[axis] : 1;
    return space;
}

versors sk_bone_capsule_turn(vec3s from, vec3s to)
{
    vec3s along = glms_vec3_sub(to, from);
    if (glms_vec3_norm(along) < 1e-5F)
        along = to;
    if (glms_vec3_dot(along, glms_vec3_add(from, to)) < 0)
        along = glms_vec3_negate(along);
    versors turn = {{-along.y, along.x, 0, glms_vec3_norm(along) + along.z}};
    float size = glms_quat_norm(turn);
    if (size <= 1e-4F * glms_vec3_norm(along))
        return (versors){{1, 0, 0, 0}};
    return (versors){{turn.x / size, turn.y / size, 0, turn.w / size}};
}
