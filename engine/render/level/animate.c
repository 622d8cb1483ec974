#include "render/level/animate.h"

/* The metres over which `tcMod turb` repeats. */
#define TURBULENCE_WAVELENGTH 32.0F

/* The game takes highlights from one fixed point, whatever the map. In metres. */
static const vec3s highlight_source = {{-30, 61.875F, 3}};

static double fraction(double value)
{
    return value - floor(value);
}

int32_t sk_stage_frame(const SkLevelStage *stage, double seconds)
{
    double cycles = seconds * stage->frames_per_second / stage->frame_count;
    return stage->frames[(uint32_t)(fraction(cycles) * stage->frame_count) % stage->frame_count];
}

/* The unit direction from the vertex towards a point, mirrored about the normal. */
static vec3s reflection(const SkLevelVertex *vertex, vec3s point)
{
    vec3s away = glms_vec3_normalize(glms_vec3_sub(vertex->position, point));
    return glms_vec3_muladds(vertex->normal, -2 * glms_vec3_dot(vertex->normal, away), away);
}

static vec2s source_uv(const SkLevelStage *stage, vec3s eye, const SkLevelVertex *vertex)
{
    if (stage->uv_source == SK_UV_TEXTURE || stage->uv_source == SK_UV_CLOUDS)
        return vertex->uv;
    if (stage->uv_source == SK_UV_VECTORS)
        return (vec2s){{glms_vec3_dot(stage->uv_vectors[0], vertex->position),
                        glms_vec3_dot(stage->uv_vectors[1], vertex->position)}};
    if (stage->uv_source == SK_UV_ENVIRONMENT) {
        vec3s mirrored = reflection(vertex, eye);
        return (vec2s){{0.5F + 0.5F * mirrored.y, 0.5F - 0.5F * mirrored.z}};
    }
    return vertex->lightmap_uv;
}

typedef struct Affine {
    vec2s u, v, shift;
} Affine;

static Affine about_centre(float cosine, float sine)
{
    return (Affine){{{cosine, sine}},
                    {{-sine, cosine}},
                    {{0.5F - 0.5F * (cosine - sine), 0.5F - 0.5F * (cosine + sine)}}};
}

static Affine affine_of(const SkUvChange *change, double seconds)
{
    const float *values = change->values;
    if (change->kind == SK_UV_SCROLL)
        return (Affine){
            {{1, 0}}, {{0, 1}}, {{fraction(values[0] * seconds), fraction(values[1] * seconds)}}};
    if (change->kind == SK_UV_ROTATE) {
        float angle = -2 * GLM_PIf * (float)fraction(values[0] * seconds / 360);
        return about_centre(cosf(angle), sinf(angle));
    }
    if (change->kind == SK_UV_STRETCH) {
        float size = sk_wave_value(change->wave, seconds);
        return about_centre(fabsf(size) > 1e-4F ? 1 / size : 1e4F, 0);
    }
    return (Affine){{{values[0], values[1]}}, {{values[2], values[3]}}, {{values[4], values[5]}}};
}

static void churn(SkWave wave, double seconds, const SkLevelVertex *vertices, size_t count,
                  SkStageVertex *out)
{
    float now = (float)fraction(wave.phase + wave.frequency * seconds);
    for (size_t i = 0; i < count; i++) {
        vec3s at = glms_vec3_divs(vertices[i].position, TURBULENCE_WAVELENGTH);
        out[i].uv.x += wave.amplitude * sinf(2 * GLM_PIf * (at.x + at.z + now));
        out[i].uv.y += wave.amplitude * sinf(2 * GLM_PIf * (at.y + now));
    }
}

void sk_stage_find_uvs(const SkLevelStage *stage, SkMoment moment, const SkLevelVertex *vertices,
                       size_t count, SkStageVertex *out)
{
    for (size_t i = 0; i < count; i++)
        out[i].uv = source_uv(stage, moment.view->eye, &vertices[i]);
    for (uint32_t number = 0; number < stage->uv_change_count; number++) {
        const SkUvChange *change = &stage->uv_changes[number];
        if (change->kind == SK_UV_TURBULENCE) {
            churn(change->wave, moment.seconds, vertices, count, out);
            continue;
        }
        Affine map = affine_of(change, moment.seconds);
        for (size_t i = 0; i < count; i++) {
            vec2s uv = out[i].uv;
            out[i].uv = (vec2s){{map.u.x * uv.x + map.v.x * uv.y + map.shift.x,
                                 map.u.y * uv.x + map.v.y * uv.y + map.shift.y}};
        }
    }
}

static float stored_share(SkTintSource source, uint8_t stored)
{
    if (source == SK_TINT_VERTEX)
        return (float)stored / UINT8_MAX;
    return source == SK_TINT_ONE_MINUS_VERTEX ? 1 - (float)stored / UINT8_MAX : 1;
}

static float alpha_share(const SkLevelStage *stage, vec3s eye, const SkLevelVertex *vertex)
{
    if (stage->alpha_source == SK_TINT_DISTANCE)
        return glms_vec3_distance(vertex->position, eye) / stage->fade_distance;
    if (stage->alpha_source == SK_TINT_SPECULAR) {
        vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(eye, vertex->position));
        float facing = fmaxf(glms_vec3_dot(reflection(vertex, highlight_source), to_eye), 0);
        return facing * facing * facing * facing;
    }
    return stored_share(stage->alpha_source, vertex->color[3]);
}

static uint8_t to_byte(float value)
{
    return (uint8_t)(glm_clamp_zo(value) * UINT8_MAX + 0.5F);
}

static bool varies(SkTintSource source)
{
    return source != SK_TINT_CONSTANT && source != SK_TINT_WAVE;
}

void sk_stage_find_tints(const SkLevelStage *stage, SkMoment moment, float gain,
                         const SkLevelVertex *vertices, size_t count, SkStageVertex *out)
{
    if (stage->color_source == SK_TINT_WAVE)
        gain *= sk_wave_value(stage->color_wave, moment.seconds);
    vec4s tint = glms_vec4_mul(stage->tint, (vec4s){{gain, gain, gain, 1}});
    if (stage->alpha_source == SK_TINT_WAVE)
        tint.w *= sk_wave_value(stage->alpha_wave, moment.seconds);

    size_t distinct = varies(stage->color_source) || varies(stage->alpha_source) ? count : 1;
    for (size_t i = 0; i < distinct; i++) {
        for (int channel = 0; channel < 3; channel++)
            out[i].tint[channel] = to_byte(
                tint.raw[channel] * stored_share(stage->color_source, vertices[i].color[channel]));
        out[i].tint[3] = to_byte(tint.w * alpha_share(stage, moment.view->eye, &vertices[i]));
    }
    for (size_t i = distinct; i < count; i++)
        memcpy(out[i].tint, out[0].tint, sizeof out[0].tint);
}
