#include "scene/targets/light.h"

static const char *const types[] = {"directional", "point", "spot", NULL};

static bool has_range(const void *data)
{
    return ((const SkLightNode *)data)->type != SK_LIGHT_NODE_DIRECTIONAL;
}

static bool is_spot(const void *data)
{
    return ((const SkLightNode *)data)->type == SK_LIGHT_NODE_SPOT;
}

static bool is_shadowed_sun(const void *data)
{
    return !has_range(data) && ((const SkLightNode *)data)->casts_shadow;
}

static const SkProperty properties[] = {
    {.name = "type",
     .label = "Type",
     .group = "Light",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkLightNode, type),
     .choices = types,
     .initial.integer = SK_LIGHT_NODE_POINT,
     .help = "Directional and spot lights shine along local -Z."},
    {.name = "color",
     .label = "Colour",
     .group = "Light",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkLightNode, color),
     .initial.numbers = {1, 1, 1},
     .help = "The colour of its light."},
    {.name = "intensity",
     .label = "Intensity",
     .group = "Light",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkLightNode, intensity),
     .initial.numbers = {1},
     .max = 1e6F,
     .help = "At 1, a directional light shows a facing surface in its own colour."},
    {.name = "range",
     .label = "Range",
     .group = "Light",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkLightNode, range),
     .initial.numbers = {10},
     .max = 1e6F,
     .applies = has_range,
     .help = "The distance at which it has faded to nothing."},
    {.name = "spot_angle",
     .label = "Cone",
     .group = "Light",
     .unit = "°",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkLightNode, spot_angle),
     .initial.numbers = {30},
     .min = 0.1F,
     .max = 89,
     .applies = is_spot,
     .help = "The half angle of a spot light's cone."},
    {.name = "spot_softness",
     .label = "Cone softness",
     .group = "Light",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkLightNode, spot_softness),
     .initial.numbers = {0.25F},
     .max = 1,
     .applies = is_spot,
     .help = "The outer part of the cone over which a spot light fades."},
    {.name = "specular",
     .label = "Highlights",
     .group = "Light",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkLightNode, specular),
     .initial.numbers = {1},
     .max = 1,
     .help = "Scales the highlights that it makes."},
    {.name = "fade_distance",
     .label = "Fade distance",
     .group = "Light",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkLightNode, fade_distance),
     .unit = "m",
     .initial.numbers = {400},
     .max = 1e6F,
     .applies = has_range,
     .help = "How far the eye is outside its range when it has faded away. Its shadow goes at a "
             "quarter of that, and its highlights at half. 0 keeps everything."},
    {.name = "casts_shadow",
     .label = "Casts shadow",
     .group = "Light",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkLightNode, casts_shadow),
     .help = "Whether things block its light."},
    {.name = "shadow_distance",
     .label = "Shadow distance",
     .group = "Light",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkLightNode, shadow_distance),
     .unit = "m",
     .initial.numbers = {120},
     .min = 1,
     .max = 1e5F,
     .applies = is_shadowed_sun,
     .help = "How far from the eye a directional light's shadows reach. Less is sharper."},
};

const SkTarget sk_light_target = {
    .name = "light",
    .label = "Light",
    .help = "A sun, a lamp or a spot light.",
    .size = sizeof(SkLightNode),
    .is_node = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
