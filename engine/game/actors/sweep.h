/* Moves an upright capsule through the world's bodies: along walls, up steps and slopes, and down
 * onto the ground. It knows nothing of decisions. */
#pragma once

#include "game/physics/bodies.h"

typedef struct SkSweeper {
    SkWorld *world;
    SkId actor;
    float radius, height;
    float step_height;
    float level_enough;  /* The least z of the normal of ground that it can stand on. */
    float pushable_mass; /* It does not climb on a lighter body, and no such body moves it. */
    SkId passes;         /* A part that it does not meet, or none. */
} SkSweeper;

typedef struct SkGround {
    bool is_found;
    float height; /* Of the feet, when they stand on it. */
    vec3s normal;
    SkBodyHit hit;
} SkGround;

enum {
    SK_MAX_SLIDES = 4
};

typedef struct SkSweep {
    vec3s feet;
    SkBodyHit
        blocks[SK_MAX_SLIDES]; /* What stopped or turned it, with the normal that it slid by. */
    int block_count;
} SkSweep;

/* Through the air. */
SkSweep sk_sweep_fly(const SkSweeper *sweeper, vec3s feet, vec3s way);
/* From the ground, by a level way. */
SkSweep sk_sweep_walk(const SkSweeper *sweeper, vec3s feet, vec3s way);
/* Something to stand on, at most `reach` below the feet. */
SkGround sk_sweep_ground(const SkSweeper *sweeper, vec3s feet, float reach);
/* The feet, moved out of whatever has moved into the capsule. */
vec3s sk_sweep_free(const SkSweeper *sweeper, vec3s feet);
bool sk_sweep_has_room(const SkSweeper *sweeper, vec3s feet);
bool sk_sweep_can_push(const SkSweeper *sweeper, const SkBodyHit *hit);
