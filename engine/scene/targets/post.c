#include "scene/targets/post.h"

static const char *const types[] = {"ssao",        "bloom",       "tone_map", "fxaa",
                                    "radial_blur", "color_grade", "custom",   NULL};
static const char *const blends[] = {"normal", "add", "multiply", "screen", NULL};
static const char *const curves[] = {"filmic", "reinhard", NULL};

static SkPostType type_of(const void *data)
{
    return (SkPostType)((const SkPostObject *)data)->type;
}

static bool is_ssao(const void *data)
{
    return type_of(data) == SK_POST_TYPE_SSAO;
}

static bool is_bloom(const void *data)
{
    return type_of(data) == SK_POST_TYPE_BLOOM;
}

static bool is_tone_map(const void *data)
{
    return type_of(data) == SK_POST_TYPE_TONE_MAP;
}

static bool is_radial_blur(const void *data)
{
    return type_of(data) == SK_POST_TYPE_RADIAL_BLUR;
}

static bool is_color_grade(const void *data)
{
    return type_of(data) == SK_POST_TYPE_COLOR_GRADE;
}

static bool is_custom(const void *data)
{
    return type_of(data) == SK_POST_TYPE_CUSTOM;
}

static bool has_strength(const void *data)
{
    return is_ssao(data) || is_bloom(data);
}

static const SkProperty properties[] = {
    {.name = "type",
     .label = "Effect",
     .group = "Layer",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkPostObject, type),
     .choices = types,
     .initial.integer = SK_POST_TYPE_BLOOM,
     .help = "What the layer does to the picture that the layers before it made."},
    {.name = "is_enabled",
     .label = "Enabled",
     .group = "Layer",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkPostObject, is_enabled),
     .initial.flags = {true},
     .help = "A layer that is switched off costs nothing."},
    {.name = "blend",
     .label = "Blend",
     .group = "Layer",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkPostObject, blend),
     .choices = blends,
     .help = "How its result is laid over the picture so far."},
    {.name = "opacity",
     .label = "Opacity",
     .group = "Layer",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, opacity),
     .initial.numbers = {1},
     .max = 1,
     .help = "How much of its result shows."},
    {.name = "strength",
     .label = "Strength",
     .group = "Effect",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, strength),
     .initial.numbers = {1},
     .max = 10,
     .applies = has_strength,
     .help = "How dark ssao's creases are, or how bright bloom's glow is."},
    {.name = "radius",
     .label = "Radius",
     .group = "Effect",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, radius),
     .initial.numbers = {0.6F},
     .min = 0.01F,
     .max = 20,
     .applies = is_ssao,
     .help = "How far apart two surfaces can be for ssao to shade one by the other."},
    {.name = "threshold",
     .label = "Threshold",
     .group = "Effect",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, threshold),
     .initial.numbers = {0.8F},
     .max = 32,
     .applies = is_bloom,
     .help = "Bloom spreads the light above this brightness; white is 1."},
    {.name = "spread",
     .label = "Spread",
     .group = "Effect",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, spread),
     .initial.numbers = {0.7F},
     .max = 1,
     .applies = is_bloom,
     .help = "From a tight glow at 0 to a wide haze at 1."},
    {.name = "curve",
     .label = "Curve",
     .group = "Effect",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkPostObject, curve),
     .choices = curves,
     .applies = is_tone_map,
     .help = "Filmic has deep shadows and soft highlights; Reinhard is flatter."},
    {.name = "exposure",
     .label = "Exposure",
     .group = "Effect",
     .unit = "stops",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, exposure),
     .min = -16,
     .max = 16,
     .applies = is_tone_map,
     .help = "Each stop doubles the light before the curve."},
    {.name = "centre",
     .label = "Centre",
     .group = "Effect",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, centre),
     .components = 2,
     .initial.numbers = {0.5F, 0.5F},
     .min = -10,
     .max = 10,
     .applies = is_radial_blur,
     .help = "Where a radial blur's lines meet: 0, 0 is bottom left and 1, 1 top right."},
    {.name = "reach",
     .label = "Reach",
     .group = "Effect",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, reach),
     .initial.numbers = {0.1F},
     .max = 1,
     .applies = is_radial_blur,
     .help = "The part of the way to the centre over which each point is smeared."},
    {.name = "tint",
     .label = "Tint",
     .group = "Effect",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkPostObject, tint),
     .initial.numbers = {1, 1, 1},
     .applies = is_color_grade,
     .help = "The colour that grading turns white into."},
    {.name = "contrast",
     .label = "Contrast",
     .group = "Effect",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, contrast),
     .initial.numbers = {1},
     .max = 4,
     .applies = is_color_grade,
     .help = "Above 1 it moves brightness away from middle grey."},
    {.name = "saturation",
     .label = "Saturation",
     .group = "Effect",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, saturation),
     .initial.numbers = {1},
     .max = 4,
     .applies = is_color_grade,
     .help = "0 is grey, and above 1 is more vivid."},
    {.name = "lift",
     .label = "Shadows",
     .group = "Effect",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkPostObject, lift),
     .applies = is_color_grade,
     .help = "The colour that grading turns black into."},
    {.name = "vignette",
     .label = "Vignette",
     .group = "Effect",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, vignette),
     .max = 1,
     .applies = is_color_grade,
     .help = "The part of their light that the corners lose."},
    {.name = "file",
     .label = "Shader",
     .group = "Effect",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkPostObject, file),
     .file_kind = SK_FILE_KIND_SHADER,
     .applies = is_custom,
     .help = "A custom layer's GLSL file."},
    {.name = "values",
     .label = "Values",
     .group = "Effect",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkPostObject, values),
     .components = 3,
     .applies = is_custom,
     .help = "Three numbers that a custom layer reads as `layer_values`."},
};

const SkTarget sk_post_target = {
    .name = "post",
    .label = "Post layer",
    .help = "One effect in the stack that is applied, in order, to the finished picture.",
    .size = sizeof(SkPostObject),
    .is_stack = true,
    .is_scene_wide = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
