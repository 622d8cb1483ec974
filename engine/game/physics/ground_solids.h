/* The forms in which a terrain collides. */
#pragma once

#include "game/terrain/terrains.h"
#include "physics/physics.h"

/* The very triangles that are drawn from close by. */
SkCollider *sk_ground_collider(const SkGround *ground, vec3s scale);
/* Appends its surface after `matrix`. Of a very fine map, only every so many samples count. */
void sk_ground_triangles(const SkGround *ground, mat4s matrix, SkTriangles *triangles);
