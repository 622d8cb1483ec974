/* Turns an importer's raw triangles into a finished mesh. */
#pragma once

#include "asset/mesh.h"
#include "core/error.h"

/* The raw mesh has positions, indices and whichever other arrays its file gave. This checks them,
 * mends or makes the normals, tangents and weights, merges equal vertices, orders everything for
 * the GPU's caches, builds the levels of detail and measures the result. */
bool sk_mesh_finish(SkModelMesh *mesh, SkError *err);

/* The steps of that, for meshes that need only some. */
bool sk_mesh_check(const SkModelMesh *mesh, SkError *err);
/* Flat, as glTF asks, where there are none; and replaces those of no length. */
void sk_mesh_mend_normals(SkModelMesh *mesh);
/* Makes them from the first UV set, unless the mesh has sound ones. */
void sk_mesh_mend_tangents(SkModelMesh *mesh);
/* Appends coarser levels to a mesh that has been measured and has only level 0. */
void sk_mesh_build_lods(SkModelMesh *mesh);
/* Sets the serial, the bounds and the joints' bounds. */
void sk_mesh_measure(SkModelMesh *mesh);

/* Replaces the vertices with copies of those that `sources` lists; the indices are left alone. */
void sk_mesh_gather(SkModelMesh *mesh, const uint32_t *sources, uint32_t count);
/* Keeps the influence if it is among the vertex's four strongest. False if one had to go. */
bool sk_mesh_add_influence(SkModelMesh *mesh, uint32_t vertex, uint16_t joint, float weight);
/* Whether all are finite, and small enough that their products are too. */
bool sk_floats_are_sound(const void *floats, size_t count);
