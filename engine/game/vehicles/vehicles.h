/* Cars, trailers, tanks and helicopters. An actor's `vehicle` node says which it is. */
#pragma once

#include "game/actors/reaction.h"

/* Hands an actor's decision to its vehicle node. */
extern const SkReaction sk_vehicle_reaction;
/* It follows sk_reaction_system, and also runs what nobody drives, such as a trailer. */
extern const SkSystem sk_vehicle_system;
/* These notice changes to a vehicle's moving parts. */
extern const SkSystem sk_wheel_system, sk_track_system, sk_turret_system, sk_rotor_system;
