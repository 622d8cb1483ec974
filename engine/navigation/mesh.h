/* What a mesh is made of: square tiles of patches. A patch is a rectangle of cells on one plane.
 * Neither moves in memory until the mesh is destroyed. */
#pragma once

#include "navigation/field.h"

#define SK_NAV_FLATNESS 0.1F /* How far the ground may be from its patch, in metres. */

typedef struct SkNavPatch SkNavPatch;

/* A stretch of a side that two patches share. */
typedef struct SkNavPortal {
    SkNavPatch *to;
    SkNavSide side;
    float low, high; /* Along the side. */
} SkNavPortal;

/* Any other way from one patch to another. */
typedef struct SkNavLeap {
    SkNavPatch *to;
    vec3s start, end;
    SkNavMove move;
    vec3s entrance; /* Of a launch or a teleport. */
} SkNavLeap;

/* How the last search to reach a patch did so. */
typedef struct SkNavTrace {
    uint64_t search;
    SkNavPatch *from;
    const SkNavPortal *portal; /* One of these two, of that patch. */
    const SkNavLeap *leap;
    vec3s entry;
    float cost;
    bool is_closed;
} SkNavTrace;

struct SkNavPatch {
    vec2s min, max; /* Metres. Patches that touch have the very same number there. */
    float z;        /* At `min`. */
    vec2s rise;     /* Per metre. */
    bool has_portals, has_leaps;
    SK_ARRAY(SkNavPortal) portals;
    SK_ARRAY(SkNavLeap) leaps;
    SkNavTrace trace;
};

typedef struct SkNavTile {
    int32_t x, y;
    SK_ARRAY(SkNavPatch) patches;
    bool is_visited;        /* So that visiting it again builds nothing. */
    struct SkNavTile *next; /* With the same hash. */
} SkNavTile;

typedef SK_ARRAY(SkNavPatch *) SkNavPatchList;

enum {
    SK_NAV_BUCKETS = 4096
};

struct SkNavMesh {
    const SkNavSolids *solids;
    SkNavAgent agent;
    float cell; /* Metres. */
    SkNavTile *buckets[SK_NAV_BUCKETS];
    SkNavField *field;
    SkNavPatchList found; /* By the last sk_nav_patches_in. */
    uint64_t search_count;
};

/* A point on a patch. */
typedef struct SkNavPlace {
    SkNavPatch *patch; /* NULL for nowhere. */
    vec3s position;
} SkNavPlace;

typedef SK_ARRAY(SkNavPlace) SkNavPlaces;

/* The nearest point as seen from above. */
static inline vec3s sk_nav_patch_point(const SkNavPatch *patch, vec3s point)
{
    float x = glm_clamp(point.x, patch->min.x, patch->max.x);
    float y = glm_clamp(point.y, patch->min.y, patch->max.y);
    float z = patch->z + patch->rise.x * (x - patch->min.x) + patch->rise.y * (y - patch->min.y);
    return (vec3s){{x, y, z}};
}

/* The point that is `along` a side. */
static inline vec3s sk_nav_side_point(const SkNavPatch *patch, SkNavSide side, float along)
{
    vec3s point = {{along, along, 0}};
    point.raw[side & 1] = (side < SK_NAV_WEST ? patch->max : patch->min).raw[side & 1];
    return sk_nav_patch_point(patch, point);
}

/* patches.c */

/* Covers the free floors of the field, which is that of the tile. */
void sk_nav_tile_cover(SkNavTile *tile, SkNavField *field);

/* mesh.c */

int32_t sk_nav_tile_index(const SkNavMesh *mesh, float coordinate);
/* NULL if it has not been built. */
SkNavTile *sk_nav_built_tile(const SkNavMesh *mesh, int32_t x, int32_t y);
SkNavTile *sk_nav_tile(SkNavMesh *mesh, int32_t x, int32_t y);
/* Those that touch the rectangle, at any height. The list lasts until the next call. */
const SkNavPatchList *sk_nav_patches_in(SkNavMesh *mesh, vec2s min, vec2s max);
/* As sk_nav_nearest. */
SkNavPlace sk_nav_place(SkNavMesh *mesh, vec3s point, float reach, float depth);

/* links.c */

void sk_nav_find_portals(SkNavMesh *mesh, SkNavPatch *patch);
/* And its portals. */
void sk_nav_find_leaps(SkNavMesh *mesh, SkNavPatch *patch);

typedef void SkNavEdgeFn(void *user, SkNavPatch *patch, SkNavSide side, float low, float high);
/* Visits the stretches of a patch's sides that are no portals. */
void sk_nav_each_edge(SkNavMesh *mesh, SkNavPatch *patch, SkNavEdgeFn *visit, void *user);

/* straight.c */

/* As far as a straight walk gets. Appends where it changes patch to `crossed`, if that is given. */
SkNavPlace sk_nav_walk_from(SkNavMesh *mesh, SkNavPlace from, vec3s to, SkNavPlaces *crossed);
bool sk_nav_is_straight(SkNavMesh *mesh, SkNavPlace from, SkNavPlace to);

/* smooth.c */

/* Appends the route that the last search found from `start` to `goal`. */
void sk_nav_trace_route(SkNavMesh *mesh, SkNavPlace start, SkNavPlace goal, SkNavRoute *route);
/* Appends a straight walk, with a point wherever the ground bends. An empty route gets `from`. */
void sk_nav_add_stretch(SkNavMesh *mesh, SkNavPlace from, SkNavPlace to, SkNavRoute *route);
