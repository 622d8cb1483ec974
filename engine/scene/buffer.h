/* Edits to the images that a scene names, such as heightmaps.
 *
 * A buffer is an image's samples, laid out tile after tile, and a patch is the byte range of one
 * tile. The scene holds only the tiles that have been patched; the rest are as in the file. So an
 * edit costs what it touches, and stays right whether or not the file has been saved since. */
#pragma once

#include "scene/scene.h"

enum {
    SK_TILE_SIDE = 16,
    SK_BUFFER_MAX_SIDE = 4097,
    SK_BUFFER_MAX_SAMPLE_SIZE = 4,
};

typedef struct SkBufferShape {
    uint32_t width, height;
    uint32_t sample_size; /* Bytes. */
    uint32_t blank;       /* The value of every sample while there is no file. */
} SkBufferShape;

typedef struct SkBufferTile {
    uint8_t *bytes;    /* Whole rows, even at the image's edge. NULL if it was never patched. */
    uint64_t revision; /* The buffer's, when it last was. */
} SkBufferTile;

/* It belongs to the path, and so to every object that names it. It lasts as long as its scene. */
typedef struct SkBuffer {
    const char *path;
    SkBufferShape shape;
    SkBufferTile *tiles; /* In rows. */
    uint32_t tiles_across, tile_count;
    uint64_t revision, saved_revision;
} SkBuffer;

typedef struct SkPatch {
    uint32_t buffer, tile;
    uint32_t length; /* sk_buffer_tile_length. */
    const uint8_t *before, *after;
} SkPatch;

uint32_t sk_scene_buffer_count(const SkScene *scene);
const SkBuffer *sk_scene_buffer(const SkScene *scene, uint32_t index);
/* The newest buffer of that path and shape, or NULL. A width of 0 matches any width and height. */
const SkBuffer *sk_scene_find_buffer(const SkScene *scene, const char *path, SkBufferShape shape);
/* Finds that buffer, or adds it with no tiles, which is no change. */
bool sk_scene_open_buffer(SkScene *scene, const char *path, SkBufferShape shape, uint32_t *index,
                          SkError *err);
/* `id` is the object that is being edited. The bytes are copied. */
bool sk_scene_patch(SkScene *scene, SkId id, SkPatch patch, SkError *err);
bool sk_scene_has_unsaved_buffer(const SkScene *scene, const char *path);
/* Its file now has all its tiles. */
void sk_scene_note_buffer_saved(SkScene *scene, uint32_t index);

static inline uint32_t sk_buffer_tile_length(const SkBuffer *buffer)
{
    return SK_TILE_SIDE * SK_TILE_SIDE * buffer->shape.sample_size;
}
