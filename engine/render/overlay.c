#include "render/overlay.h"

#include "render/camera.h"
#include "render/platform/font.h"

#include <math.h>

void sk_overlay_clear(SkOverlay *overlay)
{
    overlay->grid = (SkGrid){0};
    sk_text_truncate(&overlay->texts, 0);
    for (int layer = 0; layer < SK_OVERLAY_LAYERS; layer++)
        overlay->marks[layer].count = 0;
}

void sk_overlay_release(SkOverlay *overlay)
{
    overlay->grid = (SkGrid){0};
    sk_text_release(&overlay->texts);
    for (int layer = 0; layer < SK_OVERLAY_LAYERS; layer++)
        SK_RELEASE(&overlay->marks[layer]);
}

static void add(SkOverlay *overlay, SkPen pen, SkMark mark)
{
    mark.color = pen.color;
    SK_PUSH(&overlay->marks[pen.layer], mark);
}

void sk_overlay_line(SkOverlay *overlay, SkPen pen, vec3s from, vec3s to)
{
    float width = pen.width > 0 ? pen.width : 1.0F;
    add(overlay, pen, (SkMark){.kind = SK_MARK_LINE, .points = {from, to}, .size = width});
}

void sk_overlay_triangle(SkOverlay *overlay, SkPen pen, vec3s a, vec3s b, vec3s c)
{
    add(overlay, pen, (SkMark){.kind = SK_MARK_TRIANGLE, .points = {a, b, c}});
}

void sk_overlay_quad(SkOverlay *overlay, SkPen pen, vec3s a, vec3s b, vec3s c, vec3s d)
{
    sk_overlay_triangle(overlay, pen, a, b, c);
    sk_overlay_triangle(overlay, pen, a, c, d);
}

static vec3s point_on_arc(vec3s centre, vec3s u, vec3s v, float degrees)
{
    vec3s point = glms_vec3_muladds(u, cosf(glm_rad(degrees)), centre);
    return glms_vec3_muladds(v, sinf(glm_rad(degrees)), point);
}

void sk_overlay_arc(SkOverlay *overlay, SkPen pen, vec3s centre, vec3s u, vec3s v, float from,
                    float to)
{
    const float degrees_per_piece = 6.0F;
    float sweep = glm_clamp(to - from, -360.0F, 360.0F);
    int pieces = (int)ceilf(fabsf(sweep) / degrees_per_piece);
    vec3s previous = point_on_arc(centre, u, v, from);
    for (int i = 1; i <= pieces; i++) {
        vec3s next = point_on_arc(centre, u, v, from + sweep * (float)i / (float)pieces);
        sk_overlay_line(overlay, pen, previous, next);
        previous = next;
    }
}

void sk_overlay_circle(SkOverlay *overlay, SkPen pen, vec3s centre, vec3s normal, float radius)
{
    vec3s axis = glms_vec3_normalize(normal);
    vec3s u = glms_vec3_crossn(axis, fabsf(axis.z) < 0.9F ? GLMS_ZUP : GLMS_XUP);
    vec3s v = glms_vec3_cross(axis, u);
    sk_overlay_arc(overlay, pen, centre, glms_vec3_scale(u, radius), glms_vec3_scale(v, radius), 0,
                   360);
}

void sk_overlay_box(SkOverlay *overlay, SkPen pen, SkBounds bounds, mat4s matrix)
{
    vec3s corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = glms_mat4_mulv3(matrix, sk_bounds_corner(bounds, i), 1.0F);
    for (int i = 0; i < 8; i++) {
        for (int axis = 1; axis < 8; axis *= 2) {
            if (!(i & axis))
                sk_overlay_line(overlay, pen, corners[i], corners[i | axis]);
        }
    }
}

void sk_overlay_icon(SkOverlay *overlay, SkPen pen, vec3s at, SkIcon icon, float size)
{
    add(overlay, pen, (SkMark){.kind = SK_MARK_ICON, .points = {at}, .size = size, .symbol = icon});
}

void sk_overlay_text(SkOverlay *overlay, SkPen pen, vec3s at, vec2s offset, float size,
                     const char *text)
{
    add(overlay, pen,
        (SkMark){.kind = SK_MARK_TEXT,
                 .points = {at},
                 .offset = offset,
                 .size = size,
                 .symbol = (uint32_t)overlay->texts.length});
    sk_text_add_bytes(&overlay->texts, text, strlen(text) + 1);
}

float sk_overlay_text_width(float size, const char *text)
{
    return (float)sk_font_measure(text, (int)lroundf(size));
}
