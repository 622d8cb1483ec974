#include "scene/targets/room.h"

static const SkProperty room_size = {.name = "scale",
                                     .label = "Half size",
                                     .group = "Transform",
                                     .unit = "m",
                                     .type = SK_TYPE_FLOAT,
                                     .components = 3,
                                     .offset = offsetof(SkNode, scale),
                                     .initial.numbers = {1, 1, 1},
                                     .help = "Its half extents. Children do not inherit it."};

const SkTarget sk_room_target = {
    .name = "room",
    .label = "Room",
    .help = "A box that can be seen into and out of only through portals. The game skips what is "
            "in a room that it cannot see.",
    .size = sizeof(SkNode),
    .is_node = true,
    .size_row = &room_size,
};

static const SkProperty portal_size = {
    .name = "scale",
    .label = "Half size",
    .group = "Transform",
    .unit = "m",
    .type = SK_TYPE_FLOAT,
    .components = 3,
    .offset = offsetof(SkNode, scale),
    .initial.numbers = {1, 1, 1},
    .help = "Half its width in x and half its height in z. Children do not inherit it."};

static const SkProperty portal_properties[] = {
    {.name = "is_open",
     .label = "Open",
     .group = "Portal",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkPortalNode, is_open),
     .initial.flags = {true},
     .help = "Turn it off while a door fills the opening."},
};

const SkTarget sk_portal_target = {
    .name = "portal",
    .label = "Portal",
    .help = "A doorway or a window of a room: a rectangle that faces along local Y.",
    .size = sizeof(SkPortalNode),
    .is_node = true,
    .size_row = &portal_size,
    .properties = portal_properties,
    .property_count = SK_COUNT(portal_properties),
};
