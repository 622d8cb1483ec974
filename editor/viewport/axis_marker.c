#include "editor/viewport/axis_marker.h"

#include "editor/viewport/style.h"

#include <math.h>

/* Points. */
#define MARGIN 48.0F
#define ARM 30.0F
#define KNOB 8.5F

static vec2s centre_of(const EdLens *lens)
{
    return (vec2s){{lens->size.x - MARGIN * lens->scale, MARGIN * lens->scale}};
}

static float depth_of(const EdLens *lens, EdSide side)
{
    return glms_vec3_dot(ed_side_direction(side), lens->view.forward);
}

static void sort_back_to_front(const EdLens *lens, EdSide order[ED_SIDE_NONE])
{
    for (EdSide side = ED_SIDE_RIGHT; side < ED_SIDE_NONE; side++) {
        int at = (int)side;
        for (; at > 0 && depth_of(lens, order[at - 1]) < depth_of(lens, side); at--)
            order[at] = order[at - 1];
        order[at] = side;
    }
}

vec2s ed_axis_marker_knob(const EdLens *lens, EdSide side)
{
    vec3s direction = ed_side_direction(side);
    vec2s across = {{glms_vec3_dot(direction, sk_view_right(&lens->view)),
                     -glms_vec3_dot(direction, lens->view.up)}};
    return glms_vec2_muladds(across, ARM * lens->scale, centre_of(lens));
}

/* In strokes, since small dark text would drown in its own rim. */
static void draw_letter(const EdLens *lens, int axis, vec2s centre, SkOverlay *overlay)
{
    static const float strokes[3][3][4] = {
        {{-3, -4, 3, 4}, {3, -4, 0, 0}, {0, 0, -3, 4}},
        {{-3, -4, 0, 0}, {3, -4, 0, 0}, {0, 0, 0, 4}},
        {{-3, -3.6F, 3, -3.6F}, {3, -3.6F, -3, 3.6F}, {-3, 3.6F, 3, 3.6F}},
    };
    SkPen pen = ed_pen(lens, SK_OVERLAY_SCREEN, (vec4s){{0.06F, 0.07F, 0.09F, 1}}, 1.5F);
    for (int i = 0; i < 3; i++) {
        const float *ends = strokes[axis][i];
        vec2s from = glms_vec2_muladds((vec2s){{ends[0], ends[1]}}, lens->scale, centre);
        vec2s to = glms_vec2_muladds((vec2s){{ends[2], ends[3]}}, lens->scale, centre);
        sk_overlay_line(overlay, pen, ed_flat(from), ed_flat(to));
    }
}

static void draw_knob(const EdLens *lens, EdSide side, bool is_hot, SkOverlay *overlay)
{
    int axis = (int)side % 3;
    vec2s knob = ed_axis_marker_knob(lens, side);
    vec4s color = is_hot ? ED_COLOR_TEXT : ed_axis_color(axis);
    SkPen pen = ed_pen(lens, SK_OVERLAY_SCREEN, color, 2);
    if (side < ED_SIDE_LEFT) {
        sk_overlay_line(overlay, pen, ed_flat(centre_of(lens)), ed_flat(knob));
        ed_draw_disc(overlay, knob, KNOB * lens->scale, color);
        draw_letter(lens, axis, knob, overlay);
        return;
    }
    float radius = (KNOB - 2) * lens->scale;
    pen.width = 1.3F * lens->scale;
    ed_draw_disc(overlay, knob, radius, ed_faded(color, 0.35F));
    sk_overlay_circle(overlay, pen, ed_flat(knob), GLMS_ZUP, radius);
}

void ed_axis_marker_draw(const EdLens *lens, EdSide hot, SkOverlay *overlay)
{
    EdSide order[ED_SIDE_NONE];
    sort_back_to_front(lens, order);
    ed_draw_disc(overlay, centre_of(lens), (ARM + KNOB + 3) * lens->scale,
                 ed_faded(ED_COLOR_PLATE, hot == ED_SIDE_NONE ? 0.3F : 0.6F));
    for (int i = 0; i < ED_SIDE_NONE; i++)
        draw_knob(lens, order[i], order[i] == hot, overlay);
}

EdSide ed_axis_marker_hit(const EdLens *lens, vec2s pixel)
{
    EdSide order[ED_SIDE_NONE];
    sort_back_to_front(lens, order);
    for (int i = ED_SIDE_NONE - 1; i >= 0; i--)
        if (glms_vec2_distance(pixel, ed_axis_marker_knob(lens, order[i])) <=
            (KNOB + 1) * lens->scale)
            return order[i];
    return ED_SIDE_NONE;
}
