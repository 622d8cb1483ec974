/* A spray is the running side of an emitter: its particles, and what it needs to make more.
 * A run repeats bit for bit, whatever the processor and the number of threads. */
#pragma once

#include "core/array.h"
#include "core/jobs.h"
#include "core/random.h"
#include "particles/pool.h"

/* It may differ from one step to the next. Lengths are in metres whatever the emitter's scale. */
typedef struct SkSprayDef {
    size_t max_particles;  /* While this many live, births are skipped. */
    float lifetime;        /* Seconds. */
    float rate;            /* Births a second. */
    float speed;           /* Metres a second, along the emitter's +Z. */
    float speed_variation; /* 0.25 gives speeds from 75% to 125%. */
    float cone;            /* Half angle in degrees, up to 180. */
    float radius;          /* Of the ball in which particles are born. */
    vec3s gravity;         /* In world axes. */
    bool is_local;         /* The particles move with the emitter. */
} SkSprayDef;

/* Where an emitter is in the world. */
typedef struct SkSprayPose {
    versors rotation;
    vec3s position;
} SkSprayPose;

typedef struct SkSpray {
    SkParticlePool pool; /* In world space, or in the emitter's while `is_local`. */
    bool is_local;
    SkRandom random;
    double owed;      /* Part of a particle carried over, in [0, 1), so low rates still emit. */
    SkSprayPose pose; /* The next step's births are spread from here. */
    float last_move;  /* Metres travelled in the last step; negative if there was none. */
} SkSpray;

void sk_spray_init(SkSpray *spray, uint64_t seed, SkSprayPose pose);
void sk_spray_release(SkSpray *spray);

/* Puts the emitter somewhere else without laying particles along the way. */
void sk_spray_teleport(SkSpray *spray, SkSprayPose pose);
/* Runs one step, in which the emitter moves to `pose`. Births are spread over the step and along
 * the path, unless the move is out of all proportion to the one before: that is a teleport. */
void sk_spray_step(SkSpray *spray, const SkSprayDef *def, SkSprayPose pose, float seconds,
                   SkJobs *jobs);
/* Gives birth to so many at once, where the last step left the emitter. */
void sk_spray_burst(SkSpray *spray, const SkSprayDef *def, size_t count);

/* The mean position of the particles in world space, or the emitter's if there are none. */
vec3s sk_spray_centre(const SkSpray *spray);
/* Around where the particles of a still emitter may go. */
SkBounds sk_spray_reach(const SkSprayDef *def, SkSprayPose pose);

/* A spray's particles in world space, oldest first, ready to upload. Zeroed is empty. */
typedef struct SkSprayPoints {
    SK_ARRAY(vec4s) points;     /* xyz, and the fraction of life in w. */
    SK_ARRAY(vec4s) velocities; /* Empty unless asked for. */
    SkBounds bounds;            /* Of the points themselves, without their size. */
    uint64_t first_number;      /* How many were born before points[0]. */
} SkSprayPoints;

/* The moment at which a spray is drawn. */
typedef struct SkSprayView {
    float rewind;     /* Seconds before the end of the last step. */
    SkSprayPose pose; /* The emitter at that moment. */
    bool wants_velocities;
} SkSprayView;

void sk_spray_pack(const SkSpray *spray, const SkSprayDef *def, const SkSprayView *view,
                   SkSprayPoints *out);
void sk_spray_points_release(SkSprayPoints *points);
