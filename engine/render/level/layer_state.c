#include "render/level/layer_state.h"

#include "render/gl/texture.h"

#define DEFAULT_ANISOTROPY 8.0F

void sk_level_layer_set_state(const SkStage *stage, const SkLevelMaterial *material,
                              const SkLevelStage *source)
{
    static const GLenum factors[] = {
        [SK_FACTOR_ZERO] = GL_ZERO,
        [SK_FACTOR_ONE] = GL_ONE,
        [SK_FACTOR_SOURCE_COLOR] = GL_SRC_COLOR,
        [SK_FACTOR_ONE_MINUS_SOURCE_COLOR] = GL_ONE_MINUS_SRC_COLOR,
        [SK_FACTOR_TARGET_COLOR] = GL_DST_COLOR,
        [SK_FACTOR_ONE_MINUS_TARGET_COLOR] = GL_ONE_MINUS_DST_COLOR,
        [SK_FACTOR_SOURCE_ALPHA] = GL_SRC_ALPHA,
        [SK_FACTOR_ONE_MINUS_SOURCE_ALPHA] = GL_ONE_MINUS_SRC_ALPHA,
    };
    static const SkFaces faces[] = {
        [SK_SIDES_FRONT] = SK_FACES_FRONT,
        [SK_SIDES_BACK] = SK_FACES_BACK,
        [SK_SIDES_BOTH] = SK_FACES_BOTH,
    };
    bool blends = !sk_level_stage_is_opaque(source);
    sk_gpu_set_state(stage->gpu, (SkDrawState){
                                     .blend = blends ? SK_BLEND_ALPHA : SK_BLEND_NONE,
                                     .depth = source->writes_depth ? SK_DEPTH_WRITE : SK_DEPTH_TEST,
                                     .faces = faces[material->sides],
                                     .is_encoded = true,
                                 });
    if (blends)
        glBlendFunc(factors[source->source_factor], factors[source->target_factor]);
    if (source->needs_equal_depth)
        glDepthFunc(GL_EQUAL);
    if (material->is_decal) {
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(-1, -2);
    } else {
        glDisable(GL_POLYGON_OFFSET_FILL);
    }
}

void sk_level_layer_reset_state(void)
{
    glDisable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0, 0);
}

/* Blending two mipmaps doubles the work of a card that is itself software. */
static GLint minification(const SkCard *card, const SkLevelLayer *layer)
{
    if (!layer->has_mipmaps)
        return GL_LINEAR;
    return card->is_software ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
}

void sk_level_layer_bind(SkGpu *gpu, const SkLevelLayer *layer)
{
    /* Layers of one pass may read an image in different ways, so each way has its own texture. */
    const uint64_t identity[] = {layer->image->serial, layer->has_mipmaps, layer->stage.is_clamped};
    uint64_t key = sk_hash_bytes(0, identity, sizeof identity);
    SkTexture *texture = sk_cache_find(&gpu->textures, key);
    if (!texture) {
        size_t bytes = sk_image_byte_count(layer->image) / 3 * 4;
        texture = sk_cache_add(&gpu->textures, key, sizeof *texture, bytes);
        sk_texture_init(texture, &gpu->card, layer->image, false);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minification(&gpu->card, layer));
    }
    float anisotropy = gpu->settings.anisotropy;
    if (anisotropy <= 0)
        anisotropy = gpu->card.is_software ? 1 : DEFAULT_ANISOTROPY;
    SkWrap wrap = layer->stage.is_clamped ? SK_WRAP_CLAMP : SK_WRAP_REPEAT;
    sk_texture_bind(texture, &gpu->card, &(SkTextureMap){.wrap_u = wrap, .wrap_v = wrap},
                    layer->has_mipmaps ? anisotropy : 1);
}
