#include "scene/targets/camera.h"

static const char *const modes[] = {"fixed", "first_person", "third_person",
                                    "free",  "overhead",     NULL};

static bool is_personal(const void *data)
{
    const SkCameraNode *camera = data;
    return camera->mode == SK_CAMERA_FIRST_PERSON || camera->mode == SK_CAMERA_THIRD_PERSON;
}

static bool is_overhead(const void *data)
{
    return ((const SkCameraNode *)data)->mode == SK_CAMERA_OVERHEAD;
}

static bool can_follow(const void *data)
{
    return is_personal(data) || is_overhead(data);
}

static bool keeps_distance(const void *data)
{
    return ((const SkCameraNode *)data)->mode == SK_CAMERA_THIRD_PERSON || is_overhead(data);
}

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
    {.name = "mode",
     .label = "Mode",
     .group = "Control",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkCameraNode, mode),
     .choices = modes,
     .help = "How it moves while it is the active camera. A fixed one stays where it is put."},
    {.name = "follows",
     .label = "Follows",
     .group = "Control",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkCameraNode, follows),
     .refers_to = "actor",
     .applies = can_follow,
     .help = "The actor that it follows. If none, the one that the player controls."},
    {.name = "distance",
     .label = "Distance",
     .group = "Control",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkCameraNode, distance),
     .max = 10000,
     .applies = keeps_distance,
     .help = "From what it looks at. Zero suits the actor's size, or keeps an overhead camera's "
             "height."},
    {.name = "offset",
     .label = "Offset",
     .group = "Control",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkCameraNode, offset),
     .components = 3,
     .applies = is_personal,
     .help = "Right, ahead and up from the actor's eye, as for a view over the shoulder."},
    {.name = "selects_team",
     .label = "Selects team",
     .group = "Control",
     .type = SK_TYPE_TEXT,
     .offset = offsetof(SkCameraNode, selects_team),
     .applies = is_overhead,
     .help = "The team whose units the cursor selects. If empty, the player's, or else any."},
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
