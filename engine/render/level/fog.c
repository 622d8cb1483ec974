#include "render/level/fog.h"

/* Across the image goes the distance from the eye, up to RANGE times that which is opaque. Down it
 * goes the share of that distance that lies in the fog. */
enum {
    WIDTH = 256,
    HEIGHT = 32,
    RANGE = 8
};

/* Metres by which a vertex on the fog's surface may lie outside it. */
#define SURFACE_TOLERANCE 0.02F

static float opacity(vec2s place)
{
    return sqrtf(glm_clamp_zo(RANGE * place.x * place.y));
}

SkImage *sk_fog_image_create(void)
{
    SkImage *image = sk_image_create(WIDTH, HEIGHT);
    memset(image->pixels, UINT8_MAX, sk_image_byte_count(image));
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            vec2s place = {{(float)x / (WIDTH - 1), (float)y / (HEIGHT - 1)}};
            image->pixels[4 * (y * WIDTH + x) + 3] = (uint8_t)lroundf(opacity(place) * UINT8_MAX);
        }
    }
    return image;
}

SkLevelStage sk_fog_stage(const SkLevelFog *fog)
{
    return (SkLevelStage){
        .is_clamped = true,
        .source_factor = SK_FACTOR_SOURCE_ALPHA,
        .target_factor = SK_FACTOR_ONE_MINUS_SOURCE_ALPHA,
        .tint = glms_vec4(glms_vec3_scale(fog->color, 0.5F), 1),
    };
}

static float depth_in(const SkLevelFog *fog, vec3s point)
{
    return glms_vec3_dot(glms_vec3(fog->surface), point) + fog->surface.w;
}

static vec2s place_of(const SkLevelFog *fog, const SkView *view, vec3s point)
{
    float ahead = glms_vec3_dot(glms_vec3_sub(point, view->eye), view->forward);
    float depth = depth_in(fog, point);
    float eye_depth = depth_in(fog, view->eye);
    float share = depth >= -SURFACE_TOLERANCE ? 1 : 0;
    if (eye_depth < 0)
        share = depth > SURFACE_TOLERANCE ? depth / (depth - eye_depth) : 0;
    return (vec2s){{ahead / (RANGE * fog->opaque_distance), share}};
}

void sk_fog_find_uvs(const SkLevelFog *fog, const SkView *view, const SkLevelVertex *vertices,
                     size_t count, SkStageVertex *out)
{
    for (size_t i = 0; i < count; i++) {
        vec2s place = place_of(fog, view, vertices[i].position);
        out[i].uv = (vec2s){
            {(place.x * (WIDTH - 1) + 0.5F) / WIDTH, (place.y * (HEIGHT - 1) + 0.5F) / HEIGHT}};
    }
}

void sk_fog_fade(const SkLevelFog *fog, const SkView *view, const SkLevelStage *stage,
                 const SkLevelVertex *vertices, size_t count, SkStageVertex *out)
{
    if (sk_level_stage_is_filter(stage))
        return;
    int first = stage->source_factor == SK_FACTOR_ONE ? 0 : 3;
    for (size_t i = 0; i < count; i++) {
        float clarity = 1 - opacity(place_of(fog, view, vertices[i].position));
        for (int channel = first; channel < 4; channel++)
            out[i].tint[channel] = (uint8_t)((float)out[i].tint[channel] * clarity);
    }
}
