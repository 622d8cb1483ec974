#include "scene/targets/shape.h"

static const char *const types[] = {"box", "sphere", "capsule", "cylinder", NULL};

static bool is_real(const void *data)
{
    return !((const SkShape *)data)->is_dummy;
}

static bool is_solid(const void *data)
{
    return is_real(data) && !((const SkShape *)data)->is_trigger;
}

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
    {.name = "casts_shadow",
     .label = "Casts shadow",
     .group = "Shape",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkShape, casts_shadow),
     .initial.flags = {true},
     .help = "Whether it blocks the lights that cast shadows."},
    {.name = "density",
     .label = "Density",
     .group = "Physics",
     .unit = "kg/m³",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkShape, density),
     .initial.numbers = {1000},
     .max = 1e9F,
     .applies = is_solid,
     .help = "With its volume, this gives its mass."},
    {.name = "friction",
     .label = "Friction",
     .group = "Physics",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkShape, friction),
     .initial.numbers = {0.5F},
     .max = 10,
     .applies = is_solid,
     .help = "Its coefficient of friction. A contact takes the geometric mean of its two."},
    {.name = "bounce",
     .label = "Bounce",
     .group = "Physics",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkShape, bounce),
     .max = 1,
     .applies = is_solid,
     .help = "The share of its speed that an impact gives back. A contact takes the greater of its "
             "two."},
    {.name = "is_dummy",
     .label = "Dummy",
     .group = "Physics",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkShape, is_dummy),
     .help = "It never collides."},
    {.name = "is_trigger",
     .label = "Trigger",
     .group = "Physics",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkShape, is_trigger),
     .applies = is_real,
     .help = "It stops nothing, tells what enters and leaves it, and is drawn only while editing."},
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
