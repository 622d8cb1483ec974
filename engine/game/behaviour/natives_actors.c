/* The calls on actors that live. */
#include "game/actors/actors.h"
#include "game/actors/animation.h"
#include "game/actors/events.h"
#include "game/ai/ai.h"
#include "game/ai/nearby.h"
#include "game/behaviour/parts.h"
#include "game/curves/clips.h"

static bool tell_player(SkNativeCall *call)
{
    return sk_give_id(call, sk_player_actor(call->user));
}

static bool take_over(SkNativeCall *call)
{
    return sk_give_flag(call, sk_player_take_over(call->user, sk_arg_id(call, 0)));
}

static bool place(SkNativeCall *call)
{
    SkId actor = sk_arg_id(call, 0);
    float yaw =
        sk_arg_is_given(call, 4) ? sk_arg_number(call, 4) : sk_actor_figure(call->user, actor).yaw;
    sk_actor_place(call->user, actor, sk_arg_vector(call, 1), yaw);
    return true;
}

static bool play_clip(SkNativeCall *call)
{
    static const char *const ends[] = {
        [SK_CLIP_FADES] = "fade", [SK_CLIP_HOLDS] = "hold", [SK_CLIP_LOOPS] = "loop", NULL};
    int end = sk_arg_is_given(call, 2) ? sk_arg_choice(call, 2, ends) : SK_CLIP_FADES;
    if (end < 0)
        return false;
    SkClipOptions options = {glm_clamp(sk_arg_number(call, 3), -1000, 1000), (SkClipEnd)end,
                             sk_arg_is_given(call, 4) && call->arguments.cells[4].flag};
    SkClipRequest request = {sk_arg_id(call, 0), sk_arg_text(call, 1), options,
                             sk_arg_is_given(call, 2)};
    return sk_behaviour_play_clip(call->user, request, &call->err);
}

static bool stop_clip(SkNativeCall *call)
{
    SkId actor = sk_arg_id(call, 0);
    sk_actor_stop_clip(call->user, actor);
    if (sk_arg_is_given(call, 1))
        sk_clip_stop(call->user, sk_clip_find(call->user, actor, sk_arg_text(call, 1)));
    else
        sk_clips_stop_actor(call->user, actor);
    return true;
}

static bool tell_health(SkNativeCall *call)
{
    const SkProperty *row = sk_target_find_property(&sk_actor_target, "health", NULL);
    return sk_give_number(
        call, sk_scene_get(sk_world_scene(call->user), sk_arg_id(call, 0), row).numbers[0]);
}

/* The row's argument is 1 to hurt and -1 to heal. */
static bool damage(SkNativeCall *call)
{
    float amount = sk_arg_number(call, 1);
    if (amount < 0)
        return sk_fail(&call->err, "the amount cannot be below zero");
    SkDamage blow = {.amount = amount * (float)call->native->argument,
                     .attacker = sk_arg_is_given(call, 2) ? sk_arg_id(call, 2) : call->self};
    sk_actor_damage(call->user, sk_arg_id(call, 0), blow);
    return true;
}

static bool revive(SkNativeCall *call)
{
    sk_actor_revive(call->user, sk_arg_id(call, 0));
    return true;
}

static bool tell_is_dead(SkNativeCall *call)
{
    return sk_give_flag(call, sk_actor_is_dead(call->user, sk_arg_id(call, 0)));
}

static bool tell_are_enemies(SkNativeCall *call)
{
    return sk_give_flag(call,
                        sk_actors_are_enemies(call->user, sk_arg_id(call, 0), sk_arg_id(call, 1)));
}

static bool tell_behaviour(SkNativeCall *call)
{
    return sk_give_text(call, sk_behaviour_names[sk_ai_behaviour(call->user, sk_arg_id(call, 0))]);
}

static bool set_behaviour(SkNativeCall *call)
{
    int behaviour = sk_arg_choice(call, 1, sk_behaviour_names);
    if (behaviour >= 0)
        sk_ai_set_behaviour(call->user, sk_arg_id(call, 0), (SkBehaviour)behaviour,
                            sk_arg_id(call, 2));
    return behaviour >= 0;
}

static bool tell_enemy(SkNativeCall *call)
{
    return sk_give_id(call, sk_ai_enemy(call->user, sk_arg_id(call, 0)));
}

static bool tell_sees(SkNativeCall *call)
{
    return sk_give_flag(call, sk_ai_sees(call->user, sk_arg_id(call, 0), sk_arg_id(call, 1)));
}

static bool go_to(SkNativeCall *call)
{
    sk_actor_order(call->user, sk_arg_id(call, 0), sk_arg_vector(call, 1), SK_NO_ID);
    return true;
}

static bool halt(SkNativeCall *call)
{
    sk_actor_end_order(call->user, sk_arg_id(call, 0), false);
    return true;
}

static bool decide(SkNativeCall *call)
{
    static const char *const names[] = {"run", "jump", "attack", "use", "face", NULL};
    static const SkButton buttons[] = {SK_BUTTON_RUN, SK_BUTTON_JUMP, SK_BUTTON_ATTACK,
                                       SK_BUTTON_USE, SK_BUTTON_FACE};
    enum {
        FIRST_BUTTON = 6
    };
    SkDecision decision = {sk_arg_vector(call, 1), sk_arg_number(call, 4), sk_arg_number(call, 5),
                           0};
    for (int i = FIRST_BUTTON; i < call->arguments.count; i++) {
        int button = sk_arg_choice(call, i, names);
        if (button < 0)
            return false;
        decision.buttons |= buttons[button];
    }
    sk_actor_decide(call->user, sk_arg_id(call, 0), sk_decision_tidied(decision));
    return true;
}

static bool make_noise(SkNativeCall *call)
{
    sk_make_noise(call->user, call->self, sk_arg_vector(call, 0), sk_arg_number(call, 3));
    return true;
}

static bool keep_awake(SkNativeCall *call)
{
    sk_actor_keep_awake(call->user, sk_arg_id(call, 0), glm_clamp(sk_arg_number(call, 1), 0, 1e7F));
    return true;
}

static bool use(SkNativeCall *call)
{
    sk_actor_use(call->user, sk_arg_id(call, 0), sk_arg_id(call, 1));
    return true;
}

static bool leave_vehicle(SkNativeCall *call)
{
    return sk_give_flag(call, sk_actor_leave(call->user, sk_arg_id(call, 0)));
}

static bool tell_vehicle(SkNativeCall *call)
{
    return sk_give_id(call, sk_actor_vehicle(call->user, sk_arg_id(call, 0)));
}

static bool tell_driver(SkNativeCall *call)
{
    return sk_give_id(call, sk_actor_driver(call->user, sk_arg_id(call, 0)));
}

const SkNative sk_actor_natives[] = {
    {"skPlayer", NULL, "player?:actor", "The actor that the player controls.", .run = tell_player},
    {"skTakeOver", "actor?:actor", "is_done:boolean", "Gives the player that actor, or none.",
     .run = take_over},
    {"skPlace", "actor:actor x:number y:number z:number yaw?:number", NULL,
     "Puts it somewhere else at once, at rest.", .run = place},
    {"skPlayClip", "actor?:actor clip:string ending?:string speed?:number is_upper_body?:boolean",
     NULL,
     "Plays an actor's clip, or with nil the scene's. The ending is \"fade\", \"hold\" or "
     "\"loop\".",
     .run = play_clip},
    {"skStopClip", "actor?:actor clip?:string", NULL,
     "Stops an actor's clips, or the scene's clip of that name.", .run = stop_clip},
    {"skHealth", "actor:actor", "health:number", "What it has left.", .run = tell_health},
    {"skDamage", "actor:actor amount:number attacker?:actor", NULL,
     "Takes health away. The attacker is `self` unless it is given.", damage, 1},
    {"skHeal", "actor:actor amount:number", NULL, "Gives health back, up to what it started with.",
     damage, -1},
    {"skRevive", "actor:actor", NULL, "Back to full health, and on its feet.", .run = revive},
    {"skIsDead", "actor:actor", "is_dead:boolean", "Whether its health has run out.",
     .run = tell_is_dead},
    {"skAreEnemies", "actor:actor other:actor", "are_enemies:boolean",
     "Whether they are on different teams.", .run = tell_are_enemies},
    {"skBehaviour", "actor:actor", "behaviour:string", "What its AI is doing.",
     .run = tell_behaviour},
    {"skSetBehaviour", "actor:actor behaviour:string subject?:node", NULL,
     "The subject is the route to patrol, or the actor to follow, flee or attack.",
     .run = set_behaviour},
    {"skEnemy", "actor:actor", "enemy?:actor", "The enemy that its AI has noticed.",
     .run = tell_enemy},
    {"skSees", "actor:actor other:actor", "sees:boolean", "Whether the other is in its sight.",
     .run = tell_sees},
    {"skGoTo", "actor:actor x:number y:number z:number", NULL,
     "Sends it to a point by the navigation mesh. onArrive follows.", .run = go_to},
    {"skHalt", "actor:actor", NULL, "Ends skGoTo.", .run = halt},
    {"skDecide",
     "actor:actor right:number ahead:number up?:number yaw?:number pitch?:number ...:string", NULL,
     "Decides in its controller's place. The rest are buttons: run, jump, attack, use, face.",
     .run = decide},
    {"skNoise", "x:number y:number z:number range:number", NULL, "Makes a noise that AI can hear.",
     .run = make_noise},
    {"skKeepAwake", "actor:actor seconds:number", NULL, "However far away the player is.",
     .run = keep_awake},
    {"skUse", "user:actor used:actor", NULL, "As the use button does; it enters a vehicle.",
     .run = use},
    {"skLeaveVehicle", "driver:actor", "is_done:boolean", "It steps out, if there is room.",
     .run = leave_vehicle},
    {"skVehicle", "driver:actor", "vehicle?:actor", "What it drives.", .run = tell_vehicle},
    {"skDriver", "vehicle:actor", "driver?:actor", "Who drives it.", .run = tell_driver},
    {0},
};
