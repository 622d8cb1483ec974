/* A sky of images as surfaces mirror it: a cube map, whose mipmaps serve the rough ones. */
#pragma once

#include "render/stage.h"

/* Zeroed is ready. */
typedef struct SkReflection {
    GLuint texture;
    uint64_t key; /* Of the sky that it holds. */
} SkReflection;

void sk_reflection_release(SkReflection *reflection);
/* Binds it to SK_UNIT_SKY, if the stage's sky has images. It holds no exposure. */
void sk_reflection_update(SkReflection *reflection, const SkStage *stage);
