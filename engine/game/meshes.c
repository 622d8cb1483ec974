#include "game/meshes.h"

#include "anim/affine.h"
#include "core/nearest.h"
#include "game/curves/curves.h"
#include "game/look.h"
#include "game/world_state.h"
#include "scene/targets/mesh.h"

static const SkMeshNode *node_of(SkWorld *world, const SkMeshItem *item)
{
    return sk_scene_data(world->scene, item->item.id, &sk_mesh_target);
}

static bool is_loaded(const SkMeshItem *item)
{
    return item->pose && sk_asset_state(item->file.asset) == SK_ASSET_READY;
}

static void drop_model(SkWorld *world, SkMeshItem *item)
{
    for (uint32_t i = 0; i < item->draw_count; i++)
        sk_world_remove_draw(world, &item->draws[i]);
    free(item->draws);
    item->draws = NULL;
    item->draw_count = 0;
    item->clip = NULL;
    sk_mesh_drop_pose(world, item);
}

/* Riders find their bones again by name, so a new version of the file may reorder them. */
static void take_model(SkWorld *world, SkMeshItem *item)
{
    drop_model(world, item);
    sk_curves_note_model(world);
    sk_world_queue_binding(world, item->item.id);
    const SkModel *model = sk_asset_link_data(&item->file);
    if (!model)
        return;
    sk_mesh_hold_rest_pose(world, item, model);
    item->draws = SK_NEW(SkDrawId, model->part_count);
    item->draw_count = model->part_count;
}

static void follow_clip(SkWorld *world, SkMeshItem *item, const SkMeshNode *node)
{
    item->clip = is_loaded(item) ? sk_model_named_clip(item->pose->model, node->clip) : NULL;
    const SkClip *clip = sk_world_preview(world).rest_pose ? NULL : item->clip;
    if (!clip && !item->playback)
        return;
    SkPlayback *playback = sk_mesh_playback(world, item);
    if (clip != playback->clip) {
        /* The game starts a clip from its beginning. An author sees it as a fresh run has it. */
        playback->played = world->is_stepping ? 0 : (double)world->step_count * node->clip_speed;
        playback->stride = 0;
        playback->clip = clip;
        playback->is_stale = true;
        if (!world->is_stepping)
            sk_carry_mark(&world->carry, item->item.id.index, SK_MARK_TELEPORT);
    }
    playback->speed = node->clip_speed;
    playback->loops = node->clip_loop;
    sk_playbacks_touch(world);
}

static bool refresh(SkWorld *world, void *data)
{
    SkMeshItem *item = data;
    const SkMeshNode *node = node_of(world, item);
    bool has_new_model = sk_asset_link_update(&item->file, world, &sk_model_kind, node->file);
    bool has_new_material = !sk_id_equal(item->item.uses, node->material);
    item->item.uses = node->material;
    if (has_new_model)
        take_model(world, item);
    follow_clip(world, item, node);
    return has_new_model || has_new_material;
}

static void release(SkWorld *world, void *data)
{
    SkMeshItem *item = data;
    drop_model(world, item);
    sk_asset_link_release(&item->file);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    const SkMeshItem *item = data;
    const SkMeshNode *node = node_of(world, item);
    sk_asset_link_report(&item->file, world, item->item.id, "file", report);
    if (!is_loaded(item) || !node->clip || item->clip)
        return;
    const SkModel *model = item->pose->model;
    SkNearest nearest = {.typed = node->clip};
    for (uint32_t i = 0; i < model->clip_count; i++)
        sk_nearest_offer(&nearest, model->clips[i].name);
    SkWhere where = sk_scene_where(world->scene, item->item.id,
                                   sk_target_find_property(&sk_mesh_target, "clip", NULL));
    if (nearest.best)
        sk_report_add(report, SK_WARNING, where, "'%s' has no clip '%s'; did you mean '%s'?",
                      node->file, node->clip, nearest.best);
    else
        sk_report_add(report, SK_WARNING, where, "'%s' has no clip '%s', nor any other", node->file,
                      node->clip);
}

static bool is_moving(SkWorld *world, void *data)
{
    (void)world;
    const SkMeshItem *item = data;
    return item->playback && sk_playback_is_moving(item->playback);
}

static void place(SkWorld *world, void *data, SkDrawList *list)
{
    (void)list;
    SkMeshItem *item = data;
    const mat4s *matrix = &world->carry.spaces.items[item->item.id.index];
    const SkModelMaterial *material =
        is_loaded(item) ? sk_world_material(world, item->item.uses) : NULL;
    for (uint32_t i = 0; i < item->draw_count; i++) {
        const SkModel *model = item->pose->model;
        const SkModelMesh *mesh = &model->meshes[model->parts[i].mesh];
        const SkPosedPart *part = &item->pose->parts[i];
        SkDraw draw = {
            .world = *matrix,
            .tint = {{1, 1, 1, 1}},
            .mesh = mesh,
            .material = material ? material : &model->materials[mesh->material],
            .joints = part->joints,
            .morph_weights = part->weights,
            .joint_count = part->joint_count,
            .flags = sk_world_draw_flags(world, item->item.id) |
                     (node_of(world, item)->casts_shadow ? 0 : SK_DRAW_NO_SHADOW),
            .owner = item->item.id.index,
        };
        if (part->matrix)
            sk_affine_multiply(matrix, part->matrix, &draw.world);
        draw.bounds = sk_affine_bounds(&part->bounds, matrix);
        sk_world_put_draw(world, &item->draws[i], &draw);
    }
}

static SkBounds bounds(SkWorld *world, void *data)
{
    const SkMeshItem *item = data;
    const mat4s *matrix = &world->carry.spaces.items[item->item.id.index];
    SkWideBounds all = sk_wide_bounds_empty();
    for (uint32_t i = 0; i < item->draw_count; i++)
        sk_wide_bounds_add(&all, &item->pose->parts[i].bounds, matrix);
    return sk_wide_bounds_narrow(all);
}

static bool cast_ray(SkWorld *world, void *data, SkRay ray, SkHit *hit)
{
    const SkMeshItem *item = data;
    return item->pose && sk_pose_cast_ray(item->pose, sk_world_matrix(world, item->item.id), ray,
                                          &hit->distance, &hit->normal);
}

const SkSystem sk_mesh_system = {
    .target = &sk_mesh_target,
    .item_size = sizeof(SkMeshItem),
    .state_size = sizeof(SkMeshPoses),
    .uses_assets = true,
    .phase = SK_PHASE_CLIPS,
    .refresh = refresh,
    .release = release,
    .release_state = sk_mesh_poses_release,
    .check = check,
    .step = sk_playbacks_step,
    .animate = sk_playbacks_animate,
    .restart = sk_playbacks_restart,
    .is_moving = is_moving,
    .place = place,
    .bounds = bounds,
    .cast_ray = cast_ray,
};

const SkPose *sk_mesh_loaded_pose(SkWorld *world, SkId mesh)
{
    const SkMeshItem *item = sk_world_item(world, &sk_mesh_system, mesh);
    return item && is_loaded(item) ? item->pose : NULL;
}

const SkModel *sk_world_model(SkWorld *world, SkId mesh)
{
    sk_world_request_assets(world);
    const SkPose *pose = sk_mesh_loaded_pose(world, mesh);
    return pose ? pose->model : NULL;
}

const SkClip *sk_world_clip(SkWorld *world, SkId mesh)
{
    sk_world_request_assets(world);
    const SkMeshItem *item = sk_world_item(world, &sk_mesh_system, mesh);
    return item ? item->clip : NULL;
}

mat4s sk_world_bone_matrix(SkWorld *world, SkId mesh, uint32_t bone)
{
    mat4s matrix = sk_world_matrix(world, mesh);
    const SkPose *pose = sk_mesh_loaded_pose(world, mesh);
    if (pose && bone < pose->model->node_count)
        sk_affine_multiply(&matrix, &pose->matrices[bone], &matrix);
    return matrix;
}

SkBounds sk_world_exact_bounds(SkWorld *world, SkId mesh)
{
    mat4s matrix = sk_world_matrix(world, mesh);
    const SkMeshItem *item = sk_world_item(world, &sk_mesh_system, mesh);
    return item && item->pose ? sk_pose_exact_bounds(item->pose, matrix) : sk_bounds_empty();
}
