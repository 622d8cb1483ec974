#include "render/level/painter.h"

#include "render/level/draw_fixed.h"
#include "render/level/draw_glsl.h"
#include "render/level/layer_state.h"

struct SkLevelPainter {
    SkVisibleSurfaces visible;
    SkSheet sheet;
    SkLevelGlsl glsl;
};

/* The parts of a picture, in the order of drawing. The sky follows the walls, which hide most of
 * it. */
typedef enum Part {
    PART_WALLS,
    PART_SKY,
    PART_DECALS,
    PART_BLENDED,
} Part;

SkLevelPainter *sk_level_painter_create(void)
{
    SkLevelPainter *painter = SK_NEW(SkLevelPainter, 1);
    sk_sheet_init(&painter->sheet);
    return painter;
}

void sk_level_painter_destroy(SkLevelPainter *painter)
{
    if (!painter)
        return;
    sk_visible_surfaces_release(&painter->visible);
    sk_sheet_release(&painter->sheet);
    sk_level_glsl_release(&painter->glsl);
    free(painter);
}

static Part part_of(const SkLevelMaterial *material)
{
    if (material->is_sky)
        return PART_SKY;
    if (material->sort <= SK_SORT_OPAQUE && sk_level_material_is_opaque(material))
        return PART_WALLS;
    bool lies_on_walls = material->sort <= SK_SORT_DECAL && material->is_decal;
    return lies_on_walls || sk_level_material_is_opaque(material) ? PART_DECALS : PART_BLENDED;
}

static void draw_part(SkLevelPainter *painter, const SkStage *stage, Part part)
{
    bool is_wireframe = stage->pass->shading == SK_SHADING_WIREFRAME;
    bool is_fixed = stage->path == SK_PATH_FIXED;
    if (is_fixed)
        sk_level_fixed_begin(stage);
    if (is_wireframe)
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    for (size_t i = 0; i < painter->visible.batches.count; i++) {
        const SkSurfaceBatch *batch = &painter->visible.batches.items[i];
        if (part_of(batch->material) != part)
            continue;
        sk_sheet_gather(&painter->sheet, stage, &painter->visible, batch);
        sk_sheet_dress(&painter->sheet, stage, batch);
        if (!is_fixed)
            sk_level_glsl_draw(&painter->glsl, stage, &painter->sheet);
        else if (part == PART_SKY)
            sk_level_fixed_draw_sky(stage, &painter->sheet, batch);
        else
            sk_level_fixed_draw(stage, &painter->sheet);
    }
    if (is_fixed)
        sk_level_fixed_end();
    if (is_wireframe)
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    sk_level_layer_reset_state();
}

static void find_surfaces(SkVisibleSurfaces *visible, const SkStage *stage)
{
    bool culls = !stage->pass->no_cull;
    bool has_walls = culls && stage->pass->shading != SK_SHADING_WIREFRAME;
    float aspect = (float)stage->width / (float)stage->height;
    sk_visible_surfaces_clear(visible);
    for (size_t i = 0; i < stage->list->levels.count; i++) {
        const SkLevel *level = stage->list->levels.items[i].level;
        sk_visible_surfaces_add(visible, level, &stage->view, culls ? &stage->frustum : NULL,
                                has_walls ? sk_level_view_cluster(level, &stage->view, aspect)
                                          : SK_LEVEL_NONE);
    }
    sk_visible_surfaces_sort(visible);
}

void sk_level_painter_draw_opaque(SkLevelPainter *painter, const SkStage *stage)
{
    if (stage->list->levels.count == 0)
        return;
    find_surfaces(&painter->visible, stage);
    draw_part(painter, stage, PART_WALLS);
    if (sk_pass_shows_sky(stage->pass))
        draw_part(painter, stage, PART_SKY);
    draw_part(painter, stage, PART_DECALS);
}

void sk_level_painter_draw_blended(SkLevelPainter *painter, const SkStage *stage)
{
    if (stage->list->levels.count > 0)
        draw_part(painter, stage, PART_BLENDED);
}

static bool casts_shadow(const SkLevelMaterial *material)
{
    return !material->is_sky && !material->is_decal && sk_level_material_is_opaque(material);
}

uint64_t sk_level_painter_find_casters(SkLevelPainter *painter, const SkStage *stage)
{
    /* No face turns away from an orthographic view. */
    const SkView view = {.is_orthographic = true};
    SkVisibleSurfaces *visible = &painter->visible;
    uint64_t key = 0;
    sk_visible_surfaces_clear(visible);
    for (size_t i = 0; i < stage->list->levels.count; i++) {
        const SkLevel *level = stage->list->levels.items[i].level;
        sk_visible_surfaces_add(visible, level, &view, &stage->frustum, SK_LEVEL_NONE);
        key = sk_hash_bytes(key, &level->serial, sizeof level->serial);
    }
    for (size_t i = 0; i < visible->batches.count; i++) {
        const SkLevelMaterial *material = visible->batches.items[i].material;
        bool may_move = material->deform_count > 0 || material->stages[0].alpha_test != SK_KEEP_ALL;
        if (may_move && casts_shadow(material))
            return sk_hash_bytes(key, &stage->list->time, sizeof stage->list->time);
    }
    return key;
}

void sk_level_painter_draw_casters(SkLevelPainter *painter, const SkStage *stage)
{
    for (size_t i = 0; i < painter->visible.batches.count; i++) {
        const SkSurfaceBatch *batch = &painter->visible.batches.items[i];
        if (!casts_shadow(batch->material))
            continue;
        sk_sheet_gather(&painter->sheet, stage, &painter->visible, batch);
        sk_sheet_dress_caster(&painter->sheet, stage, batch);
        sk_level_glsl_draw_caster(&painter->glsl, stage, &painter->sheet);
    }
}
