/* One full-screen step of a post layer, with the inputs of shaders/post/inputs.glsl. */
#pragma once

#include "render/post/post.h"

typedef struct SkPostPass {
    const SkStage *stage;
    SkPostInputs inputs;
    const SkPostLayer *layer;
    GLuint previous; /* The picture that the layer before made. */
} SkPostPass;

/* The program of a fragment shader in shaders/, or 0 if it does not compile. */
GLuint sk_post_program(const SkPostPass *pass, const char *fragment);

typedef struct SkPostStep {
    GLuint program;
    GLuint work;   /* What an earlier step of this layer made, or 0. */
    int halvings;  /* Of the stage's size, for the result. */
    GLuint target; /* Of that size. With 0, one is borrowed. */
    SkBlend blend;
} SkPostStep;

/* Returns the target that it drew into. */
GLuint sk_post_draw(const SkPostPass *pass, SkPostStep step);
