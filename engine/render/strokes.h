/* Smooth lines for overlays, added to a stage's flat triangles. */
#pragma once

#include "render/flat.h"

typedef struct SkStrokeEnd {
    vec4s position; /* In clip space. */
    vec4s color;
} SkStrokeEnd;

/* `width` is in pixels. What is out of view is cut away. */
void sk_add_stroke(const SkStage *stage, SkStrokeEnd from, SkStrokeEnd to, float width);
/* A point in clip space, moved `metres` nearer along its line of sight. */
vec4s sk_lifted_to_clip(const SkStage *stage, vec3s point, float metres);
void sk_add_grid(const SkStage *stage, const SkGrid *settings);
