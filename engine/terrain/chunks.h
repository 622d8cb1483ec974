/* The ground as a quadtree of chunks. Each is a mesh of up to 32 by 32 cells, which at level L are
 * 2^L samples wide. Chosen neighbours differ by at most one level, and the finer one leaves out
 * every other vertex of the edge between them, so there is no crack. */
#pragma once

#include "asset/mesh.h"
#include "core/array.h"
#include "terrain/ground.h"

enum {
    SK_CHUNK_CELLS = 32,
    SK_CHUNK_LEVELS = 8, /* Enough for SK_SAMPLES_MAX_SIDE. */
};

typedef struct SkGroundChunk {
    int level, x, y;
    uint16_t lowest, highest;
    float error;                  /* How far it strays from the samples, in their own units. */
    SkModelMesh mesh;             /* Made when it is chosen, and freed once it has long not been. */
    unsigned seams;               /* The sides on which the mesh meets a coarser one. */
    bool is_stale;                /* The mesh is of other heights. */
    uint64_t split_in, chosen_in; /* The last rounds in which it was. */
} SkGroundChunk;

typedef struct SkChunkLevel {
    SkGroundChunk *chunks;
    int across, down;
} SkChunkLevel;

/* Zeroed is empty. */
typedef struct SkChunkTree {
    SkGround ground;
    SkChunkLevel levels[SK_CHUNK_LEVELS];
    int top; /* The level that has one chunk. */
    uint64_t round;
    SK_ARRAY(SkGroundChunk *) chosen; /* Together they cover the ground once. */
} SkChunkTree;

void sk_chunks_init(SkChunkTree *tree, const SkGround *ground);
void sk_chunks_release(SkChunkTree *tree);
/* After the heights of an area have changed. Meshes stay as they are until the next choice. */
void sk_chunks_update(SkChunkTree *tree, SkArea area);

/* The size on screen of a metre at the nearest point of a box, in units of the error allowed. */
typedef float SkDetailFn(void *user, SkBounds bounds);
/* Fills `chosen` with the coarsest chunks that will do, each with its mesh up to date. */
void sk_chunks_choose(SkChunkTree *tree, SkDetailFn *detail, void *user);

SkBounds sk_chunks_bounds(const SkChunkTree *tree);
/* As sk_ground_cast_ray, on all of the ground. */
bool sk_chunks_cast_ray(const SkChunkTree *tree, SkRay ray, float *distance, vec3s *normal);
