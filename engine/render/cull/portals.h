/* Which rooms a view can see into, and through what part of the picture.
 *
 * A room is the designer's promise that its sides cannot be seen through, except at portals. All
 * that is in no room counts as one more, the outside, whose own draws are never hidden. */
#pragma once

#include "render/cull/rooms.h"
#include "render/cull/screen.h"

#include <stdint.h>

typedef struct SkRoomSight {
    mat4s to_room;   /* From the world to where it is the cube from -1 to 1. */
    SkBounds bounds; /* In the world. */
    SkBounds core;   /* The part of that cube that its walls hide from the eye. */
    SkCullRect seen; /* Empty if no line of sight leads there. */
} SkRoomSight;

typedef struct SkDoorway {
    SkCullRect rect;
    uint32_t first, count; /* Of `sides`. */
} SkDoorway;

/* Zeroed hides nothing. */
typedef struct SkPortals {
    SK_ARRAY(SkRoomSight) rooms; /* The outside, then the rooms that are near the view. */
    SK_ARRAY(SkDoorway) doorways;
    SK_ARRAY(uint32_t) sides; /* The rooms that each doorway joins. */
} SkPortals;

void sk_portals_release(SkPortals *portals);
void sk_portals_look(SkPortals *portals, const SkRooms *rooms, const SkCullScreen *screen);
/* Whether a box is well inside a room, and cannot be seen in any room that it touches. */
bool sk_portals_hide(const SkPortals *portals, const SkCullScreen *screen, const SkBounds *bounds);
