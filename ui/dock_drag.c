/* Dragging a tab: where it would land, the preview of that, and the drop. */
#include "ui/internal/dock.h"

enum {
    OUTER_EDGE = 14,
    HANG_X = 40,
    HANG_Y = 30
};
static const float outer_share = 0.25f, inner_share = 0.5f, side_reach = 0.28f;

typedef struct Target {
    UiWindow *window; /* NULL floats the panel. */
    UiControl *area;
    UiDockSide side;
    float share;
    bool is_on_strip;
    UiPoint point; /* In the window. */
} Target;

/* The side that the point is nearest to, if that is within reach of it. */
static UiDockSide side_near(UiRect area, UiPoint point, float reach_x, float reach_y)
{
    const float distances[] = {
        [UI_DOCK_CENTER] = 1.0f,
        [UI_DOCK_LEFT] = (float)(point.x - area.x) / reach_x,
        [UI_DOCK_RIGHT] = (float)(area.x + area.width - point.x) / reach_x,
        [UI_DOCK_TOP] = (float)(point.y - area.y) / reach_y,
        [UI_DOCK_BOTTOM] = (float)(area.y + area.height - point.y) / reach_y,
    };
    UiDockSide nearest = UI_DOCK_CENTER;
    for (UiDockSide side = UI_DOCK_LEFT; side <= UI_DOCK_BOTTOM; side++)
        nearest = distances[side] < distances[nearest] ? side : nearest;
    return nearest;
}

static Target find_target(UiDock *dock, UiPoint screen)
{
    UiWindow *window = ui_window_at(dock->box.base.app, screen);
    if (!window || (window != ui_window_of(dock->host) && !ui_dock_owns_window(dock, window)))
        return (Target){0};
    UiControl *host = ui_dock_owns_window(dock, window) ? &window->box.base : dock->host;
    UiRect client = ui_control_to_screen(&window->box.base, (UiRect){0});
    Target target = {.window = window, .point = {screen.x - client.x, screen.y - client.y}};
    UiControl *tabs = ui_control_at(host, target.point.x, target.point.y);
    while (tabs && !(ui_is_tabs(tabs) && (ui_is_splitter(tabs->parent) || tabs->parent == host)))
        tabs = tabs->parent;
    target.is_on_strip = tabs && target.point.y < tabs->bounds.y + ui_tabs_strip_height(tabs);

    int edge = ui_px(host, OUTER_EDGE);
    if (!ui_rect_contains(ui_rect_inset(host->bounds, -edge, -edge), target.point.x,
                          target.point.y))
        return (Target){0};
    UiDockSide outer = side_near(host->bounds, target.point, (float)edge, (float)edge);
    if (!host->first_child || (outer != UI_DOCK_CENTER && !target.is_on_strip)) {
        target.area = host->first_child;
        target.side = host->first_child ? outer : UI_DOCK_CENTER;
        target.share = outer_share;
        return target;
    }
    if (!tabs) { /* On a splitter's handle: the nearest thing meant is its first half. */
        tabs = ui_control_at(host, target.point.x, target.point.y);
        while (!ui_is_tabs(tabs))
            tabs = tabs->first_child;
    }
    target.area = tabs;
    target.share = inner_share;
    if (!target.is_on_strip)
        target.side = side_near(tabs->bounds, target.point, side_reach * (float)tabs->bounds.width,
                                side_reach * (float)tabs->bounds.height);
    return target;
}

static UiRect preview_of(const UiDock *dock, const Target *target)
{
    static UiRect (*const cuts[])(UiRect *, int) = {
        [UI_DOCK_LEFT] = ui_rect_cut_left,
        [UI_DOCK_RIGHT] = ui_rect_cut_right,
        [UI_DOCK_TOP] = ui_rect_cut_top,
        [UI_DOCK_BOTTOM] = ui_rect_cut_bottom,
    };
    UiRect area = target->area ? target->area->bounds : dock->host->bounds;
    if (target->side == UI_DOCK_CENTER)
        return area;
    bool is_stacked = target->side == UI_DOCK_TOP || target->side == UI_DOCK_BOTTOM;
    return cuts[target->side](
        &area, (int)(target->share * (float)(is_stacked ? area.height : area.width)));
}

static void show_preview(UiDock *dock, const Target *target)
{
    for (UiWindow *window = dock->box.base.app->windows; window; window = window->next)
        ui_window_set_highlight(window,
                                window == target->window ? preview_of(dock, target) : (UiRect){0});
}

static void drop(UiDock *dock, UiControl *page, const Target *target, UiPoint screen)
{
    if (!target->window) {
        ui_dock_float_at(dock, page,
                         (UiPoint){screen.x - ui_px(page, HANG_X), screen.y - ui_px(page, HANG_Y)});
        return;
    }
    UiControl *next = NULL;
    if (target->is_on_strip)
        next = ui_tabs_page_after(target->area, target->point.x - target->area->bounds.x);
    bool stays = target->area == page->parent && target->side == UI_DOCK_CENTER;
    if (stays && (!target->is_on_strip || next == page))
        return;
    ui_dock_move(dock, page, target->area, target->side, target->share);
    if (next)
        ui_control_reparent(page, page->parent, next);
}

void ui_dock_on_tab_drag(UiControl *page, const UiMouseEvent *event, void *user)
{
    UiDock *dock = user;
    UiApp *app = page->app;
    UiPoint screen = app->pointer.position;
    Target target = find_target(dock, screen);
    if (event->action == UI_MOUSE_MOVE) {
        show_preview(dock, &target);
        if (!app->hint)
            ui_hint_show(page->parent, page->text);
        ui_hint_follow_pointer(app);
        return;
    }
    show_preview(dock, &(Target){0});
    ui_hint_hide(app);
    if (event->action == UI_MOUSE_UP)
        drop(dock, page, &target, screen);
}
