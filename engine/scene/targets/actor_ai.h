/* The part of an actor that its AI reads. The rows are in actor.c. */
#pragma once

#include "scene/value.h"

typedef enum SkBehaviour {
    SK_BEHAVIOUR_IDLE,
    SK_BEHAVIOUR_WANDER,
    SK_BEHAVIOUR_PATROL,
    SK_BEHAVIOUR_FOLLOW,
    SK_BEHAVIOUR_FLEE,
    SK_BEHAVIOUR_ATTACK,
    SK_BEHAVIOUR_COUNT,
} SkBehaviour;

typedef enum SkOnEnemy {
    SK_ON_ENEMY_IGNORE,
    SK_ON_ENEMY_ATTACK,
    SK_ON_ENEMY_FLEE,
} SkOnEnemy;

typedef enum SkLeaps {
    SK_LEAPS_AUTO, /* Jumps in a scene with a Quake level, and otherwise drops. */
    SK_LEAPS_NONE,
    SK_LEAPS_DROPS,
    SK_LEAPS_JUMPS,
} SkLeaps;

typedef struct SkActorAi {
    int32_t behaviour; /* SkBehaviour */
    int32_t on_enemy;  /* SkOnEnemy */
    int32_t leaps;     /* SkLeaps */
    SkId target, route;
    float wander_radius, follow_distance, flee_distance;
    float sight_range, sight_angle, hearing_range, memory;
    float wake_range;
    bool is_always_awake;
} SkActorAi;

/* By SkBehaviour, as scripts spell them. Ends with NULL. */
extern const char *const sk_behaviour_names[];
