/* Makes a material's maps from textures in the roles that older formats give them. */
#pragma once

#include "asset/assimp/link.h"
#include "asset/model.h"

typedef struct SkRoleImage {
    char *name;           /* NULL if the material has no texture in this role. */
    const SkImage *image; /* NULL if it is missing or damaged. */
} SkRoleImage;

typedef struct SkRoleImages {
    SkRoleImage roles[SK_ROLE_COUNT];
} SkRoleImages;

/* The images stay the caller's. */
void sk_assimp_set_maps(SkModel *model, SkModelMaterial *material, const SkRoleImages *images);
