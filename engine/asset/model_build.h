/* What importers share: a raw model is filled in piece by piece, and then finished. */
#pragma once

#include "asset/load.h"
#include "asset/model.h"

#define SK_MODEL_MAX_FILE_BYTES ((size_t)1 << 30)
/* Of vertices, keys and pixels, once unpacked. */
#define SK_MODEL_MAX_BYTES ((size_t)2 << 30)
#define SK_MODEL_MAX_NODES 100000
#define SK_MODEL_MAX_PARTS 100000
#define SK_MODEL_MAX_JOINTS 65536
#define SK_MODEL_MAX_MORPHS 1024

/* Appends a zeroed element to one of a model's arrays, and gives its address:
 *     SkModelNode *node = SK_APPEND(model->nodes, model->node_count);
 * The array must have grown only this way, since its capacity is implied by its count. */
#define SK_APPEND(array, count) \
    ((array) = sk_grow_by_one((array), (count), sizeof *(array)), &(array)[(count)++])
void *sk_grow_by_one(void *array, uint32_t count, size_t size) __attribute__((returns_nonnull));

/* With nothing in it, and an identity root. */
SkModel *sk_model_create(void);
/* The root of a file whose up axis is Y. */
mat4s sk_y_up_to_z_up(void);
/* With an identity rest pose. `name` may be NULL, and in any encoding. Returns its index. */
uint32_t sk_model_add_node(SkModel *model, const char *name, uint32_t parent);
/* Takes over the caller's hold on the image, and returns the image. */
const SkImage *sk_model_add_texture(SkModel *model, const char *name, const SkImage *image);
/* Gives a node that many morph weights, all 0, and returns the first. */
float *sk_model_add_weights(SkModel *model, uint32_t node, uint32_t count);
/* A new string in UTF-8, from a name in whatever encoding a file used. NULL gives "". */
char *sk_name_from_file(const char *name);
/* Sets the intensity, and the range if it is 0, from a strength in lux or candela, or in no unit.
 */
void sk_light_set_strength(SkModelLight *light, float strength);
/* Counts memory against SK_MODEL_MAX_BYTES before it is allocated. */
bool sk_model_charge(size_t *spent, size_t count, size_t size, SkError *err);

/* Makes a raw model what asset/model.h promises. Its nodes are in the file's order, names may be
 * empty or repeated, meshes are raw (asset/mesh_build.h) and may have the material SK_NO_INDEX, and
 * keys may share a time. `load` is for progress and cancelling, and may be NULL. */
bool sk_model_finish(SkModel *model, SkLoad *load, SkError *err);
/* Tidies a raw clip's keys, and sets its duration. */
void sk_clip_finish(SkClip *clip);
/* Renames the nodes, clips and materials whose names are empty or repeated. */
void sk_model_make_names_unique(SkModel *model);

/* Checks every index and number outside the meshes, which must have been measured. */
bool sk_model_check(const SkModel *model, SkError *err);
/* Sets the bounds, the triangle count and the nodes' `is_joint`. */
bool sk_model_measure(SkModel *model, SkError *err);
