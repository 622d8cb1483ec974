/* Runs the draw list's post layers over a lit picture. For the GLSL paths only. */
#pragma once

#include "render/stage.h"

/* Textures the size of the stage. */
typedef struct SkPostInputs {
    GLuint color; /* SK_TARGET_HALF: linear light, with all that is transparent drawn. */
    GLuint depth; /* SK_TARGET_DEPTH. */
    /* World-space normals as rgb * 2 - 1. With 0, they are worked out from the depth. */
    GLuint normals;
} SkPostInputs;

typedef struct SkPost {
    SkCache custom_programs; /* By the hash of their file's name and text. */
} SkPost;

void sk_post_init(SkPost *post);
void sk_post_release(SkPost *post);
void sk_post_next_frame(SkPost *post);

/* The picture after every layer, in linear light. It is inputs.color if no layer could run, and
 * otherwise an SK_TARGET_HALF texture that the caller gives to sk_targets_return. The framebuffer,
 * the program and the first five texture units are left changed. */
GLuint sk_post_run(SkPost *post, const SkStage *stage, SkPostInputs inputs);
