#pragma once

#include "scene/target.h"

typedef enum SkMaterialAlpha {
    SK_MATERIAL_OPAQUE,
    SK_MATERIAL_TEST,
    SK_MATERIAL_BLEND,
} SkMaterialAlpha;

typedef struct SkMaterialObject {
    SkObject object;
    vec3s color;
    float roughness;
    float metallic;
    float specular;
    vec3s emissive;
    float emissive_intensity;
    bool is_unlit;
    bool is_double_sided;

    const char *diffuse_map;
    const char *normal_map;
    float normal_strength;
    const char *specular_map;
    const char *metal_rough_map;
    const char *emissive_map;
    const char *occlusion_map;
    vec2s tiling;
    vec2s offset;
    bool is_pixelated;

    int32_t alpha; /* SkMaterialAlpha */
    float opacity;
    float alpha_cutoff;
} SkMaterialObject;

extern const SkTarget sk_material_target;
