/* The in-game GUI: a `gui`, and the widgets under it. All share one struct, of which each target's
 * rows show a part. Lengths are in GUI units, with y down. */
#pragma once

#include "scene/target.h"

typedef enum SkWidgetKind {
    SK_WIDGET_ROOT,
    SK_WIDGET_PANEL,
    SK_WIDGET_IMAGE,
    SK_WIDGET_TEXT,
    SK_WIDGET_BUTTON,
    SK_WIDGET_CHECK,
    SK_WIDGET_SLIDER,
    SK_WIDGET_BAR,
    SK_WIDGET_FIELD,
    SK_WIDGET_KIND_COUNT,
} SkWidgetKind;

typedef enum SkGuiScaling {
    SK_SCALING_FIT,
    SK_SCALING_HEIGHT,
    SK_SCALING_NONE,
} SkGuiScaling;

/* Row by row, so that a remainder and a quotient by 3 give the SkAlignment along x and y. */
typedef enum SkAnchor {
    SK_ANCHOR_TOP_LEFT,
    SK_ANCHOR_TOP,
    SK_ANCHOR_TOP_RIGHT,
    SK_ANCHOR_LEFT,
    SK_ANCHOR_CENTRE,
    SK_ANCHOR_RIGHT,
    SK_ANCHOR_BOTTOM_LEFT,
    SK_ANCHOR_BOTTOM,
    SK_ANCHOR_BOTTOM_RIGHT,
} SkAnchor;

typedef enum SkAlignment {
    SK_ALIGN_START,
    SK_ALIGN_CENTRE,
    SK_ALIGN_END,
} SkAlignment;

/* A bit for each axis. */
typedef enum SkStretch {
    SK_STRETCH_NONE,
    SK_STRETCH_WIDTH,
    SK_STRETCH_HEIGHT,
    SK_STRETCH_BOTH,
} SkStretch;

typedef enum SkPanelLayout {
    SK_LAYOUT_FREE,
    SK_LAYOUT_COLUMN,
    SK_LAYOUT_ROW,
} SkPanelLayout;

typedef enum SkImageFit {
    SK_FIT_CONTAIN,
    SK_FIT_COVER,
    SK_FIT_STRETCH,
    SK_FIT_SLICE,
} SkImageFit;

typedef enum SkBarDirection {
    SK_BAR_RIGHT,
    SK_BAR_LEFT,
    SK_BAR_UP,
    SK_BAR_DOWN,
} SkBarDirection;

typedef struct SkWidgetNode {
    SkNode node;
    float opacity;

    /* A root's. */
    vec2s design_size;
    int32_t scaling; /* SkGuiScaling */
    bool is_menu, is_closable;
    vec3s accent_color;

    int32_t anchor;  /* SkAnchor */
    int32_t stretch; /* SkStretch */
    vec2s offset, size;
    float margin[4]; /* Left, top, right and bottom. */
    SkId follow;

    vec3s color;
    float fill_opacity, corner_radius, border_width;
    vec3s border_color;

    int32_t layout;  /* SkPanelLayout */
    int32_t justify; /* SkAlignment */
    float gap, padding;
    bool clips, blocks_clicks;

    const char *file;
    int32_t fit; /* SkImageFit */
    float slice, angle;

    const char *text, *placeholder, *font;
    float font_size, shadow;
    vec3s text_color;
    int32_t align, vertical_align; /* SkAlignment */
    int32_t max_length;
    bool is_bold, wraps;

    float value, min, max, step;
    vec3s bar_color;
    int32_t direction; /* SkBarDirection */
    bool is_checked, is_enabled;
} SkWidgetNode;

/* By SkWidgetKind. */
extern const SkTarget sk_widget_targets[SK_WIDGET_KIND_COUNT];

/* The target must be one of those. */
static inline SkWidgetKind sk_widget_kind(const SkTarget *target)
{
    return (SkWidgetKind)(target - sk_widget_targets);
}

/* Whether the user can work it. */
static inline bool sk_widget_is_control(SkWidgetKind kind)
{
    return kind == SK_WIDGET_BUTTON || kind == SK_WIDGET_CHECK || kind == SK_WIDGET_SLIDER ||
           kind == SK_WIDGET_FIELD;
}

/* NULL unless the id names a `gui` or a widget. */
const SkWidgetNode *sk_widget_node(const SkScene *scene, SkId id);
/* The nearest `gui` at or above a node, or none. */
SkId sk_widget_root(const SkScene *scene, SkId id);
/* A new widget's values, for one that is in no scene. */
SkWidgetNode sk_widget_defaults(SkWidgetKind kind);
