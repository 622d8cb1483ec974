/* A heightmap as a surface. It is centred on the origin in x and y, its top row is at +Y, and each
 * cell is two triangles that share the diagonal from its top left corner to its bottom right. */
#pragma once

#include "terrain/field.h"

typedef struct SkGround {
    SkSamples heights; /* Borrowed. */
    vec3s size;        /* Metres: across, along, and the height of white. */
} SkGround;

static inline uint16_t sk_height_at(const SkSamples *heights, int x, int y)
{
    uint16_t height;
    memcpy(&height, sk_sample_at(heights, x, y), sizeof height);
    return height;
}

vec3s sk_ground_point(const SkGround *ground, int x, int y);
/* Of unit length. */
vec3s sk_ground_normal(const SkGround *ground, int x, int y);

/* A place is a share of the way across and down the map, from 0 to 1. */
vec2s sk_ground_place(const SkGround *ground, vec3s point);
/* The point of the surface at a place, or at the nearest one on the map. `normal` may be NULL. */
vec3s sk_ground_surface(const SkGround *ground, vec2s place, vec3s *normal);

/* Finds the nearest triangle between these samples that is nearer than `distance`, and sets that.
 * The normal points up, and is of any length. */
bool sk_ground_cast_ray(const SkGround *ground, SkArea area, SkRay ray, float *distance,
                        vec3s *normal);
