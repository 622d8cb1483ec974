#include "editor/viewport/style.h"

#include <math.h>

#define LABEL_PADDING 7.0F

vec4s ed_axis_color(int axis)
{
    static const vec4s colors[] = {
        {{0.96F, 0.26F, 0.33F, 1}}, {{0.5F, 0.83F, 0.16F, 1}}, {{0.2F, 0.56F, 1.0F, 1}}};
    return colors[axis];
}

vec4s ed_faded(vec4s color, float alpha)
{
    color.w *= alpha;
    return color;
}

SkPen ed_pen(const EdLens *lens, SkOverlayLayer layer, vec4s color, float width)
{
    return (SkPen){.layer = layer, .color = color, .width = width * lens->scale};
}

void ed_draw_disc(SkOverlay *overlay, vec2s centre, float radius, vec4s color)
{
    const int sides = 24;
    SkPen pen = {.layer = SK_OVERLAY_SCREEN, .color = color};
    vec3s previous = {{centre.x + radius, centre.y, 0}};
    for (int i = 1; i <= sides; i++) {
        float angle = 2 * GLM_PIf * (float)i / (float)sides;
        vec3s next = {{centre.x + radius * cosf(angle), centre.y + radius * sinf(angle), 0}};
        sk_overlay_triangle(overlay, pen, ed_flat(centre), previous, next);
        if (color.w == 1)
            sk_overlay_line(overlay, pen, previous, next); /* Lines have the smoother edge. */
        previous = next;
    }
}

void ed_draw_rectangle(SkOverlay *overlay, vec2s from, vec2s to, vec4s color)
{
    sk_overlay_quad(overlay, (SkPen){.layer = SK_OVERLAY_SCREEN, .color = color}, ed_flat(from),
                    (vec3s){{to.x, from.y, 0}}, ed_flat(to), (vec3s){{from.x, to.y, 0}});
}

void ed_draw_frame(SkOverlay *overlay, SkPen pen, vec2s from, vec2s to)
{
    vec3s corners[] = {ed_flat(from), {{to.x, from.y, 0}}, ed_flat(to), {{from.x, to.y, 0}}};
    for (int i = 0; i < 4; i++)
        sk_overlay_line(overlay, pen, corners[i], corners[(i + 1) % 4]);
}

float ed_label_width(const EdLens *lens, const char *text)
{
    return sk_overlay_text_width(ED_TEXT_SIZE * lens->scale, text) +
           2 * LABEL_PADDING * lens->scale;
}

void ed_draw_label(SkOverlay *overlay, const EdLens *lens, vec2s corner, vec4s color,
                   const char *text)
{
    vec2s size = {{ed_label_width(lens, text), ED_LABEL_HEIGHT * lens->scale}};
    corner.x = roundf(fmaxf(0, fminf(corner.x, lens->size.x - size.x)));
    corner.y = roundf(fmaxf(0, fminf(corner.y, lens->size.y - size.y)));
    ed_draw_rectangle(overlay, corner, glms_vec2_add(corner, size), ED_COLOR_PLATE);
    vec2s inset = {{roundf(LABEL_PADDING * lens->scale),
                    roundf((ED_LABEL_HEIGHT - ED_TEXT_SIZE) / 2 * lens->scale)}};
    sk_overlay_text(overlay, ed_pen(lens, SK_OVERLAY_SCREEN, color, 1), ed_flat(corner), inset,
                    ED_TEXT_SIZE * lens->scale, text);
}

void ed_draw_tip(SkOverlay *overlay, const EdLens *lens, vec2s pointer, vec4s color,
                 const char *text)
{
    vec2s corner = glms_vec2_muladds((vec2s){{14, -8 - ED_LABEL_HEIGHT}}, lens->scale, pointer);
    ed_draw_label(overlay, lens, corner, color, text);
}

void ed_draw_hint(SkOverlay *overlay, const EdLens *lens, const char *text)
{
    vec2s corner = {{(lens->size.x - ed_label_width(lens, text)) / 2,
                     lens->size.y - (ED_LABEL_HEIGHT + ED_MARGIN) * lens->scale}};
    ed_draw_label(overlay, lens, corner, ED_COLOR_TEXT, text);
}
