/* Triangles from which points are drawn evenly by area. */
#pragma once

#include "asset/mesh.h"
#include "core/array.h"
#include "core/random.h"

typedef struct SkSurfaceTriangle {
    vec3s corner, sides[2];
    double area_so_far; /* Its own and that of all before it. */
} SkSurfaceTriangle;

/* Zeroed is empty. */
typedef struct SkSurface {
    SK_ARRAY(SkSurfaceTriangle) triangles;
} SkSurface;

void sk_surface_release(SkSurface *surface);
/* Adds the mesh's finest triangles, with its vertices at `positions`. */
void sk_surface_add(SkSurface *surface, const SkModelMesh *mesh, const vec3s *positions,
                    bool is_mirrored);
/* The surface must not be empty. The normal has unit length. */
vec3s sk_surface_sample(const SkSurface *surface, SkRandom *random, vec3s *normal);
