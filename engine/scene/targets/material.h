#pragma once

#include "scene/target.h"

typedef struct SkMaterialObject {
    SkObject object;
    vec3s color;
} SkMaterialObject;

extern const SkTarget sk_material_target;
