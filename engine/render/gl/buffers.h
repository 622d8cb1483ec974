/* Meshes and tables of numbers on the card. */
#pragma once

#include "render/gl/cache.h"
#include "render/gl/program.h"

/* Numbers that a shader reads with texelFetch. Zeroed is empty. */
typedef struct SkTable {
    GLuint buffer;
    GLuint texture;
} SkTable;

/* Replaces its contents, and binds it. */
void sk_table_fill(SkTable *table, SkTextureUnit unit, GLenum format, const void *data,
                   size_t bytes);
void sk_table_bind(const SkTable *table, SkTextureUnit unit);
void sk_table_release(SkTable *table);

/* A mesh's arrays, one after another in one buffer, and its indices in another. Zeroed is empty. */
typedef struct SkMeshBuffers {
    GLuint vertices;
    GLuint indices;
    size_t offsets[SK_ATTRIBUTE_COUNT];
    SkTable morphs;  /* For each target and vertex, a position and a normal; filled on first use. */
    bool is_faceted; /* Each triangle has one normal, and so one shade under a sun. */
} SkMeshBuffers;

/* Replaces their contents, and binds them. */
void sk_mesh_buffers_fill(SkMeshBuffers *buffers, const SkModelMesh *mesh, GLenum usage);
void sk_mesh_buffers_bind(const SkMeshBuffers *buffers);
void sk_mesh_buffers_bind_morphs(SkMeshBuffers *buffers, const SkModelMesh *mesh);
/* An SkCacheReleaseFn. */
void sk_mesh_buffers_release(void *buffers);

/* The mesh's copy in a cache of SkMeshBuffers, made if need be. */
SkMeshBuffers *sk_mesh_buffers_of(SkCache *cache, const SkModelMesh *mesh);

/* OpenGL takes a place in a buffer as a pointer. */
static inline const void *sk_buffer_offset(size_t bytes)
{
    return (const void *)(uintptr_t)bytes;
}
