/* A brush as meshes, and the material that needs no file. */
#pragma once

#include "asset/model.h"
#include "scene/brush/brush.h"

/* The spaces in which textures are laid out, from the brush's own. */
typedef struct SkTextureSpaces {
    vec3s scale; /* For locked faces, so that tiles keep their size in metres. */
    mat4s world; /* For the rest. */
} SkTextureSpaces;

/* Of the faces whose look names this material, of which there must be one. */
void sk_mesh_init_brush(SkModelMesh *mesh, const SkBrush *brush, SkId material,
                        const SkTextureSpaces *spaces);
/* One tile is a square metre, ruled in quarters. The caller destroys its base colour's image. */
SkModelMaterial sk_material_metre_grid(void);
