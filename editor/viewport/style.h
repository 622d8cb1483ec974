/* The colours and the small shapes that all of the viewport's overlays share. */
#pragma once

#include "editor/viewport/lens.h"
#include "render/overlay.h"

#define ED_COLOR_SELECTED ((vec4s){{1.0F, 0.62F, 0.16F, 1}})
#define ED_COLOR_HOT ((vec4s){{1.0F, 0.9F, 0.3F, 1}})
#define ED_COLOR_TEXT ((vec4s){{0.95F, 0.96F, 0.98F, 1}})
#define ED_COLOR_PLATE ((vec4s){{0.08F, 0.09F, 0.11F, 0.72F}})
#define ED_COLOR_ACCENT ((vec4s){{0.3F, 0.62F, 1.0F, 1}})
#define ED_COLOR_ROUTE ((vec3s){{1.0F, 0.45F, 0.7F}})

/* Points. */
#define ED_MARGIN 8.0F
#define ED_TEXT_SIZE 14.0F
#define ED_LABEL_HEIGHT 22.0F

vec4s ed_axis_color(int axis);
vec4s ed_faded(vec4s color, float alpha);
/* A pen whose width is given in points. */
SkPen ed_pen(const EdLens *lens, SkOverlayLayer layer, vec4s color, float width);

/* These draw on the screen layer, at pixels. */
void ed_draw_disc(SkOverlay *overlay, vec2s centre, float radius, vec4s color);
void ed_draw_rectangle(SkOverlay *overlay, vec2s from, vec2s to, vec4s color);
void ed_draw_frame(SkOverlay *overlay, SkPen pen, vec2s from, vec2s to);
/* Text on a dark plate, moved as far as it must be to stay in the picture. */
void ed_draw_label(SkOverlay *overlay, const EdLens *lens, vec2s corner, vec4s color,
                   const char *text);
/* A label above and to the right of the pointer. */
void ed_draw_tip(SkOverlay *overlay, const EdLens *lens, vec2s pointer, vec4s color,
                 const char *text);
/* A label in the middle of the bottom edge. */
void ed_draw_hint(SkOverlay *overlay, const EdLens *lens, const char *text);
/* Pixels. */
float ed_label_width(const EdLens *lens, const char *text);

static inline vec3s ed_flat(vec2s pixel)
{
    return (vec3s){{pixel.x, pixel.y, 0}};
}
