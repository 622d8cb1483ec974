/* What a world offers to the network, so that several can show one game. */
#pragma once

#include "game/system.h"

typedef enum SkWorldRole {
    SK_WORLD_ALONE,
    SK_WORLD_HOST,   /* A server on which someone plays. */
    SK_WORLD_SERVER, /* One on which nobody does. */
    SK_WORLD_CLIENT,
} SkWorldRole;

SkWorldRole sk_world_role(const SkWorld *world);
void sk_world_set_role(SkWorld *world, SkWorldRole role);

/* For a server. */

/* Hears what a scene's listener does not. */
typedef struct SkWorldFollower {
    /* By sk_world_move. After a jump it is called again, since that is not to be interpolated. */
    void (*moved)(void *user, SkId node, bool has_jumped);
    /* The scene is empty and has its next file, whose objects are about to be added. */
    void (*changes_scene)(void *user);
    void *user;
} SkWorldFollower;

/* Zeroed is none. */
void sk_world_set_follower(SkWorld *world, SkWorldFollower follower);
/* Whether what is being done now concerns this machine alone: see SkSystem.is_local. */
bool sk_world_acts_locally(const SkWorld *world);
/* It lasts until the system's step ends. */
void sk_world_act_locally(SkWorld *world, bool is_local);
/* A copy of its scene as it is now, with authored values in place of the running ones. */
SkScene *sk_world_clone_without_running(const SkWorld *world);
/* In its parent's space, as the last step left it. */
SkTransform sk_world_local_pose(const SkWorld *world, SkId node);

/* For a client. */

/* A puppet is the server's to move: it is never a dynamic body. Mark an object as it is added. */
void sk_world_make_puppet(SkWorld *world, SkId id);
bool sk_world_is_puppet(const SkWorld *world, SkId id);
/* sk_world_move, in the parent's space. */
void sk_world_move_in_parent(SkWorld *world, SkId id, vec3s position, versors rotation);
/* The node's move in this step was a jump, which frames do not interpolate. */
void sk_world_jump(SkWorld *world, SkId node);
/* Has sk_world_time run this many steps ahead of sk_world_step_count. */
void sk_world_shift_time(SkWorld *world, double steps);
