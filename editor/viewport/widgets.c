#include "editor/viewport/widgets.h"

#include "editor/model/selection.h"
#include "editor/viewport/state.h"

static SkId selected_in_gui(EdEditor *editor)
{
    SkId primary = ed_primary(editor);
    return sk_id_is_none(sk_widget_root(ed_scene(editor), primary)) ? SK_NO_ID : primary;
}

const SkWidgets *ed_viewport_widgets(EdViewport *viewport, const EdPane *pane)
{
    SkId only = selected_in_gui(viewport->editor);
    if (pane != viewport->panes || (sk_id_is_none(only) && !viewport->options[ED_OPTION_GUI]))
        return NULL;
    EdLens lens = ed_viewport_lens(viewport, pane);
    return sk_gui_arrange(ed_world(viewport->editor), &lens.view, lens.size, only);
}

const SkWidget *ed_pick_widget(EdViewport *viewport, const EdPane *pane, vec2s pixel)
{
    EdEditor *editor = viewport->editor;
    const SkWidgets *widgets = ed_viewport_widgets(viewport, pane);
    for (size_t i = widgets ? widgets->all.count : 0; i-- > 0;) {
        const SkWidget *widget = &widgets->all.items[i];
        /* What fills the picture, or cannot be seen, would keep every click from the level. */
        bool is_backdrop = widget->node.stretch == SK_STRETCH_BOTH || widget->opacity == 0 ||
                           (widget->kind == SK_WIDGET_PANEL && widget->node.fill_opacity == 0) ||
                           (widget->kind == SK_WIDGET_TEXT && !widget->node.text);
        if (widget->kind != SK_WIDGET_ROOT && sk_scene_has(ed_scene(editor), widget->id) &&
            (!is_backdrop || !sk_id_is_none(selected_in_gui(editor))) &&
            sk_rect_holds(sk_rect_overlap(widget->area, widget->clip), pixel) &&
            !ed_inherits_flag(editor, widget->id, ED_LOCKED))
            return widget;
    }
    return NULL;
}

static bool is_lined(SkPanelLayout layout, int axis)
{
    return layout == (axis == 0 ? SK_LAYOUT_ROW : SK_LAYOUT_COLUMN);
}

SkWidgetNode ed_widget_with_sides_moved(SkWidgetNode place, SkPanelLayout parent_layout,
                                        SkRect moves)
{
    vec2s shares = sk_anchor_point(place.anchor, (SkRect){0, 0, 1, 1});
    for (int axis = 0; axis < 2; axis++) {
        float start = axis == 0 ? moves.left : moves.top,
              end = axis == 0 ? moves.right : moves.bottom;
        if (place.stretch >> axis & 1) {
            place.margin[axis] += start;
            place.margin[axis + 2] -= end;
            continue;
        }
        /* A side stops where it meets the one opposite. */
        float excess = fmaxf(start - end - place.size.raw[axis], 0);
        if (start != 0)
            start -= excess;
        else
            end += excess;
        place.size.raw[axis] += end - start;
        if (start == end || !is_lined(parent_layout, axis))
            place.offset.raw[axis] += glm_lerp(start, end, shares.raw[axis]);
    }
    return place;
}

SkWidgetNode ed_widget_with_anchor(const SkWidgets *widgets, const SkWidget *widget,
                                   SkAnchor anchor)
{
    const SkWidget *parent = &widgets->all.items[widget->parent];
    vec2s apart = glms_vec2_sub(sk_anchor_point(anchor, widget->area),
                                sk_anchor_point(anchor, sk_widget_inside(parent)));
    SkWidgetNode place = widget->node;
    place.anchor = anchor;
    for (int axis = 0; axis < 2; axis++) {
        if (!(place.stretch >> axis & 1) && !is_lined(parent->node.layout, axis))
            place.offset.raw[axis] = roundf(apart.raw[axis] / widget->scale);
    }
    return place;
}

bool ed_place_widget(SkScene *scene, SkId id, const SkWidgetNode *place)
{
    static const char *const names[] = {"anchor", "offset", "size", "margin"};
    bool ok = true;
    for (size_t i = 0; ok && i < SK_COUNT(names); i++) {
        const SkProperty *row = sk_target_find_property(sk_scene_target(scene, id), names[i], NULL);
        ok = row && sk_scene_set(scene, id, row, sk_property_read(row, place), NULL);
    }
    return ok;
}
