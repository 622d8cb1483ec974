/* The calls on the scene, its bodies, the input and the store. */
#include "game/actors/actors.h"
#include "game/ai/nearby.h"
#include "game/behaviour/parts.h"
#include "game/emitters.h"
#include "game/input/input.h"
#include "game/network/scripting.h"
#include "game/physics/bodies.h"

enum {
    INSTRUCTIONS_PER_QUERY = 100
};

static bool tell_time(SkNativeCall *call)
{
    return sk_give_number(call, sk_world_time(call->user));
}

static bool tell_position(SkNativeCall *call)
{
    return sk_give_vector(call, sk_world_transform(call->user, sk_arg_id(call, 0)).position);
}

static bool tell_forward(SkNativeCall *call)
{
    versors rotation = sk_world_transform(call->user, sk_arg_id(call, 0)).rotation;
    return sk_give_vector(call, glms_quat_rotatev(rotation, GLMS_YUP));
}

static bool tell_distance(SkNativeCall *call)
{
    vec3s from = sk_world_transform(call->user, sk_arg_id(call, 0)).position;
    vec3s to = sk_world_transform(call->user, sk_arg_id(call, 1)).position;
    return sk_give_number(call, glms_vec3_distance(from, to));
}

static bool move(SkNativeCall *call)
{
    SkId node = sk_arg_id(call, 0);
    versors rotation = sk_arg_is_given(call, 4) ? sk_rotation_from_degrees(sk_arg_vector(call, 4))
                                                : sk_world_transform(call->user, node).rotation;
    sk_world_move(call->user, node, sk_arg_vector(call, 1), rotation);
    return true;
}

static bool cast_ray(SkNativeCall *call)
{
    vec3s from = sk_arg_vector(call, 0), to = sk_arg_vector(call, 3);
    SkBodyFilter filter = {.ignored_actor =
                               sk_arg_is_given(call, 6) ? sk_arg_id(call, 6) : call->self};
    SkBodyHit hit;
    call->cost = INSTRUCTIONS_PER_QUERY;
    if (!sk_bodies_cast_ray(call->user, from, to, &filter, &hit))
        return sk_give_id(call, SK_NO_ID);
    return sk_give_hit(call, &hit);
}

static bool find_near(SkNativeCall *call)
{
    const SkIdList *actors =
        sk_actors_near(call->user, sk_arg_vector(call, 0), fmaxf(sk_arg_number(call, 3), 0));
    for (size_t i = 0; i < actors->count; i++) {
        if (!sk_id_equal(actors->items[i], call->self) &&
            sk_scene_has(sk_world_scene(call->user), actors->items[i]))
            sk_give_id(call, actors->items[i]);
    }
    call->cost = INSTRUCTIONS_PER_QUERY + (int64_t)actors->count;
    return true;
}

static bool find_actor(SkNativeCall *call)
{
    return sk_give_id(call, sk_actor_of(call->user, sk_arg_id(call, 0)));
}

static vec3s velocity_of(SkWorld *world, SkId actor)
{
    return sk_actor_walks(sk_scene_data(sk_world_scene(world), actor, &sk_actor_target))
               ? sk_actor_figure(world, actor).velocity
               : sk_body_velocity(world, actor);
}

static bool tell_velocity(SkNativeCall *call)
{
    return sk_give_vector(call, velocity_of(call->user, sk_arg_id(call, 0)));
}

static bool set_velocity(SkNativeCall *call)
{
    SkId actor = sk_arg_id(call, 0);
    vec3s change = glms_vec3_sub(sk_arg_vector(call, 1), velocity_of(call->user, actor));
    sk_actor_keep_awake(call->user, actor, 1);
    sk_actor_push(call->user, actor, change);
    return true;
}

static bool push(SkNativeCall *call)
{
    sk_actor_keep_awake(call->user, sk_arg_id(call, 0), 1);
    sk_actor_push(call->user, sk_arg_id(call, 0), sk_arg_vector(call, 1));
    return true;
}

static bool tell_spin(SkNativeCall *call)
{
    return sk_give_vector(call, sk_body_angular_velocity(call->user, sk_arg_id(call, 0)));
}

static bool set_spin(SkNativeCall *call)
{
    sk_body_set_angular_velocity(call->user, sk_arg_id(call, 0), sk_arg_vector(call, 1));
    return true;
}

static bool add_impulse(SkNativeCall *call)
{
    vec3s point = sk_arg_vector(call, 4);
    sk_body_add_impulse(call->user, sk_arg_id(call, 0), sk_arg_vector(call, 1),
                        sk_arg_is_given(call, 4) ? &point : NULL);
    return true;
}

static bool add_force(SkNativeCall *call)
{
    vec3s point = sk_arg_vector(call, 4);
    sk_body_add_force(call->user, sk_arg_id(call, 0), sk_arg_vector(call, 1),
                      sk_arg_is_given(call, 4) ? &point : NULL);
    return true;
}

static bool burst(SkNativeCall *call)
{
    sk_emitter_burst(call->user, sk_arg_id(call, 0),
                     (size_t)glm_clamp(sk_arg_number(call, 1), 0, 1e7F));
    return true;
}

typedef enum InputQuestion {
    INPUT_VALUE,
    INPUT_DOWN,
    INPUT_PRESSED,
    INPUT_RELEASED,
} InputQuestion;

static bool read_input(SkNativeCall *call)
{
    const char *action = sk_arg_text(call, 0);
    if (!sk_input_check_action(call->user, action, &call->err))
        return false;
    SkInputLevel level;
    if (!sk_network_action(call->user, call->self, action, &level))
        level = sk_input_level(call->user, action);
    if (call->native->argument == INPUT_VALUE)
        return sk_give_number(call, level.now);
    bool is_down = level.now >= SK_INPUT_DOWN, was_down = level.before >= SK_INPUT_DOWN;
    const bool answers[] = {[INPUT_DOWN] = is_down,
                            [INPUT_PRESSED] = is_down && !was_down,
                            [INPUT_RELEASED] = was_down && !is_down};
    return sk_give_flag(call, answers[call->native->argument]);
}

static bool change_scene(SkNativeCall *call)
{
    call->cost = SK_SCRIPT_BUDGET / 100;
    return sk_game_change_scene(call->user, call->file, sk_arg_text(call, 0), &call->err);
}

static bool save(SkNativeCall *call)
{
    call->cost = INSTRUCTIONS_PER_QUERY;
    return sk_store_set(sk_game_store(call->user), sk_arg_text(call, 0), call->arguments.cells[1],
                        &call->err);
}

static bool load(SkNativeCall *call)
{
    SkCell value = sk_store_get(sk_game_store(call->user), sk_arg_text(call, 0));
    SK_PUSH(&call->results, value.kind == SK_CELL_NIL ? call->arguments.cells[1] : value);
    return true;
}

#define XYZ "x:number y:number z:number"
#define AT_POINT " at_x?:number at_y?:number at_z?:number"

const SkNative sk_scene_natives[] = {
    {"skTime", NULL, "seconds:number", "The time since the game started.", .run = tell_time},
    {"skSpawn", "what:string|node " XYZ " yaw?:number", "copy:node",
     "Makes a copy of a prefab's file, or of a node, at a point.", .run = sk_native_spawn},
    {"skChangeScene", "path:string", NULL,
     "Goes on to another scene, once this step's scripts have run.", .run = change_scene},
    {"skPosition", "node:node", XYZ, "Where it is in the world.", .run = tell_position},
    {"skForward", "node:node", XYZ, "Its local +Y in the world, of unit length.",
     .run = tell_forward},
    {"skDistance", "from:node to:node", "metres:number", "Between two nodes.",
     .run = tell_distance},
    {"skMove", "node:node " XYZ " turn_x?:number turn_y?:number turn_z?:number", NULL,
     "Takes it to a pose in the world during this step, pushing and carrying as a lift does.",
     .run = move},
    {"skActorOf", "node:node", "actor?:actor", "The nearest actor at or above a node.",
     .run = find_actor},
    {"skRay", XYZ " to_x:number to_y:number to_z:number ignored?:actor",
     "hit?:node " XYZ " normal_x:number normal_y:number normal_z:number",
     "The first solid thing between two points. It passes through `self`, or else `ignored`.",
     .run = cast_ray},
    {"skNear", XYZ " radius:number", "actors:actor[]",
     "The other actors within reach of a point, nearest first.", .run = find_near},
    {"skVelocity", "actor:actor", XYZ, "In metres a second.", .run = tell_velocity},
    {"skSetVelocity", "actor:actor " XYZ, NULL, "For a body or a walker.", .run = set_velocity},
    {"skPush", "actor:actor " XYZ, NULL, "Adds to its velocity, whatever its mass.", .run = push},
    {"skSpin", "actor:actor", XYZ, "Degrees a second about the world's axes.", .run = tell_spin},
    {"skSetSpin", "actor:actor " XYZ, NULL, "For a body.", .run = set_spin},
    {"skImpulse", "actor:actor " XYZ AT_POINT, NULL,
     "Strikes a body, in N s, at a point or at its centre.", .run = add_impulse},
    {"skForce", "actor:actor " XYZ AT_POINT, NULL, "Presses on a body during this step, in N.",
     .run = add_force},
    {"skBurst", "emitter:emitter count:number", NULL,
     "Emits that many more particles in this step.", .run = burst},
    {"skInput", "action:string", "value:number", "An input action's value, mostly from 0 to 1.",
     read_input, INPUT_VALUE},
    {"skInputDown", "action:string", "is_down:boolean", "Whether the action is held.", read_input,
     INPUT_DOWN},
    {"skInputPressed", "action:string", "was_pressed:boolean", "Whether it began in this step.",
     read_input, INPUT_PRESSED},
    {"skInputReleased", "action:string", "was_released:boolean", "Whether it ended in this step.",
     read_input, INPUT_RELEASED},
    {"skSave", "name:string value?:any", NULL,
     "Keeps a number, text or boolean in the user's store. Nil forgets it.", .run = save},
    {"skLoad", "name:string default?:any", "value:any", "A value from the store, or the default.",
     .run = load},
    {0},
};
