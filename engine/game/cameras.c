#include "game/cameras.h"

#include "game/curves/clips.h"
#include "scene/targets/camera.h"

#define DEFAULT_FOV 60.0F

const SkSystem sk_camera_system = {.target = &sk_camera_target};

static bool is_preferred(const SkScene *scene, SkId id, SkId other)
{
    const SkCameraNode *camera = sk_scene_data(scene, id, &sk_camera_target);
    const SkCameraNode *other_camera = sk_scene_data(scene, other, &sk_camera_target);
    if (!other_camera)
        return true;
    if (camera->is_active != other_camera->is_active)
        return camera->is_active;
    return sk_scene_precedes(scene, id, other);
}

SkId sk_world_active_camera(SkWorld *world)
{
    sk_world_settle(world);
    if (!sk_id_is_none(sk_clips_camera(world)))
        return sk_clips_camera(world);
    size_t count;
    const SkItem *items = sk_world_items(world, &sk_camera_system, &count);
    SkId active = SK_NO_ID;
    for (size_t i = 0; i < count; i++) {
        if (is_preferred(sk_world_scene(world), items[i].id, active))
            active = items[i].id;
    }
    return active;
}

SkView sk_world_camera_view(SkWorld *world, SkId camera)
{
    SkTransform pose = sk_world_transform(world, camera);
    const SkCameraNode *node = sk_scene_data(sk_world_scene(world), camera, &sk_camera_target);
    return sk_view_from_pose(pose.position, pose.rotation, node ? node->fov : DEFAULT_FOV);
}
