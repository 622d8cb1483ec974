#pragma once

#include "scene/target.h"

/* A room is a bare SkNode, whose scale is its half extents. */
extern const SkTarget sk_room_target;

typedef struct SkPortalNode {
    SkNode node;
    bool is_open;
} SkPortalNode;

extern const SkTarget sk_portal_target;
