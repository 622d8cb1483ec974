/* The poses of meshes, and the clips that move them. */
#include "anim/channel.h"
#include "game/meshes.h"
#include "game/world_state.h"

enum {
    POSES_PER_JOB = 16
};

static SkMeshPoses *poses_of(SkWorld *world)
{
    return sk_world_state(world, &sk_mesh_system);
}

void sk_mesh_hold_rest_pose(SkWorld *world, SkMeshItem *item, const SkModel *model)
{
    SkMeshPoses *poses = poses_of(world);
    size_t at = poses->rests.count;
    while (at > 0 && poses->rests.items[at - 1]->pose.model != model)
        at--;
    if (at == 0) {
        SkRestPose *rest = SK_NEW(SkRestPose, 1);
        sk_pose_init(&rest->pose, model);
        SK_PUSH(&poses->rests, rest);
        at = poses->rests.count;
    }
    poses->rests.items[at - 1]->holders++;
    item->pose = &poses->rests.items[at - 1]->pose;
}

static void drop_rest_pose(SkMeshPoses *poses, const SkPose *pose)
{
    SkRestPose *rest = (SkRestPose *)pose;
    if (--rest->holders > 0)
        return;
    size_t at = 0;
    while (poses->rests.items[at] != rest)
        at++;
    SK_REMOVE(&poses->rests, at);
    sk_pose_release(&rest->pose);
    free(rest);
}

SkPlayback *sk_mesh_playback(SkWorld *world, SkMeshItem *item)
{
    if (item->playback)
        return item->playback;
    SkMeshPoses *poses = poses_of(world);
    SkPlayback *playback = SK_NEW(SkPlayback, 1);
    *playback = (SkPlayback){.mesh = item->item.id, .position = poses->playbacks.count};
    sk_pose_init(&playback->pose, item->pose->model);
    SK_PUSH(&poses->playbacks, playback);
    drop_rest_pose(poses, item->pose);
    item->playback = playback;
    item->pose = &playback->pose;
    sk_world_queue_binding(world, item->item.id);
    sk_carry_mark_moved(&world->carry, item->item.id.index);
    return playback;
}

void sk_mesh_drop_pose(SkWorld *world, SkMeshItem *item)
{
    SkMeshPoses *poses = poses_of(world);
    if (item->playback) {
        SkPlayback *last = poses->playbacks.items[--poses->playbacks.count];
        last->position = item->playback->position;
        poses->playbacks.items[last->position] = last;
        sk_pose_release(&item->playback->pose);
        free(item->playback);
    } else if (item->pose) {
        drop_rest_pose(poses, item->pose);
    }
    item->playback = NULL;
    item->pose = NULL;
}

void sk_mesh_poses_release(void *state)
{
    SkMeshPoses *poses = state;
    SK_RELEASE(&poses->rests);
    SK_RELEASE(&poses->playbacks);
    SK_RELEASE(&poses->due);
}

const SkClip *sk_model_named_clip(const SkModel *model, const char *name)
{
    if (!name)
        return NULL;
    uint32_t index = sk_model_find_clip(model, name);
    if (index == SK_NO_INDEX && strspn(name, "0123456789") == strlen(name) && strlen(name) < 10)
        index = (uint32_t)strtoul(name, NULL, 10) - 1;
    return index < model->clip_count ? &model->clips[index] : NULL;
}

float sk_played_clip_time(const SkClip *clip, double played, float speed, bool loops)
{
    double seconds = played == 0 ? copysign(0, speed) : played / SK_STEPS_PER_SECOND;
    return sk_clip_time(clip, seconds, loops);
}

bool sk_playback_is_moving(const SkPlayback *playback)
{
    if (!playback->clip)
        return playback->is_reposed;
    double next = playback->played + playback->speed;
    return playback->is_reposed ||
           playback->posed_time !=
               sk_played_clip_time(playback->clip, next, playback->speed, playback->loops);
}

void sk_playbacks_touch(SkWorld *world)
{
    while (world->animated > 0 &&
           world->runners.items[world->animated - 1].system->phase >= sk_mesh_system.phase)
        world->animated--;
    world->is_list_current = false;
}

void sk_playbacks_step(SkWorld *world)
{
    const SkMeshPoses *poses = poses_of(world);
    for (size_t i = 0; i < poses->playbacks.count; i++) {
        SkPlayback *playback = poses->playbacks.items[i];
        playback->played += playback->speed;
        playback->stride = playback->speed;
    }
}

void sk_playbacks_restart(SkWorld *world)
{
    const SkMeshPoses *poses = poses_of(world);
    for (size_t i = 0; i < poses->playbacks.count; i++) {
        SkPlayback *playback = poses->playbacks.items[i];
        playback->played = playback->stride = 0;
        playback->is_reposed = false;
        playback->is_stale = true;
    }
}

static void sample(SkPlayback *playback)
{
    if (playback->is_stale || playback->is_reposed)
        sk_pose_rest(&playback->pose);
    sk_pose_sample(&playback->pose, playback->clip, playback->posed_time);
    playback->is_stale = false;
}

static void pose_plainly(void *user, size_t begin, size_t end)
{
    const SkMeshPoses *poses = user;
    for (size_t i = begin; i < end; i++) {
        sample(poses->due.items[i]);
        sk_pose_solve(&poses->due.items[i]->pose);
    }
}

static void pose_with_systems(SkWorld *world, SkPlayback *playback)
{
    sample(playback);
    for (size_t i = 0; i < world->runners.count; i++) {
        const SkSystem *system = world->runners.items[i].system;
        if (system->pose)
            system->pose(world, playback->mesh, &playback->pose);
    }
    sk_pose_solve(&playback->pose);
    playback->reposed_at = sk_world_time(world);
}

static float time_shown(const SkPlayback *playback, float blend)
{
    if (!playback->clip)
        return 0;
    double played = playback->played - (double)(1 - blend) * playback->stride;
    return sk_played_clip_time(playback->clip, played, playback->speed, playback->loops);
}

void sk_playbacks_animate(SkWorld *world)
{
    SkMeshPoses *poses = poses_of(world);
    double now = sk_world_time(world);
    poses->due.count = 0;
    for (size_t i = 0; i < poses->playbacks.count; i++) {
        SkPlayback *playback = poses->playbacks.items[i];
        float time = time_shown(playback, world->blend);
        if (!playback->is_stale && time == playback->posed_time &&
            (!playback->is_reposed || playback->reposed_at == now))
            continue;
        playback->posed_time = time;
        if (playback->is_reposed)
            pose_with_systems(world, playback);
        else
            SK_PUSH(&poses->due, playback);
        sk_carry_mark_moved(&world->carry, playback->mesh.index);
    }
    sk_jobs_run(world->def.jobs, poses->due.count, POSES_PER_JOB, pose_plainly, poses);
}

void sk_world_repose(SkWorld *world, SkId mesh)
{
    sk_world_request_assets(world);
    if (!sk_mesh_loaded_pose(world, mesh))
        return;
    SkPlayback *playback = sk_mesh_playback(world, sk_world_item(world, &sk_mesh_system, mesh));
    playback->is_reposed = playback->is_stale = true;
    sk_playbacks_touch(world);
}
