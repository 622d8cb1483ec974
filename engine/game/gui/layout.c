/* Where each widget lies in the picture. */
#include "game/gui/widgets.h"

#define KNOB_SIZE 22.0F

typedef struct Span {
    float from, to;
} Span;

static Span span_of(SkRect rect, int axis)
{
    return axis == 0 ? (Span){rect.left, rect.right} : (Span){rect.top, rect.bottom};
}

/* 0, a half or 1. */
static float anchor_share(SkAnchor anchor, int axis)
{
    int alignment = axis == 0 ? (int)anchor % 3 : (int)anchor / 3;
    return (float)alignment / 2;
}

vec2s sk_anchor_point(SkAnchor anchor, SkRect rect)
{
    return (vec2s){{glm_lerp(rect.left, rect.right, anchor_share(anchor, 0)),
                    glm_lerp(rect.top, rect.bottom, anchor_share(anchor, 1))}};
}

SkRect sk_widget_inside(const SkWidget *widget)
{
    float padding = widget->node.padding * widget->scale;
    return sk_rect_inset(widget->area, padding, padding);
}

float sk_widget_fraction(const SkWidget *widget)
{
    const SkWidgetNode *node = &widget->node;
    double range = (double)node->max - node->min;
    return range == 0 ? 0 : (float)fmin(fmax(((double)node->value - node->min) / range, 0), 1);
}

SkRect sk_slider_travel(const SkWidget *slider)
{
    float height = sk_rect_height(slider->area);
    float knob = fminf(KNOB_SIZE * slider->scale, height);
    return sk_rect_inset(slider->area, knob / 2, (height - knob) / 2);
}

static bool stretches(const SkWidget *widget, int axis)
{
    return widget->node.stretch >> axis & 1;
}

/* The axis along which a widget's parent lines it up, or -1. */
static int lined_axis(const SkWidget *parent, const SkWidget *widget)
{
    if (parent->node.layout == SK_LAYOUT_FREE || widget->is_following)
        return -1;
    return parent->node.layout == SK_LAYOUT_COLUMN ? 1 : 0;
}

/* Pixels that a column's or a row's widgets leave free. */
static float spare_length(const SkWidget *panel, int axis)
{
    Span inside = span_of(sk_widget_inside(panel), axis);
    return inside.to - inside.from - (panel->filled - panel->node.gap) * panel->scale;
}

/* The next place in the parent's column or row. */
static Span take_slot(SkWidget *parent, const SkWidget *widget, int axis)
{
    float spare = spare_length(parent, axis);
    float length = stretches(widget, axis) ? fmaxf(spare, 0) / (float)parent->stretched_count
                                           : widget->node.size.raw[axis] * parent->scale;
    float from = span_of(sk_widget_inside(parent), axis).from + parent->pen;
    if (!parent->stretched_count)
        from += spare * (float)parent->node.justify / 2;
    parent->pen += length + parent->node.gap * parent->scale;
    return (Span){from, from + length};
}

static Span place_along(SkWidget *parent, const SkWidget *widget, int axis)
{
    const SkWidgetNode *node = &widget->node;
    Span room = span_of(sk_widget_inside(parent), axis);
    if (lined_axis(parent, widget) == axis)
        room = take_slot(parent, widget, axis);
    if (stretches(widget, axis))
        return (Span){roundf(room.from + node->margin[axis] * parent->scale),
                      roundf(room.to - node->margin[axis + 2] * parent->scale)};
    float share = anchor_share(node->anchor, axis);
    float anchor =
        widget->is_following ? widget->followed.raw[axis] : glm_lerp(room.from, room.to, share);
    float length = node->size.raw[axis] * parent->scale;
    /* On whole pixels, to be sharp; and a hairline does not vanish in a small picture. */
    length = length > 0 ? fmaxf(roundf(length), 1) : 0;
    float from = roundf(anchor + node->offset.raw[axis] * parent->scale - share * length);
    return (Span){from, from + length};
}

static void place(SkWidget *parent, SkWidget *widget)
{
    Span across = place_along(parent, widget, 0), down = place_along(parent, widget, 1);
    widget->area = (SkRect){across.from, down.from, across.to, down.to};
    widget->clip = parent->node.clips ? sk_rect_overlap(parent->clip, parent->area) : parent->clip;
    widget->scale = parent->scale;
    widget->opacity = parent->opacity * widget->node.opacity;
    widget->is_inert = parent->is_inert || !sk_id_is_none(widget->node.follow);
}

static void place_root(SkWidget *root, vec2s picture)
{
    vec2s ratio = glms_vec2_div(picture, root->node.design_size);
    const float scales[] = {[SK_SCALING_FIT] = fminf(ratio.x, ratio.y),
                            [SK_SCALING_HEIGHT] = ratio.y,
                            [SK_SCALING_NONE] = 1};
    root->scale = scales[root->node.scaling];
    root->area = (SkRect){0, 0, picture.x, picture.y};
    /* Wider than the picture, into which a turned image's corners may swing. */
    root->clip = sk_rect_inset(root->area, -picture.x, -picture.y);
    root->opacity = root->node.opacity;
}

void sk_widgets_lay_out(SkWidgets *widgets, vec2s picture)
{
    SkWidget *all = widgets->all.items;
    for (size_t i = 0; i < widgets->all.count; i++) {
        all[i].filled = all[i].pen = 0;
        all[i].stretched_count = 0;
        SkWidget *parent = all[i].parent == SK_NO_WIDGET ? NULL : &all[all[i].parent];
        int axis = parent ? lined_axis(parent, &all[i]) : -1;
        if (axis < 0)
            continue;
        bool is_stretched = stretches(&all[i], axis);
        parent->stretched_count += is_stretched;
        parent->filled += parent->node.gap + (is_stretched ? 0 : all[i].node.size.raw[axis]);
    }
    for (size_t i = 0; i < widgets->all.count; i++) {
        if (all[i].parent == SK_NO_WIDGET)
            place_root(&all[i], picture);
        else
            place(&all[all[i].parent], &all[i]);
    }
}
