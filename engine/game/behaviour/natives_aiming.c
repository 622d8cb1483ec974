/* The calls that a script's own weapons need: aiming, hitting, and showing the hit. */
#include "game/actors/player.h"
#include "game/behaviour/parts.h"
#include "game/emitters.h"
#include "game/physics/bodies.h"

enum {
    INSTRUCTIONS_PER_RAY = 200
};

static bool tell_aim(SkNativeCall *call)
{
    SkId actor = sk_arg_id(call, 0);
    return sk_give_vector(call, sk_actor_figure(call->user, actor).eye) &&
           sk_give_vector(call, sk_actor_aim(call->user, actor));
}

static bool tell_look(SkNativeCall *call)
{
    SkLookAngles look = sk_player_look_angles(call->user);
    return sk_give_number(call, look.yaw) && sk_give_number(call, look.pitch);
}

static bool set_look(SkNativeCall *call)
{
    sk_player_set_look_angles(call->user,
                              (SkLookAngles){sk_arg_number(call, 0), sk_arg_number(call, 1)});
    return true;
}

static bool cast_ray_at_bones(SkNativeCall *call)
{
    SkId ignored = sk_arg_is_given(call, 6) ? sk_arg_id(call, 6) : call->self;
    SkBodyHit hit;
    call->cost = INSTRUCTIONS_PER_RAY;
    if (!sk_bodies_cast_ray_at_bones(call->user, sk_arg_vector(call, 0), sk_arg_vector(call, 3),
                                     ignored, &hit))
        return sk_give_id(call, SK_NO_ID);
    sk_give_hit(call, &hit);
    const SkModel *model = sk_world_model(call->user, hit.part);
    if (model && hit.bone < model->node_count)
        sk_give_text(call, model->nodes[hit.bone].name);
    return true;
}

static bool burst_at(SkNativeCall *call)
{
    sk_emitter_burst_at(call->user, sk_arg_id(call, 0),
                        (size_t)glm_clamp(sk_arg_number(call, 1), 0, 1e7F), sk_arg_vector(call, 2),
                        sk_arg_vector(call, 5));
    return true;
}

static bool tell_usable(SkNativeCall *call)
{
    call->cost = INSTRUCTIONS_PER_RAY;
    return sk_give_id(call, sk_actor_find_usable(call->user, sk_arg_id(call, 0)));
}

#define XYZ "x:number y:number z:number"

const SkNative sk_aiming_natives[] = {
    {"skAim", "actor:actor", XYZ " way_x:number way_y:number way_z:number",
     "Its eye, and the way that it aims, of unit length.", .run = tell_aim},
    {"skLook", NULL, "yaw:number pitch:number",
     "Where the player's camera looks: degrees to the left of +Y, and above level.",
     .run = tell_look},
    {"skSetLook", "yaw:number pitch:number", NULL,
     "Turns the player's camera, unless it is fixed: for recoil, or after skPlace.",
     .run = set_look},
    {"skRayBones", XYZ " to_x:number to_y:number to_z:number ignored?:actor",
     "hit?:node " XYZ " normal_x:number normal_y:number normal_z:number bone?:string",
     "As skRay, but a character that collides by its bones is hit on one of those, or missed.",
     .run = cast_ray_at_bones},
    {"skBurstAt", "emitter:emitter count:number " XYZ " way_x?:number way_y?:number way_z?:number",
     NULL, "Emits that many particles from a point, along a way or else the emitter's own.",
     .run = burst_at},
    {"skUsable", "user:actor", "usable?:actor", "What its use button would use now.",
     .run = tell_usable},
    {0},
};
