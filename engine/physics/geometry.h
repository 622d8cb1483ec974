/* Triangles, and the convex solids that can be made from them. */
#pragma once

#include "core/array.h"
#include "core/maths.h"

#include <stdint.h>

/* Zeroed is empty. Fronts wind anticlockwise. */
typedef struct SkTriangles {
    SK_ARRAY(vec3s) points;
    SK_ARRAY(uint32_t) indices;
} SkTriangles;

typedef SK_ARRAY(SkTriangles) SkHulls;

void sk_triangles_release(SkTriangles *triangles);
void sk_hulls_release(SkHulls *hulls);
/* Appends indexed triangles after `matrix`. A mirror keeps their fronts outwards. */
void sk_triangles_add(SkTriangles *triangles, const vec3s *points, size_t point_count,
                      const uint32_t *indices, size_t index_count, mat4s matrix);

/* The convex hull of the points. Of a very round one, only about a hundred corners are kept. */
SkTriangles sk_hull_of_points(const vec3s *points, size_t count);
/* What lies behind all the planes (outward normal and distance). Empty if that is nothing, or has
 * no end. */
SkTriangles sk_hull_of_planes(const vec4s *planes, size_t count);
/* A few dozen hulls at most, which together come close to a concave surface. */
SkHulls sk_hulls_of_surface(const SkTriangles *surface);
