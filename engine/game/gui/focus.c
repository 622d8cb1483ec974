/* What the pointer, the keys and the gamepad do to widgets. */
#include "game/gui/field.h"

enum {
    KEY_STEPS = 20, /* Across a slider that has no step of its own. */
    SIDEWAYS_COST = 4,
};

const SkWidget *sk_widgets_menu(const SkWidgets *widgets)
{
    for (size_t i = widgets->all.count; i-- > 0;) {
        if (widgets->all.items[i].node.is_menu)
            return &widgets->all.items[i];
    }
    return NULL;
}

/* The index of the first widget that no menu covers. */
static size_t first_in_reach(const SkWidgets *widgets)
{
    const SkWidget *menu = sk_widgets_menu(widgets);
    return menu ? menu->root : 0;
}

static bool takes_focus(const SkWidget *widget)
{
    return widget && widget->node.is_enabled && !widget->is_inert && !sk_id_is_none(widget->id);
}

static bool takes_clicks(const SkWidget *widget)
{
    bool blocks = widget->node.blocks_clicks && widget->node.fill_opacity > 0;
    return (sk_widget_is_control(widget->kind) || blocks) && widget->opacity > 0 &&
           !widget->is_inert;
}

const SkWidget *sk_widgets_hit(const SkWidgets *widgets, vec2s pixel)
{
    size_t first = first_in_reach(widgets);
    for (size_t i = widgets->all.count; i-- > first;) {
        const SkWidget *widget = &widgets->all.items[i];
        if (takes_clicks(widget) &&
            sk_rect_holds(sk_rect_overlap(widget->area, widget->clip), pixel))
            return widget;
    }
    return NULL;
}

bool sk_widgets_is_typing(const SkWidgets *widgets, const SkGuiFocus *focus)
{
    const SkWidget *focused = sk_widgets_find(widgets, focus->focused);
    return focused && focused->kind == SK_WIDGET_FIELD;
}

static void give_focus(SkGuiFocus *focus, const SkWidget *widget)
{
    SkId id = widget ? widget->id : SK_NO_ID;
    if (!sk_id_equal(id, focus->focused))
        focus->after_caret = 0;
    focus->focused = id;
}

/* The next that takes the focus in the order of the hierarchy, going round; `from` may be NULL. */
static const SkWidget *next_in_order(const SkWidgets *widgets, const SkWidget *from, bool goes_back)
{
    size_t first = first_in_reach(widgets), count = widgets->all.count - first;
    size_t start = from ? (size_t)(from - widgets->all.items) - first : 0;
    for (size_t i = 1; i <= count; i++) {
        const SkWidget *widget =
            &widgets->all.items[first + (goes_back ? start + count - i : start + i) % count];
        if (takes_focus(widget))
            return widget;
    }
    return NULL;
}

void sk_widgets_settle_focus(const SkWidgets *widgets, SkGuiFocus *focus)
{
    const SkWidget *menu = sk_widgets_menu(widgets);
    const SkWidget *focused = sk_widgets_find(widgets, focus->focused);
    /* With no menu the keys are the game's, unless the user is typing. */
    bool may_keep = takes_focus(focused) && focused->root >= first_in_reach(widgets) &&
                    (menu || focused->kind == SK_WIDGET_FIELD);
    if (!may_keep)
        give_focus(focus, menu ? next_in_order(widgets, NULL, false) : NULL);
    SkId top = menu ? menu->id : SK_NO_ID;
    if (!sk_id_equal(top, focus->menu))
        focus->hovered = focus->pressed = SK_NO_ID;
    focus->menu = top;
}

/* Values. */

static SkGuiEvent slide_to(const SkWidget *slider, double value)
{
    const SkWidgetNode *node = &slider->node;
    if (node->step > 0)
        value = node->min + round((value - node->min) / node->step) * node->step;
    float held = (float)fmin(fmax(value, fminf(node->min, node->max)), fmaxf(node->min, node->max));
    return (SkGuiEvent){held == node->value ? SK_GUI_NO_EVENT : SK_GUI_CHANGED, slider->id,
                        .value = held};
}

static SkGuiEvent drag_slider(const SkWidget *slider, vec2s pixel)
{
    SkRect travel = sk_slider_travel(slider);
    double fraction = (pixel.x - travel.left) / fmaxf(sk_rect_width(travel), 1);
    return slide_to(slider,
                    slider->node.min + fraction * ((double)slider->node.max - slider->node.min));
}

static SkGuiEvent nudge_slider(const SkWidget *slider, int direction)
{
    const SkWidgetNode *node = &slider->node;
    double range = (double)node->max - node->min;
    double stride = fmax(node->step, fabs(range) / KEY_STEPS);
    return slide_to(slider, node->value + copysign(stride, range) * direction);
}

static SkGuiEvent activate(const SkWidget *widget)
{
    if (widget->kind == SK_WIDGET_CHECK)
        return (SkGuiEvent){SK_GUI_CHANGED, widget->id, .value = !widget->node.is_checked};
    return (SkGuiEvent){.kind = widget->kind == SK_WIDGET_BUTTON ? SK_GUI_PRESSED : SK_GUI_NO_EVENT,
                        .widget = widget->id};
}

/* The pointer. */

static const SkWidget *hover(const SkWidgets *widgets, SkGuiFocus *focus, vec2s pixel)
{
    const SkWidget *hit = sk_widgets_hit(widgets, pixel);
    hit = takes_focus(hit) ? hit : NULL;
    focus->hovered = hit ? hit->id : SK_NO_ID;
    return hit;
}

static SkGuiEvent move(const SkWidgets *widgets, SkGuiFocus *focus, vec2s pixel)
{
    const SkWidget *hovered = hover(widgets, focus, pixel);
    const SkWidget *pressed = sk_widgets_find(widgets, focus->pressed);
    if (takes_focus(pressed) && pressed->kind == SK_WIDGET_SLIDER)
        return drag_slider(pressed, pixel);
    /* So that one widget stands out, and the keys go on from where the pointer is. */
    if (hovered && !pressed && hovered->kind != SK_WIDGET_FIELD &&
        !sk_widgets_is_typing(widgets, focus))
        give_focus(focus, hovered);
    return (SkGuiEvent){0};
}

static SkGuiEvent press(const SkWidgets *widgets, SkGuiFocus *focus, vec2s pixel)
{
    const SkWidget *hit = hover(widgets, focus, pixel);
    focus->pressed = focus->hovered;
    if (hit && hit->kind == SK_WIDGET_FIELD) {
        sk_field_point(widgets, hit, focus, pixel.x);
        focus->focused = hit->id;
    } else if (hit || !sk_widgets_menu(widgets)) {
        give_focus(focus, hit);
    }
    return move(widgets, focus, pixel);
}

static SkGuiEvent release(const SkWidgets *widgets, SkGuiFocus *focus, SkGuiInput input)
{
    const SkWidget *hit = hover(widgets, focus, input.cursor);
    bool is_click = input.kind == SK_GUI_RELEASE && hit && sk_id_equal(hit->id, focus->pressed);
    focus->pressed = SK_NO_ID;
    return is_click ? activate(hit) : (SkGuiEvent){0};
}

/* Keys. */

/* The room between two rectangles along each axis, which is negative where they overlap. */
static vec2s gap_between(SkRect a, SkRect b)
{
    SkRect shared = sk_rect_overlap(a, b);
    return (vec2s){{-sk_rect_width(shared), -sk_rect_height(shared)}};
}

/* The nearest that lies that way. Going up or down, failing that, the furthest the other way. */
static const SkWidget *next_towards(const SkWidgets *widgets, const SkWidget *from, vec2s direction)
{
    const SkWidget *best[2] = {0}; /* Behind, and ahead. */
    float least_cost[2] = {INFINITY, INFINITY};
    int axis = direction.y != 0;
    for (size_t i = first_in_reach(widgets); i < widgets->all.count; i++) {
        const SkWidget *widget = &widgets->all.items[i];
        vec2s gap = gap_between(from->area, widget->area);
        if (!takes_focus(widget) || widget == from || gap.raw[axis] < -1)
            continue;
        vec2s way = glms_vec2_sub(sk_rect_centre(widget->area), sk_rect_centre(from->area));
        float along = way.raw[axis] * direction.raw[axis];
        float cost = along + SIDEWAYS_COST * fmaxf(gap.raw[!axis], 0) + fabsf(way.raw[!axis]) / 100;
        int is_ahead = along > 0;
        if (cost < least_cost[is_ahead]) {
            least_cost[is_ahead] = cost;
            best[is_ahead] = widget;
        }
    }
    if (best[1])
        return best[1];
    return best[0] && axis == 1 ? best[0] : from;
}

static SkGuiEvent go_back(const SkWidgets *widgets, SkGuiFocus *focus, const SkWidget *focused)
{
    const SkWidget *menu = sk_widgets_menu(widgets);
    if (menu && (!focused || focused->root == menu->root))
        return (SkGuiEvent){.kind = menu->node.is_closable ? SK_GUI_CLOSED : SK_GUI_NO_EVENT,
                            .widget = menu->id};
    give_focus(focus, NULL);
    return (SkGuiEvent){0};
}

static SkGuiEvent take_key(const SkWidgets *widgets, SkGuiFocus *focus, const SkWidget *focused,
                           SkGuiInput input)
{
    static const vec2s directions[SK_GUI_INPUT_KIND_COUNT] = {[SK_GUI_UP] = {{0, -1}},
                                                              [SK_GUI_DOWN] = {{0, 1}},
                                                              [SK_GUI_LEFT] = {{-1, 0}},
                                                              [SK_GUI_RIGHT] = {{1, 0}}};
    vec2s direction = directions[input.kind];
    bool is_in_menu = widgets->all.items[focused->root].node.is_menu;
    if (focused->kind == SK_WIDGET_FIELD && sk_field_takes(input.kind))
        return sk_field_edit(focused, focus, input);
    if (focused->kind == SK_WIDGET_FIELD && input.kind == SK_GUI_ACCEPT) {
        give_focus(focus, is_in_menu ? focused : NULL);
        return (SkGuiEvent){SK_GUI_SUBMITTED, focused->id, .text = focused->node.text};
    }
    if (focused->kind == SK_WIDGET_SLIDER && direction.x != 0)
        return nudge_slider(focused, (int)direction.x);
    if (input.kind == SK_GUI_ACCEPT)
        return activate(focused);
    if (!sk_widgets_menu(widgets))
        return (SkGuiEvent){0};
    if (input.kind == SK_GUI_NEXT || input.kind == SK_GUI_PREVIOUS)
        give_focus(focus, next_in_order(widgets, focused, input.kind == SK_GUI_PREVIOUS));
    else if (direction.x != 0 || direction.y != 0)
        give_focus(focus, next_towards(widgets, focused, direction));
    return (SkGuiEvent){0};
}

static SkGuiEvent take(const SkWidgets *widgets, SkGuiFocus *focus, SkGuiInput input)
{
    if (input.kind == SK_GUI_MOVE)
        return move(widgets, focus, input.cursor);
    if (input.kind == SK_GUI_PRESS)
        return press(widgets, focus, input.cursor);
    if (input.kind == SK_GUI_RELEASE || input.kind == SK_GUI_CANCEL)
        return release(widgets, focus, input);
    focus->hovered = SK_NO_ID;
    const SkWidget *focused = sk_widgets_find(widgets, focus->focused);
    if (input.kind == SK_GUI_BACK)
        return go_back(widgets, focus, focused);
    return focused ? take_key(widgets, focus, focused, input) : (SkGuiEvent){0};
}

SkGuiEvent sk_widgets_take(const SkWidgets *widgets, SkGuiFocus *focus, SkGuiInput input)
{
    sk_widgets_settle_focus(widgets, focus);
    SkGuiEvent event = take(widgets, focus, input);
    sk_widgets_settle_focus(widgets, focus);
    return event;
}
