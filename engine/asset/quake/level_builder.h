/* The steps that turn a checked BSP file into an SkLevel, in the order they are taken. */
#pragma once

#include "asset/load.h"
#include "asset/quake/bsp_file.h"
#include "asset/quake/level.h"
#include "asset/quake/level_files.h"

typedef struct SkLevelBuilder {
    const SkBsp *bsp;
    SkLevel *level;
    SkLevelFiles *files;
} SkLevelBuilder;

/* The tree, visibility, brushes and models: level_structure.c. */
void sk_build_structure(SkLevelBuilder *builder);
/* Entities, with the spawns, lamps and places of models that they give: level_entities.c. */
bool sk_build_entities(SkLevelBuilder *builder, SkError *err);
/* The light grid: light_grid.c. */
void sk_build_light_grid(SkLevelBuilder *builder);
/* Surfaces with their vertices and indices: level_surfaces.c. */
bool sk_build_surfaces(SkLevelBuilder *builder, SkError *err);
/* Materials and fogs, and which surfaces are drawn: level_looks.c. */
void sk_build_looks(SkLevelBuilder *builder);
/* Lightmap images, and the vertices' places in them: lightmaps.c. */
void sk_build_lightmaps(SkLevelBuilder *builder);

static inline vec3s sk_quake_point(const float units[3])
{
    return glms_vec3_divs((vec3s){{units[0], units[1], units[2]}}, SK_QUAKE_UNITS_PER_METRE);
}

/* The file holds light at a quarter of its displayed brightness, and SkLevel at a half. Light too
 * bright for that is dimmed as a whole, and so keeps its hue. */
void sk_brighten_stored_light(const uint8_t stored[3], uint8_t light[3]);
/* Whether the face has a lightmap in the file. */
bool sk_face_is_lightmapped(const SkBsp *bsp, const SkBspFace *face);
