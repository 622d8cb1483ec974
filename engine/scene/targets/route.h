#pragma once

#include "scene/target.h"

typedef enum SkRouteMode {
    SK_ROUTE_LOOP,
    SK_ROUTE_BACK_AND_FORTH,
    SK_ROUTE_ONCE,
} SkRouteMode;

/* Its waypoints are its children, in their order. */
typedef struct SkRoute {
    SkNode node;
    int32_t mode; /* SkRouteMode */
} SkRoute;

typedef struct SkWaypoint {
    SkNode node;
    float wait;
    bool runs;
} SkWaypoint;

extern const SkTarget sk_route_target, sk_waypoint_target;
