/* Selecting, moving, resizing and anchoring the widgets of the game's GUI. */
#include "editor/viewport/widgets.h"

#include "editor/model/gesture.h"
#include "editor/model/selection.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tools/common.h"

#define HANDLE_SIZE 4.0F /* Points, from its middle; so are the next two. */
#define REACH 7.0F
#define MAGNET 5.0F
#define GRID_UNITS 10.0F

enum {
    ANCHOR_COUNT = SK_ANCHOR_BOTTOM_RIGHT + 1,
    GRIP_COUNT = 2 * ANCHOR_COUNT,
    KEY_LEFT = 0x25, /* Then up, right and down. */
};

typedef enum GripKind {
    GRIP_NONE,
    GRIP_HANDLE, /* Of the primary; it lies at one of its anchor points. */
    GRIP_ANCHOR, /* Of the primary's parent. */
} GripKind;

typedef struct Grip {
    GripKind kind;
    SkAnchor point;
} Grip;

typedef struct Drag {
    EdGesture gesture;
    Grip grip;
    SkId widget; /* Under the pointer; may be none. */
    bool has_begun;
} Drag;

/* The handles come first. */
static Grip nth_grip(int index)
{
    return (Grip){index < ANCHOR_COUNT ? GRIP_HANDLE : GRIP_ANCHOR, index % ANCHOR_COUNT};
}

static const char *anchor_name(SkAnchor anchor)
{
    return sk_target_find_property(&sk_widget_targets[SK_WIDGET_PANEL], "anchor", NULL)
        ->choices[anchor];
}

static const SkWidget *primary_widget(EdViewport *viewport, const SkWidgets *widgets)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    const SkWidget *widget = widgets ? sk_widgets_find(widgets, ed_primary(editor)) : NULL;
    bool is_movable = widget && widget->kind != SK_WIDGET_ROOT &&
                      !ed_inherits_flag(editor, widget->id, ED_LOCKED);
    return is_movable ? widget : NULL;
}

/* False if the widget has no such grip. */
static bool grip_pixel(const SkWidgets *widgets, const SkWidget *widget, const EdLens *lens,
                       Grip grip, vec2s *pixel)
{
    SkRect rect = grip.kind == GRIP_HANDLE ? widget->area
                                           : sk_widget_inside(&widgets->all.items[widget->parent]);
    float edge = REACH * lens->scale;
    *pixel = glms_vec2_minv(glms_vec2_maxv(sk_anchor_point(grip.point, rect), glms_vec2_fill(edge)),
                            glms_vec2_subs(lens->size, edge));
    if (grip.kind == GRIP_HANDLE)
        return grip.point != SK_ANCHOR_CENTRE;
    return widget->node.stretch != SK_STRETCH_BOTH && !widget->is_following;
}

static Grip grip_at(EdViewport *viewport, const EdPointer *pointer)
{
    const SkWidgets *widgets = ed_viewport_widgets(viewport, pointer->pane);
    const SkWidget *widget = primary_widget(viewport, widgets);
    if (!widget)
        return (Grip){0};
    /* The inside of a small widget is for moving it. */
    float inset = fminf(sk_rect_width(widget->area), sk_rect_height(widget->area)) / 4;
    bool is_inside = sk_rect_holds(sk_rect_inset(widget->area, inset, inset), pointer->pixel);
    for (int i = is_inside ? ANCHOR_COUNT : 0; i < GRIP_COUNT; i++) {
        Grip grip = nth_grip(i);
        vec2s pixel;
        if (grip_pixel(widgets, widget, &pointer->lens, grip, &pixel) &&
            glms_vec2_distance(pixel, pointer->pixel) <= REACH * pointer->lens.scale &&
            (grip.kind == GRIP_HANDLE || (int)grip.point != widget->node.anchor))
            return grip;
    }
    return (Grip){0};
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Drag *drag = state;
    *drag = (Drag){.grip = grip_at(viewport, pointer)};
    const SkWidget *widget = ed_pick_widget(viewport, pointer->pane, pointer->pixel);
    drag->widget = widget ? widget->id : SK_NO_ID;
    return widget || drag->grip.kind != GRIP_NONE;
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    return pointer->button == ED_BUTTON_LEFT && hover(viewport, state, pointer);
}

/* Moving. */

static void move_sides(EdEditor *editor, const SkWidgets *widgets, const SkWidget *widget,
                       SkRect moves)
{
    /* The scene's own values, and not those that a curve gives it. */
    SkWidgetNode place =
        ed_widget_with_sides_moved(*sk_widget_node(ed_scene(editor), widget->id),
                                   widgets->all.items[widget->parent].node.layout, moves);
    ed_place_widget(ed_scene(editor), widget->id, &place);
}

static void move_selection(EdEditor *editor, const SkWidgets *widgets, vec2s units)
{
    SkIdList roots = {0};
    ed_selected_roots(editor, &roots);
    for (size_t i = 0; i < roots.count; i++) {
        const SkWidget *widget = sk_widgets_find(widgets, roots.items[i]);
        if (widget && widget->kind != SK_WIDGET_ROOT &&
            !ed_inherits_flag(editor, widget->id, ED_LOCKED))
            move_sides(editor, widgets, widget, (SkRect){units.x, units.y, units.x, units.y});
    }
    SK_RELEASE(&roots);
}

/* The drag in whole units. `from` is what it adds to, which snaps to the grid, and is drawn to 0.
 */
static vec2s travel_of(EdViewport *viewport, const EdPointer *pointer, float scale, vec2s from)
{
    float step = ed_viewport_snaps(viewport, pointer->modifiers) ? GRID_UNITS : 1;
    vec2s travel = {0};
    for (int axis = 0; axis < 2; axis++) {
        float to = from.raw[axis] + (pointer->pixel.raw[axis] - pointer->start.raw[axis]) / scale;
        bool is_drawn = fabsf(to) * scale < MAGNET * pointer->lens.scale;
        travel.raw[axis] = (is_drawn ? 0 : roundf(to / step) * step) - from.raw[axis];
    }
    return travel;
}

/* A selected widget is dragged by any of those in it too. */
static void select_for_drag(EdEditor *editor, SkId widget)
{
    SkId id = widget;
    while (sk_widget_node(ed_scene(editor), id) && !ed_is_selected(editor, id))
        id = sk_scene_parent(ed_scene(editor), id);
    const SkWidgetNode *held = sk_widget_node(ed_scene(editor), id);
    bool is_held = held && (sk_id_equal(id, widget) || held->stretch != SK_STRETCH_BOTH) &&
                   sk_widget_kind(sk_scene_target(ed_scene(editor), id)) != SK_WIDGET_ROOT;
    ed_select(editor, is_held ? id : widget, is_held ? ED_SELECT_ADD : ED_SELECT_ONLY);
}

static void go_on(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Drag *drag = state;
    EdEditor *editor = ed_viewport_editor(viewport);
    bool resizes = drag->grip.kind == GRIP_HANDLE;
    if (!resizes && sk_id_is_none(drag->widget))
        return;
    if (!drag->has_begun && !resizes)
        select_for_drag(editor, drag->widget);
    if (!drag->has_begun)
        drag->gesture = ed_gesture_begin(editor, resizes ? "Resize" : "Move");
    drag->has_begun = true;
    ed_gesture_rewind(editor, drag->gesture);
    const SkWidgets *widgets = ed_viewport_widgets(viewport, pointer->pane);
    const SkWidget *widget = primary_widget(viewport, widgets);
    if (widget && resizes) {
        vec2s side = sk_anchor_point(drag->grip.point, (SkRect){-1, -1, 1, 1});
        vec2s by =
            travel_of(viewport, pointer, widget->scale, glms_vec2_mul(side, widget->node.size));
        move_sides(editor, widgets, widget,
                   (SkRect){side.x < 0 ? by.x : 0, side.y < 0 ? by.y : 0, side.x > 0 ? by.x : 0,
                            side.y > 0 ? by.y : 0});
    } else if (widget) {
        move_selection(editor, widgets,
                       travel_of(viewport, pointer, widget->scale, widget->node.offset));
    }
    ed_gesture_preview(editor, drag->gesture);
}

static void set_anchor(EdViewport *viewport, const EdPane *pane, SkAnchor anchor)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    const SkWidgets *widgets = ed_viewport_widgets(viewport, pane);
    const SkWidget *widget = primary_widget(viewport, widgets);
    if (!widget)
        return;
    SkId id = widget->id;
    SkWidgetNode place = ed_widget_with_anchor(widgets, widget, anchor);
    EdGesture gesture = ed_gesture_begin(editor, "Anchor");
    ed_gesture_end(editor, gesture, ed_place_widget(ed_scene(editor), id, &place));
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    const Drag *drag = state;
    if (pointer->is_dragging)
        ed_tool_commit(viewport, state, pointer);
    else if (drag->grip.kind == GRIP_ANCHOR)
        set_anchor(viewport, pointer->pane, drag->grip.point);
    else if (drag->grip.kind == GRIP_NONE)
        ed_select(ed_viewport_editor(viewport), drag->widget,
                  pointer->modifiers & (ED_CTRL | ED_SHIFT) ? ED_SELECT_TOGGLE : ED_SELECT_ONLY);
}

static bool is_live(EdViewport *viewport, void *state)
{
    return !((Drag *)state)->has_begun || ed_tool_is_live(viewport, state);
}

static bool key(EdViewport *viewport, void *state, const EdKey *event)
{
    static const vec2s arrows[] = {{{-1, 0}}, {{0, -1}}, {{1, 0}}, {{0, 1}}};
    (void)state;
    EdEditor *editor = ed_viewport_editor(viewport);
    size_t arrow = (size_t)(event->key - KEY_LEFT);
    if (!event->is_down || arrow >= SK_COUNT(arrows) || (event->modifiers & ~ED_SHIFT) ||
        ed_is_in_gesture(editor))
        return false;
    const SkWidgets *widgets = ed_viewport_widgets(viewport, ed_viewport_active_pane(viewport));
    if (!primary_widget(viewport, widgets))
        return false;
    EdGesture gesture = ed_gesture_begin(editor, "Move");
    move_selection(editor, widgets,
                   glms_vec2_scale(arrows[arrow], event->modifiers ? GRID_UNITS : 1));
    ed_gesture_commit(editor, gesture);
    return true;
}

/* Drawing. */

static void outline(const EdCanvas *canvas, SkRect area, vec4s color, float width)
{
    ed_draw_frame(canvas->overlay, ed_pen(&canvas->lens, SK_OVERLAY_SCREEN, color, width),
                  (vec2s){{area.left, area.top}}, (vec2s){{area.right, area.bottom}});
}

static void draw_grip(const EdCanvas *canvas, Grip grip, vec2s pixel, bool is_hot,
                      bool is_own_anchor)
{
    float size = HANDLE_SIZE * canvas->lens.scale;
    if (grip.kind == GRIP_HANDLE) {
        ed_draw_rectangle(canvas->overlay, glms_vec2_subs(pixel, size + 1),
                          glms_vec2_adds(pixel, size + 1), ED_COLOR_PLATE);
        ed_draw_rectangle(canvas->overlay, glms_vec2_subs(pixel, size), glms_vec2_adds(pixel, size),
                          is_hot ? ED_COLOR_HOT : ED_COLOR_TEXT);
    } else if (is_hot || is_own_anchor) {
        ed_draw_knob(canvas, pixel, is_hot ? ED_COLOR_HOT : ED_COLOR_ACCENT);
    } else {
        ed_draw_disc(canvas->overlay, pixel, size + 1, ED_COLOR_PLATE);
        ed_draw_disc(canvas->overlay, pixel, size - 1, ED_COLOR_ACCENT);
    }
}

static void draw_primary(const EdCanvas *canvas, const SkWidgets *widgets, const SkWidget *widget,
                         Grip hot)
{
    const SkWidget *parent = &widgets->all.items[widget->parent];
    if (parent->kind != SK_WIDGET_ROOT)
        outline(canvas, sk_widget_inside(parent), ed_faded(ED_COLOR_ACCENT, 0.6F), 1);
    vec2s pixel;
    if (grip_pixel(widgets, widget, &canvas->lens, (Grip){GRIP_ANCHOR, widget->node.anchor},
                   &pixel) &&
        parent->node.layout == SK_LAYOUT_FREE)
        sk_overlay_line(
            canvas->overlay, ed_pen(&canvas->lens, SK_OVERLAY_SCREEN, ED_COLOR_ACCENT, 1.5F),
            ed_flat(pixel), ed_flat(sk_anchor_point(widget->node.anchor, widget->area)));
    for (int i = GRIP_COUNT; i-- > 0;) {
        Grip grip = nth_grip(i);
        if (grip_pixel(widgets, widget, &canvas->lens, grip, &pixel))
            draw_grip(canvas, grip, pixel, hot.kind == grip.kind && hot.point == grip.point,
                      (int)grip.point == widget->node.anchor);
    }
}

static void draw_tip(const EdCanvas *canvas, const Drag *drag, const SkWidgetNode *node)
{
    vec2s numbers = drag->grip.kind == GRIP_HANDLE ? node->size : node->offset;
    char *tip = NULL;
    if (canvas->pointer->is_dragging && drag->has_begun && node->stretch != SK_STRETCH_BOTH)
        tip = sk_format(drag->grip.kind == GRIP_HANDLE ? "%ld × %ld" : "%ld, %ld",
                        lroundf(numbers.x), lroundf(numbers.y));
    else if (drag->grip.kind == GRIP_ANCHOR)
        tip = sk_format("Anchor to %s", anchor_name(drag->grip.point));
    for (char *gap = tip ? strchr(tip, '_') : NULL; gap; gap = strchr(gap, '_'))
        *gap = ' ';
    if (tip)
        ed_draw_tip(canvas->overlay, &canvas->lens, canvas->pointer->pixel, ED_COLOR_TEXT, tip);
    free(tip);
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    const Drag *drag = canvas->pointer ? state : &(Drag){0};
    const SkWidgets *widgets = ed_viewport_widgets(viewport, canvas->pane);
    for (size_t i = 0; widgets && i < widgets->all.count; i++) {
        const SkWidget *widget = &widgets->all.items[i];
        if (ed_is_selected(ed_viewport_editor(viewport), widget->id))
            outline(canvas, widget->area, ED_COLOR_SELECTED,
                    widget->kind == SK_WIDGET_ROOT ? 4 : 2);
        else if (!sk_id_is_none(drag->widget) && sk_id_equal(widget->id, drag->widget) &&
                 !drag->has_begun)
            outline(canvas, widget->area, ed_faded(ED_COLOR_HOT, 0.8F), 1);
    }
    const SkWidget *primary = primary_widget(viewport, widgets);
    if (primary)
        draw_primary(canvas, widgets, primary, drag->grip);
    if (primary && canvas->pointer)
        draw_tip(canvas, drag, &primary->node);
}

static void list(EdViewport *viewport, const EdLandmarks *landmarks)
{
    const SkScene *scene = ed_scene(ed_viewport_editor(viewport));
    const SkWidgets *widgets = ed_viewport_widgets(viewport, landmarks->pane);
    for (size_t i = 0; widgets && i < widgets->all.count; i++) {
        const SkWidget *widget = &widgets->all.items[i];
        if (sk_scene_has(scene, widget->id))
            ed_landmark(landmarks, "widget", sk_scene_name(scene, widget->id),
                        sk_rect_centre(widget->area));
    }
    const SkWidget *primary = primary_widget(viewport, widgets);
    for (int i = 0; primary && i < GRIP_COUNT; i++) {
        Grip grip = nth_grip(i);
        vec2s pixel;
        if (grip_pixel(widgets, primary, &landmarks->lens, grip, &pixel))
            ed_landmark(landmarks, grip.kind == GRIP_HANDLE ? "side" : "anchor",
                        anchor_name(grip.point), pixel);
    }
}

const EdTool ed_widgets_tool = {
    .state_size = sizeof(Drag),
    .hover = hover,
    .press = press,
    .drag = go_on,
    .release = release,
    .cancel = ed_tool_cancel,
    .is_live = is_live,
    .key = key,
    .draw = draw,
    .list = list,
};
