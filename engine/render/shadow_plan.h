/* The views from which a pass's lights see their casters, and where each goes in an atlas. No GL.
 */
#pragma once

#include "render/lights.h"

enum {
    SK_MAX_SPLITS = 4
};

/* One square of an atlas. */
typedef struct SkShadowTile {
    mat4s view_projection;
    SkFrustum casters; /* Holds all that can darken it. */
    vec3s direction;   /* The way the light goes. */
    float texel;       /* A sun's: the metres along one. */
    int index;         /* Along the atlas's rows. */
    bool holds_scene;  /* A sun's, which then does not follow the view. */
} SkShadowTile;

typedef struct SkShadowAtlas {
    int side; /* Texels along a tile. */
    int columns, rows;
    SK_ARRAY(SkShadowTile) tiles; /* Only those that the pass may read. */
} SkShadowAtlas;

/* The `SunShadow` of shaders/frame.glsl. */
typedef struct SkSunShadow {
    vec4s to_light[3];
    vec4s splits[SK_MAX_SPLITS];
    vec4s fade;
} SkSunShadow;

/* Zeroed is empty. */
typedef struct SkShadowPlan {
    SkShadowAtlas suns; /* A row for each sun, and a column for each split. */
    SkShadowAtlas lamps;
    SkSunShadow sun_maps[SK_MAX_SHADOWED_SUNS];
    /* The `shadow` of a `Lamp` in shaders/frame.glsl, for the first lamps; the rest have none. */
    SK_ARRAY(vec4s) lamp_maps;
} SkShadowPlan;

typedef struct SkShadowRequest {
    const SkLights *lights;
    const SkView *view;
    float aspect;
    const SkFrustum *frustum; /* Of the view; NULL leaves nothing out. */
    SkBounds scene;           /* Around all that casts or receives. */
    int splits;
    int size;          /* Texels wanted along a split; a lamp's tiles get half. */
    int largest_atlas; /* Texels along one. */
} SkShadowRequest;

void sk_shadow_plan_release(SkShadowPlan *plan);
void sk_shadow_plan_fill(SkShadowPlan *plan, const SkShadowRequest *request);

static inline vec4s sk_shadow_plan_lamp(const SkShadowPlan *plan, size_t lamp)
{
    return lamp < plan->lamp_maps.count ? plan->lamp_maps.items[lamp] : (vec4s){0};
}
