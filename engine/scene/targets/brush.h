#pragma once

#include "scene/brush/brush.h"
#include "scene/target.h"

typedef struct SkBrushNode {
    SkNode node;
    vec3s color;
    SkId material;
    bool casts_shadow;
    float density;
    float friction, bounce;
    bool is_dummy;
    bool is_trigger;
    const SkList *faces;
} SkBrushNode;

extern const SkTarget sk_brush_target;
extern const SkTarget sk_reference_figure_target;
extern const SkProperty *const sk_brush_face_row;

/* The node's solid, in its own space. On failure it is zeroed. */
bool sk_brush_read(const SkBrushNode *node, SkBrush *brush, SkError *err);
/* Replaces the node's faces. A material that has been deleted becomes none. */
bool sk_brush_write(SkScene *scene, SkId id, const SkBrush *brush, SkError *err);
/* Changes the look of one entry of its list. */
bool sk_brush_write_look(SkScene *scene, SkId id, size_t entry, const SkFaceLook *look,
                         SkError *err);
