#include "render/glsl/variants.h"

#include "render/lights.h"

/* Bit numbers, each with a define. The first are the maps, in the order of SkMapKind. */
typedef enum Feature {
    FEATURE_SKINNED = SK_MAP_COUNT,
    FEATURE_MORPHED,
    FEATURE_LAYERED,
    FEATURE_ALPHA_TESTED,
    FEATURE_MATTE,
    FEATURE_ENCODED,
    FEATURE_LIT,
    FEATURE_GBUFFER,
    FEATURE_DEPTH_ONLY,
    FEATURE_PER_FACE,
    FEATURE_UNLIT,
    FEATURE_SOLID,
    FEATURE_SHOW_ALBEDO, /* These four are in the order of SkDebugView. */
    FEATURE_SHOW_NORMALS,
    FEATURE_SHOW_SURFACE,
    FEATURE_SHOW_DEPTH,
    FEATURE_COUNT,
} Feature;

static const char *const feature_defines[FEATURE_COUNT] = {
    [SK_MAP_BASE_COLOR] = "BASE_COLOR_MAP",
    [SK_MAP_METAL_ROUGH] = "METAL_ROUGH_MAP",
    [SK_MAP_SPECULAR] = "SPECULAR_MAP",
    [SK_MAP_NORMAL] = "NORMAL_MAP",
    [SK_MAP_EMISSIVE] = "EMISSIVE_MAP",
    [SK_MAP_OCCLUSION] = "OCCLUSION_MAP",
    [FEATURE_SKINNED] = "SKINNED",
    [FEATURE_MORPHED] = "MORPHED",
    [FEATURE_LAYERED] = "LAYERED",
    [FEATURE_ALPHA_TESTED] = "ALPHA_TESTED",
    [FEATURE_MATTE] = "MATTE",
    [FEATURE_ENCODED] = "ENCODED",
    [FEATURE_LIT] = "LIT",
    [FEATURE_GBUFFER] = "GBUFFER",
    [FEATURE_DEPTH_ONLY] = "DEPTH_ONLY",
    [FEATURE_PER_FACE] = "PER_FACE",
    [FEATURE_UNLIT] = "UNLIT",
    [FEATURE_SOLID] = "SOLID",
    [FEATURE_SHOW_ALBEDO] = "SHOW 0",
    [FEATURE_SHOW_NORMALS] = "SHOW 1",
    [FEATURE_SHOW_SURFACE] = "SHOW 2",
    [FEATURE_SHOW_DEPTH] = "SHOW 3",
};

#define BIT(feature) (1U << (feature))
#define ALL_MAPS (BIT(SK_MAP_COUNT) - 1)

static void release_variant(void *variant)
{
    (void)variant;
}

SkCache sk_variant_cache(void)
{
    return (SkCache){.release = release_variant};
}

static uint32_t maps_of(const SkBatch *batch)
{
    uint32_t maps = 0;
    for (int i = 0; i < SK_MAP_COUNT; i++)
        maps |= batch->material->maps[i].image ? BIT(i) : 0;
    return batch->mesh->tangents ? maps : maps & ~BIT(SK_MAP_NORMAL);
}

static bool is_matte(const SkModelMaterial *material)
{
    bool is_all_rough = material->roughness >= 1 && !material->maps[SK_MAP_METAL_ROUGH].image;
    return material->metallic <= 0 && (is_all_rough || glms_vec3_max(material->specular) <= 0);
}

/* Whether all of a flat face gets the same light, so that its vertices can work that out. */
static bool is_evenly_lit(const SkStage *stage, const SkBatch *batch, uint32_t maps)
{
    const SkModelMaterial *material = batch->material;
    bool glows_unevenly = maps && glms_vec3_max(material->emissive) > 0;
    return stage->lights->most_lamps == 0 && stage->lights->shadowed_suns == 0 && !stage->has_fog &&
           is_matte(material) && !(maps & ~BIT(SK_MAP_BASE_COLOR)) && !glows_unevenly &&
           !material->is_double_sided && !batch->is_skinned && !batch->is_morphed &&
           !batch->mesh->colors && !material->layers;
}

static uint32_t lit_features(const SkStage *stage, const SkBatch *batch, bool is_faceted)
{
    uint32_t maps = maps_of(batch);
    uint32_t features = maps | (is_matte(batch->material) ? BIT(FEATURE_MATTE) : 0);
    if (!is_faceted || !is_evenly_lit(stage, batch, maps))
        return features | BIT(FEATURE_LIT);
    bool is_final = !maps && !batch->is_blended && !stage->is_hdr;
    return features | BIT(FEATURE_PER_FACE) | (is_final ? BIT(FEATURE_ENCODED) : 0);
}

static uint32_t features_of(const SkStage *stage, SkMeshUse use, const SkBatch *batch,
                            bool is_faceted)
{
    uint32_t color_map = maps_of(batch) & BIT(SK_MAP_BASE_COLOR);
    bool is_tested = batch->material->alpha_mode == SK_ALPHA_MASK ||
                     (use == SK_MESH_CASTER && batch->is_blended);
    uint32_t shape = (batch->is_skinned ? BIT(FEATURE_SKINNED) : 0) |
                     (batch->is_morphed ? BIT(FEATURE_MORPHED) : 0) |
                     (is_tested ? BIT(FEATURE_ALPHA_TESTED) | color_map : 0);
    if (use == SK_MESH_CASTER)
        return shape | BIT(FEATURE_DEPTH_ONLY);
    if (batch->material->layers && use != SK_MESH_SOLID)
        shape |= BIT(FEATURE_LAYERED);
    if (use == SK_MESH_GBUFFER) {
        bool is_unlit = batch->material->is_unlit && !sk_pass_shows_surfaces(stage->pass);
        return shape | BIT(FEATURE_GBUFFER) |
               (is_unlit ? color_map | BIT(FEATURE_UNLIT) : lit_features(stage, batch, false));
    }
    if (use == SK_MESH_SOLID)
        return shape | BIT(FEATURE_SOLID) | BIT(FEATURE_ENCODED);
    if (use == SK_MESH_DEBUG)
        return shape | maps_of(batch) | BIT(FEATURE_LIT) | BIT(FEATURE_ENCODED) |
               BIT(FEATURE_SHOW_ALBEDO + stage->pass->debug - SK_DEBUG_ALBEDO);
    if (use == SK_MESH_UNLIT || batch->material->is_unlit)
        return shape | color_map | BIT(FEATURE_UNLIT);
    return shape | lit_features(stage, batch, is_faceted);
}

static SkVariant build(const SkStage *stage, uint32_t features)
{
    SkText defines = {0};
    sk_text_add(&defines, stage->defines);
    for (int i = 0; i < FEATURE_COUNT; i++) {
        if (features & BIT(i))
            sk_text_printf(&defines, "#define %s\n", feature_defines[i]);
    }
    GLuint program = sk_gpu_program(stage->gpu, "mesh.vert", "mesh.frag", sk_text_string(&defines));
    sk_text_release(&defines);
    if (!program)
        return (SkVariant){0};
    return (SkVariant){
        .program = program,
        .maps = features & ALL_MAPS,
        .is_layered = features & BIT(FEATURE_LAYERED),
        .layer_rows = glGetUniformLocation(program, "layer_rows"),
        .layer_colors = glGetUniformLocation(program, "layer_colors"),
        .is_encoded = features & BIT(FEATURE_ENCODED),
        .view_projection = glGetUniformLocation(program, "view_projection"),
        .material = glGetUniformLocation(program, "material"),
        .map_rows = glGetUniformLocation(program, "map_rows"),
        .pose_layout = glGetUniformLocation(program, "pose_layout"),
        .ambient = glGetUniformLocation(program, "ambient"),
        .solid_color = glGetUniformLocation(program, "solid_color"),
    };
}

const SkVariant *sk_variant_for(SkCache *cache, const SkStage *stage, SkMeshUse use,
                                const SkBatch *batch, bool is_faceted)
{
    uint32_t features = features_of(stage, use, batch, is_faceted);
    uint64_t key = sk_hash_bytes(0, stage->defines, strlen(stage->defines));
    key = sk_hash_bytes(key, &features, sizeof features);
    SkVariant *variant = sk_cache_find(cache, key);
    if (!variant) {
        variant = sk_cache_add(cache, key, sizeof *variant, 0);
        *variant = build(stage, features);
    }
    return variant;
}
