#include "core/text.h"
#include "scene/store.h"

uint32_t sk_scene_buffer_count(const SkScene *scene)
{
    return (uint32_t)scene->buffers.count;
}

const SkBuffer *sk_scene_buffer(const SkScene *scene, uint32_t index)
{
    return scene->buffers.items[index];
}

static bool find_index(const SkScene *scene, const char *path, SkBufferShape shape, uint32_t *index)
{
    for (*index = sk_scene_buffer_count(scene); (*index)-- > 0;) {
        const SkBuffer *buffer = scene->buffers.items[*index];
        bool is_as_large =
            buffer->shape.width == shape.width && buffer->shape.height == shape.height;
        if (sk_equal(buffer->path, path) && buffer->shape.sample_size == shape.sample_size &&
            (is_as_large || !shape.width))
            return true;
    }
    return false;
}

const SkBuffer *sk_scene_find_buffer(const SkScene *scene, const char *path, SkBufferShape shape)
{
    uint32_t index;
    return find_index(scene, path, shape, &index) ? scene->buffers.items[index] : NULL;
}

static SkBuffer *add_buffer(SkScene *scene, const char *path, SkBufferShape shape)
{
    SkBuffer *buffer = SK_NEW(SkBuffer, 1);
    buffer->path = sk_strdup(path);
    buffer->shape = shape;
    buffer->tiles_across = (shape.width + SK_TILE_SIDE - 1) / SK_TILE_SIDE;
    buffer->tile_count = buffer->tiles_across * ((shape.height + SK_TILE_SIDE - 1) / SK_TILE_SIDE);
    buffer->tiles = SK_NEW(SkBufferTile, buffer->tile_count);
    SK_PUSH(&scene->buffers, buffer);
    return buffer;
}

static bool is_side(uint32_t samples)
{
    return samples >= 2 && samples <= SK_BUFFER_MAX_SIDE;
}

bool sk_scene_open_buffer(SkScene *scene, const char *path, SkBufferShape shape, uint32_t *index,
                          SkError *err)
{
    bool is_sample_size = shape.sample_size == 1 || shape.sample_size == 2 ||
                          shape.sample_size == SK_BUFFER_MAX_SAMPLE_SIZE;
    if (!path || !*path || !is_side(shape.width) || !is_side(shape.height) || !is_sample_size)
        return sk_fail(err, "an image of %u x %u cannot be edited", shape.width, shape.height);
    if (!find_index(scene, path, shape, index)) {
        *index = sk_scene_buffer_count(scene);
        add_buffer(scene, path, shape);
    }
    return true;
}

bool sk_scene_patch(SkScene *scene, SkId id, SkPatch patch, SkError *err)
{
    if (!sk_scene_has(scene, id))
        return sk_fail(err, "the object has been deleted");
    const SkBuffer *buffer =
        patch.buffer < scene->buffers.count ? scene->buffers.items[patch.buffer] : NULL;
    if (!buffer || patch.tile >= buffer->tile_count ||
        patch.length != sk_buffer_tile_length(buffer))
        return sk_fail(err, "the patch lies outside its image");
    if (memcmp(patch.before, patch.after, patch.length) != 0)
        sk_scene_make(scene, (SkChange){.kind = SK_CHANGE_PATCH, .object = id, .patch = patch});
    return true;
}

bool sk_scene_has_unsaved_buffer(const SkScene *scene, const char *path)
{
    for (size_t i = 0; i < scene->buffers.count; i++) {
        const SkBuffer *buffer = scene->buffers.items[i];
        if (buffer->revision != buffer->saved_revision && sk_equal(buffer->path, path))
            return true;
    }
    return false;
}

void sk_scene_note_buffer_saved(SkScene *scene, uint32_t index)
{
    scene->buffers.items[index]->saved_revision = scene->buffers.items[index]->revision;
}

void sk_buffer_write(SkBuffer *buffer, uint32_t tile, const uint8_t *bytes)
{
    SkBufferTile *own = &buffer->tiles[tile];
    if (!own->bytes)
        own->bytes = sk_alloc(sk_buffer_tile_length(buffer), 1);
    memcpy(own->bytes, bytes, sk_buffer_tile_length(buffer));
    own->revision = ++buffer->revision;
}

void sk_buffers_mirror(SkScene *clone, const SkScene *source)
{
    while (clone->buffers.count < source->buffers.count) {
        const SkBuffer *original = source->buffers.items[clone->buffers.count];
        SkBuffer *copy = add_buffer(clone, original->path, original->shape);
        for (uint32_t tile = 0; tile < original->tile_count; tile++) {
            if (original->tiles[tile].bytes)
                sk_buffer_write(copy, tile, original->tiles[tile].bytes);
        }
    }
}

void sk_buffers_release(SkScene *scene)
{
    for (size_t i = 0; i < scene->buffers.count; i++) {
        SkBuffer *buffer = scene->buffers.items[i];
        for (uint32_t tile = 0; tile < buffer->tile_count; tile++)
            free(buffer->tiles[tile].bytes);
        free(buffer->tiles);
        free((void *)buffer->path);
        free(buffer);
    }
    SK_RELEASE(&scene->buffers);
}
