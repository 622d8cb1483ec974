/* Strokes of the terrain brushes. Each is one gesture. */
#pragma once

#include "editor/model/gesture.h"

typedef enum EdSculptMode {
    ED_SCULPT_OFF,
    ED_SCULPT_RAISE,
    ED_SCULPT_LOWER,
    ED_SCULPT_SMOOTH,
    ED_SCULPT_FLATTEN, /* To the height at which the stroke begins. */
    ED_SCULPT_NOISE,
    ED_SCULPT_PAINT,
    ED_SCULPT_SCATTER,
    ED_SCULPT_CLEAR, /* Takes props away. */
    ED_SCULPT_MODE_COUNT,
} EdSculptMode;

typedef struct EdSculpt {
    EdSculptMode mode;
    float radius;   /* Metres. */
    float strength; /* From 0 to 1. For props, the density that they reach. */
    float softness; /* The outer share of the radius, over which it fades. */
    int layer;      /* From 0. */
} EdSculpt;

typedef struct EdStroke {
    EdGesture gesture;
    EdSculpt sculpt;
    SkId terrain;
    SkId owner; /* The terrain or the scatter whose map it changes. */
    uint32_t buffer;
    uint32_t dab_count;
    float level; /* Where it began, as a share of white. */
} EdStroke;

/* The terrain that is the primary selection, or its parent; or none. */
SkId ed_selected_terrain(EdEditor *editor);
/* The scatter that is the primary selection, or else that terrain's first; or none. */
SkId ed_selected_scatter(EdEditor *editor);
/* Adds a scatter of a model to the selected terrain, as one step, and selects it. */
bool ed_add_scatter(EdEditor *editor, const char *model, SkError *err);

/* On the selected terrain. A map that has no file yet is given a path. End it as any gesture. */
bool ed_stroke_begin(EdEditor *editor, const EdSculpt *sculpt, EdStroke *stroke, SkError *err);
/* One touch, at a point of the world. */
void ed_stroke_dab(EdEditor *editor, EdStroke *stroke, vec3s point);
