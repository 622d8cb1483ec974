/* What the editor draws over a view: plain data, filled anew for each frame.
 *
 * Colours are sRGB with straight alpha, and are neither lit, fogged nor post-processed. Widths,
 * sizes and screen positions are in pixels (see render/camera.h), so the caller scales them for
 * the DPI. Edges are smoothed. The order is: the grid, the depth-tested layer, the top layer,
 * then the screen. Within a layer, things are drawn in the order they were added. */
#pragma once

#include "core/array.h"
#include "core/maths.h"
#include "core/text.h"

#include <stdint.h>

typedef enum SkOverlayLayer {
    SK_OVERLAY_TESTED, /* In the world, hidden by what is in front. */
    SK_OVERLAY_ON_TOP, /* In the world, always seen. */
    SK_OVERLAY_SCREEN, /* Positions are pixels; z is ignored. */
    SK_OVERLAY_LAYERS,
} SkOverlayLayer;

typedef struct SkPen {
    SkOverlayLayer layer;
    vec4s color;
    float width; /* Of lines. 0 is 1. */
} SkPen;

/* White glyphs with a dark rim, which take the pen's colour. */
typedef enum SkIcon {
    SK_ICON_DOT,
    SK_ICON_RING,
    SK_ICON_SUN,
    SK_ICON_POINT_LIGHT,
    SK_ICON_SPOT_LIGHT,
    SK_ICON_EMITTER,
    SK_ICON_CAMERA,
    SK_ICON_ACTOR,
    SK_ICON_SOUND,
    SK_ICON_ROOM,
    SK_ICON_PORTAL,
    SK_ICON_COUNT,
} SkIcon;

/* An endless grid through the origin, which fades with distance. Every tenth line is stronger,
 * and lines that would crowd give way to the next power of ten. */
typedef struct SkGrid {
    float spacing;   /* Metres. 0 is no grid. */
    int normal_axis; /* 2 is the ground; 0 and 1 suit side and front views. */
    vec4s color;     /* The axes' own lines are red, green and blue. */
} SkGrid;

typedef enum SkMarkKind {
    SK_MARK_LINE,
    SK_MARK_TRIANGLE,
    SK_MARK_ICON,
    SK_MARK_TEXT,
} SkMarkKind;

typedef struct SkMark {
    SkMarkKind kind;
    vec4s color;
    vec3s points[3]; /* An icon or a text has one. */
    vec2s offset;    /* From a text's point to its top left corner. */
    float size;      /* A line's width, or the height of an icon or a text. */
    uint32_t symbol; /* An SkIcon, or where the text starts in the overlay's `texts`. */
} SkMark;

/* Zeroed is empty. */
typedef struct SkOverlay {
    SkGrid grid;
    SK_ARRAY(SkMark) marks[SK_OVERLAY_LAYERS];
    SkText texts; /* One after another, each with its NUL. */
} SkOverlay;

/* Empties it and keeps its memory. */
void sk_overlay_clear(SkOverlay *overlay);
void sk_overlay_release(SkOverlay *overlay);

void sk_overlay_line(SkOverlay *overlay, SkPen pen, vec3s from, vec3s to);
/* Filled, and seen from both sides. */
void sk_overlay_triangle(SkOverlay *overlay, SkPen pen, vec3s a, vec3s b, vec3s c);
void sk_overlay_quad(SkOverlay *overlay, SkPen pen, vec3s a, vec3s b, vec3s c, vec3s d);
/* The points centre + u cos t + v sin t, for t between two angles in degrees. */
void sk_overlay_arc(SkOverlay *overlay, SkPen pen, vec3s centre, vec3s u, vec3s v, float from,
                    float to);
void sk_overlay_circle(SkOverlay *overlay, SkPen pen, vec3s centre, vec3s normal, float radius);
/* The twelve edges of a transformed box. */
void sk_overlay_box(SkOverlay *overlay, SkPen pen, SkBounds bounds, mat4s matrix);
/* Centred on `at`, and `size` pixels high. */
void sk_overlay_icon(SkOverlay *overlay, SkPen pen, vec3s at, SkIcon icon, float size);
/* One line of UTF-8, with a dark rim, `size` pixels high. Its top left corner is `offset` pixels
 * from `at`. */
void sk_overlay_text(SkOverlay *overlay, SkPen pen, vec3s at, vec2s offset, float size,
                     const char *text);
float sk_overlay_text_width(float size, const char *text);
