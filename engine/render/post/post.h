/* Runs the draw list's post layers over a lit picture. For the GLSL paths only. */
#pragma once

#include "render/stage.h"

/* Textures the size of the stage. */
typedef struct SkPostInputs {
    GLuint light; /* SK_TARGET_HALF: the lit scene, with all that is transparent drawn. */
    GLuint depth; /* SK_TARGET_DEPTH. */
    /* World-space normals as rgb * 2 - 1. Where alpha is 0, or with no texture, they are worked out
     * from the depth. */
    GLuint normals;
} SkPostInputs;

typedef struct SkPost SkPost;

SkPost *sk_post_create(SkGpu *gpu);
void sk_post_destroy(SkPost *post);

/* Whether one of the pass's layers calls normal(). */
bool sk_post_reads_normals(const SkStage *stage);

/* Draws the picture after every layer into `output`, an SK_TARGET_SRGB texture. A layer that does
 * not compile is skipped. The framebuffer, the program and texture units 0 to 4 are left changed.
 */
void sk_post_apply(SkPost *post, const SkStage *stage, SkPostInputs inputs, GLuint output);
