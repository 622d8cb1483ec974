/* Meshes that need no file. */
#pragma once

#include "asset/model.h"

/* Each fills the box from -1 to 1, so a shape's scale is its half extents. The cylinder and the
 * capsule stand along Z. */
typedef enum SkPrimitive {
    SK_PRIMITIVE_BOX,
    SK_PRIMITIVE_SPHERE,
    SK_PRIMITIVE_CAPSULE, /* Its caps are round when it is scaled by (r, r, 2r). */
    SK_PRIMITIVE_CYLINDER,
    SK_PRIMITIVE_COUNT,
} SkPrimitive;

/* With normals, tangents, UVs and levels of detail; sk_mesh_release frees it. The shared copies
 * come from sk_assets_primitive. */
void sk_mesh_init_primitive(SkModelMesh *mesh, SkPrimitive primitive);
/* A capsule in the same box whose caps each take `cap_height`, from 0 to 1, of its half height.
 * They are round under the scale (r, r, h) when that is r / h. */
void sk_mesh_init_capsule(SkModelMesh *mesh, float cap_height);

/* The chequered 1 m cube that stands in for a missing or damaged model. */
SkModel *sk_model_create_placeholder(void);
