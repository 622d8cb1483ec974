#include "render/level/draw_fixed.h"

#include "render/fixed/state.h"
#include "render/level/layer_state.h"
#include "render/level/sky_dome.h"

void sk_level_fixed_begin(const SkStage *stage)
{
    sk_fixed_state_begin(stage);
    glEnable(GL_TEXTURE_2D);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
}

void sk_level_fixed_end(void)
{
    sk_fixed_state_end();
}

/* Fog takes a layer towards whatever leaves the fog's own colour on the screen. `share` is how much
 * of its final brightness the layer is drawn with. */
static void set_fog(const SkStage *stage, const SkSheet *sheet, const SkLevelStage *source,
                    float share)
{
    vec3s color = glms_vec3_scale(sk_fixed_fog_color(stage), share);
    if (sk_level_stage_is_filter(source) || source->source_factor == SK_FACTOR_TARGET_COLOR)
        color = source->target_factor == SK_FACTOR_ONE ? GLMS_VEC3_ZERO : GLMS_VEC3_ONE;
    else if (source->target_factor == SK_FACTOR_ONE)
        color = GLMS_VEC3_ZERO;
    if (sheet->material->is_sky)
        glDisable(GL_FOG);
    else
        sk_fixed_state_fog(stage, color);
}

static void use_image(SkGpu *gpu, const SkLevelLayer *layer)
{
    sk_level_layer_bind(gpu, layer);
    glTexCoordPointer(2, GL_FLOAT, sizeof(SkStageVertex), &layer->vertices->uv);
}

static void draw_layer(const SkStage *stage, const SkSheet *sheet, const SkLevelLayer *layer,
                       float share)
{
    static const struct {
        GLenum function;
        float threshold;
    } tests[] = {
        [SK_KEEP_ALL] = {GL_ALWAYS, 0},
        [SK_KEEP_ABOVE_ZERO] = {GL_GREATER, 0},
        [SK_KEEP_BELOW_HALF] = {GL_LESS, 0.5F},
        [SK_KEEP_FROM_HALF] = {GL_GEQUAL, 0.5F},
    };
    SkAlphaTest test = layer->stage.alpha_test;
    sk_level_layer_set_state(stage, sheet->material, &layer->stage);
    set_fog(stage, sheet, &layer->stage, share);
    use_image(stage->gpu, layer);
    if (test != SK_KEEP_ALL) {
        glEnable(GL_ALPHA_TEST);
        glAlphaFunc(tests[test].function, tests[test].threshold);
    }
    glVertexPointer(3, GL_FLOAT, sizeof(SkLevelVertex), &sheet->vertices.items->position);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(SkStageVertex), layer->vertices->tint);
    glDrawElements(GL_TRIANGLES, (GLsizei)sheet->indices.count, GL_UNSIGNED_INT,
                   sheet->indices.items);
    sk_gpu_count(stage->gpu, sheet->indices.count / 3);
    glDisable(GL_ALPHA_TEST);
}

static void select_unit(GLenum unit)
{
    glActiveTexture(unit);
    glClientActiveTexture(unit);
}

/* One pass, in which a second unit multiplies by its image and by two. */
static void draw_product(const SkStage *stage, const SkSheet *sheet)
{
    SkLevelLayer second = sheet->layers[sheet->solid_count - 1];
    if (sheet->solid_count == 1)
        second.image = sheet->white;
    select_unit(GL_TEXTURE1);
    glEnable(GL_TEXTURE_2D);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_MODULATE);
    glTexEnvf(GL_TEXTURE_ENV, GL_RGB_SCALE, 2);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_ALPHA, GL_REPLACE);
    glTexEnvi(GL_TEXTURE_ENV, GL_SOURCE0_ALPHA, GL_PREVIOUS);
    use_image(stage->gpu, &second);
    select_unit(GL_TEXTURE0);

    draw_layer(stage, sheet, &sheet->layers[0], 1);

    select_unit(GL_TEXTURE1);
    glDisable(GL_TEXTURE_2D);
    glDisableClientState(GL_TEXTURE_COORD_ARRAY);
    select_unit(GL_TEXTURE0);
}

/* A pass for each layer. Blending by (target, source) multiplies and doubles at once; if the last
 * layer does not multiply, a white one follows it that does. */
static void draw_solid_layers(const SkStage *stage, const SkSheet *sheet)
{
    SkLevelLayer last = sheet->layers[sheet->solid_count - 1];
    bool last_doubles = sk_level_layer_multiplies(&last);
    for (uint32_t i = 0; i < sheet->solid_count - last_doubles; i++)
        draw_layer(stage, sheet, &sheet->layers[i], 0.5F);
    if (!last_doubles) {
        last.image = sheet->white;
        for (size_t i = 0; i < sheet->vertices.count; i++)
            memset(last.vertices[i].tint, UINT8_MAX, sizeof last.vertices[i].tint);
    }
    last.stage.source_factor = SK_FACTOR_TARGET_COLOR;
    last.stage.target_factor = SK_FACTOR_SOURCE_COLOR;
    last.stage.alpha_test = SK_KEEP_ALL;
    last.stage.needs_equal_depth = true;
    draw_layer(stage, sheet, &last, 1);
}

static void double_tints(SkStageVertex *vertices, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            uint8_t *value = &vertices[i].tint[channel];
            *value = *value > UINT8_MAX / 2 ? UINT8_MAX : 2 * *value;
        }
    }
}

void sk_level_fixed_draw(const SkStage *stage, SkSheet *sheet)
{
    if (sk_sheet_is_product(sheet) && stage->gpu->card.version >= SK_FIRST_VERSION_WITH_COMBINERS)
        draw_product(stage, sheet);
    else if (sheet->solid_count > 0)
        draw_solid_layers(stage, sheet);
    for (uint32_t i = sheet->solid_count; i < sheet->layer_count; i++) {
        if (!sk_level_stage_is_filter(&sheet->layers[i].stage))
            double_tints(sheet->layers[i].vertices, sheet->vertices.count);
        draw_layer(stage, sheet, &sheet->layers[i], 1);
    }
}

void sk_level_fixed_draw_sky(const SkStage *stage, SkSheet *sheet, const SkSurfaceBatch *sky)
{
    /* The dome fills what is empty. Then the surfaces keep what is behind them from showing. */
    SkSheet dome = {.white = sheet->white, .fog_image = sheet->fog_image};
    sk_sheet_make_sky_dome(&dome, &stage->view, sky);
    sk_sheet_dress(&dome, stage, sky);
    glDepthRange(1, 1);
    sk_level_fixed_draw(stage, &dome);
    glDepthRange(0, 1);
    dome.white = dome.fog_image = NULL;
    sk_sheet_release(&dome);

    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_layer(stage, sheet, &sheet->layers[0], 1);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}
