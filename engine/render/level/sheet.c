#include "render/level/sheet.h"

#include "render/level/fog.h"

/* Near enough to sRGB for scaling a colour without decoding it. */
#define GAMMA 2.2F

static const SkLevelMaterial wire_material = {
    .stages = {{.frames = {SK_IMAGE_WHITE},
                .frame_count = 1,
                .source_factor = SK_FACTOR_ONE,
                .writes_depth = true,
                .tint = {{0.3F, 0.31F, 0.33F, 1}}}},
    .stage_count = 1,
    .sides = SK_SIDES_BOTH,
    .sort = SK_SORT_OPAQUE,
};

void sk_sheet_init(SkSheet *sheet)
{
    *sheet = (SkSheet){.white = sk_image_create(1, 1), .fog_image = sk_fog_image_create()};
    memset(sheet->white->pixels, UINT8_MAX, sk_image_byte_count(sheet->white));
}

void sk_sheet_release(SkSheet *sheet)
{
    SK_RELEASE(&sheet->vertices);
    SK_RELEASE(&sheet->indices);
    SK_RELEASE(&sheet->stage_vertices);
    sk_image_destroy(sheet->white);
    sk_image_destroy(sheet->fog_image);
    *sheet = (SkSheet){0};
}

static SkMoment moment_of(const SkStage *stage)
{
    return (SkMoment){&stage->view, stage->list->time};
}

static SkSurfaceCopy copy_surface(SkSheet *sheet, const SkLevel *level,
                                  const SkLevelSurface *surface)
{
    SkSurfaceCopy copy = {.first_vertex = (uint32_t)sheet->vertices.count,
                          .vertex_count = surface->vertices.count,
                          .index_count = surface->indices.count};
    size_t first_index = sheet->indices.count;
    sheet->vertices.count += copy.vertex_count;
    sheet->indices.count += copy.index_count;
    copy.vertices = SK_RESERVE(&sheet->vertices, sheet->vertices.count) + copy.first_vertex;
    copy.indices = SK_RESERVE(&sheet->indices, sheet->indices.count) + first_index;
    memcpy(copy.vertices, level->vertices.items + surface->vertices.first,
           copy.vertex_count * sizeof *copy.vertices);
    const uint32_t *indices = level->indices.items + surface->indices.first;
    for (uint32_t i = 0; i < copy.index_count; i++)
        copy.indices[i] = indices[i] - surface->vertices.first + copy.first_vertex;
    return copy;
}

void sk_sheet_gather(SkSheet *sheet, const SkStage *stage, const SkVisibleSurfaces *visible,
                     const SkSurfaceBatch *batch)
{
    sheet->vertices.count = 0;
    sheet->indices.count = 0;
    for (uint32_t link = batch->first; link != SK_NO_LINK; link = visible->links.items[link].next) {
        SkSurfaceCopy copy = copy_surface(sheet, batch->level, visible->links.items[link].surface);
        for (uint32_t i = 0; i < batch->material->deform_count; i++)
            sk_deform_surface(&batch->material->deforms[i], moment_of(stage), copy);
    }
}

static SkLevelLayer *add_layer(SkSheet *sheet, const SkLevelStage *source)
{
    SkLevelLayer *layer = &sheet->layers[sheet->layer_count];
    *layer = (SkLevelLayer){
        .stage = *source,
        .vertices = sheet->stage_vertices.items + sheet->layer_count * sheet->vertices.count,
    };
    sheet->layer_count++;
    return layer;
}

static void find_tints(const SkSheet *sheet, const SkStage *stage, SkLevelLayer *layer)
{
    const SkLevelStage *source = &layer->stage;
    float gain = 1;
    if (!sk_level_stage_is_filter(source) && stage->pass->shading == SK_SHADING_LIT)
        gain = powf(stage->list->atmosphere.exposure, 1 / GAMMA);
    layer->is_tinted = gain != 1 || source->color_source != SK_TINT_CONSTANT ||
                       source->alpha_source != SK_TINT_CONSTANT || glms_vec4_min(source->tint) < 1;
    sk_stage_find_tints(source, moment_of(stage), gain, sheet->vertices.items,
                        sheet->vertices.count, layer->vertices);
}

/* Even light, in place of a lightmap or of the vertices' own. */
static void take_light_off(const SkSheet *sheet, SkLevelLayer *layer)
{
    if (!layer->is_lightmap && layer->stage.color_source != SK_TINT_VERTEX)
        return;
    if (layer->is_lightmap)
        layer->image = sheet->white;
    layer->stage.color_source = SK_TINT_CONSTANT;
    layer->stage.tint = (vec4s){{0.5F, 0.5F, 0.5F, layer->stage.tint.w}};
}

static void add_stage(SkSheet *sheet, const SkStage *stage, const SkSurfaceBatch *batch,
                      const SkLevelStage *source)
{
    SkLevelLayer *layer = add_layer(sheet, source);
    int32_t image = sk_stage_frame(source, stage->list->time);
    layer->is_lightmap = image == SK_IMAGE_LIGHTMAP;
    if (layer->is_lightmap)
        image = batch->lightmap;
    layer->image = image == SK_IMAGE_WHITE ? sheet->white : batch->level->images.items[image];
    /* Mipmaps would mix the tiles of an atlas. */
    layer->has_mipmaps = !layer->is_lightmap && source->uv_source != SK_UV_SKY_BOX &&
                         !sheet->material->has_no_mipmaps;
    if (stage->pass->shading == SK_SHADING_UNLIT)
        take_light_off(sheet, layer);
    sk_stage_find_uvs(source, moment_of(stage), sheet->vertices.items, sheet->vertices.count,
                      layer->vertices);
    find_tints(sheet, stage, layer);
}

static void add_fog(SkSheet *sheet, const SkStage *stage, const SkLevelFog *fog)
{
    const SkLevelMaterial *material = sheet->material;
    bool has_own_depth = material->stages[0].writes_depth;
    if (!has_own_depth && !material->is_fog) {
        for (uint32_t i = 0; i < sheet->layer_count; i++) {
            SkLevelLayer *layer = &sheet->layers[i];
            sk_fog_fade(fog, &stage->view, &layer->stage, sheet->vertices.items,
                        sheet->vertices.count, layer->vertices);
            layer->is_tinted = true;
        }
        return;
    }
    SkLevelStage source = sk_fog_stage(fog);
    source.needs_equal_depth = has_own_depth;
    SkLevelLayer *layer = add_layer(sheet, &source);
    layer->image = sheet->fog_image;
    sk_fog_find_uvs(fog, &stage->view, sheet->vertices.items, sheet->vertices.count,
                    layer->vertices);
    find_tints(sheet, stage, layer);
}

static uint32_t count_solid_layers(const SkSheet *sheet)
{
    if (!sk_level_material_is_opaque(sheet->material))
        return 0;
    bool has_holes = sheet->layers[0].stage.alpha_test != SK_KEEP_ALL;
    uint32_t count = 1;
    while (count < sheet->layer_count && count < SK_MAX_SOLID_LAYERS &&
           (!has_holes || sheet->layers[count].stage.needs_equal_depth))
        count++;
    return count;
}

void sk_sheet_dress(SkSheet *sheet, const SkStage *stage, const SkSurfaceBatch *batch)
{
    bool is_wire = stage->pass->shading == SK_SHADING_WIREFRAME;
    const SkLevelMaterial *material = is_wire ? &wire_material : batch->material;
    sheet->material = material;
    sheet->layer_count = 0;
    SK_RESERVE(&sheet->stage_vertices, (material->stage_count + 1) * sheet->vertices.count);
    for (uint32_t i = 0; i < material->stage_count; i++)
        add_stage(sheet, stage, batch, &material->stages[i]);
    if (batch->fog != SK_LEVEL_NONE && !is_wire && !stage->pass->no_sky)
        add_fog(sheet, stage, &batch->level->fogs.items[batch->fog]);
    sheet->solid_count = count_solid_layers(sheet);
}

void sk_sheet_dress_caster(SkSheet *sheet, const SkStage *stage, const SkSurfaceBatch *batch)
{
    bool has_holes = batch->material->stages[0].alpha_test != SK_KEEP_ALL;
    sheet->material = has_holes ? batch->material : &wire_material;
    sheet->layer_count = 0;
    SK_RESERVE(&sheet->stage_vertices, sheet->vertices.count);
    add_stage(sheet, stage, batch, &sheet->material->stages[0]);
    sheet->solid_count = 1;
}

bool sk_level_layer_multiplies(const SkLevelLayer *layer)
{
    SkBlendFactor source = layer->stage.source_factor;
    SkBlendFactor target = layer->stage.target_factor;
    return layer->stage.alpha_test == SK_KEEP_ALL &&
           ((source == SK_FACTOR_TARGET_COLOR && target == SK_FACTOR_ZERO) ||
            (source == SK_FACTOR_ZERO && target == SK_FACTOR_SOURCE_COLOR));
}

bool sk_sheet_is_product(const SkSheet *sheet)
{
    const SkLevelLayer *second = &sheet->layers[1];
    return sheet->solid_count == 1 ||
           (sheet->solid_count == 2 && sk_level_layer_multiplies(second) && !second->is_tinted);
}
