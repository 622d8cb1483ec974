/* The triangles behind a mesh, as its builder reads them. */
#pragma once

#include "navigation/navigation.h"

typedef struct SkNavTriangle {
    vec3s corners[3];
    float up;       /* The z of its unit normal. */
    bool is_closed; /* It is part of the skin of a solid. */
} SkNavTriangle;

/* True ends the search. */
typedef bool SkNavTriangleFn(void *user, const SkNavTriangle *triangle);

/* Calls `visit` for at least the triangles that touch the box. True if it ended the search. */
bool sk_nav_solids_search(const SkNavSolids *solids, SkBounds box, SkNavTriangleFn *visit,
                          void *user);
