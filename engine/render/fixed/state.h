/* The parts of OpenGL's fixed-function state that meshes and levels share. */
#pragma once

#include "render/stage.h"

enum {
    SK_FIRST_VERSION_WITH_COMBINERS = 13
};

/* Between these two calls, vertices are in the world and come from arrays, with no buffer bound.
 * Outside them the matrices are the identity and nothing is enabled, as render/flat.h needs. */
void sk_fixed_state_begin(const SkStage *stage);
void sk_fixed_state_end(void);

/* Fades what is drawn next towards an sRGB colour, if the stage has fog. */
void sk_fixed_state_fog(const SkStage *stage, vec3s color);
/* The stage's own fog colour, as sRGB. */
vec3s sk_fixed_fog_color(const SkStage *stage);
