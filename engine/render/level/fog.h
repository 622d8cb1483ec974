/* A level's fog volumes, drawn as one more stage over the surfaces in them. No GL. */
#pragma once

#include "render/level/animate.h"

/* White, with the fog's opacity in alpha, for the coordinates of sk_fog_find_uvs. */
SkImage *sk_fog_image_create(void);
SkLevelStage sk_fog_stage(const SkLevelFog *fog);
void sk_fog_find_uvs(const SkLevelFog *fog, const SkView *view, const SkLevelVertex *vertices,
                     size_t count, SkStageVertex *out);
/* For a stage that blends, and so cannot be painted over: makes it fade away in the fog. */
void sk_fog_fade(const SkLevelFog *fog, const SkView *view, const SkLevelStage *stage,
                 const SkLevelVertex *vertices, size_t count, SkStageVertex *out);
