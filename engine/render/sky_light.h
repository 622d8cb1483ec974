/* The sky's colour in each direction, and the light that it sheds. No GL. */
#pragma once

#include "render/lighting.h"

#include <stdint.h>

/* Light from all around: for red, green and blue, a normal n gets dot(row, (n, 1)). */
typedef struct SkAmbient {
    vec4s rows[3];
} SkAmbient;

/* Even light, plus a distant source smoothed into the same form. */
SkAmbient sk_ambient_from(vec3s even, vec3s directed, vec3s towards);
SkAmbient sk_ambient_scaled(SkAmbient ambient, vec3s scale);
vec3s sk_ambient_at(const SkAmbient *ambient, vec3s normal);

/* A gradient, if an image that its own kind needs is missing. */
SkSkyKind sk_sky_kind(const SkAtmosphere *atmosphere);
bool sk_sky_has_images(const SkAtmosphere *atmosphere);
/* It changes whenever sk_sky_color would. */
uint64_t sk_sky_key(const SkAtmosphere *atmosphere);
/* Linear, before exposure and fog. The direction has unit length. */
vec3s sk_sky_color(const SkAtmosphere *atmosphere, vec3s direction);
/* Before exposure and the atmosphere's `ambient`. */
SkAmbient sk_sky_light(const SkAtmosphere *atmosphere);

/* A face of a sky box, before `sky_rotation`: its centre, and the ways to its right and top edge.
 */
typedef struct SkSkyFace {
    vec3s ahead, right, up;
} SkSkyFace;

extern const SkSkyFace sk_sky_faces[SK_SKY_FACES];
