#include "scene/targets/soft.h"

static const char *const pins[] = {"top_edge", "top_corners", "left_edge", "corners", "none", NULL};

/* The rows of SkSoftNode. The last arguments are the colour's default. */
/* clang-format off */
#define SOFT_ROWS(heading, initial_stiffness, ...)                               \
    {.name = "color",                                                            \
     .label = "Colour",                                                          \
     .group = (heading),                                                         \
     .type = SK_TYPE_COLOR,                                                      \
     .offset = offsetof(SkSoftNode, color),                                      \
     .initial.numbers = {__VA_ARGS__},                                           \
     .help = "Its colour, when it has no material."},                            \
    {.name = "material",                                                         \
     .label = "Material",                                                        \
     .group = (heading),                                                         \
     .type = SK_TYPE_OBJECT,                                                     \
     .offset = offsetof(SkSoftNode, material),                                   \
     .refers_to = "material",                                                    \
     .help = "Its surface."},                                                    \
    {.name = "mass",                                                             \
     .label = "Mass",                                                            \
     .group = "Motion",                                                          \
     .unit = "kg",                                                               \
     .type = SK_TYPE_FLOAT,                                                      \
     .offset = offsetof(SkSoftNode, mass),                                       \
     .initial.numbers = {1},                                                     \
     .min = 1e-3F,                                                               \
     .max = 1e6F,                                                                \
     .help = "Its whole mass, with which it pushes the bodies that it meets."},  \
    {.name = "stiffness",                                                        \
     .label = "Stiffness",                                                       \
     .group = "Motion",                                                          \
     .type = SK_TYPE_FLOAT,                                                      \
     .offset = offsetof(SkSoftNode, stiffness),                                  \
     .initial.numbers = {initial_stiffness},                                     \
     .max = 1,                                                                   \
     .help = "How much it resists folding."},                                    \
    {.name = "wind",                                                             \
     .label = "Wind",                                                            \
     .group = "Motion",                                                          \
     .unit = "m/s",                                                              \
     .type = SK_TYPE_FLOAT,                                                      \
     .components = 3,                                                            \
     .offset = offsetof(SkSoftNode, wind),                                       \
     .min = -50,                                                                 \
     .max = 50,                                                                  \
     .help = "The mean velocity of the gusty air around it."}
/* clang-format on */

static const SkProperty cloth_properties[] = {
    {.name = "size",
     .label = "Size",
     .group = "Cloth",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .components = 2,
     .offset = offsetof(SkCloth, size),
     .initial.numbers = {2, 2},
     .min = 0.01F,
     .max = 100,
     .help = "Its width along local X and its drop down local Z. The node is at the middle of its "
             "top edge."},
    {.name = "segments",
     .label = "Segments",
     .group = "Cloth",
     .type = SK_TYPE_INT,
     .offset = offsetof(SkCloth, segments),
     .initial.integer = 14,
     .min = 1,
     .max = 48,
     .help = "How many cells it has along its longer side."},
    {.name = "pins",
     .label = "Pinned at",
     .group = "Cloth",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkCloth, pins),
     .choices = pins,
     .help = "The points that follow the node, and so the shape or bone that carries it."},
    SOFT_ROWS("Cloth", 0.2F, 0.75F, 0.2F, 0.18F),
};

static const SkProperty rope_properties[] = {
    {.name = "end",
     .label = "Tied to",
     .group = "Rope",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkRope, end),
     .help = "The node that holds its far end; the rope bears the weight of that node's actor. "
             "With none it lies along local -Z, loose."},
    {.name = "length",
     .label = "Length",
     .group = "Rope",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkRope, length),
     .initial.numbers = {2},
     .min = 0.01F,
     .max = 1000,
     .help = "If its ends start further apart than this, that is its length."},
    {.name = "radius",
     .label = "Radius",
     .group = "Rope",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkRope, radius),
     .initial.numbers = {0.025F},
     .min = 1e-3F,
     .max = 10,
     .help = "Half its thickness."},
    {.name = "segments",
     .label = "Segments",
     .group = "Rope",
     .type = SK_TYPE_INT,
     .offset = offsetof(SkRope, segments),
     .initial.integer = 16,
     .min = 2,
     .max = 200,
     .help = "How many straight pieces it has."},
    SOFT_ROWS("Rope", 0.05F, 0.72F, 0.6F, 0.4F),
};

const SkTarget sk_cloth_target = {
    .name = "cloth",
    .label = "Cloth",
    .help = "A soft sheet, such as a flag, a curtain or a cape.",
    .size = sizeof(SkCloth),
    .is_node = true,
    .properties = cloth_properties,
    .property_count = SK_COUNT(cloth_properties),
};

const SkTarget sk_rope_target = {
    .name = "rope",
    .label = "Rope",
    .help = "A soft line that hangs from this node.",
    .size = sizeof(SkRope),
    .is_node = true,
    .properties = rope_properties,
    .property_count = SK_COUNT(rope_properties),
};
