/* One of a terrain's images as it now stands: its file, with the scene's patches over it. */
#pragma once

#include "game/system.h"
#include "terrain/field.h"

/* Zeroed is none. */
typedef struct SkGroundMap {
    SkAssetLink link;
    SkField field;
    SkBufferShape shape;
    uint64_t followed; /* The buffer's revision that the field has. */
} SkGroundMap;

/* For `refresh`. `blank` is what it is with no file. True if the field has other memory now. */
bool sk_ground_map_update(SkGroundMap *map, SkWorld *world, const char *path, SkBufferShape blank);
void sk_ground_map_release(SkGroundMap *map);
/* As sk_asset_link_report, but a file that is only waiting for its first save is not missing. */
void sk_ground_map_report(const SkGroundMap *map, SkWorld *world, SkId id, const char *parameter,
                          SkReport *report);

/* The samples of a buffer's tile that lie inside its image. */
SkArea sk_buffer_tile_area(const SkBuffer *buffer, uint32_t tile);
/* Fills a field with the file's samples, or with NULL blank ones, and then with the patches. */
void sk_buffer_compose(const SkBuffer *buffer, const SkSamples *file, SkField *field);
