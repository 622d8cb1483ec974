#include "render/glsl/lamps.h"

#include "render/lights.h"

#include <math.h>

void sk_lamp_tables_release(SkLampTables *tables)
{
    sk_table_release(&tables->lamps);
    sk_table_release(&tables->tiles);
    SK_RELEASE(&tables->records);
    SK_RELEASE(&tables->reaches);
    SK_RELEASE(&tables->entries);
}

/* Its dot product with (direction, 1) rises from 0 at the outer angle to 1 at the inner. */
static vec4s cone_of(const SkDrawLight *lamp)
{
    if (lamp->kind != SK_DRAW_LIGHT_SPOT)
        return (vec4s){{0, 0, 0, 1}};
    float outer = cosf(glm_rad(lamp->outer_angle));
    float steepness = 1.0F / fmaxf(cosf(glm_rad(lamp->inner_angle)) - outer, 1e-4F);
    return glms_vec4(glms_vec3_scale(lamp->direction, steepness), -outer * steepness);
}

SkLampRecord sk_lamp_record(const SkDrawLight *lamp, vec4s shadow)
{
    return (SkLampRecord){
        .position = glms_vec4(lamp->position, 1.0F / (lamp->range * lamp->range)),
        .color = glms_vec4(lamp->color, lamp->specular),
        .cone = cone_of(lamp),
        .shadow = shadow,
    };
}

static SkPixelRect tiles_reached(const SkStage *stage, const SkDrawLight *lamp)
{
    vec4s sphere = sk_lamp_sphere(lamp);
    vec3s centre = glms_mat4_mulv3(stage->view_matrix, glms_vec3(sphere), 1);
    SkBounds seen = {glms_vec3_subs(centre, sphere.w), glms_vec3_adds(centre, sphere.w)};
    SkPixelRect pixels = sk_stage_cover(stage, seen, 0);
    return (SkPixelRect){pixels.left / SK_LAMP_TILE, pixels.bottom / SK_LAMP_TILE,
                         sk_lamp_tile_count(pixels.right), sk_lamp_tile_count(pixels.top)};
}

/* A counting sort: each tile's entry first counts its lamps, then marks the end of its run, and is
 * walked back to the start as the run is filled. */
static void list_lamps_by_tile(SkLampTables *tables, int columns, int tile_count, size_t listed)
{
    tables->entries.count = 0;
    int32_t *entries = SK_RESIZE(&tables->entries, (size_t)tile_count + 1 + listed);
    for (size_t lamp = 0; lamp < tables->reaches.count; lamp++) {
        SkPixelRect reach = tables->reaches.items[lamp];
        for (int row = reach.bottom; row < reach.top; row++) {
            for (int column = reach.left; column < reach.right; column++)
                entries[row * columns + column]++;
        }
    }
    entries[0] += tile_count + 1;
    for (int tile = 0; tile < tile_count; tile++)
        entries[tile + 1] += entries[tile];
    for (size_t lamp = tables->reaches.count; lamp-- > 0;) {
        SkPixelRect reach = tables->reaches.items[lamp];
        for (int row = reach.bottom; row < reach.top; row++) {
            for (int column = reach.left; column < reach.right; column++)
                entries[--entries[row * columns + column]] = (int32_t)lamp;
        }
    }
}

void sk_lamp_tables_update(SkLampTables *tables, const SkStage *stage, const SkShadowPlan *shadows)
{
    if (stage->lights->most_lamps <= SK_FEW_LAMPS && stage->path != SK_PATH_DEFERRED)
        return;
    int columns = sk_lamp_tile_count(stage->width);
    int tile_count = columns * sk_lamp_tile_count(stage->height);
    size_t listed = 0;
    tables->records.count = tables->reaches.count = tables->shadowed_count = 0;
    for (size_t i = 0; i < stage->lights->lamps.count; i++) {
        const SkDrawLight *lamp = &stage->lights->lamps.items[i].light;
        SkPixelRect reach = tiles_reached(stage, lamp);
        size_t area = (size_t)(reach.right - reach.left) * (size_t)(reach.top - reach.bottom);
        if (tile_count + 1 + listed + area > (size_t)stage->gpu->card.max_buffer_texels)
            continue;
        listed += area;
        SK_PUSH(&tables->reaches, reach);
        SK_PUSH(&tables->records, sk_lamp_record(lamp, sk_shadow_plan_lamp(shadows, i)));
        tables->shadowed_count += i < shadows->lamp_maps.count;
    }
    list_lamps_by_tile(tables, columns, tile_count, listed);
    sk_table_fill(&tables->lamps, SK_UNIT_LAMPS, GL_RGBA32F, tables->records.items,
                  tables->records.count * sizeof(SkLampRecord));
    sk_table_fill(&tables->tiles, SK_UNIT_LAMP_TILES, GL_R32I, tables->entries.items,
                  tables->entries.count * sizeof(int32_t));
}
