/* A Quake III level, ready to draw and to query. It is in world space and metres, every index in
 * it is valid, and it never changes once loaded, so any thread may read it. */
#pragma once

#include "asset/image.h"
#include "asset/quake/level_material.h"
#include "core/array.h"
#include "core/maths.h"

#include <stdint.h>

#define SK_QUAKE_UNITS_PER_METRE 32.0F

enum {
    SK_LEVEL_NONE = -1
};

/* Some bits of SkLevelBrush.contents, as the map compiler wrote them. */
enum {
    SK_CONTENTS_SOLID = 0x1,
    SK_CONTENTS_LAVA = 0x8,
    SK_CONTENTS_SLIME = 0x10,
    SK_CONTENTS_WATER = 0x20,
    SK_CONTENTS_PLAYER_CLIP = 0x10000,
};

typedef struct SkLevelRange {
    uint32_t first;
    uint32_t count;
} SkLevelRange;

typedef struct SkLevelVertex {
    vec3s position;
    vec3s normal;
    vec2s uv;
    vec2s lightmap_uv;
    uint8_t color[4];
} SkLevelVertex;

/* One face of the map, as triangles that are anticlockwise from the front. */
typedef struct SkLevelSurface {
    SkBounds bounds; /* Holds it however its material deforms it. */
    vec4s plane;     /* Normal and distance of a flat face; otherwise zeros. */
    SkLevelRange vertices;
    SkLevelRange indices;
    uint32_t material;
    int32_t lightmap; /* An index into images, or SK_IMAGE_WHITE. */
    int32_t fog;      /* Or SK_LEVEL_NONE. */
    uint32_t contents;
    bool is_drawn;
    bool is_patch; /* A patch has no brush, so it collides by its triangles. */
} SkLevelSurface;

typedef struct SkLevelFog {
    vec3s color; /* sRGB. */
    float opaque_distance;
    /* The one open side: a point is dot(xyz, point) + w deep in the fog. With no such side, this
     * is (0, 0, 0, 1). */
    vec4s surface;
} SkLevelFog;

/* A convex solid: the points behind all of its planes. */
typedef struct SkLevelBrush {
    SkLevelRange sides; /* Of brush_planes. */
    uint32_t contents;
} SkLevelBrush;

/* The first is the world. The others are inline models: doors, lifts, triggers and the like. */
typedef struct SkLevelModel {
    SkLevelRange surfaces;
    SkLevelRange brushes;
    vec3s
        origin; /* Where it starts. The surfaces have been moved by it, and the brushes have not. */
    int32_t entity; /* Or SK_LEVEL_NONE. */
} SkLevelModel;

typedef struct SkLevelNode {
    vec4s plane; /* Normal and distance. */
    /* In front and behind: a later node, or leaf number -1 - child. */
    int32_t children[2];
} SkLevelNode;

typedef struct SkLevelLeaf {
    SkBounds bounds;
    int32_t cluster;       /* SK_LEVEL_NONE inside walls and outside the level. */
    SkLevelRange surfaces; /* Of leaf_surfaces. */
} SkLevelLeaf;

typedef struct SkLevelField {
    char *key; /* In lower case. */
    char *value;
} SkLevelField;

typedef struct SkLevelEntity {
    SK_ARRAY(SkLevelField) fields;
    vec3s origin;
} SkLevelEntity;

typedef struct SkLevelSpawn {
    vec3s position;
    float yaw; /* Degrees from +X towards +Y. */
} SkLevelSpawn;

/* A light entity. Its light is already in the lightmaps and the light grid. */
typedef struct SkLevelLamp {
    vec3s position;
    vec3s color; /* sRGB. */
    float range;
} SkLevelLamp;

typedef struct SkLightCell {
    uint8_t ambient[3];
    uint8_t directed[3];
    uint8_t polar_angle; /* 256 to a turn. */
    uint8_t azimuth;
} SkLightCell;

typedef struct SkLightGrid {
    SkLightCell *cells; /* x runs fastest. NULL if the level has no grid. */
    int size[3];
    vec3s origin;
    vec3s spacing;
} SkLightGrid;

typedef struct SkLevel {
    uint64_t serial; /* No two levels of one process share it. */
    SkBounds bounds;
    size_t triangle_count; /* Of every face, drawn or not. */

    SK_ARRAY(SkLevelVertex) vertices;
    SK_ARRAY(uint32_t) indices;
    SK_ARRAY(SkLevelSurface) surfaces; /* In the file's order. */
    SK_ARRAY(SkLevelMaterial) materials;
    SK_ARRAY(const SkImage *) images;
    SK_ARRAY(SkLevelFog) fogs;
    SK_ARRAY(SkLevelModel) models;
    /* Names of drawn faces that have neither an image nor a shader script. */
    SK_ARRAY(char *) missing_textures;

    SK_ARRAY(SkLevelNode) nodes;
    SK_ARRAY(SkLevelLeaf) leaves;
    SK_ARRAY(uint32_t) leaf_surfaces;
    uint8_t *visibility; /* A row of bits for each cluster, or NULL if all see all. */
    size_t visibility_row_size;

    SK_ARRAY(SkLevelBrush) brushes;
    SK_ARRAY(vec4s) brush_planes; /* Outward normal and distance. */

    SK_ARRAY(SkLevelEntity) entities;
    SK_ARRAY(SkLevelSpawn) spawns; /* In the file's order. */
    SK_ARRAY(SkLevelLamp) lamps;
    SkLightGrid light_grid;
} SkLevel;

/* Accepts NULL. Levels come from the cache: see asset/quake/level_load.h. */
void sk_level_destroy(SkLevel *level);

/* The value of a lower-case key, or "". */
const char *sk_level_entity_value(const SkLevelEntity *entity, const char *key);
/* Up to three numbers, as they are written. */
vec3s sk_level_entity_vector(const SkLevelEntity *entity, const char *key, vec3s fallback);

/* SK_LEVEL_NONE inside a wall or outside the level. */
int32_t sk_level_cluster_at(const SkLevel *level, vec3s point);
/* Whether anything in `to` might be seen from `from`. From SK_LEVEL_NONE every cluster might. */
bool sk_level_cluster_sees(const SkLevel *level, int32_t from, int32_t to);
/* The same for anything in a box. One that lies wholly outside the level's rooms might be seen. */
bool sk_level_cluster_sees_bounds(const SkLevel *level, int32_t from, SkBounds bounds);

typedef struct SkLevelHit {
    float distance;
    vec3s position;
    vec3s normal; /* Faces the ray's origin. */
    uint32_t surface;
} SkLevelHit;

/* The nearest surface that the ray meets on a drawn side, as a click would. It passes through
 * sky, fog and glows. */
bool sk_level_ray_cast(const SkLevel *level, SkRay ray, SkLevelHit *hit);

/* The light that the map compiler found at a point, in linear colour: a surface with normal n
 * gets ambient + directed * max(0, dot(n, direction)). */
typedef struct SkLevelLight {
    vec3s ambient;
    vec3s directed;
    vec3s direction; /* Unit, towards the light. */
} SkLevelLight;

/* False outside the level, deep inside a wall, or if the level has no light grid. */
bool sk_level_light_at(const SkLevel *level, vec3s point, SkLevelLight *light);
