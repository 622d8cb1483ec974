#include "game/actors/animation.h"
#include "game/actors/player.h"
#include "game/cameras.h"
#include "game/curves/curves.h"
#include "game/emitters.h"
#include "game/input/input.h"
#include "game/levels.h"
#include "game/look.h"
#include "game/meshes.h"
#include "game/physics/bodies.h"
#include "game/physics/soft_bodies.h"
#include "game/post_layers.h"
#include "game/rooms.h"
#include "game/shapes.h"

const SkSystem *const sk_systems[] = {
    &sk_body_intake_system,   //
    &sk_input_system,         //
    &sk_actor_system,         //
    &sk_spawn_point_system,   //
    &sk_spawn_system,         //
    &sk_player_system,        //
    &sk_order_system,         //
    &sk_reaction_system,      //
    &sk_animation_system,     //
    &sk_riding_system,        //
    &sk_player_camera_system, //
    &sk_material_system,      //
    &sk_level_system,         //
    &sk_shape_system,         //
    &sk_curve_system,         //
    &sk_clip_system,          //
    &sk_playing_system,       //
    &sk_posing_system,        //
    &sk_mesh_system,          //
    &sk_cloth_system,         //
    &sk_rope_system,          //
    &sk_body_system,          //
    &sk_emitter_system,       //
    &sk_camera_system,        //
    &sk_room_system,          //
    &sk_portal_system,        //
    &sk_post_system,          //
    &sk_environment_system,   //
    &sk_light_system,         //
    NULL,
};
