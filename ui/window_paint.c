/* A window keeps its picture in a surface, and repaints only the areas that have changed. */
#include "ui/internal/window.h"

#include <string.h>

/* A resize handler may ask for another layout; this bounds handlers that never settle. */
enum {
    MAX_LAYOUT_PASSES = 4
};

static void add_dirty_area(UiWindow *window, UiRect area)
{
    for (int i = 0; i < window->dirty_count; i++) {
        bool overlaps = !ui_rect_is_empty(ui_rect_intersect(area, window->dirty[i]));
        if (overlaps || i == UI_MAX_DIRTY_AREAS - 1) {
            area = ui_rect_union(area, window->dirty[i]);
            window->dirty[i] = window->dirty[--window->dirty_count];
            add_dirty_area(window, area);
            return;
        }
    }
    window->dirty[window->dirty_count++] = area;
}

void ui_window_invalidate(UiWindow *window, UiRect area)
{
    if (!ui_rect_is_empty(area))
        add_dirty_area(window, area);
    if (window->is_paint_requested || !window->handle)
        return;
    /* The system's update region would merge our areas, so it is only used to ask for WM_PAINT. */
    window->is_paint_requested = true;
    /* After an internal paint Wine reports QS_PAINT for ever, and the loop would never sleep. */
    if (ui_is_wine())
        InvalidateRect(window->handle, &(RECT){0, 0, 1, 1}, FALSE);
    else
        RedrawWindow(window->handle, NULL, NULL, RDW_INTERNALPAINT);
}

static void announce_visibility(UiControl *control, bool is_parent_showing)
{
    bool is_showing = is_parent_showing && !control->is_hidden;
    bool has_changed = is_showing != control->was_showing;
    control->was_showing = is_showing;
    if (has_changed && is_showing)
        ui_control_redraw(control);
    if (has_changed && is_showing && control->events.on_show)
        control->events.on_show(control, control->user);
    if (has_changed && !is_showing && control->kind->hide)
        control->kind->hide(control);
    for (UiControl *child = control->first_child; child; child = child->next_sibling)
        announce_visibility(child, is_showing);
}

void ui_window_layout(UiWindow *window)
{
    if (!window->needs_layout || window->is_laying_out || window->is_painting ||
        !window->is_placed || !window->handle || IsIconic(window->handle))
        return;
    window->is_laying_out = true;
    for (int pass = 0; window->needs_layout && pass < MAX_LAYOUT_PASSES; pass++) {
        window->needs_layout = false;
        RECT client;
        GetClientRect(window->handle, &client);
        ui_control_place(&window->box.base, (UiRect){0, 0, client.right, client.bottom});
        announce_visibility(&window->box.base, true);
    }
    window->is_laying_out = false;
}

static void prepare_tree(UiControl *control)
{
    if (control->is_hidden)
        return;
    if (control->kind->prepare)
        control->kind->prepare(control);
    for (UiControl *child = control->first_child; child; child = child->next_sibling)
        prepare_tree(child);
}

static void paint_tree(UiControl *control, UiSurface *surface, UiRect clip)
{
    clip = ui_rect_intersect(clip, control->bounds);
    if (control->is_hidden || ui_rect_is_empty(clip))
        return;
    UiPainter painter = {surface, control, {control->bounds.x, control->bounds.y}, clip};
    if (control->kind->paint)
        control->kind->paint(control, &painter);
    for (UiControl *child = control->first_child; child; child = child->next_sibling)
        paint_tree(child, surface, clip);
    painter.clip = clip;
    if (control->kind->paint_over_children)
        control->kind->paint_over_children(control, &painter);
    ui_scroll_bar_paint(control, &painter);
    if (control->is_frozen)
        ui_paint_rect(&painter, ui_control_area(control),
                      ui_color_with_alpha(ui_theme(control)->window, 0.4f));
}

static void present(HDC screen, const UiSurface *surface, UiRect area)
{
    BitBlt(screen, area.x, area.y, area.width, area.height, surface->dc, area.x, area.y, SRCCOPY);
}

static void paint_dirty_areas(UiWindow *window)
{
    UiRect whole = window->box.base.bounds;
    if (whole.width != window->surface.width || whole.height != window->surface.height)
        add_dirty_area(window, whole);
    UiRect areas[UI_MAX_DIRTY_AREAS];
    int count = window->dirty_count;
    memcpy(areas, window->dirty, sizeof areas);
    window->dirty_count = 0;
    window->is_paint_requested = false;
    if (!ui_surface_resize(&window->surface, whole.width, whole.height))
        return;

    window->is_painting = true;
    HDC screen = GetDC(window->handle);
    for (int i = 0; i < count; i++) {
        paint_tree(&window->box.base, &window->surface, areas[i]);
        present(screen, &window->surface, areas[i]);
    }
    ReleaseDC(window->handle, screen);
    window->is_painting = false;
}

void ui_window_paint(UiWindow *window)
{
    if (window->is_painting || window->is_laying_out) {
        ValidateRect(window->handle, NULL);
        return;
    }
    window->is_paint_requested = true; /* What changes from here on is painted below. */
    ui_window_layout(window);
    if (!IsIconic(window->handle))
        prepare_tree(&window->box.base);
    ui_window_layout(window);

    PAINTSTRUCT exposed;
    HDC screen = BeginPaint(window->handle, &exposed);
    paint_dirty_areas(window);
    const RECT *area = &exposed.rcPaint;
    if (window->surface.pixels)
        present(
            screen, &window->surface,
            (UiRect){area->left, area->top, area->right - area->left, area->bottom - area->top});
    EndPaint(window->handle, &exposed);
}
