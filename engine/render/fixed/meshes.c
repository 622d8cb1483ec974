#include "render/fixed/meshes.h"

#include "render/fixed/state.h"
#include "render/gl/buffers.h"

enum {
    VERTICES_FOR_A_CALL = 8192 /* Few enough to stay in the processor's cache. */
};

void sk_fixed_meshes_init(SkFixedMeshes *meshes)
{
    *meshes = (SkFixedMeshes){0};
    sk_encoder_init(&meshes->encoder);
}

void sk_fixed_meshes_release(SkFixedMeshes *meshes)
{
    sk_lights_release(&meshes->lights);
    sk_merger_release(&meshes->merger);
    sk_piece_release(&meshes->piece);
    if (meshes->buffers[0])
        glDeleteBuffers(2, meshes->buffers);
    meshes->buffers[0] = meshes->buffers[1] = 0;
}

/* A field of the piece's first vertex, as OpenGL is to be told of it. */
static const void *field_at(const SkFixedMeshes *meshes, size_t offset)
{
    if (meshes->buffers[0])
        return sk_buffer_offset(offset);
    return (const uint8_t *)meshes->piece.vertices.items + offset;
}

static void upload(SkFixedMeshes *meshes, const SkCard *card)
{
    const SkPiece *piece = &meshes->piece;
    if (card->has_buffers) {
        if (!meshes->buffers[0])
            glGenBuffers(2, meshes->buffers);
        glBindBuffer(GL_ARRAY_BUFFER, meshes->buffers[0]);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(piece->vertices.count * sizeof(SkFixedVertex)),
                     piece->vertices.items, GL_STREAM_DRAW);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, meshes->buffers[1]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(piece->indices.count * sizeof(uint32_t)),
                     piece->indices.items, GL_STREAM_DRAW);
    }
    glVertexPointer(3, GL_FLOAT, sizeof(SkFixedVertex),
                    field_at(meshes, offsetof(SkFixedVertex, position)));
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(SkFixedVertex),
                   field_at(meshes, offsetof(SkFixedVertex, shown)));
}

static void draw_piece(const SkFixedMeshes *meshes, SkGpu *gpu)
{
    const SkPiece *piece = &meshes->piece;
    glDrawElements(GL_TRIANGLES, (GLsizei)piece->indices.count, GL_UNSIGNED_INT,
                   meshes->buffers[0] ? NULL : piece->indices.items);
    sk_gpu_count(gpu, piece->indices.count / 3);
}

/* `map` may be NULL, or have no image. */
static void use_map(const SkFixedMeshes *meshes, SkGpu *gpu, const SkTextureMap *map, bool doubles)
{
    if (!map || !map->image) {
        glDisable(GL_TEXTURE_2D);
        glDisableClientState(GL_TEXTURE_COORD_ARRAY);
        return;
    }
    glEnable(GL_TEXTURE_2D);
    sk_gpu_bind_map(gpu, map, false);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, doubles ? GL_COMBINE : GL_MODULATE);
    if (doubles)
        glTexEnvf(GL_TEXTURE_ENV, GL_RGB_SCALE, 2);
    glMatrixMode(GL_TEXTURE);
    glLoadMatrixf(sk_map_matrix(map).raw[0]);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    size_t offset = offsetof(SkFixedVertex, uvs) + (map->uv_set == 1) * sizeof(vec2s);
    glTexCoordPointer(2, GL_FLOAT, sizeof(SkFixedVertex), field_at(meshes, offset));
}

/* Adds the emissive colour over the piece that has just been drawn. */
static void draw_glow(SkFixedMeshes *meshes, const SkColoring *coloring, bool is_blended)
{
    const SkStage *stage = coloring->stage;
    const SkModelMaterial *material = coloring->material;
    vec3s glow = glms_vec3_scale(material->emissive, stage->list->atmosphere.exposure);
    use_map(meshes, stage->gpu, &material->maps[SK_MAP_EMISSIVE], false);
    sk_fixed_state_fog(stage, GLMS_VEC3_ZERO);
    glDisable(GL_ALPHA_TEST);
    glEnable(GL_BLEND);
    /* Adding sRGB values would overshoot; this adds less the brighter the pixel already is. */
    glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE);
    glDepthFunc(is_blended ? GL_LEQUAL : GL_EQUAL);
    glDisableClientState(GL_COLOR_ARRAY);
    glColor4fv(sk_encoded(glms_vec4(glow, 1)).raw);
    draw_piece(meshes, stage->gpu);
    glEnableClientState(GL_COLOR_ARRAY);
}

static void flush(SkFixedMeshes *meshes, const SkBatch *batch, const SkColoring *coloring)
{
    const SkStage *stage = coloring->stage;
    const SkModelMaterial *material = batch->material;
    bool is_debug = sk_pass_shows_surfaces(stage->pass);
    bool is_blended = batch->is_blended && !is_debug;
    sk_gpu_set_state(stage->gpu, (SkDrawState){
                                     .blend = is_blended ? SK_BLEND_ALPHA : SK_BLEND_NONE,
                                     .depth = is_blended ? SK_DEPTH_TEST : SK_DEPTH_WRITE,
                                     .faces = coloring->is_back ? SK_FACES_BACK : SK_FACES_FRONT,
                                     .is_mirrored = batch->is_mirrored,
                                     .is_encoded = true,
                                 });
    upload(meshes, &stage->gpu->card);
    bool shows_map = !is_debug || stage->pass->debug == SK_DEBUG_ALBEDO;
    use_map(meshes, stage->gpu, shows_map ? &material->maps[SK_MAP_BASE_COLOR] : NULL,
            coloring->is_halved);
    sk_fixed_state_fog(stage, sk_fixed_fog_color(stage));
    if (material->alpha_mode == SK_ALPHA_MASK) {
        glEnable(GL_ALPHA_TEST);
        glAlphaFunc(GL_GEQUAL, material->alpha_cutoff);
    }
    draw_piece(meshes, stage->gpu);
    glDisable(GL_ALPHA_TEST);
    if (!coloring->glows && sk_coloring_is_lit(coloring) && glms_vec3_max(material->emissive) > 0)
        draw_glow(meshes, coloring, is_blended);
    meshes->piece.vertices.count = meshes->piece.indices.count = 0;
}

static void add_draw(SkFixedMeshes *meshes, const SkBatch *batch, const SkDraw *draw,
                     const SkColoring *coloring)
{
    SkObjectLights lights = {.ambient = coloring->stage->ambient};
    if (sk_coloring_is_lit(coloring)) {
        sk_baked_light(coloring->stage->list, draw, &lights.ambient);
        sk_object_lights_pick(&lights, &meshes->lights, draw->bounds);
    }
    SkPiece *piece = &meshes->piece;
    size_t first = piece->vertices.count;
    sk_piece_add(piece, sk_merge(&meshes->merger, batch, &draw, 1, true), &lights);
    sk_color_vertices(coloring, &lights, piece->vertices.items + first,
                      piece->vertices.count - first);
}

/* Gives each vertex the alpha that blends the layer over those before it. False if all are 0. */
static bool fade_layer(SkPiece *piece, const SkImage *weights, int layer)
{
    bool shows = false;
    for (size_t i = 0; i < piece->vertices.count; i++) {
        SkFixedVertex *vertex = &piece->vertices.items[i];
        size_t x = (size_t)lroundf(glm_clamp_zo(vertex->uvs[0].x) * (float)(weights->width - 1));
        size_t y = (size_t)lroundf(glm_clamp_zo(vertex->uvs[0].y) * (float)(weights->height - 1));
        const uint8_t *shares = weights->pixels + 4 * (y * (size_t)weights->width + x);
        int painted = shares[0] + shares[1] + shares[2];
        int total = painted < UINT8_MAX ? UINT8_MAX - painted : 0;
        for (int below = 0; below < layer; below++)
            total += shares[below];
        vertex->shown[3] = (uint8_t)(total ? UINT8_MAX * shares[layer - 1] / total : 0);
        shows |= vertex->shown[3] > 0;
    }
    return shows;
}

/* A pass for each layer that shows, blended by the weights at the vertices. */
static void draw_layers(SkFixedMeshes *meshes, const SkStage *stage, const SkBatch *batch,
                        const SkDraw *draw)
{
    const SkLayers *layers = batch->material->layers;
    SkModelMaterial material = *batch->material;
    SkBatch pass = *batch;
    pass.material = &material;
    SkColoring coloring = {.stage = stage, .encoder = &meshes->encoder, .material = &material};
    coloring.is_halved = sk_coloring_is_lit(&coloring) &&
                         stage->gpu->card.version >= SK_FIRST_VERSION_WITH_COMBINERS;
    for (int layer = 0; layer < SK_GROUND_LAYERS; layer++) {
        material.base_color = layers->colors[layer];
        material.maps[SK_MAP_BASE_COLOR] = layers->maps[layer];
        pass.is_blended = layer > 0;
        add_draw(meshes, &pass, draw, &coloring);
        if (layer == 0 || fade_layer(&meshes->piece, layers->weights.image, layer))
            flush(meshes, &pass, &coloring);
        meshes->piece.vertices.count = meshes->piece.indices.count = 0;
    }
}

static void draw_side(SkFixedMeshes *meshes, const SkStage *stage, const SkQueue *queue,
                      const SkBatch *batch, bool is_back)
{
    const SkTextureMap *maps = batch->material->maps;
    SkColoring coloring = {
        .stage = stage,
        .encoder = &meshes->encoder,
        .material = batch->material,
        .is_back = is_back,
        .glows = !maps[SK_MAP_BASE_COLOR].image && !maps[SK_MAP_EMISSIVE].image,
    };
    coloring.is_halved = maps[SK_MAP_BASE_COLOR].image && sk_coloring_is_lit(&coloring) &&
                         stage->gpu->card.version >= SK_FIRST_VERSION_WITH_COMBINERS;
    for (uint32_t i = 0; i < batch->count; i++) {
        add_draw(meshes, batch, queue->draws.items[batch->first + i], &coloring);
        if (i + 1 == batch->count || meshes->piece.vertices.count >= VERTICES_FOR_A_CALL)
            flush(meshes, batch, &coloring);
    }
}

void sk_fixed_meshes_draw(SkFixedMeshes *meshes, const SkStage *stage, const SkQueue *queue,
                          size_t first, size_t end)
{
    sk_fixed_state_begin(stage);
    for (size_t i = first; i < end; i++) {
        const SkBatch *batch = &queue->batches.items[i];
        if (batch->material->layers) {
            for (uint32_t draw = 0; draw < batch->count; draw++)
                draw_layers(meshes, stage, batch, queue->draws.items[batch->first + draw]);
            continue;
        }
        if (batch->material->is_double_sided)
            draw_side(meshes, stage, queue, batch, true);
        draw_side(meshes, stage, queue, batch, false);
    }
    sk_fixed_state_end();
}

void sk_fixed_meshes_draw_plain(SkFixedMeshes *meshes, const SkStage *stage, const SkQueue *queue,
                                vec4s color)
{
    sk_fixed_state_begin(stage);
    glDisableClientState(GL_COLOR_ARRAY);
    glColor4fv(color.raw);
    for (size_t i = 0; i < queue->batches.count; i++) {
        const SkBatch *batch = &queue->batches.items[i];
        uint32_t most = sk_batch_merge_limit(batch);
        for (uint32_t done = 0; done < batch->count; done += most) {
            uint32_t count = batch->count - done < most ? batch->count - done : most;
            const SkModelMesh *posed = sk_merge(
                &meshes->merger, batch, queue->draws.items + batch->first + done, count, false);
            glVertexPointer(3, GL_FLOAT, 0, posed->positions);
            glDrawElements(GL_TRIANGLES, (GLsizei)posed->index_count, GL_UNSIGNED_INT,
                           posed->indices);
            sk_gpu_count(stage->gpu, posed->index_count / 3);
        }
    }
    sk_fixed_state_end();
}
