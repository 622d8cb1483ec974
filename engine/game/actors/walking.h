/* The reaction of humanoids and animals. */
#pragma once

#include "game/actors/life.h"
#include "game/actors/sweep.h"

/* Seconds by which a jump may come after leaving the ground, or before reaching it. */
#define SK_JUMP_GRACE 0.12F

extern const SkReaction sk_walking_reaction;

/* What a walker's parts make of its size, in metres. */
typedef struct SkBuild {
    float radius, height;
    float lift; /* From its feet up to the actor's origin. */
} SkBuild;

/* Where a walker stands on something that may move. */
typedef struct SkFooting {
    SkId node;     /* None on what has never moved. */
    SkId owner;    /* Its actor, or else itself. */
    uint32_t bone; /* Of that node, or SK_NO_INDEX. */
    SkTransform pose;
} SkFooting;

typedef struct SkWalker {
    SkBuild build;
    vec3s feet;
    vec3s velocity; /* Its own, without `carried`. */
    vec3s carried;  /* m/s, by what it stands on. */
    vec3s placed;   /* The actor's position as it was left: any other is a teleport. */
    vec3s drift;    /* From its feet to where it is shown, as a server's correction fades. */
    vec3s ground_normal;
    float yaw;
    float pace;   /* m/s over the ground in the last step; below zero backwards. */
    float sag;    /* Metres that it is shown above its feet, which smooths steps over. */
    float topple; /* From 0 to 1, as it falls over dead. */
    SkFooting footing;
    SkId bumping;
    float air_time;    /* Seconds since it last stood. */
    float jump_wish;   /* Seconds for which a press of jump still counts. */
    float attack_left; /* Seconds of the attack under way. */
    uint32_t attacks;  /* Begun so far. */
    bool is_started;
    bool is_grounded;
    bool has_jumped;
    bool is_ragdoll;
} SkWalker;

/* Up to date with the actor's node. NULL unless the actor walks. */
SkWalker *sk_walker_of(SkWorld *world, SkLife *life);
SkSweeper sk_walker_sweeper(SkWorld *world, const SkLife *life, const SkWalker *walker);
/* Puts the actor's node where the walker is. */
void sk_walker_show(SkWorld *world, const SkLife *life, SkWalker *walker);
/* One step of turning and moving, and nothing else. */
void sk_walker_go(SkWorld *world, const SkReacting *reacting, SkLife *life, SkWalker *walker);
/* What is left of a reaction for one that a server moves. */
void sk_walker_pose_as_puppet(SkWorld *world, SkLife *life);
/* After physics: goes as far as its footing went in this step. */
void sk_walker_ride(SkWorld *world, SkLife *life);

/* figure.c */
SkBuild sk_measure_build(SkWorld *world, const SkLife *life);
/* attack.c: one step of the attack button. */
void sk_walker_attack(SkWorld *world, const SkReacting *reacting, SkWalker *walker);
