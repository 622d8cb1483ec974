#include "scene/targets/environment.h"

static const char *const skies[] = {"gradient", "color", "panorama", "box", NULL};

static bool is_gradient(const void *data)
{
    const SkEnvironment *object = data;
    return object->sky == SK_ENVIRONMENT_GRADIENT;
}

static bool is_panorama(const void *data)
{
    const SkEnvironment *object = data;
    return object->sky == SK_ENVIRONMENT_PANORAMA;
}

static bool is_box(const void *data)
{
    const SkEnvironment *object = data;
    return object->sky == SK_ENVIRONMENT_BOX;
}

static bool has_images(const void *data)
{
    return is_panorama(data) || is_box(data);
}

static bool has_colors(const void *data)
{
    return !has_images(data);
}

static bool has_fog(const void *data)
{
    const SkEnvironment *object = data;
    return object->fog_density > 0;
}

/* The defaults are those of sk_default_atmosphere, so adding an environment changes nothing. */
static const SkProperty properties[] = {
    {.name = "is_enabled",
     .label = "Enabled",
     .group = "General",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkEnvironment, is_enabled),
     .initial.flags = {true},
     .help = "Of several that are enabled, the first by key counts."},
    {.name = "sky",
     .label = "Sky",
     .group = "Sky",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkEnvironment, sky),
     .choices = skies,
     .help = "A dome of three colours, one colour, a dome of one image, or a box of six."},
    {.name = "zenith_color",
     .label = "Zenith",
     .group = "Sky",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkEnvironment, zenith_color),
     .initial.numbers = {0.33F, 0.52F, 0.78F},
     .applies = is_gradient,
     .help = "The sky straight up."},
    {.name = "horizon_color",
     .label = "Horizon",
     .group = "Sky",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkEnvironment, horizon_color),
     .initial.numbers = {0.74F, 0.81F, 0.88F},
     .applies = has_colors,
     .help = "The sky at the horizon, or all of a sky of one colour."},
    {.name = "ground_color",
     .label = "Ground",
     .group = "Sky",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkEnvironment, ground_color),
     .initial.numbers = {0.36F, 0.37F, 0.39F},
     .applies = is_gradient,
     .help = "The dome below the horizon."},
    {.name = "shows_sun",
     .label = "Show sun",
     .group = "Sky",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkEnvironment, shows_sun),
     .applies = is_gradient,
     .help = "Draws a disc and a halo for each directional light."},
    {.name = "panorama",
     .label = "Panorama",
     .group = "Sky",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkEnvironment, panorama),
     .file_kind = SK_FILE_KIND_IMAGE,
     .applies = is_panorama,
     .help = "An image in latitude and longitude, with +Y in its middle."},
    {.name = "box_right",
     .label = "Right",
     .group = "Sky",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkEnvironment, faces[0]),
     .file_kind = SK_FILE_KIND_IMAGE,
     .applies = is_box,
     .help = "The box's face towards +X."},
    {.name = "box_left",
     .label = "Left",
     .group = "Sky",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkEnvironment, faces[1]),
     .file_kind = SK_FILE_KIND_IMAGE,
     .applies = is_box,
     .help = "The box's face towards -X."},
    {.name = "box_front",
     .label = "Front",
     .group = "Sky",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkEnvironment, faces[2]),
     .file_kind = SK_FILE_KIND_IMAGE,
     .applies = is_box,
     .help = "The box's face towards +Y."},
    {.name = "box_back",
     .label = "Back",
     .group = "Sky",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkEnvironment, faces[3]),
     .file_kind = SK_FILE_KIND_IMAGE,
     .applies = is_box,
     .help = "The box's face towards -Y."},
    {.name = "box_top",
     .label = "Top",
     .group = "Sky",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkEnvironment, faces[4]),
     .file_kind = SK_FILE_KIND_IMAGE,
     .applies = is_box,
     .help = "The box's face towards +Z, with the front face along its lower edge."},
    {.name = "box_bottom",
     .label = "Bottom",
     .group = "Sky",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkEnvironment, faces[5]),
     .file_kind = SK_FILE_KIND_IMAGE,
     .applies = is_box,
     .help = "The box's face towards -Z, with the front face along its upper edge."},
    {.name = "sky_rotation",
     .label = "Rotation",
     .group = "Sky",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEnvironment, sky_rotation),
     .unit = "°",
     .applies = has_images,
     .help = "Turns the sky about Z."},
    {.name = "ambient",
     .label = "Ambient",
     .group = "Light",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEnvironment, ambient),
     .initial.numbers = {0.45F},
     .max = 100,
     .help = "How much of the sky's light falls on things."},
    {.name = "ambient_color",
     .label = "Ambient tint",
     .group = "Light",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkEnvironment, ambient_color),
     .initial.numbers = {1, 1, 1},
     .help = "Multiplies the sky's light."},
    {.name = "reflections",
     .label = "Reflections",
     .group = "Light",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEnvironment, reflections),
     .initial.numbers = {1},
     .max = 100,
     .help = "How brightly smooth and metal surfaces mirror the sky."},
    {.name = "exposure",
     .label = "Exposure",
     .group = "Light",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEnvironment, exposure),
     .unit = "stops",
     .min = -16,
     .max = 16,
     .help = "Each stop doubles all light."},
    {.name = "fog_density",
     .label = "Density",
     .group = "Fog",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEnvironment, fog_density),
     .unit = "1/m",
     .max = 10,
     .help = "At 0.01, a thing 100 m into the fog keeps 37% of its colour. 0 is no fog."},
    {.name = "fog_color",
     .label = "Colour",
     .group = "Fog",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkEnvironment, fog_color),
     .initial.numbers = {0.74F, 0.81F, 0.88F},
     .applies = has_fog,
     .help = "What distant things fade to."},
    {.name = "fog_start",
     .label = "Start",
     .group = "Fog",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEnvironment, fog_start),
     .unit = "m",
     .max = 1e6F,
     .applies = has_fog,
     .help = "The distance up to which the air is clear."},
};

const SkTarget sk_environment_target = {
    .name = "environment",
    .label = "Environment",
    .help = "The scene's sky, the light that it sheds, the exposure and the fog.",
    .size = sizeof(SkEnvironment),
    .is_scene_wide = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
