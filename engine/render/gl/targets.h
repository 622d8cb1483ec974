/* Textures to draw into, lent for a pass and kept for the next. For the GLSL paths only. */
#pragma once

#include "render/gl/card.h"

typedef enum SkTargetFormat {
    SK_TARGET_SRGB,    /* 8-bit RGBA; it takes linear colours while GL_FRAMEBUFFER_SRGB is on. */
    SK_TARGET_BYTES,   /* 8-bit RGBA. */
    SK_TARGET_NORMALS, /* 10-bit RGB and 2-bit alpha. */
    SK_TARGET_HALF,    /* 16-bit float RGBA. */
    SK_TARGET_FLOAT,   /* One 32-bit float. */
    SK_TARGET_DEPTH,   /* With stencil. */
    SK_TARGET_SHADOW,  /* The same, read as filtered comparisons. */
} SkTargetFormat;

typedef struct SkTarget {
    GLuint texture;
    SkTargetFormat format;
    int width, height;
    bool is_lent;
    bool was_used; /* In this frame. */
} SkTarget;

/* Zeroed is empty. */
typedef struct SkTargets {
    SK_ARRAY(SkTarget) pool;
    GLuint draw_framebuffer;
    GLuint read_framebuffer;
} SkTargets;

enum {
    SK_MAX_COLOR_TARGETS = 5
};

typedef struct SkAttachments {
    GLuint colors[SK_MAX_COLOR_TARGETS]; /* Up to the first 0. */
    GLuint depth;                        /* May be 0. */
    int width, height;
} SkAttachments;

void sk_targets_release(SkTargets *targets);
/* A texture with any contents, clamped at its edges, and filtered if it holds colours. Making a
 * new one changes what the active unit has bound. */
GLuint sk_targets_borrow(SkTargets *targets, SkTargetFormat format, int width, int height);
/* Accepts 0. */
void sk_targets_return(SkTargets *targets, GLuint texture);
/* Frees the textures that the frame before did not use. */
void sk_targets_next_frame(SkTargets *targets);
/* Directs drawing to the textures, and sets the viewport to the whole of them. */
void sk_targets_bind(SkTargets *targets, SkAttachments attachments);
/* Binds a texture's framebuffer for glBlitFramebuffer or glReadPixels to read from. */
void sk_targets_bind_source(SkTargets *targets, GLuint color, GLuint depth);
