/* Nodes that ride bones. Which mesh a name leads to is decided in scene/pose.c. */
#include "core/name_map.h"
#include "core/nearest.h"
#include "game/meshes.h"
#include "game/world_state.h"
#include "scene/targets/mesh.h"

void sk_world_queue_binding(SkWorld *world, SkId id)
{
    for (SkEntry *entry; (entry = sk_world_entry(world, id)) && !entry->needs_binding;
         id = sk_scene_parent(world->scene, id)) {
        entry->needs_binding = true;
        SK_PUSH(&world->to_bind, id.index);
    }
}

static const mat4s *find_bone(SkWorld *world, SkId mesh, const char *name)
{
    const SkPose *pose = sk_mesh_loaded_pose(world, mesh);
    uint32_t bone = pose ? sk_model_find_node(pose->model, name) : SK_NO_INDEX;
    return bone == SK_NO_INDEX ? NULL : &pose->matrices[bone];
}

static bool bone_as_it_stands(void *world, const SkScene *scene, SkId mesh, const char *name,
                              mat4s *pose)
{
    (void)scene;
    const mat4s *bone = find_bone(world, mesh, name);
    if (bone)
        *pose = *bone;
    return bone != NULL;
}

static void bind(SkWorld *world, SkId id, SkId parent, const SkNode *node)
{
    SkPoses poses = {bone_as_it_stands, world};
    SkId owner = sk_scene_bone_owner(world->scene, &poses, parent, node->bone);
    const mat4s *bone = find_bone(world, owner, node->bone);
    SkCarried *carried = &world->carry.nodes.items[id.index];
    uint32_t carrier = bone ? owner.index : parent.index;
    carried->inherits_bone_scale = node->inherit_scale;
    /* A new pose may lie where the old one did, so an unchanged pointer proves nothing. */
    sk_carry_mark_moved(&world->carry, id.index);
    if (carried->bone == bone && carried->carrier == carrier)
        return;
    sk_carry_link(&world->carry, id.index, carrier);
    carried->bone = bone;
    sk_carry_mark(&world->carry, id.index, SK_MARK_TELEPORT);
}

void sk_world_bind_riders(SkWorld *world)
{
    for (size_t i = 0; i < world->to_bind.count; i++) {
        SkEntry *parent = &world->entries.items[world->to_bind.items[i]];
        bool has_riders = parent->needs_binding && parent->has_had_riders;
        parent->needs_binding = false;
        if (!has_riders)
            continue;
        for (SkId id = sk_scene_first_child(world->scene, parent->id); !sk_id_is_none(id);
             id = sk_scene_next_sibling(world->scene, id)) {
            const SkNode *node = sk_scene_node(world->scene, id);
            if (node->bone)
                bind(world, id, parent->id, node);
        }
    }
    world->to_bind.count = 0;
}

SkBone sk_world_ridden_bone(SkWorld *world, SkId id)
{
    sk_world_settle(world);
    if (!sk_world_entry(world, id) || !world->carry.nodes.items[id.index].bone)
        return (SkBone){0};
    const SkCarried *carried = &world->carry.nodes.items[id.index];
    SkId mesh = world->entries.items[carried->carrier].id;
    const SkPose *pose = sk_mesh_loaded_pose(world, mesh);
    uint32_t index = (uint32_t)(carried->bone - pose->matrices);
    return (SkBone){mesh, index, pose->model->nodes[index].name};
}

/* The meshes whose bones a child of `parent` could ride, in the order in which they are tried. */
static SkIdList meshes_for(const SkScene *scene, SkId parent)
{
    SkIdList meshes = {0};
    if (sk_scene_data(scene, parent, &sk_mesh_target))
        SK_PUSH(&meshes, parent);
    for (int deeper = 0; deeper < 2 && sk_scene_has(scene, parent); deeper++) {
        for (SkId id = sk_scene_first_child(scene, parent); !sk_id_is_none(id);) {
            bool rides = sk_scene_node(scene, id)->bone != NULL;
            bool is_child = sk_id_equal(sk_scene_parent(scene, id), parent);
            if (!rides && is_child != deeper && sk_scene_data(scene, id, &sk_mesh_target))
                SK_PUSH(&meshes, id);
            id = rides ? sk_scene_walk_past(scene, id, parent) : sk_scene_walk(scene, id, parent);
        }
    }
    return meshes;
}

void sk_world_list_bones(SkWorld *world, SkId parent, SkBoneList *bones)
{
    SkIdList meshes = meshes_for(world->scene, parent);
    SkNameMap seen = {0};
    for (size_t i = 0; i < meshes.count; i++) {
        const SkModel *model = sk_world_model(world, meshes.items[i]);
        for (uint32_t bone = 0; model && bone < model->node_count; bone++) {
            const char *name = model->nodes[bone].name;
            if (sk_name_map_get(&seen, name, NULL))
                continue;
            sk_name_map_put(&seen, name, 0);
            SK_PUSH(bones, (SkBone){meshes.items[i], bone, name});
        }
    }
    sk_name_map_release(&seen);
    SK_RELEASE(&meshes);
}

static SkAsset *awaited_model(SkWorld *world, SkId mesh)
{
    const SkMeshItem *item = sk_world_item(world, &sk_mesh_system, mesh);
    SkAsset *asset = item ? item->file.asset : NULL;
    return asset && sk_asset_state(asset) == SK_ASSET_LOADING ? asset : NULL;
}

static bool awaits_models(SkWorld *world, SkId parent)
{
    SkIdList meshes = meshes_for(world->scene, parent);
    bool awaits = false;
    for (size_t i = 0; i < meshes.count; i++)
        awaits |= awaited_model(world, meshes.items[i]) != NULL;
    SK_RELEASE(&meshes);
    return awaits;
}

void sk_world_check_rider(SkWorld *world, SkId id, SkReport *report)
{
    const SkScene *scene = world->scene;
    const SkNode *node = sk_scene_node(scene, id);
    if (!node || !node->bone || world->carry.nodes.items[id.index].bone)
        return;
    SkId parent = sk_scene_parent(scene, id);
    if (awaits_models(world, parent))
        return;
    SkBoneList bones = {0};
    sk_world_list_bones(world, parent, &bones);
    SkNearest nearest = {.typed = node->bone};
    for (size_t i = 0; i < bones.count; i++)
        sk_nearest_offer(&nearest, bones.items[i].name);

    SkText cause = {0};
    if (sk_id_is_none(parent))
        sk_text_add(&cause, "it has no parent");
    else if (nearest.best)
        sk_text_printf(&cause, "'%s' has no such bone; did you mean '%s'?",
                       sk_scene_name(scene, parent), nearest.best);
    else
        sk_text_printf(&cause, "'%s' has no model with bones", sk_scene_name(scene, parent));
    const SkProperty *row = sk_target_property(sk_scene_target(scene, id), SK_ROW_BONE);
    sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, row),
                  "'%s' rides bone '%s', but %s", sk_scene_name(scene, id), node->bone, cause.data);
    sk_text_release(&cause);
    SK_RELEASE(&bones);
}

/* The sk calls also ask about a prefab's scene while it loads, whose ids mean nothing here. */
static bool is_followed(SkWorld *world, const SkScene *scene, SkId mesh)
{
    return scene == world->scene ||
           (sk_scene_data(world->scene, mesh, &sk_mesh_target) &&
            sk_equal(sk_scene_key(scene, mesh), sk_scene_key(world->scene, mesh)) &&
            sk_equal(sk_scene_file(scene), sk_scene_file(world->scene)));
}

static bool bone_now(void *user, const SkScene *scene, SkId mesh, const char *name, mat4s *pose)
{
    SkWorld *world = user;
    if (!is_followed(world, scene, mesh))
        return world->start_poses.bone(world->start_poses.user, scene, mesh, name, pose);
    sk_world_request_assets(world);
    if (awaited_model(world, mesh)) {
        const SkMeshNode *node = sk_scene_data(world->scene, mesh, &sk_mesh_target);
        sk_asset_drop(sk_assets_get(world->def.assets, &sk_model_kind, world->folder, node->file));
    }
    sk_world_settle(world);
    return bone_as_it_stands(world, scene, mesh, name, pose);
}

SkPoses sk_world_poses(SkWorld *world)
{
    return (SkPoses){bone_now, world};
}
