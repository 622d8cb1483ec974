/* Cloth and rope: points held together by links, which drape over the rigid bodies. */
#pragma once

#include "physics/physics.h"

typedef struct SkSoft SkSoft;

typedef struct SkSoftLink {
    uint32_t ends[2];
    float length;
    bool is_bend; /* It spans two others, and resists folding. */
} SkSoftLink;

typedef struct SkSoftDef {
    const vec3s *points;
    size_t point_count;
    const SkSoftLink *links;
    size_t link_count;
    const uint32_t *indices; /* A cloth's triangles, which catch the wind. */
    size_t index_count;
    float mass;
    float stiffness;            /* Against folding, from 0 to 1. */
    float thickness;            /* How far it keeps from what it lies on. */
    uint64_t group;             /* It passes through the character capsule of this group. */
    uint64_t ignored_owners[2]; /* And through these altogether. */
} SkSoftDef;

SkSoft *sk_soft_create(SkPhysics *physics, const SkSoftDef *def);
/* Accepts NULL. */
void sk_soft_destroy(SkSoft *soft);
/* Holds a point here from now on. */
void sk_soft_pin(SkSoft *soft, size_t point, vec3s position);
/* Lets air of this velocity act on it throughout the next step. */
void sk_soft_blow(SkSoft *soft, vec3s wind);
void sk_soft_read(const SkSoft *soft, vec3s *points);
