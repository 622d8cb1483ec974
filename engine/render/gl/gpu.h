/* What every part of the renderer shares: the card, what is kept on it, and the frame's counts. */
#pragma once

#include "render/gl/cache.h"
#include "render/gl/program.h"
#include "render/gl/targets.h"

typedef struct SkGpu {
    SkCard card;
    SkRenderSettings settings;
    SkRenderStats stats;
    SkReport problems;
    SkText joined_defines; /* Scratch space, so that finding a program allocates nothing. */
    SkTargets targets;
    SkCache textures;
    SkCache programs;
    GLuint empty_vertex_array;
} SkGpu;

void sk_gpu_init(SkGpu *gpu, SkCard card);
void sk_gpu_release(SkGpu *gpu);
void sk_gpu_next_frame(SkGpu *gpu);

/* A program of shaders/, built when first asked for. One that fails is reported once, and is 0. */
GLuint sk_gpu_program(SkGpu *gpu, const char *vertex, const char *fragment, const char *defines);

/* Binds a map's image to the active unit, with mipmaps, uploading it the first time. If `decode`,
 * sampling turns its sRGB into linear values, which only the GLSL paths may ask for. */
void sk_gpu_bind_map(SkGpu *gpu, const SkTextureMap *map, bool decode);

/* Makes the first texture unit the active one, as it always is on an old card. */
void sk_gpu_use_first_unit(const SkGpu *gpu);
/* Leaves no program, vertex array or buffer bound, as the fixed-function calls need it. */
void sk_gpu_unbind(const SkGpu *gpu);

/* Counts one draw call. */
static inline void sk_gpu_count(SkGpu *gpu, size_t triangles)
{
    gpu->stats.draw_calls++;
    gpu->stats.triangles += triangles;
}

/* Covers the viewport with the current program, whose vertex shader is screen.vert. */
void sk_gpu_draw_screen(SkGpu *gpu);

typedef enum SkBlend {
    SK_BLEND_NONE,
    SK_BLEND_ALPHA, /* Straight alpha. */
    SK_BLEND_ADD,   /* The colour times its alpha is added. */
} SkBlend;

typedef enum SkDepthUse {
    SK_DEPTH_WRITE, /* Tests with "less or equal", and writes. */
    SK_DEPTH_TEST,
    SK_DEPTH_IGNORE,
} SkDepthUse;

typedef enum SkFaces {
    SK_FACES_FRONT,
    SK_FACES_BACK,
    SK_FACES_BOTH,
} SkFaces;

/* Nothing relies on these being left as they were: whoever draws sets them all first. Any other
 * state that a step changes, it puts back to OpenGL's default. */
typedef struct SkDrawState {
    SkBlend blend;
    SkDepthUse depth;
    SkFaces faces;
    bool is_mirrored; /* Front faces wind clockwise. */
    bool is_encoded;  /* The colours are sRGB already, and are written and blended as they are. */
} SkDrawState;

void sk_gpu_set_state(const SkGpu *gpu, SkDrawState state);
