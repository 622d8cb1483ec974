#include "render/level/draw_glsl.h"

#include "render/gl/buffers.h"
#include "render/level/layer_state.h"
#include "render/lights.h"

/* The inputs of shaders/level/layers.vert. */
enum {
    POSITION_INPUT,
    NORMAL_INPUT,
    FIRST_UV_INPUT,
    FIRST_TINT_INPUT = FIRST_UV_INPUT + SK_MAX_SOLID_LAYERS,
};

/* The layers that one call draws. */
typedef struct Pass {
    const SkStage *stage;
    const SkSheet *sheet;
    const SkLevelLayer *layers;
    uint32_t count;
    bool is_solid;
    bool is_caster;
} Pass;

void sk_level_glsl_release(SkLevelGlsl *glsl)
{
    if (glsl->vertex_array) {
        glDeleteVertexArrays(1, &glsl->vertex_array);
        glDeleteBuffers(3, (GLuint[]){glsl->vertices, glsl->stage_vertices, glsl->indices});
    }
    sk_text_release(&glsl->defines);
    *glsl = (SkLevelGlsl){0};
}

static void upload(SkLevelGlsl *glsl, const SkSheet *sheet)
{
    if (!glsl->vertex_array) {
        glGenVertexArrays(1, &glsl->vertex_array);
        glGenBuffers(1, &glsl->vertices);
        glGenBuffers(1, &glsl->stage_vertices);
        glGenBuffers(1, &glsl->indices);
    }
    glBindVertexArray(glsl->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glsl->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(sheet->indices.count * sizeof(uint32_t)),
                 sheet->indices.items, GL_STREAM_DRAW);

    size_t count = sheet->vertices.count;
    glBindBuffer(GL_ARRAY_BUFFER, glsl->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(SkLevelVertex)),
                 sheet->vertices.items, GL_STREAM_DRAW);
    glEnableVertexAttribArray(POSITION_INPUT);
    glVertexAttribPointer(POSITION_INPUT, 3, GL_FLOAT, GL_FALSE, sizeof(SkLevelVertex),
                          sk_buffer_offset(offsetof(SkLevelVertex, position)));
    glEnableVertexAttribArray(NORMAL_INPUT);
    glVertexAttribPointer(NORMAL_INPUT, 3, GL_FLOAT, GL_FALSE, sizeof(SkLevelVertex),
                          sk_buffer_offset(offsetof(SkLevelVertex, normal)));

    glBindBuffer(GL_ARRAY_BUFFER, glsl->stage_vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sheet->layer_count * sizeof(SkStageVertex)),
                 sheet->stage_vertices.items, GL_STREAM_DRAW);
}

/* The buffer of stage vertices is bound. */
static void point_at_layers(const Pass *pass)
{
    for (GLuint i = 0; i < SK_MAX_SOLID_LAYERS; i++) {
        if (i >= pass->count) {
            glDisableVertexAttribArray(FIRST_UV_INPUT + i);
            glDisableVertexAttribArray(FIRST_TINT_INPUT + i);
            continue;
        }
        size_t start = (size_t)(pass->layers[i].vertices - pass->sheet->stage_vertices.items) *
                       sizeof(SkStageVertex);
        glEnableVertexAttribArray(FIRST_UV_INPUT + i);
        glVertexAttribPointer(FIRST_UV_INPUT + i, 2, GL_FLOAT, GL_FALSE, sizeof(SkStageVertex),
                              sk_buffer_offset(start + offsetof(SkStageVertex, uv)));
        glEnableVertexAttribArray(FIRST_TINT_INPUT + i);
        glVertexAttribPointer(FIRST_TINT_INPUT + i, 4, GL_UNSIGNED_BYTE, GL_TRUE,
                              sizeof(SkStageVertex),
                              sk_buffer_offset(start + offsetof(SkStageVertex, tint)));
    }
}

static const char *uv_macro(const SkLevelStage *source)
{
    if (source->uv_source == SK_UV_CLOUDS)
        return "CLOUD_UV";
    return source->uv_source == SK_UV_SKY_BOX ? "BOX_UV" : "MESH_UV";
}

/* The first layer's blending is OpenGL's, so leaving it out lets more passes share a program. */
static void define_layer(const SkLevelLayer *layer, uint32_t index, SkText *out)
{
    const SkLevelStage *source = &layer->stage;
    sk_text_printf(out, " LAYER(%u, %s, %s, %s, %s, %d, %d, %d)", index, uv_macro(source),
                   layer->is_lightmap ? "lit" : "PLAIN", layer->is_tinted ? "true" : "false",
                   source->color_source == SK_TINT_VERTEX ? "lit" : "PLAIN", source->alpha_test,
                   index ? (int)source->source_factor : 0, index ? (int)source->target_factor : 0);
}

/* How fog, and the doubling of brightness, apply to the pass. */
static const char *kind_of(const Pass *pass)
{
    const SkLevelStage *first = &pass->layers[0].stage;
    if (pass->sheet->material->is_sky)
        return "SKY";
    if (pass->is_solid)
        return "SOLID";
    if (sk_level_stage_is_filter(first))
        return "FILTERS";
    return first->source_factor == SK_FACTOR_SOURCE_ALPHA ? "FADES_BY_ALPHA" : "ADDS";
}

static const char *defines_for(const Pass *pass, SkText *out)
{
    const SkStage *stage = pass->stage;
    sk_text_truncate(out, 0);
    sk_text_printf(out, "%s\n#define %s\n#define LAYER_COUNT %u\n", stage->defines, kind_of(pass),
                   pass->count);
    if (stage->is_hdr)
        sk_text_add(out, "#define LINEAR\n");
    if (!pass->is_caster && stage->pass->shading == SK_SHADING_LIT &&
        stage->lights->suns.count + stage->lights->lamps.count > 0)
        sk_text_add(out, "#define TAKES_LIGHT\n");
    sk_text_add(out, "#define LAYERS");
    for (uint32_t i = 0; i < pass->count; i++)
        define_layer(&pass->layers[i], i, out);
    return out->data;
}

/* What a layer's changes do to coordinates, as the columns of a matrix. */
static void find_cloud_map(const Pass *pass, const SkLevelLayer *layer, vec2s columns[3])
{
    const SkLevelVertex probes[3] = {{.uv = {{1, 0}}}, {.uv = {{0, 1}}}, {.uv = {{0, 0}}}};
    SkStageVertex changed[3];
    SkMoment moment = {&pass->stage->view, pass->stage->list->time};
    sk_stage_find_uvs(&layer->stage, moment, probes, 3, changed);
    columns[0] = glms_vec2_sub(changed[0].uv, changed[2].uv);
    columns[1] = glms_vec2_sub(changed[1].uv, changed[2].uv);
    columns[2] = changed[2].uv;
}

static void describe_sky(const Pass *pass, GLuint program)
{
    vec2s maps[SK_MAX_SOLID_LAYERS][3];
    for (uint32_t i = 0; i < pass->count; i++)
        find_cloud_map(pass, &pass->layers[i], maps[i]);
    glUniformMatrix3x2fv(glGetUniformLocation(program, "cloud_maps"), (GLsizei)pass->count,
                         GL_FALSE, maps[0][0].raw);
    glUniform2f(glGetUniformLocation(program, "sky_sizes"), pass->sheet->material->cloud_height,
                (float)pass->layers[0].image->height / 2);
}

static void draw_pass(SkLevelGlsl *glsl, const Pass *pass)
{
    static const GLint units[SK_MAX_SOLID_LAYERS] = {0, 1, 2, 3, 4, 5};
    SkGpu *gpu = pass->stage->gpu;
    GLuint program = sk_gpu_program(gpu, "level/layers.vert", "level/layers.frag",
                                    defines_for(pass, &glsl->defines));
    if (!program)
        return;
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "view_projection"), 1, GL_FALSE,
                       pass->stage->view_projection.raw[0]);
    glUniform1iv(glGetUniformLocation(program, "maps"), (GLsizei)pass->count, units);
    if (pass->sheet->material->is_sky)
        describe_sky(pass, program);
    for (uint32_t i = pass->count; i-- > 0;) {
        glActiveTexture(GL_TEXTURE0 + i);
        sk_level_layer_bind(gpu, &pass->layers[i]);
    }
    point_at_layers(pass);
    if (pass->is_caster)
        sk_gpu_set_state(gpu, (SkDrawState){.faces = SK_FACES_BOTH});
    else
        sk_level_layer_set_state(pass->stage, pass->sheet->material, &pass->layers[0].stage);
    glDrawElements(GL_TRIANGLES, (GLsizei)pass->sheet->indices.count, GL_UNSIGNED_INT, NULL);
    sk_gpu_count(gpu, pass->sheet->indices.count / 3);
}

void sk_level_glsl_draw(SkLevelGlsl *glsl, const SkStage *stage, const SkSheet *sheet)
{
    upload(glsl, sheet);
    if (sheet->solid_count > 0)
        draw_pass(glsl, &(Pass){stage, sheet, sheet->layers, sheet->solid_count, true, false});
    for (uint32_t i = sheet->solid_count; i < sheet->layer_count; i++)
        draw_pass(glsl, &(Pass){stage, sheet, &sheet->layers[i], 1, false, false});
}

void sk_level_glsl_draw_caster(SkLevelGlsl *glsl, const SkStage *stage, const SkSheet *sheet)
{
    upload(glsl, sheet);
    draw_pass(glsl, &(Pass){stage, sheet, sheet->layers, 1, .is_solid = true, .is_caster = true});
}
