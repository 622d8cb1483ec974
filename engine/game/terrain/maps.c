#include "game/terrain/maps.h"

_Static_assert(SK_BUFFER_MAX_SIDE == SK_SAMPLES_MAX_SIDE, "any map that loads can be edited");

SkArea sk_buffer_tile_area(const SkBuffer *buffer, uint32_t tile)
{
    int left = (int)(tile % buffer->tiles_across) * SK_TILE_SIDE;
    int top = (int)(tile / buffer->tiles_across) * SK_TILE_SIDE;
    return (SkArea){left, top, sk_int_clamp(left + SK_TILE_SIDE, 0, (int)buffer->shape.width),
                    sk_int_clamp(top + SK_TILE_SIDE, 0, (int)buffer->shape.height)};
}

static void reset_field(SkField *field, const SkSamples *file, SkBufferShape shape)
{
    SkSamples blank = {(int)shape.width, (int)shape.height, shape.sample_size, NULL};
    sk_field_reset(field, file ? file : &blank, shape.blank);
}

static void copy_tiles(SkField *field, const SkBuffer *buffer, uint64_t after)
{
    for (uint32_t tile = 0; buffer->revision > after && tile < buffer->tile_count; tile++) {
        if (buffer->tiles[tile].revision > after)
            sk_field_write(field, sk_buffer_tile_area(buffer, tile), buffer->tiles[tile].bytes,
                           sk_buffer_tile_length(buffer) / SK_TILE_SIDE);
    }
}

void sk_buffer_compose(const SkBuffer *buffer, const SkSamples *file, SkField *field)
{
    reset_field(field, file, buffer->shape);
    copy_tiles(field, buffer, 0);
}

bool sk_ground_map_update(SkGroundMap *map, SkWorld *world, const char *path, SkBufferShape blank)
{
    bool is_new = sk_asset_link_update(&map->link, world, sk_samples_kind(blank.sample_size), path);
    const SkSamples *file = sk_asset_link_data(&map->link);
    SkBufferShape shape = {.sample_size = blank.sample_size};
    if (file) {
        shape.width = (uint32_t)file->width;
        shape.height = (uint32_t)file->height;
    }
    const SkBuffer *buffer = sk_scene_find_buffer(sk_world_scene(world), path, shape);
    if (!file)
        shape = buffer ? buffer->shape : blank;
    is_new = is_new || memcmp(&shape, &map->shape, sizeof shape) != 0;
    if (is_new) {
        reset_field(&map->field, file, shape);
        map->shape = shape;
        map->followed = 0;
    }
    if (buffer) {
        copy_tiles(&map->field, buffer, map->followed);
        map->followed = buffer->revision;
    }
    return is_new;
}

void sk_ground_map_release(SkGroundMap *map)
{
    sk_asset_link_release(&map->link);
    sk_field_release(&map->field);
}

void sk_ground_map_report(const SkGroundMap *map, SkWorld *world, SkId id, const char *parameter,
                          SkReport *report)
{
    bool is_unsaved = map->followed && map->link.asset && !sk_asset_found_path(map->link.asset);
    if (!is_unsaved)
        sk_asset_link_report(&map->link, world, id, parameter, report);
}
