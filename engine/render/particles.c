#include "render/particles.h"

#include "core/elementary.h"
#include "core/random.h"
#include "render/flat.h"

#include <math.h>

enum {
    SPRITE_SIZE = 64,
    VERTICES_FOR_A_CALL = 16384, /* Few enough to stay in the processor's cache. */
};

void sk_particle_painter_release(SkParticlePainter *painter)
{
    SK_RELEASE(&painter->runs);
    sk_sorter_release(&painter->sorter);
    sk_image_destroy(painter->sprite);
    *painter = (SkParticlePainter){0};
}

static SkImage *create_sprite(void)
{
    SkImage *image = sk_image_create(SPRITE_SIZE, SPRITE_SIZE);
    uint8_t *pixel = image->pixels;
    for (int y = 0; y < SPRITE_SIZE; y++) {
        for (int x = 0; x < SPRITE_SIZE; x++, pixel += 4) {
            float across = 2.0F * (float)x / (SPRITE_SIZE - 1) - 1.0F;
            float down = 2.0F * (float)y / (SPRITE_SIZE - 1) - 1.0F;
            float inside = fmaxf(1.0F - across * across - down * down, 0);
            memset(pixel, 255, 3);
            pixel[3] = (uint8_t)lroundf(255 * inside * inside * inside);
        }
    }
    return image;
}

static uint32_t back_to_front_key(float depth)
{
    return sk_sort_key(-depth);
}

static void add_run(SkParticlePainter *painter, const SkView *view, SkParticleRun run, vec3s at)
{
    float depth = glms_vec3_dot(glms_vec3_sub(at, view->eye), view->forward);
    SkSortItem item = {back_to_front_key(depth), (uint32_t)painter->runs.count};
    SK_PUSH(&painter->sorter.order, item);
    SK_PUSH(&painter->runs, run);
}

bool sk_particle_painter_begin(SkParticlePainter *painter, const SkStage *stage)
{
    painter->runs.count = painter->sorter.order.count = painter->next = 0;
    painter->can_be_soft = false;
    bool wants_softness = false;
    for (uint32_t i = 0; i < stage->list->particles.count; i++) {
        const SkParticleBatch *batch = &stage->list->particles.items[i];
        if (batch->count == 0 ||
            (!stage->pass->no_cull && !sk_frustum_meets_bounds(&stage->frustum, batch->bounds)))
            continue;
        wants_softness |= batch->softness > 0;
        stage->gpu->stats.particles += batch->count;
        if (batch->is_additive)
            add_run(painter, &stage->view, (SkParticleRun){i, 0, batch->count},
                    sk_bounds_centre(batch->bounds));
        for (uint32_t one = 0; !batch->is_additive && one < batch->count; one++)
            add_run(painter, &stage->view, (SkParticleRun){i, one, 1},
                    glms_vec3(batch->points[one]));
    }
    sk_sorter_sort(&painter->sorter);
    return wants_softness;
}

static vec4s color_of(const SkStage *stage, const SkParticleBatch *batch, vec4s point)
{
    const SkAtmosphere *atmosphere = &stage->list->atmosphere;
    vec4s ramp = sk_ramp_color(batch->colors, point.w);
    vec4s color = glms_vec4(glms_vec3_scale(glms_vec3(ramp), atmosphere->exposure), ramp.w);
    if (stage->has_fog) {
        float depth = glms_vec3_distance(glms_vec3(point), stage->view.eye) - atmosphere->fog_start;
        float clearness = expf(-atmosphere->fog_density * fmaxf(depth, 0));
        vec3s fog = batch->is_additive ? GLMS_VEC3_ZERO : sk_stage_fog_color(stage);
        color = glms_vec4(glms_vec3_lerp(fog, glms_vec3(color), clearness), color.w);
    }
    return stage->path == SK_PATH_FIXED ? sk_encoded(color) : color;
}

/* In clip space: the middle of its lower edge, and the ways to its right edge and its top. */
typedef struct Quad {
    vec4s foot, right, up;
} Quad;

static Quad billboard_quad(const SkStage *stage, vec4s centre, vec3s size)
{
    Quad quad = {centre,
                 {{0.5F * size.x * stage->projection.m00, 0, 0, 0}},
                 {{0, size.y * stage->projection.m11, 0, 0}}};
    quad.foot.y -= 0.5F * quad.up.y;
    return quad;
}

static Quad line_quad(const SkStage *stage, vec4s head, vec3s size, vec3s at, vec3s velocity)
{
    const SkView *view = &stage->view;
    vec3s along = glms_vec3_norm2(velocity) > 1e-12F ? glms_vec3_normalize(velocity) : GLMS_ZUP;
    vec3s sight = view->is_orthographic ? view->forward : glms_vec3_sub(at, view->eye);
    vec3s right = glms_vec3_scale(glms_vec3_crossn(sight, along), 0.5F * size.x);
    vec4s up = glms_mat4_mulv(stage->view_projection, glms_vec4(glms_vec3_scale(along, size.z), 0));
    return (Quad){glms_vec4_sub(head, up),
                  glms_mat4_mulv(stage->view_projection, glms_vec4(right, 0)), up};
}

static Quad turned_quad(const SkStage *stage, vec4s centre, vec3s size, float degrees)
{
    vec4s lens = {{stage->projection.m00, stage->projection.m11, 0, 0}};
    float sine, cosine;
    sk_sine_and_cosine(degrees, &sine, &cosine);
    vec4s right = glms_vec4_mul((vec4s){{cosine, sine, 0, 0}}, lens);
    vec4s up = glms_vec4_mul((vec4s){{-sine, cosine, 0, 0}}, lens);
    return (Quad){glms_vec4_muladds(up, -0.5F * size.y, centre),
                  glms_vec4_scale(right, 0.5F * size.x), glms_vec4_scale(up, size.y)};
}

static vec3s size_at(const SkParticleBatch *batch, float life)
{
    float rest = 0;
    int sample = sk_ramp_place(life, &rest);
    return glms_vec3_scale(batch->size,
                           glm_lerp(batch->sizes[sample], batch->sizes[sample + 1], rest));
}

static bool is_joined(const SkParticleBatch *batch, uint32_t index)
{
    return index > 0 && index < batch->count && batch->velocities[index].w > 0;
}

/* Both stretches that meet at a point get the same edge, so a ribbon has no gaps at its bends. */
static void place_ribbon_edge(const SkStage *stage, const SkParticleBatch *batch, uint32_t index,
                              SkFlatVertex ends[2])
{
    vec4s point = batch->points[index];
    vec3s across = glms_vec3(batch->velocities[index]);
    if (!batch->is_blade) {
        vec4s before = batch->points[is_joined(batch, index) ? index - 1 : index];
        vec4s after = batch->points[is_joined(batch, index + 1) ? index + 1 : index];
        vec3s sight = stage->view.is_orthographic
                          ? stage->view.forward
                          : glms_vec3_sub(glms_vec3(point), stage->view.eye);
        across = glms_vec3_crossn(sight, glms_vec3(glms_vec4_sub(after, before)));
    }
    vec4s color = color_of(stage, batch, point);
    float width = size_at(batch, point.w).x;
    for (int side = 0; side < 2; side++) {
        vec3s end = glms_vec3_muladds(across, (0.5F - (float)side) * width, glms_vec3(point));
        /* With no texture, the line through the middle of the sprite gives soft edges. */
        vec2s uv = {{batch->texture ? point.w : 0.5F, (float)side}};
        ends[side] =
            (SkFlatVertex){glms_mat4_mulv(stage->view_projection, glms_vec4(end, 1)), color, uv};
    }
}

static void add_stretch(const SkStage *stage, const SkParticleBatch *batch, uint32_t index)
{
    if (!is_joined(batch, index))
        return;
    SkFlatVertex *corners = sk_flat_add_sheet(stage->flat, 2, 2);
    place_ribbon_edge(stage, batch, index - 1, corners);
    place_ribbon_edge(stage, batch, index, corners + 2);
}

static void show_frame(const SkParticleVariety *variety, float life, SkRandom *random,
                       SkFlatVertex corners[4])
{
    uint32_t columns = (uint32_t)variety->frame_columns;
    uint32_t count = columns * (uint32_t)variety->frame_rows;
    uint32_t frame = (uint32_t)(glm_clamp(life, 0, 0.99999F) * variety->frames_in_life);
    frame = (frame + (variety->random_frame ? sk_random_below(random, count) : 0)) % count;
    uint32_t row = frame / columns;
    for (int i = 0; i < 4; i++) {
        corners[i].uv.x = (corners[i].uv.x + (float)(frame % columns)) / (float)columns;
        corners[i].uv.y = (corners[i].uv.y + (float)row) / (float)variety->frame_rows;
    }
}

static float up_to(float most, SkRandom *random)
{
    return most * (2 * sk_random_float(random) - 1);
}

static void add_particle(const SkStage *stage, const SkParticleBatch *batch, uint32_t index)
{
    const SkParticleVariety *variety = &batch->variety;
    vec4s point = batch->points[index];
    vec3s size = size_at(batch, point.w);
    float angle = 0;
    SkRandom random = {0};
    if (batch->numbers) {
        random.state = batch->numbers[index];
        size = glms_vec3_scale(size, 1 + up_to(variety->random_size, &random));
        angle = up_to(variety->random_rotation, &random);
        angle += (variety->spin + up_to(variety->random_spin, &random)) * point.w;
    }
    vec4s at = glms_mat4_mulv(stage->view_projection, glms_vec4(glms_vec3(point), 1));
    Quad quad = batch->is_line ? line_quad(stage, at, size, glms_vec3(point),
                                           glms_vec3(batch->velocities[index]))
                               : billboard_quad(stage, at, size);
    if (angle != 0 && !batch->is_line)
        quad = turned_quad(stage, at, size, angle);
    vec4s color = color_of(stage, batch, point);
    vec4s top = glms_vec4_add(quad.foot, quad.up);
    SkFlatVertex *corners = sk_flat_add_sheet(stage->flat, 2, 2);
    corners[0] = (SkFlatVertex){glms_vec4_sub(top, quad.right), color, {{0, 0}}};
    corners[1] = (SkFlatVertex){glms_vec4_add(top, quad.right), color, {{1, 0}}};
    corners[2] = (SkFlatVertex){glms_vec4_sub(quad.foot, quad.right), color, {{0, 1}}};
    corners[3] = (SkFlatVertex){glms_vec4_add(quad.foot, quad.right), color, {{1, 1}}};
    if (batch->numbers && variety->frame_columns > 0)
        show_frame(variety, point.w, &random, corners);
}

static bool looks_alike(const SkParticleBatch *a, const SkParticleBatch *b)
{
    return a->texture == b->texture && a->is_additive == b->is_additive &&
           a->softness == b->softness;
}

static void flush(SkParticlePainter *painter, const SkStage *stage, const SkParticleBatch *look)
{
    if (!painter->sprite)
        painter->sprite = create_sprite();
    SkTextureMap map = {.image = look->texture ? look->texture : painter->sprite,
                        .wrap_u = SK_WRAP_CLAMP,
                        .wrap_v = SK_WRAP_CLAMP};
    sk_gpu_use_first_unit(stage->gpu);
    /* The sprite is white either way, and decoding costs. */
    sk_gpu_bind_map(stage->gpu, &map, look->texture && stage->path != SK_PATH_FIXED);
    SkBlend blend = look->is_additive ? SK_BLEND_ADD : SK_BLEND_ALPHA;
    sk_flat_draw(stage, (SkFlatStyle){.state = {.blend = blend, .depth = SK_DEPTH_TEST},
                                      .is_textured = true,
                                      .softness = painter->can_be_soft ? look->softness : 0});
}

void sk_particle_painter_draw_beyond(SkParticlePainter *painter, const SkStage *stage, float depth)
{
    const SkSortItem *order = painter->sorter.order.items;
    const SkParticleBatch *waiting = NULL;
    for (; painter->next < painter->runs.count &&
           order[painter->next].key <= back_to_front_key(depth);
         painter->next++) {
        SkParticleRun run = painter->runs.items[order[painter->next].index];
        const SkParticleBatch *batch = &stage->list->particles.items[run.batch];
        if (waiting && !looks_alike(waiting, batch))
            flush(painter, stage, waiting);
        waiting = batch;
        for (uint32_t i = run.first; i < run.first + run.count; i++) {
            if (stage->flat->vertices.count >= VERTICES_FOR_A_CALL)
                flush(painter, stage, batch);
            if (batch->is_ribbon)
                add_stretch(stage, batch, i);
            else
                add_particle(stage, batch, i);
        }
    }
    if (waiting)
        flush(painter, stage, waiting);
}
