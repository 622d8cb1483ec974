/* The player's part in a step: input becomes a decision for the actor that it controls, and moves
 * the active camera. */
#pragma once

#include "game/actors/actors.h"
#include "scene/targets/camera.h"

/* The first decides, and the second moves the camera once all else has moved. */
extern const SkSystem sk_player_system, sk_player_camera_system;
/* The first keeps the spawn points. The second puts the player at its start, and brings it back
 * after a death, in a scene with or without them. */
extern const SkSystem sk_spawn_point_system, sk_spawn_system;

typedef enum SkPointerUse {
    SK_POINTER_UNUSED, /* Nothing is controlled: the viewer may fly about as it likes. */
    SK_POINTER_LOOKS,  /* It should be hidden and held, so that the mouse turns the camera. */
    SK_POINTER_POINTS,
} SkPointerUse;

SkPointerUse sk_player_pointer_use(SkWorld *world);

/* Of the player's camera, in degrees as in SkDecision. */
typedef struct SkLookAngles {
    float yaw, pitch;
} SkLookAngles;

SkLookAngles sk_player_look_angles(SkWorld *world);
/* Within the limits that the mouse has. A fixed camera stays as it is. */
void sk_player_set_look_angles(SkWorld *world, SkLookAngles angles);

/* The units chosen with the overhead camera's cursor. */
const SkId *sk_player_selection(SkWorld *world, size_t *count);
/* Whether the node is, or is part of, the default character or camera. The game makes these for a
 * scene that lacks them, and a reset takes them away. */
bool sk_is_stand_in(const SkScene *scene, SkId id);
/* `number` tells several apart; 0 is for a game with one player. */
SkId sk_make_stand_in_character(SkWorld *world, const char *team, uint32_t number);
/* The spawn points at which the actor, which may be none, could start, in turn; or none. */
SkId sk_spawn_point_in_turn(SkWorld *world, SkId actor, size_t turn);
