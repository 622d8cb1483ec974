/* The records of a version 15 MD3 file, in Quake units. */
#pragma once

#include "core/array.h"
#include "core/maths.h"
#include "core/text.h"

#include <stdint.h>

enum {
    SK_MD3_NAME_SIZE = 64
};

/* Its arrays lie in the file's bytes, unaligned: read them with the functions below. */
typedef struct SkMd3Surface {
    char name[SK_MD3_NAME_SIZE + 1];
    char shader[SK_MD3_NAME_SIZE + 1];
    uint32_t vertex_count, triangle_count;
    const char *triangles, *uvs, *vertices;
} SkMd3Surface;

typedef struct SkMd3File {
    uint32_t frame_count; /* At least 1. */
    uint32_t tag_count;
    const char *tags;
    SK_ARRAY(SkMd3Surface) surfaces;
} SkMd3File;

/* Checks every count and offset, and borrows the bytes. Release `file` whatever the result. */
bool sk_md3_read(SkMd3File *file, const SkText *bytes, SkError *err);
void sk_md3_release(SkMd3File *file);

/* The caller frees it. */
char *sk_md3_tag_name(const SkMd3File *file, uint32_t tag);
SkTransform sk_md3_tag(const SkMd3File *file, uint32_t tag, uint32_t frame);
void sk_md3_vertex(const SkMd3Surface *surface, uint32_t vertex, uint32_t frame, vec3s *position,
                   vec3s *normal);
