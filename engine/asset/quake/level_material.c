#include "asset/quake/level_material.h"

#include "core/random.h"

/* From -1 to 1, the same for the same whole number. */
static float noise_at(double whole)
{
    SkRandom random = {sk_hash(&whole, sizeof whole)};
    return 2 * sk_random_float(&random) - 1;
}

static float shape_value(SkWaveShape shape, double cycles)
{
    double whole = floor(cycles);
    float part = (float)(cycles - whole);
    switch (shape) {
    case SK_WAVE_SINE:
        return sinf(2 * GLM_PIf * part);
    case SK_WAVE_TRIANGLE: /* It rises and falls with the sine. */
        return part < 0.75F ? 1 - fabsf(4 * part - 1) : 4 * part - 4;
    case SK_WAVE_SQUARE:
        return part < 0.5F ? 1 : -1;
    case SK_WAVE_SAWTOOTH:
        return part;
    case SK_WAVE_INVERSE_SAWTOOTH:
        return 1 - part;
    case SK_WAVE_NOISE:
        return glm_lerp(noise_at(whole), noise_at(whole + 1), part);
    }
    return 0;
}

float sk_wave_value(SkWave wave, double seconds)
{
    return wave.base +
           wave.amplitude * shape_value(wave.shape, wave.phase + seconds * wave.frequency);
}

bool sk_level_stage_is_opaque(const SkLevelStage *stage)
{
    return stage->source_factor == SK_FACTOR_ONE && stage->target_factor == SK_FACTOR_ZERO;
}

bool sk_level_stage_is_filter(const SkLevelStage *stage)
{
    return stage->source_factor == SK_FACTOR_TARGET_COLOR ||
           stage->source_factor == SK_FACTOR_ONE_MINUS_TARGET_COLOR ||
           stage->target_factor == SK_FACTOR_SOURCE_COLOR ||
           stage->target_factor == SK_FACTOR_ONE_MINUS_SOURCE_COLOR;
}

bool sk_level_material_is_opaque(const SkLevelMaterial *material)
{
    return material->stage_count > 0 && sk_level_stage_is_opaque(&material->stages[0]);
}

float sk_level_material_reach(const SkLevelMaterial *material)
{
    float reach = 0;
    for (uint32_t i = 0; i < material->deform_count; i++) {
        const SkDeform *deform = &material->deforms[i];
        float peak = fabsf(deform->wave.base) + fabsf(deform->wave.amplitude);
        if (deform->kind == SK_DEFORM_MOVE)
            reach += peak * glms_vec3_norm(deform->direction);
        else if (deform->kind != SK_DEFORM_NORMALS)
            reach += peak;
    }
    return reach;
}

static bool stage_is_animated(const SkLevelStage *stage)
{
    for (uint32_t i = 0; i < stage->uv_change_count; i++) {
        if (stage->uv_changes[i].kind != SK_UV_TRANSFORM)
            return true;
    }
    return stage->frame_count > 1 || stage->color_source == SK_TINT_WAVE ||
           stage->alpha_source == SK_TINT_WAVE;
}

bool sk_level_material_is_animated(const SkLevelMaterial *material)
{
    for (uint32_t i = 0; i < material->stage_count; i++) {
        if (stage_is_animated(&material->stages[i]))
            return true;
    }
    return sk_level_material_reach(material) > 0;
}
