#include "game/start_poses.h"

#include "game/meshes.h"
#include "scene/targets/mesh.h"

/* The last pose asked about is kept, since questions come in runs about one mesh. */
typedef struct StartPoses {
    SkAssets *assets;
    SkAsset *asset;
    uint64_t revision;
    SkPose pose;
} StartPoses;

static bool take_model(StartPoses *poses, const SkScene *scene, const char *file)
{
    char *folder = sk_scene_folder(scene);
    SkAsset *asset = sk_assets_get(poses->assets, &sk_model_kind, folder, file);
    free(folder);
    if (asset != poses->asset || sk_asset_revision(asset) != poses->revision) {
        sk_pose_release(&poses->pose);
        if (sk_asset_state(asset) == SK_ASSET_READY)
            sk_pose_init(&poses->pose, sk_asset_model(asset));
    }
    sk_asset_drop(poses->asset);
    poses->asset = asset;
    poses->revision = sk_asset_revision(asset);
    return poses->pose.model != NULL;
}

static bool bone_at_start(void *user, const SkScene *scene, SkId mesh, const char *name,
                          mat4s *matrix)
{
    StartPoses *poses = user;
    const SkMeshNode *node = sk_scene_data(scene, mesh, &sk_mesh_target);
    if (!node || !node->file || !take_model(poses, scene, node->file))
        return false;
    SkPose *pose = &poses->pose;
    uint32_t bone = sk_model_find_node(pose->model, name);
    if (bone == SK_NO_INDEX)
        return false;
    const SkClip *clip = sk_model_named_clip(pose->model, node->clip);
    sk_pose_sample(pose, clip,
                   clip ? sk_played_clip_time(clip, 0, node->clip_speed, node->clip_loop) : 0);
    sk_pose_solve(pose);
    *matrix = pose->matrices[bone];
    return true;
}

SkPoses sk_start_poses_create(SkAssets *assets)
{
    StartPoses *poses = SK_NEW(StartPoses, 1);
    poses->assets = assets;
    return (SkPoses){bone_at_start, poses};
}

void sk_start_poses_destroy(SkPoses poses)
{
    StartPoses *state = poses.user;
    if (!state)
        return;
    sk_pose_release(&state->pose);
    sk_asset_drop(state->asset);
    free(state);
}
