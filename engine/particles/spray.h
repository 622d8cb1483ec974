/* A spray is the running side of an emitter: its particles, and what it needs to make more.
 * A run repeats bit for bit, whatever the processor and the number of threads. */
#pragma once

#include "core/array.h"
#include "core/jobs.h"
#include "core/random.h"
#include "particles/pool.h"
#include "particles/surface.h"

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

    vec3s box; /* Half lengths, along the emitter's axes, of a box in which particles are born. */
    /* In the world. If given, particles leave it along its normals, wherever the emitter is. */
    const SkSurface *surface;
    float drag;             /* Speed falls as exp(-drag * seconds). */
    float turbulence;       /* Metres a second squared, at most, along each axis. */
    float turbulence_size;  /* The wavelength of the eddies. */
    float inherit_velocity; /* The share of the emitter's that a newborn gets. */
    bool reports_deaths;
    bool is_ribbon; /* Keeps each particle's span. */
} SkSprayDef;

/* Where a particle died or hit something, in the world. */
typedef struct SkSprayEvent {
    vec3s position;
    vec3s velocity; /* After any bounce. */
    vec3s normal;   /* Zero for a death. */
} SkSprayEvent;

typedef SK_ARRAY(SkSprayEvent) SkSprayEvents;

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
    vec3s inherited;  /* The velocity that the last step's births had from the emitter. */
    double time;      /* Seconds stepped, by which the eddies drift. */
    /* How many of the pool a collision has ended. Their age is infinite, and they keep their places
     * in the queue until those before them have gone. */
    size_t spent;
    SkSprayEvents deaths, hits; /* Of the last step. */
    /* For a ribbon, one for each particle: the emitter's Z at its birth, and in w 1 if it is joined
     * to the one before. */
    SK_ARRAY(vec4s) spans;
    bool is_joined; /* The next birth carries the ribbon on. */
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
/* The same where another spray's particle has died or hit. They leave along the event's normal if
 * it has one. */
void sk_spray_burst_at(SkSpray *spray, const SkSprayDef *def, const SkSprayEvent *event,
                       size_t count);

typedef struct SkSprayCollider {
    /* Sets the position and the unit normal of the first thing between two points, if any. */
    bool (*cast)(void *user, vec3s from, vec3s to, SkSprayEvent *hit);
    void *user;
    bool kills;
    float bounce;   /* The share kept of the speed into the surface. */
    float friction; /* The share lost of the speed along it. */
} SkSprayCollider;

/* After a step of a spray that is not local: stops the particles that went through something, and
 * fills `hits`. One that only rests or slides is no hit. */
void sk_spray_collide(SkSpray *spray, const SkSprayDef *def, const SkSprayCollider *collider,
                      float seconds);

/* The mean position of the particles in world space, or the emitter's if there are none. */
vec3s sk_spray_centre(const SkSpray *spray);
/* Around where the particles of a still emitter may go. */
SkBounds sk_spray_reach(const SkSprayDef *def, SkSprayPose pose);

/* A spray's particles in world space, oldest first, ready to upload. Zeroed is empty. */
typedef struct SkSprayPoints {
    SK_ARRAY(vec4s) points;     /* xyz, and the fraction of life in w. */
    SK_ARRAY(vec4s) velocities; /* Empty unless asked for. A ribbon has its spans here. */
    SK_ARRAY(uint32_t) numbers; /* Likewise: how many were born before each. */
    SkBounds bounds;            /* Of the points themselves, without their size. */
    uint64_t first_number;      /* How many were born before points[0]. */
} SkSprayPoints;

/* The moment at which a spray is drawn. */
typedef struct SkSprayView {
    float rewind;     /* Seconds before the end of the last step. */
    SkSprayPose pose; /* The emitter at that moment. */
    bool wants_velocities;
    bool wants_numbers;
} SkSprayView;

void sk_spray_pack(const SkSpray *spray, const SkSprayDef *def, const SkSprayView *view,
                   SkSprayPoints *out);
void sk_spray_points_release(SkSprayPoints *points);
