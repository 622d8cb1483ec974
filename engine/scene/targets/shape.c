#include "scene/targets/shape.h"

static const char *const types[] = {"box", "sphere", "capsule", "cylinder", NULL};

static const SkProperty size_row = {.name = "scale",
                                    .label = "Half size",
                                    .group = "Transform",
                                    .unit = "m",
                                    .type = SK_TYPE_FLOAT,
                                    .components = 3,
                                    .offset = offsetof(SkNode, scale),
                                    .initial.numbers = {1, 1, 1},
                                    .help =
                                        "Its half extents, or radii. Children do not inherit it."};

static const SkProperty properties[] = {
    {.name = "type",
     .label = "Type",
     .group = "Shape",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkShape, type),
     .choices = types,
     .help = "Capsules and cylinders stand along local Z."},
    {.name = "color",
     .label = "Colour",
     .group = "Shape",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkShape, color),
     .initial.numbers = {0.8F, 0.8F, 0.8F},
     .help = "Its colour, when it has no material."},
    {.name = "material",
     .label = "Material",
     .group = "Shape",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkShape, material),
     .refers_to = "material",
     .help = "Its surface."},
    {.name = "density",
     .label = "Density",
     .group = "Physics",
     .unit = "kg/m³",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkShape, density),
     .initial.numbers = {1000},
     .max = 1e9F,
     .help = "With its volume, this gives its mass."},
    {.name = "is_dummy",
     .label = "Dummy",
     .group = "Physics",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkShape, is_dummy),
     .help = "It never collides."},
};

const SkTarget sk_shape_target = {
    .name = "shape",
    .label = "Shape",
    .help = "A box, sphere, capsule or cylinder.",
    .size = sizeof(SkShape),
    .is_node = true,
    .size_row = &size_row,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
