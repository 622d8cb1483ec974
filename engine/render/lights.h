/* The lights that matter to one view, each at its level of detail. No GL. */
#pragma once

#include "render/camera.h"
#include "render/draw_list.h"
#include "render/sky_light.h"

/* Past these, the dimmest suns and the furthest lamps are left out. */
enum {
    SK_MAX_SUNS = 8,
    SK_MAX_SHADOWED_SUNS = SK_MAX_SUNS,
    SK_MAX_LAMPS = 4096
};

typedef struct SkViewLight {
    SkDrawLight light; /* With exposure and fading in its colour and its `specular`. */
    float shadow;      /* How dark its shadow is, 0 to 1. */
    float rank;        /* Lower matters more. */
} SkViewLight;

/* Zeroed is empty. */
typedef struct SkLights {
    SK_ARRAY(SkViewLight) suns;  /* Those that cast shadows come first. */
    SK_ARRAY(SkViewLight) lamps; /* Likewise. */
    size_t shadowed_suns, shadowed_lamps;
    /* Of the whole list, so that shaders do not change as lamps come into view. */
    size_t most_lamps; /* That any view could get. */
    size_t most_shadowed_lamps;
    size_t most_shadow_faces; /* The sum of their sk_lamp_shadow_faces. */
    bool has_spots;
} SkLights;

void sk_lights_release(SkLights *lights);
void sk_lights_gather(SkLights *lights, const SkDrawList *list, const SkView *view,
                      const SkFrustum *frustum);
/* The most lamps that any view of the list could get. */
size_t sk_most_lamps(const SkDrawList *list);

/* A sphere around what a lamp can reach: the centre, and the radius in w. */
vec4s sk_lamp_sphere(const SkDrawLight *lamp);

/* The views that its shadow takes: 1 for a cone, or 6 for a cube. */
int sk_lamp_shadow_faces(const SkDrawLight *lamp);

/* The light that the list's levels have baked for a draw, with exposure. False if they have none
 * there, and then the sky lights it. */
bool sk_baked_light(const SkDrawList *list, const SkDraw *draw, SkAmbient *ambient);
