/* Rooms and the portals between them, as the draw list holds them. */
#pragma once

#include "core/array.h"
#include "core/maths.h"

typedef struct SkRooms {
    SK_ARRAY(mat4s) rooms;   /* Each takes the cube from -1 to 1 into the world. */
    SK_ARRAY(mat4s) portals; /* Each takes the square from -1 to 1 in x and z into the world. */
} SkRooms;
