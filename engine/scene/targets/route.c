#include "scene/targets/route.h"

static const char *const modes[] = {"loop", "back_and_forth", "once", NULL};

static const SkProperty route_properties[] = {
    {.name = "mode",
     .label = "Mode",
     .group = "Route",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkRoute, mode),
     .choices = modes,
     .help = "What a patrol does after the last waypoint."},
};

const SkTarget sk_route_target = {
    .name = "route",
    .label = "Route",
    .help = "A patrol route: the waypoints under it, in their order.",
    .size = sizeof(SkRoute),
    .is_node = true,
    .properties = route_properties,
    .property_count = SK_COUNT(route_properties),
};

static const SkProperty waypoint_properties[] = {
    {.name = "wait",
     .label = "Wait",
     .group = "Waypoint",
     .unit = "s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkWaypoint, wait),
     .max = 1e5F,
     .help = "How long a patrol stands here."},
    {.name = "runs",
     .label = "Run here",
     .group = "Waypoint",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkWaypoint, runs),
     .help = "A patrol runs to this waypoint instead of walking."},
};

const SkTarget sk_waypoint_target = {
    .name = "waypoint",
    .label = "Waypoint",
    .help = "A stop on the route that is its parent.",
    .size = sizeof(SkWaypoint),
    .is_node = true,
    .properties = waypoint_properties,
    .property_count = SK_COUNT(waypoint_properties),
};
