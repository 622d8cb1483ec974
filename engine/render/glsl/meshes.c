#include "render/glsl/meshes.h"

#include "render/lights.h"

#include <math.h>

#define MESH_BUDGET ((size_t)256 << 20)
#define BLENDED_CUTOFF 0.5F /* The alpha from which a blended surface casts a shadow. */

enum {
    /* An instance is three rows of its matrix and then its tint, from this input of mesh.vert. */
    FIRST_INSTANCE_INPUT = SK_ATTRIBUTE_COUNT,
    INSTANCE_INPUTS = 4,
    MOST_INSTANCES = 16384, /* For one call. */
};

/* The draws that one call draws. */
typedef struct Call {
    const SkStage *stage;
    const SkBatch *batch;
    const SkVariant *variant;
    const SkDraw *const *draws;
    uint32_t count;
} Call;

void sk_mesh_painter_init(SkMeshPainter *painter)
{
    *painter = (SkMeshPainter){
        .buffers = {.release = sk_mesh_buffers_release, .budget = MESH_BUDGET},
        .variants = sk_variant_cache(),
    };
    glGenVertexArrays(1, &painter->vertex_array);
    glGenBuffers(1, &painter->instance_buffer);
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->instance_buffer);
    for (GLuint i = 0; i < INSTANCE_INPUTS; i++) {
        glEnableVertexAttribArray(FIRST_INSTANCE_INPUT + i);
        glVertexAttribDivisor(FIRST_INSTANCE_INPUT + i, 1);
        glVertexAttribPointer(FIRST_INSTANCE_INPUT + i, 4, GL_FLOAT, GL_FALSE,
                              INSTANCE_INPUTS * sizeof(vec4s), sk_buffer_offset(i * sizeof(vec4s)));
    }
}

void sk_mesh_painter_release(SkMeshPainter *painter)
{
    glDeleteVertexArrays(1, &painter->vertex_array);
    glDeleteBuffers(1, &painter->instance_buffer);
    sk_cache_release(&painter->buffers);
    sk_cache_release(&painter->variants);
    sk_table_release(&painter->poses);
    SK_RELEASE(&painter->scratch);
    sk_merger_release(&painter->merger);
    sk_mesh_buffers_release(&painter->merged);
    *painter = (SkMeshPainter){0};
}

void sk_mesh_painter_next_frame(SkMeshPainter *painter)
{
    sk_cache_next_frame(&painter->buffers);
}

static void bind_maps(const Call *call)
{
    vec4s rows[SK_MAP_COUNT][2] = {0};
    for (int i = 0; i < SK_MAP_COUNT; i++) {
        if (!(call->variant->maps >> i & 1))
            continue;
        const SkTextureMap *map = &call->batch->material->maps[i];
        glActiveTexture(GL_TEXTURE0 + i);
        sk_gpu_bind_map(call->stage->gpu, map,
                        i == SK_MAP_BASE_COLOR || i == SK_MAP_SPECULAR || i == SK_MAP_EMISSIVE);
        float cosine = cosf(glm_rad(map->rotation));
        float sine = sinf(glm_rad(map->rotation));
        float set = map->uv_set == 1 && call->batch->mesh->uv1 ? 1.0F : 0.0F;
        rows[i][0] = (vec4s){{map->tiling.x * cosine, map->tiling.y * sine, map->offset.x, set}};
        rows[i][1] = (vec4s){{-map->tiling.x * sine, map->tiling.y * cosine, map->offset.y, 0}};
    }
    glUniform4fv(call->variant->map_rows, 2 * SK_MAP_COUNT, (const float *)rows);
}

/* The layers, and then their weights, take the units of a material's first maps. */
static void bind_layers(const Call *call)
{
    const SkLayers *layers = call->batch->material->layers;
    vec4s rows[SK_GROUND_LAYERS + 1];
    for (int i = 0; i <= SK_GROUND_LAYERS; i++) {
        const SkTextureMap *map = i < SK_GROUND_LAYERS ? &layers->maps[i] : &layers->weights;
        glActiveTexture(GL_TEXTURE0 + i);
        sk_gpu_bind_map(call->stage->gpu, map, i < SK_GROUND_LAYERS);
        rows[i] = (vec4s){{map->tiling.x, map->tiling.y, map->offset.x, map->offset.y}};
    }
    glUniform4fv(call->variant->layer_rows, SK_COUNT(rows), (const float *)rows);
    glUniform4fv(call->variant->layer_colors, SK_GROUND_LAYERS, (const float *)layers->colors);
}

static void use_material(const Call *call, SkMeshStyle style)
{
    const SkModelMaterial *material = call->batch->material;
    const SkVariant *variant = call->variant;
    const SkStage *stage = call->stage;
    bool is_blended =
        call->batch->is_blended && !variant->is_encoded && style.use != SK_MESH_CASTER;
    bool shows_backs = material->is_double_sided || style.shows_backs;
    sk_gpu_set_state(stage->gpu, (SkDrawState){
                                     .blend = is_blended ? SK_BLEND_ALPHA : SK_BLEND_NONE,
                                     .depth = is_blended ? SK_DEPTH_TEST : SK_DEPTH_WRITE,
                                     .faces = shows_backs ? SK_FACES_BOTH : SK_FACES_FRONT,
                                     .is_mirrored = call->batch->is_mirrored,
                                     .is_encoded = variant->is_encoded,
                                 });
    if (style.needs_equal_depth) {
        glDepthFunc(GL_EQUAL);
        glDepthMask(GL_FALSE);
    }
    /* As shaders/material.glsl names them. */
    const vec4s numbers[] = {
        material->base_color,
        glms_vec4(glms_vec3_scale(material->emissive, stage->list->atmosphere.exposure),
                  material->alpha_mode == SK_ALPHA_MASK ? material->alpha_cutoff : BLENDED_CUTOFF),
        glms_vec4(material->specular, material->normal_scale),
        {{material->metallic, material->roughness, material->occlusion_strength, 0}},
    };
    glUseProgram(variant->program);
    glUniform4fv(variant->material, SK_COUNT(numbers), (const float *)numbers);
    glUniform4fv(variant->solid_color, 1, style.color.raw);
    glUniformMatrix4fv(variant->view_projection, 1, GL_FALSE, stage->view_projection.raw[0]);
    if (variant->maps)
        bind_maps(call);
    if (variant->is_layered)
        bind_layers(call);
}

/* The buffers are bound. */
static void point_at_attributes(const SkMeshBuffers *buffers, const SkModelMesh *mesh)
{
    for (GLuint i = 0; i < SK_ATTRIBUTE_COUNT; i++) {
        const SkAttributeFormat *format = &sk_attribute_formats[i];
        if (!mesh->attributes[i]) {
            glDisableVertexAttribArray(i);
            continue;
        }
        GLenum type = format->type == SK_COMPONENT_U16 ? GL_UNSIGNED_SHORT : GL_FLOAT;
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, format->components, type, GL_FALSE, 0,
                              sk_buffer_offset(buffers->offsets[i]));
    }
    if (!mesh->colors)
        glVertexAttrib4f(SK_ATTRIBUTE_COLOR, 1, 1, 1, 1);
}

static vec4s *put_rows(vec4s *out, const mat4s *matrix)
{
    mat4s rows = glms_mat4_transpose(*matrix);
    memcpy(out, rows.col, 3 * sizeof(vec4s));
    return out + 3;
}

static void draw_instances(SkMeshPainter *painter, const Call *call, SkLod lod)
{
    size_t vectors = (size_t)call->count * INSTANCE_INPUTS;
    vec4s *next = SK_RESERVE(&painter->scratch, vectors);
    for (uint32_t i = 0; i < call->count; i++) {
        next = put_rows(next, &call->draws[i]->world);
        *next++ = call->draws[i]->tint;
    }
    glBindBuffer(GL_ARRAY_BUFFER, painter->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vectors * sizeof(vec4s)), painter->scratch.items,
                 GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)lod.index_count, GL_UNSIGNED_INT,
                            sk_buffer_offset(lod.first_index * sizeof(uint32_t)),
                            (GLsizei)call->count);
    sk_gpu_count(call->stage->gpu, (size_t)lod.index_count / 3 * call->count);
}

static uint32_t joint_count(const SkBatch *batch)
{
    return batch->is_skinned ? batch->mesh->joint_count : 0;
}

static uint32_t morph_count(const SkBatch *batch)
{
    return batch->is_morphed ? batch->mesh->morph_count : 0;
}

static uint32_t pose_texels(const SkBatch *batch)
{
    return 3 * joint_count(batch) + morph_count(batch);
}

static void bind_poses(SkMeshPainter *painter, const Call *call)
{
    uint32_t joints = joint_count(call->batch);
    uint32_t morphs = morph_count(call->batch);
    size_t texels = (size_t)pose_texels(call->batch) * call->count;
    vec4s *next = SK_RESERVE(&painter->scratch, texels);
    for (uint32_t i = 0; i < call->count; i++) {
        for (uint32_t joint = 0; joint < joints; joint++)
            next = put_rows(next, &call->draws[i]->joints[joint]);
        for (uint32_t morph = 0; morph < morphs; morph++)
            *next++ = glms_vec4_broadcast(call->draws[i]->morph_weights[morph]);
    }
    sk_table_fill(&painter->poses, SK_UNIT_POSES, GL_RGBA32F, painter->scratch.items,
                  texels * sizeof(vec4s));
    glUniform3i(call->variant->pose_layout, (GLint)joints, (GLint)morphs,
                (GLint)call->batch->mesh->vertex_count);
}

static void draw_posed(SkMeshPainter *painter, const Call *call, SkMeshBuffers *buffers)
{
    const SkModelMesh *mesh = call->batch->mesh;
    if (call->batch->is_morphed)
        sk_mesh_buffers_bind_morphs(buffers, mesh);
    if (pose_texels(call->batch) > 0)
        bind_poses(painter, call);
    sk_mesh_buffers_bind(buffers);
    point_at_attributes(buffers, mesh);
    draw_instances(painter, call, mesh->lods[call->batch->lod]);
}

static void draw_merged(SkMeshPainter *painter, const Call *call, SkMeshStyle style)
{
    bool is_textured = call->variant->maps != 0 || call->variant->is_layered;
    /* A caster is not seen from the stage's view. */
    bool needs_backs =
        style.shows_backs || style.use == SK_MESH_CASTER || call->batch->material->is_double_sided;
    const SkModelMesh *mesh =
        needs_backs ? sk_merge(&painter->merger, call->batch, call->draws, call->count, is_textured)
                    : sk_merge_fronts(&painter->merger, call->batch, call->draws, call->count,
                                      is_textured, &call->stage->view);
    if (mesh->index_count == 0)
        return;
    sk_mesh_buffers_fill(&painter->merged, mesh, GL_STREAM_DRAW);
    point_at_attributes(&painter->merged, mesh);
    const SkDraw *whole = &(SkDraw){.world = glms_mat4_identity(), .tint = {{1, 1, 1, 1}}};
    draw_instances(painter, &(Call){.stage = call->stage, .draws = &whole, .count = 1},
                   mesh->lods[0]);
}

static uint32_t most_for_a_call(const SkStage *stage, const SkBatch *batch, bool is_merged)
{
    if (is_merged)
        return sk_batch_merge_limit(batch);
    uint32_t poses = (uint32_t)stage->gpu->card.max_buffer_texels / (pose_texels(batch) + 1);
    return (uint32_t)glm_clamp((float)poses, 1, MOST_INSTANCES);
}

static void draw_batch(SkMeshPainter *painter, const SkStage *stage, const SkBatch *batch,
                       const SkDraw *const *draws, SkMeshStyle style)
{
    SkMeshBuffers *buffers = sk_mesh_buffers_of(&painter->buffers, batch->mesh);
    Call call = {
        .stage = stage,
        .batch = batch,
        .variant = sk_variant_for(&painter->variants, stage, style.use, batch, buffers->is_faceted),
    };
    if (!call.variant->program)
        return;
    use_material(&call, style);
    bool is_merged = stage->gpu->card.is_software && sk_batch_is_worth_merging(batch);
    /* Inside a level, each draw has an ambient light of its own. */
    bool is_baked = stage->list->levels.count > 0 && style.use != SK_MESH_CASTER;
    uint32_t most = is_baked ? 1 : most_for_a_call(stage, batch, is_merged);
    for (uint32_t done = 0; done < batch->count; done += call.count) {
        call.draws = draws + done;
        call.count = batch->count - done < most ? batch->count - done : most;
        SkAmbient ambient = stage->ambient;
        if (is_baked)
            sk_baked_light(stage->list, call.draws[0], &ambient);
        glUniformMatrix3x4fv(call.variant->ambient, 1, GL_FALSE, (const float *)ambient.rows);
        if (is_merged)
            draw_merged(painter, &call, style);
        else
            draw_posed(painter, &call, buffers);
    }
}

void sk_mesh_painter_draw(SkMeshPainter *painter, const SkStage *stage, const SkQueue *queue,
                          size_t first, size_t end, SkMeshStyle style)
{
    glBindVertexArray(painter->vertex_array);
    for (size_t i = first; i < end; i++) {
        const SkBatch *batch = &queue->batches.items[i];
        draw_batch(painter, stage, batch, queue->draws.items + batch->first, style);
    }
}
