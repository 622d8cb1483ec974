/* Lights, sky and fog, as the draw list holds them. Colours are linear. */
#pragma once

#include "core/maths.h"

typedef struct SkImage SkImage;

typedef enum SkDrawLightKind {
    SK_DRAW_LIGHT_SUN,
    SK_DRAW_LIGHT_POINT,
    SK_DRAW_LIGHT_SPOT,
} SkDrawLightKind;

/* A white surface that faces a sun of colour 1 gets a brightness of 1 from it. From a lamp (a
 * point or a spot) at distance d it gets colour * sk_lamp_falloff(d, range). */
typedef struct SkDrawLight {
    SkDrawLightKind kind;
    vec3s color; /* Intensity included. */
    vec3s position;
    vec3s direction;   /* The way it shines; unit length. */
    float range;       /* Metres at which a lamp has faded to nothing. */
    float inner_angle; /* A spot fades between these half angles, in degrees below 90. */
    float outer_angle;
    float specular; /* Scales its highlights, 0 to 1. */
    bool casts_shadow;
    float shadow_distance; /* Metres from the eye that a sun's shadows reach. */
    /* Metres from the eye to the edge of a lamp's range at which it has faded away. It loses its
     * shadow at a quarter of that and its highlights at half. 0 keeps everything. */
    float fade_distance;
} SkDrawLight;

/* A white sun high over the viewer's shoulder, for scenes with no light. It casts no shadow. */
SkDrawLight sk_default_sun(void);
float sk_lamp_falloff(float distance, float range);

typedef enum SkSkyKind {
    SK_SKY_GRADIENT, /* A dome, from `ground` through `horizon` to `zenith`. */
    SK_SKY_COLOR,    /* `horizon` alone. */
    SK_SKY_PANORAMA, /* images[0], in latitude and longitude, with +Y in its middle. */
    SK_SKY_BOX,      /* images[0..5] as seen from inside, looking along +X, -X, +Y, -Y, +Z, -Z. */
} SkSkyKind;

enum {
    SK_SKY_FACES = 6
};

typedef struct SkAtmosphere {
    SkSkyKind sky;
    vec3s zenith;
    vec3s horizon;
    vec3s ground;
    const SkImage
        *images[SK_SKY_FACES]; /* The sky is a gradient while one that it needs is NULL. */
    float sky_rotation;        /* Degrees about Z. */
    bool shows_sun;            /* Each sun has a disc and a halo in the sky. */
    vec3s ambient;             /* Scales the light that the sky sheds. */
    float reflections;         /* Scales the sky as smooth surfaces mirror it. */
    float exposure;            /* Scales all light. */
    vec3s fog_color;
    float fog_density; /* The part that shows at distance d is exp(-density * (d - start)). */
    float fog_start;   /* Metres. */
} SkAtmosphere;

SkAtmosphere sk_default_atmosphere(void);
