/* The stock forms of map building, each made to fill a box. */
#pragma once

#include "scene/brush/brush.h"

typedef enum SkFormKind {
    SK_FORM_BOX,
    SK_FORM_RAMP,
    SK_FORM_STAIRS,
    SK_FORM_CYLINDER,
    SK_FORM_ARCH,
    SK_FORM_COUNT,
} SkFormKind;

typedef struct SkForm {
    SkFormKind kind;
    SkBounds bounds;
    vec3s run; /* Along X or Y, of unit length: a ramp and stairs climb it, an arch spans it. */
    int axis;  /* A cylinder's. */
    int sides; /* A cylinder's, a multiple of 4; an arch has half as many stones. */
    float thickness; /* An arch's, in metres, as far as the box allows. */
} SkForm;

/* Appends its brushes, or none if the box is flat. Steps rise by at most 0.2 m, up to 256 steps. */
void sk_form_brushes(const SkForm *form, SkBrushes *brushes);
/* The bottom, the top, and then the sides. */
void sk_box_faces(SkBounds bounds, SkFace faces[6]);
