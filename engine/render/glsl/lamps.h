/* Point and spot lights on the card, and which of them reach each tile of the picture. */
#pragma once

#include "render/gl/buffers.h"
#include "render/shadow_plan.h"
#include "render/stage.h"

enum {
    SK_LAMP_TILE = 32, /* Pixels along a tile. */
    /* Up to this many in a scene, working out each at every pixel costs less than looking them up.
     * They then go in the `Frame` block, and there are no tables. */
    SK_FEW_LAMPS = 4,
};

/* The `Lamp` of shaders/frame.glsl. */
typedef struct SkLampRecord {
    vec4s position, color, cone, shadow;
} SkLampRecord;

SkLampRecord sk_lamp_record(const SkDrawLight *lamp, vec4s shadow);

/* Zeroed is ready. */
typedef struct SkLampTables {
    SkTable lamps;
    SkTable tiles;
    SK_ARRAY(SkLampRecord) records;
    size_t shadowed_count;         /* The first records, which have shadows. */
    SK_ARRAY(SkPixelRect) reaches; /* In tiles. */
    SK_ARRAY(int32_t) entries;
} SkLampTables;

static inline int sk_lamp_tile_count(int pixels)
{
    return (pixels + SK_LAMP_TILE - 1) / SK_LAMP_TILE;
}

void sk_lamp_tables_release(SkLampTables *tables);
/* Fills and binds the tables of shaders/lamp_data.glsl and shaders/lamp_tiles.glsl. */
void sk_lamp_tables_update(SkLampTables *tables, const SkStage *stage, const SkShadowPlan *shadows);
