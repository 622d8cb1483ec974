#include "render/gl/gpu.h"

#include "render/gl/texture.h"

#define TEXTURE_BUDGET ((size_t)256 << 20)

static void release_program(void *item)
{
    glDeleteProgram(*(GLuint *)item);
}

void sk_gpu_init(SkGpu *gpu, SkCard card)
{
    *gpu = (SkGpu){
        .card = card,
        .settings = sk_render_settings(SK_QUALITY_HIGH),
        .textures = {.release = sk_texture_release, .budget = TEXTURE_BUDGET},
        .programs = {.release = release_program},
    };
    if (card.is_modern) {
        glGenVertexArrays(1, &gpu->empty_vertex_array);
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    }
}

void sk_gpu_release(SkGpu *gpu)
{
    if (gpu->card.is_modern) {
        glUseProgram(0);
        glDeleteVertexArrays(1, &gpu->empty_vertex_array);
    }
    sk_cache_release(&gpu->programs);
    sk_cache_release(&gpu->textures);
    sk_targets_release(&gpu->targets);
    sk_report_release(&gpu->problems);
    sk_text_release(&gpu->joined_defines);
}

void sk_gpu_next_frame(SkGpu *gpu)
{
    gpu->stats = (SkRenderStats){0};
    sk_cache_next_frame(&gpu->textures);
    sk_targets_next_frame(&gpu->targets);
}

GLuint sk_gpu_program(SkGpu *gpu, const char *vertex, const char *fragment, const char *defines)
{
    uint64_t key = sk_hash_bytes(0, vertex, strlen(vertex));
    key = sk_hash_bytes(key, fragment, strlen(fragment));
    key = sk_hash_bytes(key, defines, defines ? strlen(defines) : 0);
    GLuint *program = sk_cache_find(&gpu->programs, key);
    if (!program) {
        program = sk_cache_add(&gpu->programs, key, sizeof *program, 0);
        SkProgramSources sources = {{.name = vertex}, {.name = fragment}, defines};
        *program = sk_program_build(&sources, &gpu->problems);
    }
    return *program;
}

void sk_gpu_bind_map(SkGpu *gpu, const SkTextureMap *map, bool decode)
{
    uint64_t key = map->image->serial * 2 + decode;
    SkTexture *texture = sk_cache_find(&gpu->textures, key);
    if (!texture) {
        size_t bytes = sk_image_byte_count(map->image) / 3 * 4;
        texture = sk_cache_add(&gpu->textures, key, sizeof *texture, bytes);
        sk_texture_init(texture, &gpu->card, map->image, decode);
    }
    float anisotropy = gpu->settings.anisotropy;
    if (anisotropy <= 0)
        anisotropy = gpu->card.is_software ? 1.0F : 8.0F;
    sk_texture_bind(texture, &gpu->card, map, anisotropy);
}

void sk_gpu_use_first_unit(const SkGpu *gpu)
{
    if (gpu->card.is_modern)
        glActiveTexture(GL_TEXTURE0);
}

void sk_gpu_unbind(const SkGpu *gpu)
{
    sk_gpu_use_first_unit(gpu);
    if (gpu->card.is_modern) {
        glUseProgram(0);
        glBindVertexArray(0);
    }
    if (gpu->card.has_buffers) {
        glBindBuffer(GL_ARRAY_BUFFER, 0);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    }
}

void sk_gpu_draw_screen(SkGpu *gpu)
{
    glBindVertexArray(gpu->empty_vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    sk_gpu_count(gpu, 1);
}

static void set_switch(GLenum capability, bool is_on)
{
    if (is_on)
        glEnable(capability);
    else
        glDisable(capability);
}

void sk_gpu_set_state(const SkGpu *gpu, SkDrawState state)
{
    set_switch(GL_BLEND, state.blend != SK_BLEND_NONE);
    glBlendFunc(GL_SRC_ALPHA, state.blend == SK_BLEND_ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    set_switch(GL_DEPTH_TEST, state.depth != SK_DEPTH_IGNORE);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(state.depth == SK_DEPTH_WRITE);
    set_switch(GL_CULL_FACE, state.faces != SK_FACES_BOTH);
    glCullFace(state.faces == SK_FACES_BACK ? GL_FRONT : GL_BACK);
    glFrontFace(state.is_mirrored ? GL_CW : GL_CCW);
    if (gpu->card.is_modern)
        set_switch(GL_FRAMEBUFFER_SRGB, !state.is_encoded);
}
