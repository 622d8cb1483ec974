/* The geometry of shapes, and of the placeholder for a model that did not load. */
#pragma once

#include "core/maths.h"

typedef struct SkGeometry SkGeometry;

/* Each fills the cube from -1 to 1, about the Z axis. */
typedef enum SkSolid {
    SK_SOLID_BOX,
    SK_SOLID_SPHERE,
    SK_SOLID_CAPSULE,
    SK_SOLID_CYLINDER,
} SkSolid;

/* Makes each geometry when it is first asked for, and keeps it. */
typedef struct SkSolids SkSolids;

SkSolids *sk_solids_create(void);
void sk_solids_destroy(SkSolids *solids);
/* The geometry that looks right once scaled by `half_extents`, which matter only to a capsule:
 * its ends stay round. Borrowed until the set is destroyed. */
const SkGeometry *sk_solids_get(SkSolids *solids, SkSolid solid, vec3s half_extents);
