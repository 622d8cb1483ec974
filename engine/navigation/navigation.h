/* Routes over triangles. A mesh is the ground on which the middle of one size of walker fits.
 *
 * It is built tile by tile as queries reach it, so they take no const and are for one thread. No
 * answer depends on what has been built before. */
#pragma once

#include "core/array.h"
#include "core/maths.h"

#include <stdint.h>

typedef struct SkNavSolids SkNavSolids;
typedef struct SkNavMesh SkNavMesh;

/* Copies the triangles, whose fronts wind anticlockwise. They block from both sides, and may
 * overlap. Those that share points and together close a volume are solid inside. */
SkNavSolids *sk_nav_solids_create(const vec3s *points, size_t point_count, const uint32_t *indices,
                                  size_t index_count);
/* Accepts NULL. */
void sk_nav_solids_destroy(SkNavSolids *solids);
SkBounds sk_nav_solids_bounds(const SkNavSolids *solids);
bool sk_nav_solids_block(const SkNavSolids *solids, vec3s from, vec3s to);

typedef struct SkNavAgent {
    float radius, height;
    float step;        /* The highest that it walks up. */
    float slope;       /* The steepest, in degrees. */
    float drop;        /* The deepest that it steps off. */
    float jump_height; /* 0 if it does not jump. */
    float jump_length; /* On the level. */
} SkNavAgent;

/* The solids are borrowed. */
SkNavMesh *sk_nav_mesh_create(const SkNavSolids *solids, SkNavAgent agent);
/* Accepts NULL. */
void sk_nav_mesh_destroy(SkNavMesh *mesh);

/* How a point of a route is reached from the one before. */
typedef enum SkNavMove {
    SK_NAV_WALK,
    SK_NAV_DROP,
    SK_NAV_JUMP,
    SK_NAV_LAUNCH, /* Thrown, as by a jump pad. */
    SK_NAV_TELEPORT,
} SkNavMove;

/* A one-way passage that the triangles do not show. */
typedef struct SkNavLink {
    vec3s from, to;
    vec3s entrance; /* Walked to from `from`. It need not be on the mesh. */
    SkNavMove move;
} SkNavLink;

/* Add them all before the first route. False if either end is not within `reach` of the mesh. */
bool sk_nav_add_link(SkNavMesh *mesh, SkNavLink link, float reach);

/* The nearest point of the mesh within `reach` sideways and upwards, and `depth` downwards. Ground
 * below counts as nearer than ground above. */
bool sk_nav_nearest(SkNavMesh *mesh, vec3s point, float reach, float depth, vec3s *nearest);
/* Walks straight from the mesh at `from` towards `to`, as seen from above, until the mesh ends.
 * True if it got there. `end` may be NULL. */
bool sk_nav_walk(SkNavMesh *mesh, vec3s from, vec3s to, vec3s *end);

typedef struct SkNavPoint {
    vec3s position; /* Of the feet. */
    SkNavMove move;
} SkNavPoint;

typedef SK_ARRAY(SkNavPoint) SkNavRoute;

typedef enum SkNavResult {
    SK_NAV_FOUND,
    SK_NAV_NO_START, /* There is no ground near it. The route is empty. */
    /* With these three, the route leads as near to the goal as the search came. */
    SK_NAV_NO_GOAL,
    SK_NAV_NO_ROUTE,
    SK_NAV_TOO_FAR, /* The effort ran out. */
} SkNavResult;

/* A unit is one patch of the mesh, or 4 m² of open ground for a humanoid. */
enum {
    SK_NAV_QUICK_EFFORT = 40000,
    SK_NAV_FULL_EFFORT = 400000,
};

/* Replaces the route's contents; the caller releases it. Its first point is the start. */
SkNavResult sk_nav_find_route(SkNavMesh *mesh, vec3s from, vec3s to, size_t effort,
                              SkNavRoute *route);
float sk_nav_route_length(const SkNavRoute *route);

/* For showing the mesh. Either function may be NULL. */
typedef struct SkNavVisitor {
    void (*patch)(void *user, const vec3s corners[4]); /* Anticlockwise from above. */
    /* An edge of the mesh if `move` is SK_NAV_WALK, and otherwise a passage. */
    void (*line)(void *user, vec3s from, vec3s to, SkNavMove move);
    void *user;
} SkNavVisitor;

/* Visits what lies within `range` of `centre`, nearest first. It stops building after `seconds`,
 * and returns false if that left something out. */
bool sk_nav_visit(SkNavMesh *mesh, vec3s centre, float range, double seconds,
                  const SkNavVisitor *visitor);
