/* The jump pads and teleporters of Quake levels. They act on whoever walks, and routes use them. */
#pragma once

#include "game/system.h"
#include "navigation/navigation.h"

extern const SkSystem sk_passage_system;

typedef struct SkPassage {
    SkBounds trigger;
    vec3s target; /* Where a teleporter puts the feet, or the top of a jump pad's arc. */
    float yaw;    /* After a teleport. */
    SkNavMove move;
} SkPassage;

typedef SK_ARRAY(SkPassage) SkPassages;

/* Appends those of every level that has loaded. */
void sk_world_passages(SkWorld *world, SkPassages *passages);
/* What routes keep out of, so that none enters the passage by chance. */
SkBounds sk_passage_obstacle(const SkPassage *passage);
/* Of a throw from `feet` that comes to its top at the pad's target. */
vec3s sk_launch_velocity(const SkPassage *pad, vec3s feet);
/* Joins the ground round the trigger to where the passage leads, if there is ground at both. */
void sk_passage_link(const SkPassage *passage, const SkNavSolids *solids, SkNavMesh *mesh,
                     SkNavAgent agent);
