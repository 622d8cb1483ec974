#include "scene/targets/material.h"

static const SkProperty properties[] = {
    {.name = "color",
     .label = "Colour",
     .group = "Surface",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkMaterialObject, color),
     .initial.numbers = {1, 1, 1},
     .help = "The surface's own colour."},
};

const SkTarget sk_material_target = {
    .name = "material",
    .label = "Material",
    .help = "A surface that shapes and meshes share.",
    .size = sizeof(SkMaterialObject),
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
