/* cglm's struct API, and the engine's conventions: right-handed, Z up, metres, degrees. */
#pragma once

#include <cglm/struct.h>

#include <stdbool.h>

/* Degrees about x, y and z, with R = Rz Ry Rx. */
versors sk_rotation_from_degrees(vec3s degrees);
/* Of the angles that give this rotation, those closest to `hint`, so 370 need not become 10. */
vec3s sk_rotation_to_degrees(versors rotation, vec3s hint);

/* Scales, then rotates, then moves. */
typedef struct SkTransform {
    versors rotation;
    vec3s position;
    vec3s scale;
} SkTransform;

mat4s sk_transform_matrix(SkTransform transform);
/* The nearest transform to an affine matrix. A mirror comes out as a negative x scale. */
SkTransform sk_transform_from_matrix(mat4s matrix);
/* Whether the axes are not square to each other, which an SkTransform cannot express. */
bool sk_matrix_has_shear(mat4s matrix);

/* An axis-aligned box. It is empty while min > max. */
typedef struct SkBounds {
    vec3s min;
    vec3s max;
} SkBounds;

SkBounds sk_bounds_empty(void);
bool sk_bounds_is_empty(SkBounds bounds);
SkBounds sk_bounds_with_point(SkBounds bounds, vec3s point);
SkBounds sk_bounds_union(SkBounds a, SkBounds b);
/* The box around the transformed box. */
SkBounds sk_bounds_transformed(SkBounds bounds, mat4s matrix);
vec3s sk_bounds_centre(SkBounds bounds);

/* Distances along a ray are in lengths of its direction. */
typedef struct SkRay {
    vec3s origin;
    vec3s direction;
} SkRay;

/* `distance` is where the ray enters, or 0 from inside. */
bool sk_ray_hits_bounds(SkRay ray, SkBounds bounds, float *distance);
/* From either side. */
bool sk_ray_hits_triangle(SkRay ray, vec3s a, vec3s b, vec3s c, float *distance);

float sk_srgb_to_linear(float value);
float sk_linear_to_srgb(float value);
vec3s sk_color_to_linear(vec3s srgb);
