#include "scene/targets/camera.h"

static const SkProperty properties[] = {
    {.name = "fov",
     .label = "Field of view",
     .group = "Camera",
     .unit = "°",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkCameraNode, fov),
     .initial.numbers = {60},
     .min = 1,
     .max = 179,
     .help = "The vertical angle that it sees."},
    {.name = "is_active",
     .label = "Active",
     .group = "Camera",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkCameraNode, is_active),
     .help = "The game looks through this camera rather than the first."},
};

const SkTarget sk_camera_target = {
    .name = "camera",
    .label = "Camera",
    .help = "A point of view. It looks along local +Y.",
    .size = sizeof(SkCameraNode),
    .is_node = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
