/* The points and links of a cloth or a rope, and a mesh with a joint for each point to draw it. */
#pragma once

#include "game/system.h"
#include "physics/soft.h"
#include "scene/targets/soft.h"

/* A rope is one column. */
typedef struct SkSoftForm {
    uint32_t columns, rows;
    vec2s size; /* A cloth's; a rope's radius, and nothing. */
    SkModelMesh mesh;
} SkSoftForm;

typedef SK_ARRAY(SkSoftLink) SkSoftLinks;

/* Both leave the form alone and give false if it is already as the node wants it. */
bool sk_soft_form_cloth(SkSoftForm *form, const SkCloth *cloth);
bool sk_soft_form_rope(SkSoftForm *form, const SkRope *rope);

/* Where a cloth's point lies in its node. */
vec3s sk_cloth_point(const SkSoftForm *form, uint32_t point);
bool sk_cloth_is_pinned(const SkSoftForm *form, SkClothPins pins, uint32_t point);
/* Appends links as long as these points are apart. */
void sk_soft_form_links(const SkSoftForm *form, const vec3s *points, SkSoftLinks *links);
/* The skin matrices that lay the mesh on these points. */
void sk_soft_form_joints(const SkSoftForm *form, const vec3s *points, mat4s *joints);
