/* One name reaches both a model's clips and those made in the editor. */
#include "game/curves/clips.h"
#include "game/network/scripting.h"

static bool play(SkWorld *world, SkClipRequest request, SkError *err)
{
    static const SkClipEnding endings[] = {[SK_CLIP_FADES] = SK_ENDING_STOP,
                                           [SK_CLIP_HOLDS] = SK_ENDING_HOLD,
                                           [SK_CLIP_LOOPS] = SK_ENDING_LOOP};
    const SkScene *scene = sk_world_scene(world);
    const char *name = request.name ? request.name : "";
    SkId clip = sk_clip_find(world, request.actor, name);
    if (sk_id_is_none(clip) && sk_actor_play_clip(world, request.actor, name, request.options))
        return true;
    clip = sk_id_is_none(clip) ? sk_clip_find(world, SK_NO_ID, name) : clip;
    const SkClipObject *own = sk_scene_data(scene, clip, &sk_clip_target);
    if (!own)
        return sk_fail(
            err, "'%s' has no clip '%.100s'",
            sk_id_is_none(request.actor) ? "the scene" : sk_scene_name(scene, request.actor), name);
    return sk_clip_play(world, clip, request.options.speed != 0 ? request.options.speed : 1,
                        request.has_ending ? endings[request.options.end] : (SkClipEnding)own->end);
}

bool sk_behaviour_play_clip(SkWorld *world, SkClipRequest request, SkError *err)
{
    if (!play(world, request, err))
        return false;
    sk_network_repeat_clip(world, &request);
    return true;
}
